/* gpusim's C library. docs/c.md has an example.
 *
 * Units are m, kg, s and rad. A vector is x, y, z, and a rotation x, y, z, w. Text is UTF-8, and a definition is JSON
 * in the notation of the scene file. The library keeps no pointer that it is given.
 *
 * Any thread may call, but only one at a time on one world. A process that was forked after the library was loaded cannot.
 */
#ifndef GPUSIM_H
#define GPUSIM_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors, handles and memory ---- */

typedef int32_t gpusim_status;
enum {
	GPUSIM_OK = 0,
	GPUSIM_INVALID = 1,     /* an argument, a file or a snapshot was refused */
	GPUSIM_NOT_FOUND = 2,   /* there is no such scene, file, body or joint */
	GPUSIM_UNSUPPORTED = 3, /* this world or this back end cannot do that */
	GPUSIM_CLOSED = 4,      /* the handle, or its back end, is closed or never was one */
	GPUSIM_BUSY = 5,        /* another thread is using the world */
	GPUSIM_FORKED = 6,      /* this process is a fork of the one that loaded the library */
	GPUSIM_TOO_LARGE = 7,   /* the world does not fit the device */
	GPUSIM_NO_GPU = 8,      /* there is no OpenGL 4.3 that passes the self-test */
	GPUSIM_LOST = 9,        /* the driver reset the GPU: open another back end, and start from a snapshot */
	GPUSIM_FAILED = 10      /* a step failed, or the library has a bug */
};

/* The message of this thread's last failure. It lasts until the next. */
const char *gpusim_error(void);

/* A handle is never 0, and is never used again once it is closed. */
typedef uint64_t gpusim_backend, gpusim_scene, gpusim_world, gpusim_snapshot;

/* Closes a handle of any kind. A world outlives its scene and its snapshots, but not its back end. */
gpusim_status gpusim_close(uint64_t handle);

/* What the library returns when only it knows the size, which is in bytes. A 0 follows the data. */
typedef struct { void *data; size_t size; } gpusim_buffer;
void gpusim_free(gpusim_buffer *buffer);

/* Describes a back end, a scene, a world or a snapshot, or with 0 the library, as a JSON object. */
gpusim_status gpusim_describe(uint64_t handle, gpusim_buffer *json);

/* ---- Back ends and scenes: threads may share them ---- */

/* Lists the OpenGL devices as JSON. */
gpusim_status gpusim_list_devices(gpusim_buffer *json);

/* kind is "auto", "gpu" or "cpu", as the command's --backend. device may be NULL, and threads 0 for one a core. */
gpusim_status gpusim_open_backend(const char *kind, const char *device, int32_t threads, gpusim_backend *backend);

/* Opens any SCENE of the commands. options is NULL, or their flags as JSON: {"fixed_base": true, "timestep": 0.01}. */
gpusim_status gpusim_open_scene(const char *name, const char *options, gpusim_scene *scene);

/* The same for a file that is in memory, and names no other. The name's extension gives the format. */
gpusim_status gpusim_read_scene(const char *name, const void *data, size_t size, const char *options, gpusim_scene *scene);

/* Writes it as a scene file. */
gpusim_status gpusim_write_scene(gpusim_scene scene, gpusim_buffer *json);

/* ---- Worlds and batches ----
 *
 * A batch is a world with copies, and a lone world counts as one copy. Every array goes copy by copy: for `count` bodies,
 * `positions` has copies * count * 3 floats. Where a call takes a list of copies, it has only theirs, and NULL lists all.
 */

/* Bodies and joints. One that is removed never comes back. Until a removal, they count from 0 in the order of the scene. */
typedef int64_t gpusim_body, gpusim_joint;
enum {
	GPUSIM_NONE = -1, /* no body: a miss, or the world as a joint's end */
	GPUSIM_ALL = -1   /* every copy */
};

/* Starts a batch of so many copies, or with 0 a lone world. Either scene or snapshot may be 0. With both, it starts from the
 * snapshot, and has the scene's timed inputs and robot. */
gpusim_status gpusim_start(gpusim_scene scene, gpusim_snapshot snapshot, gpusim_backend backend, int32_t copies, gpusim_world *world);

/* Takes steps, with the scene's inputs. */
gpusim_status gpusim_step(gpusim_world world, int32_t steps);

/* The same, while forces and torques act on some dynamic bodies. Either array may be NULL. */
gpusim_status gpusim_step_loaded(gpusim_world world, int32_t steps, const gpusim_body *bodies, size_t count, const float *forces, const float *torques);

/* Gives each copy's hash, as the commands print it. count is the number of copies. */
gpusim_status gpusim_hashes(gpusim_world world, uint64_t *hashes, size_t count);

