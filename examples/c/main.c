// Throws a ball in each of four copies of a world, finds one with a ray, and replays it alone.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gpusim.h"

static void check(gpusim_status status) {
	if (status != GPUSIM_OK) {
		fprintf(stderr, "error %d: %s\n", status, gpusim_error());
		exit(1);
	}
}

int main(int argc, char **argv) {
	enum { COPIES = 4 };
	const char *file = "{\"bodies\": [{\"type\": \"static\", \"shape\": {\"type\": \"plane\"}},"
	                   "{\"name\": \"ball\", \"shape\": {\"type\": \"sphere\", \"radius\": 0.5}, \"position\": [0, 10, 0]}]}";
	gpusim_backend backend;
	gpusim_scene scene;
	gpusim_world batch, alone;
	gpusim_body ball;
	check(gpusim_open_backend(argc > 1 ? argv[1] : "auto", NULL, 0, &backend));
	check(gpusim_read_scene("ball.json", file, strlen(file), NULL, &scene));
	check(gpusim_start(scene, 0, backend, COPIES, &batch));
	check(gpusim_find_body(batch, "ball", &ball));

	float impulses[COPIES][3] = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}}, positions[COPIES][3];
	gpusim_snapshot thrown;
	check(gpusim_apply_impulses(batch, NULL, 0, &ball, 1, impulses[0], NULL));
	check(gpusim_save(batch, 3, &thrown));
	check(gpusim_step(batch, 60));
	check(gpusim_read_states(batch, &ball, 1, &(gpusim_states){.positions = positions[0]}));
	printf("the last ball is at x = %.1f, y = %.1f\n", positions[3][0], positions[3][1]);

	gpusim_query ray = {.ignore = GPUSIM_NONE, .position = {3, 0.1f, 0}, .direction = {0, 1, 0}};
	gpusim_hit hit;
	check(gpusim_cast(batch, 3, NULL, &ray, 1, &hit));
	printf("a ray meets body %" PRId64 " after %.1f m\n", hit.body, hit.distance);

	uint64_t hashes[COPIES], hash;
	check(gpusim_start(0, thrown, backend, 0, &alone));
	check(gpusim_step(alone, 60));
	check(gpusim_hashes(batch, hashes, COPIES));
	check(gpusim_hashes(alone, &hash, 1));
	printf("alone it has %s hash\n", hash == hashes[3] ? "the same" : "another");

	uint64_t handles[] = {alone, thrown, batch, scene, backend};
	for (size_t i = 0; i < sizeof handles / sizeof *handles; i++) check(gpusim_close(handles[i]));
}
