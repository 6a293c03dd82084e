// Misuses the C library, and prints each call that does not answer as it should.
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "gpusim.h"

static atomic_int failures, collided;
static gpusim_world world;

static void expect(gpusim_status got, gpusim_status wanted, const char *words, const char *call) {
	if (got != wanted || !strstr(gpusim_error(), words)) {
		printf("%s gave %d and \"%s\"\n", call, got, gpusim_error());
		failures++;
	}
}
#define OK(call) expect(call, GPUSIM_OK, "", #call)
#define FAILS(call, status, words) expect(call, GPUSIM_##status, words, #call)

static void *stepUntilRefused(void *unused) {
	if (*gpusim_error()) failures++; // the message is another thread's
	while (!collided) {
		gpusim_status status = gpusim_step(world, 20);
		if (status != GPUSIM_OK) {
			collided = 1;
			FAILS(status, BUSY, "another thread");
		}
	}
	return unused;
}

int main(void) {
	alarm(60);
	gpusim_backend backend;
	gpusim_scene scene;
	gpusim_snapshot snapshot;
	gpusim_body body = 1, stranger = 99, negative = -7;
	float three[3] = {NAN, 0, 0};
	uint64_t hash;
	FAILS(gpusim_open_backend("cuda", NULL, 0, &backend), INVALID, "auto, gpu or cpu");
	FAILS(gpusim_open_backend(NULL, NULL, 0, &backend), INVALID, "kind must not be NULL");
	FAILS(gpusim_open_backend("cpu", NULL, 0, NULL), INVALID, "NULL");
	OK(gpusim_open_backend("cpu", NULL, 1, &backend));
	FAILS(gpusim_open_scene("pyle", NULL, &scene), NOT_FOUND, "pile");
	FAILS(gpusim_open_scene("pile", "{\"timestap\": 1}", &scene), INVALID, "timestap");
	FAILS(gpusim_read_scene("a.json", NULL, 5, NULL, &scene), INVALID, "NULL");
	OK(gpusim_open_scene("pile:20", NULL, &scene));
	FAILS(gpusim_start(backend, 0, scene, 0, &world), INVALID, "not that of a back end");
	FAILS(gpusim_start(scene, 0, backend, -3, &world), INVALID, "-3");
	OK(gpusim_start(scene, 0, backend, 0, &world));
	OK(gpusim_close(scene));

	FAILS(gpusim_step(0, 1), CLOSED, "never opened");
	FAILS(gpusim_step(world, -1), INVALID, "negative");
	FAILS(gpusim_hashes(world, &hash, 2), INVALID, "1 copies");
	FAILS(gpusim_hashes(world, NULL, 1), INVALID, "NULL");
	FAILS(gpusim_describe(world, NULL), INVALID, "NULL");
	FAILS(gpusim_remove_bodies(world, &body, (size_t)-1), INVALID, "at most");
	FAILS(gpusim_remove_bodies(world, &stranger, 1), NOT_FOUND, "no such body");
	FAILS(gpusim_remove_bodies(world, &negative, 1), INVALID, "no id");
	FAILS(gpusim_read_states(world, &body, 1, NULL), INVALID, "NULL");
	FAILS(gpusim_step_loaded(world, 1, &body, 1, three, NULL), INVALID, "NaN");
	FAILS(gpusim_set_motors(world, GPUSIM_ROBOT_TORQUES, NULL, 0, NULL), INVALID, "kind");
	FAILS(gpusim_apply(world, 0, ""), INVALID, "input");
	FAILS(gpusim_apply(world, 0, "[]"), INVALID, "object");
	FAILS(gpusim_reset(world, NULL, 0), UNSUPPORTED, "batch");
	FAILS(gpusim_read_robot(world, NULL, NULL, 0), UNSUPPORTED, "no robot");
	FAILS(gpusim_read_snapshot("junk", 4, &snapshot), INVALID, "snapshot");
	FAILS(gpusim_draw(world, 0, backend, &(gpusim_view){.width = 16, .height = 16}, (uint8_t[16 * 16 * 3]){0}), UNSUPPORTED, "gpu");

	pthread_t threads[2];
	for (int i = 0; i < 2; i++) pthread_create(&threads[i], NULL, stepUntilRefused, NULL);
	for (int i = 0; i < 2; i++) pthread_join(threads[i], NULL);

	fflush(stdout);
	if (fork() == 0) {
		FAILS(gpusim_step(world, 1), FORKED, "forked");
		FAILS(gpusim_open_backend("cpu", NULL, 0, &backend), FORKED, "forked");
		fflush(stdout);
		_exit(failures);
	}
	int child;
	wait(&child);
	OK(gpusim_step(world, 1));

	OK(gpusim_close(backend));
	FAILS(gpusim_step(world, 1), CLOSED, "closed");
	OK(gpusim_close(world));
	FAILS(gpusim_close(world), CLOSED, "closed");
	return failures || child;
}
