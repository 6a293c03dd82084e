//go:build cgo && linux

// Go's runtime does not survive a fork, and hangs in the child. So every call passes a check here before it enters Go.

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "_cgo_export.h"

// Go has no const, but must otherwise agree with the header.
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wconversion"
#ifdef __clang__
#pragma GCC diagnostic ignored "-Wincompatible-pointer-types-discards-qualifiers"
#else
#pragma GCC diagnostic ignored "-Wdiscarded-qualifiers"
#endif

static int forked;

// No __thread variable, since Go puts all of a library's in the small static block, and dlopen fails if they do not fit.
static pthread_key_t message;

static void noteFork(void) { forked = 1; }

__attribute__((constructor)) static void load(void) {
	pthread_atfork(NULL, NULL, noteFork);
	pthread_key_create(&message, free);
}

void setMessage(const char *text) {
	free(pthread_getspecific(message));
	pthread_setspecific(message, strdup(text));
}

static gpusim_status refuseFork(void) {
	setMessage("gpusim cannot be used in a process that was forked after it was loaded; start the process afresh, or fork before loading it");
	return GPUSIM_FORKED;
}

const char *gpusim_error(void) {
	const char *text = pthread_getspecific(message);
	return text ? text : "";
}

void gpusim_free(gpusim_buffer *buffer) {
	if (buffer) {
		free(buffer->data);
		*buffer = (gpusim_buffer){0};
	}
}

#define ENTER(call) { return forked ? refuseFork() : call; }

gpusim_status gpusim_close(uint64_t handle)
ENTER(goClose(handle))

gpusim_status gpusim_describe(uint64_t handle, gpusim_buffer *json)
ENTER(goDescribe(handle, json))

gpusim_status gpusim_list_devices(gpusim_buffer *json)
ENTER(goListDevices(json))

gpusim_status gpusim_open_backend(const char *kind, const char *device, int32_t threads, gpusim_backend *backend)
ENTER(goOpenBackend(kind, device, threads, backend))

gpusim_status gpusim_open_scene(const char *name, const char *options, gpusim_scene *scene)
ENTER(goOpenScene(name, options, scene))

gpusim_status gpusim_read_scene(const char *name, const void *data, size_t size, const char *options, gpusim_scene *scene)
ENTER(goReadScene(name, data, size, options, scene))

gpusim_status gpusim_write_scene(gpusim_scene scene, gpusim_buffer *json)
ENTER(goWriteScene(scene, json))

gpusim_status gpusim_start(gpusim_scene scene, gpusim_snapshot snapshot, gpusim_backend backend, int32_t copies, gpusim_world *world)
ENTER(goStart(scene, snapshot, backend, copies, world))

gpusim_status gpusim_step(gpusim_world world, int32_t steps)
ENTER(goStep(world, steps))

gpusim_status gpusim_step_loaded(gpusim_world world, int32_t steps, const gpusim_body *bodies, size_t count, const float *forces, const float *torques)
ENTER(goStepLoaded(world, steps, bodies, count, forces, torques))

gpusim_status gpusim_hashes(gpusim_world world, uint64_t *hashes, size_t count)
ENTER(goHashes(world, hashes, count))

gpusim_status gpusim_read_vitals(gpusim_world world, int32_t copy, gpusim_buffer *json)
ENTER(goReadVitals(world, copy, json))

gpusim_status gpusim_apply(gpusim_world world, int32_t copy, const char *input)
ENTER(goApply(world, copy, input))

gpusim_status gpusim_list_events(gpusim_world world, gpusim_buffer *events)
ENTER(goListEvents(world, events))

gpusim_status gpusim_reset(gpusim_world batch, const int32_t *copies, size_t chosen)
ENTER(goReset(batch, copies, chosen))

gpusim_status gpusim_clone(gpusim_world batch, int32_t from, const int32_t *copies, size_t chosen)
ENTER(goClone(batch, from, copies, chosen))

gpusim_status gpusim_list_bodies(gpusim_world world, gpusim_buffer *bodies)
ENTER(goListBodies(world, bodies))

gpusim_status gpusim_find_body(gpusim_world world, const char *name, gpusim_body *body)
ENTER(goFindBody(world, name, body))

gpusim_status gpusim_add_bodies(gpusim_world world, const char *definition, size_t count, const gpusim_states *states, gpusim_body *bodies)
ENTER(goAddBodies(world, definition, count, states, bodies))

gpusim_status gpusim_remove_bodies(gpusim_world world, const gpusim_body *bodies, size_t count)
ENTER(goRemoveBodies(world, bodies, count))

gpusim_status gpusim_read_states(gpusim_world world, const gpusim_body *bodies, size_t count, const gpusim_states *states)
ENTER(goReadStates(world, bodies, count, states))

gpusim_status gpusim_set_states(gpusim_world world, const int32_t *copies, size_t chosen, const gpusim_body *bodies, size_t count, const gpusim_states *states)
ENTER(goSetStates(world, copies, chosen, bodies, count, states))