/* Gives one copy's energy, momentum, deepest overlap and capped bodies, and the longest timestep that suits it, as JSON. */
gpusim_status gpusim_read_vitals(gpusim_world world, int32_t copy, gpusim_buffer *json);

/* Applies one input of the scene file now, without its "step": {"body": "hero", "walk": [1, 0, 0]}. */
gpusim_status gpusim_apply(gpusim_world world, int32_t copy, const char *input);

/* Lists the last step's events, if the scene or its options turn them on. */
enum { GPUSIM_EVENT_CONTACT = 0, GPUSIM_EVENT_BEGIN = 1, GPUSIM_EVENT_END = 2, GPUSIM_EVENT_BREAK = 3 };
typedef struct {
	gpusim_body a, b, sensor;
	gpusim_joint joint; /* the one that broke */
	int32_t copy, type;
	float point[3], normal[3], impulse;
	int32_t part_a, part_b, triangle;
} gpusim_event;
gpusim_status gpusim_list_events(gpusim_world world, gpusim_buffer *events);

/* Takes some copies of a batch back to its start. */
gpusim_status gpusim_reset(gpusim_world batch, const int32_t *copies, size_t chosen);

/* Makes some copies of a batch the same as another. */
gpusim_status gpusim_clone(gpusim_world batch, int32_t from, const int32_t *copies, size_t chosen);

/* ---- Bodies ---- */

gpusim_status gpusim_list_bodies(gpusim_world world, gpusim_buffer *bodies);
gpusim_status gpusim_find_body(gpusim_world world, const char *name, gpusim_body *body);

/* Any of these may be NULL. */
typedef struct { float *positions, *rotations, *velocities, *angular_velocities; } gpusim_states;

/* Adds count bodies of one definition, to every copy. states may be NULL; it has only one copy's, and overrides the definition. */
gpusim_status gpusim_add_bodies(gpusim_world world, const char *definition, size_t count, const gpusim_states *states, gpusim_body *bodies);
gpusim_status gpusim_remove_bodies(gpusim_world world, const gpusim_body *bodies, size_t count);

gpusim_status gpusim_read_states(gpusim_world world, const gpusim_body *bodies, size_t count, const gpusim_states *states);
gpusim_status gpusim_set_states(gpusim_world world, const int32_t *copies, size_t chosen, const gpusim_body *bodies, size_t count, const gpusim_states *states);

/* Either array may be NULL. */
gpusim_status gpusim_apply_impulses(gpusim_world world, const int32_t *copies, size_t chosen, const gpusim_body *bodies, size_t count, const float *linear, const float *angular);

/* Gives a JSON list with one key of each body, as in [{"mass": 1}]. */
gpusim_status gpusim_read_property(gpusim_world world, int32_t copy, const gpusim_body *bodies, size_t count, const char *key, gpusim_buffer *json);

/* Changes some keys of the bodies, and leaves the rest: {"mass": 2, "friction": 0.1}. */
gpusim_status gpusim_set_properties(gpusim_world world, int32_t copy, const gpusim_body *bodies, size_t count, const char *keys);

/* ---- Joints ---- */

/* The definition has no name, "a" or "b". */
gpusim_status gpusim_add_joint(gpusim_world world, gpusim_body a, gpusim_body b, const char *definition, gpusim_joint *joint);
gpusim_status gpusim_remove_joint(gpusim_world world, gpusim_joint joint);
gpusim_status gpusim_find_joint(gpusim_world world, const char *name, gpusim_joint *joint);

/* name is an axis of a six_axis joint, such as "twist", or NULL for that of a hinge, a slider or a distance joint. */
typedef int64_t gpusim_axis;
gpusim_status gpusim_find_axis(gpusim_world world, gpusim_joint joint, const char *name, gpusim_axis *axis);

/* Either array may be NULL. */
gpusim_status gpusim_read_axes(gpusim_world world, const gpusim_axis *axes, size_t count, float *values, float *rates);

/* Adds a force, a position or a speed to that of each axis's motor, until it is set again. */
enum { GPUSIM_MOTOR_FORCES = 1, GPUSIM_MOTOR_POSITIONS = 2, GPUSIM_MOTOR_SPEEDS = 3 };
gpusim_status gpusim_set_motors(gpusim_world world, int32_t kind, const gpusim_axis *axes, size_t count, const float *values);

/* ---- The robot of a URDF or MJCF scene. count is the number of its joints, or for controls of its actuators. ---- */

/* Lists its joints, actuators and links as JSON, in the order of the arrays. */
gpusim_status gpusim_describe_robot(gpusim_world world, gpusim_buffer *json);

/* Gives each actuator a control, or each joint a torque or a target, until it is driven again. */
enum { GPUSIM_ROBOT_CONTROLS = 11, GPUSIM_ROBOT_TORQUES = 12, GPUSIM_ROBOT_TARGETS = 13 };
gpusim_status gpusim_drive_robot(gpusim_world world, int32_t kind, const float *values, size_t count);