gpusim_status gpusim_apply_impulses(gpusim_world world, const int32_t *copies, size_t chosen, const gpusim_body *bodies, size_t count, const float *linear, const float *angular)
ENTER(goApplyImpulses(world, copies, chosen, bodies, count, linear, angular))

gpusim_status gpusim_read_property(gpusim_world world, int32_t copy, const gpusim_body *bodies, size_t count, const char *key, gpusim_buffer *json)
ENTER(goReadProperty(world, copy, bodies, count, key, json))

gpusim_status gpusim_set_properties(gpusim_world world, int32_t copy, const gpusim_body *bodies, size_t count, const char *keys)
ENTER(goSetProperties(world, copy, bodies, count, keys))

gpusim_status gpusim_add_joint(gpusim_world world, gpusim_body a, gpusim_body b, const char *definition, gpusim_joint *joint)
ENTER(goAddJoint(world, a, b, definition, joint))

gpusim_status gpusim_remove_joint(gpusim_world world, gpusim_joint joint)
ENTER(goRemoveJoint(world, joint))

gpusim_status gpusim_find_joint(gpusim_world world, const char *name, gpusim_joint *joint)
ENTER(goFindJoint(world, name, joint))

gpusim_status gpusim_find_axis(gpusim_world world, gpusim_joint joint, const char *name, gpusim_axis *axis)
ENTER(goFindAxis(world, joint, name, axis))

gpusim_status gpusim_read_axes(gpusim_world world, const gpusim_axis *axes, size_t count, float *values, float *rates)
ENTER(goReadAxes(world, axes, count, values, rates))

gpusim_status gpusim_set_motors(gpusim_world world, int32_t kind, const gpusim_axis *axes, size_t count, const float *values)
ENTER(goSetMotors(world, kind, axes, count, values))

gpusim_status gpusim_describe_robot(gpusim_world world, gpusim_buffer *json)
ENTER(goDescribeRobot(world, json))

gpusim_status gpusim_drive_robot(gpusim_world world, int32_t kind, const float *values, size_t count)
ENTER(goDriveRobot(world, kind, values, count))

gpusim_status gpusim_read_robot(gpusim_world world, float *values, float *rates, size_t count)
ENTER(goReadRobot(world, values, rates, count))

gpusim_status gpusim_pose_robot(gpusim_world world, const int32_t *copies, size_t chosen, const float *values, const float *rates, size_t count)
ENTER(goPoseRobot(world, copies, chosen, values, rates, count))

gpusim_status gpusim_read_grounds(gpusim_world world, int32_t copy, const gpusim_body *characters, size_t count, gpusim_ground *grounds)
ENTER(goReadGrounds(world, copy, characters, count, grounds))

gpusim_status gpusim_list_wheels(gpusim_world world, int32_t copy, const gpusim_body *vehicles, size_t count, gpusim_buffer *wheels)
ENTER(goListWheels(world, copy, vehicles, count, wheels))

gpusim_status gpusim_cast(gpusim_world world, int32_t copy, const char *shape, const gpusim_query *queries, size_t count, gpusim_hit *hits)
ENTER(goCast(world, copy, shape, queries, count, hits))

gpusim_status gpusim_nearest(gpusim_world world, int32_t copy, const char *shape, const gpusim_query *queries, size_t count, gpusim_hit *hits)
ENTER(goNearest(world, copy, shape, queries, count, hits))

gpusim_status gpusim_overlap(gpusim_world world, int32_t copy, const char *shape, const gpusim_query *query, gpusim_buffer *bodies)
ENTER(goOverlap(world, copy, shape, query, bodies))

gpusim_status gpusim_watch(gpusim_world batch, const gpusim_body *bodies, size_t body_count, const gpusim_query *rays, size_t ray_count)
ENTER(goWatch(batch, bodies, body_count, rays, ray_count))

gpusim_status gpusim_read_watched(gpusim_world batch, float *forces, size_t body_count, float *distances, size_t ray_count)
ENTER(goReadWatched(batch, forces, body_count, distances, ray_count))

gpusim_status gpusim_save(gpusim_world world, int32_t copy, gpusim_snapshot *snapshot)
ENTER(goSave(world, copy, snapshot))

gpusim_status gpusim_restore(gpusim_world world, int32_t copy, gpusim_snapshot snapshot)
ENTER(goRestore(world, copy, snapshot))

gpusim_status gpusim_write_snapshot(gpusim_snapshot snapshot, gpusim_buffer *data)
ENTER(goWriteSnapshot(snapshot, data))

gpusim_status gpusim_read_snapshot(const void *data, size_t size, gpusim_snapshot *snapshot)
ENTER(goReadSnapshot(data, size, snapshot))

gpusim_status gpusim_draw(gpusim_world world, int32_t copy, gpusim_backend gpu, const gpusim_view *view, uint8_t *pixels)
ENTER(goDraw(world, copy, gpu, view, pixels))