/* Either array may be NULL. */
gpusim_status gpusim_read_robot(gpusim_world world, float *values, float *rates, size_t count);

/* rates may be NULL. A copy of a batch must have no contacts, as after a reset. */
gpusim_status gpusim_pose_robot(gpusim_world world, const int32_t *copies, size_t chosen, const float *values, const float *rates, size_t count);

/* ---- Characters and vehicles, which gpusim_apply steers ---- */

typedef struct {
	gpusim_body body;                       /* GPUSIM_NONE in the air, or on a slope that is too steep */
	float point[3], normal[3], velocity[3]; /* the ground carries it with that velocity */
	int32_t part, triangle;
} gpusim_ground;

/* Finds what each character stands on. */
gpusim_status gpusim_read_grounds(gpusim_world world, int32_t copy, const gpusim_body *characters, size_t count, gpusim_ground *grounds);

typedef struct {
	gpusim_body body, ground; /* the vehicle, and what bears the wheel or GPUSIM_NONE */
	int32_t part, ground_part, ground_triangle;
	float position[3], rotation[4]; /* where to draw it, in the vehicle's frame */
	float compression, spin, steer; /* in m, rad/s and rad */
	float normal[3], load;
	float grip[2], slip[2]; /* ahead and to the left, in N and in m/s */
} gpusim_wheel;

/* Lists the wheels of some vehicles, each vehicle's in the order of its parts. */
gpusim_status gpusim_list_wheels(gpusim_world world, int32_t copy, const gpusim_body *vehicles, size_t count, gpusim_buffer *wheels);

/* ---- Queries ---- */

typedef struct {
	gpusim_body ignore; /* or GPUSIM_NONE */
	float position[3], direction[3];
	float rotation[4];  /* of a shape; all 0 for none */
	float max_distance; /* 0 for no limit */
	uint32_t mask;      /* the layers that it finds; 0 for all */
	int32_t sensors;    /* whether it finds those too */
} gpusim_query;

typedef struct {
	gpusim_body body; /* GPUSIM_NONE for a miss */
	float point[3], normal[3], distance;
	int32_t part, triangle;
} gpusim_hit;

/* Finds the first hit of each ray, or unless shape is NULL, of that convex shape as it moves along the ray. */
gpusim_status gpusim_cast(gpusim_world world, int32_t copy, const char *shape, const gpusim_query *queries, size_t count, gpusim_hit *hits);

/* Finds the nearest point on any body, from each position or from the shape there. */
gpusim_status gpusim_nearest(gpusim_world world, int32_t copy, const char *shape, const gpusim_query *queries, size_t count, gpusim_hit *hits);

/* Lists the bodies that overlap a shape. */
gpusim_status gpusim_overlap(gpusim_world world, int32_t copy, const char *shape, const gpusim_query *query, gpusim_buffer *bodies);

/* Has each step of a batch measure, in every copy, the net contact force on some bodies, and how far some rays reach.
 * A ray is fixed in the frame of the body that it ignores, or else in the world. */
gpusim_status gpusim_watch(gpusim_world batch, const gpusim_body *bodies, size_t body_count, const gpusim_query *rays, size_t ray_count);
gpusim_status gpusim_read_watched(gpusim_world batch, float *forces, size_t body_count, float *distances, size_t ray_count);

/* ---- Snapshots: they never change, and threads may share them ---- */

/* Saves one copy, or with GPUSIM_ALL a whole batch with its start. */
gpusim_status gpusim_save(gpusim_world world, int32_t copy, gpusim_snapshot *snapshot);
gpusim_status gpusim_restore(gpusim_world world, int32_t copy, gpusim_snapshot snapshot);

/* The bytes of one copy's snapshot are a .snap file. */
gpusim_status gpusim_write_snapshot(gpusim_snapshot snapshot, gpusim_buffer *data);
gpusim_status gpusim_read_snapshot(const void *data, size_t size, gpusim_snapshot *snapshot);

/* ---- Pictures ---- */

typedef struct {
	int32_t width, height;    /* 16 to 8192 */
	float yaw, pitch;         /* degrees around the up direction, and above the horizon */
	float focus[3], distance; /* with a distance of 0, the bodies fill the picture */
} gpusim_view;

/* Draws one copy, or with GPUSIM_ALL a grid of them, on a "gpu" back end, which need not be the world's.
 * pixels gets height rows of width pixels, from the top left, each three bytes of red, green and blue. */
gpusim_status gpusim_draw(gpusim_world world, int32_t copy, gpusim_backend gpu, const gpusim_view *view, uint8_t *pixels);

#ifdef __cplusplus
}
#endif
#endif
