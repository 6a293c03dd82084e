// Gives each collider its pose between two steps, its colour, and a place in the list of its mesh.
#include "lists.glsl"
#include "look.glsl"
#include "palette.glsl"
#include "shapes.glsl"

// By collider: the body and its generation, if figures cover it. A texture, since the storage blocks are used up.
layout(binding = COVERS_UNIT) uniform usamplerBuffer covers;

// A body that is new, or further from its past than its speed explains, was put there: it is not blended.
Pose blendedPose(uint i, Collider collider) {
    Pose pose = readPoses(collider.body);
    vec3 position = pose.position - view.origin;
    if (i < view.remembered && view.lag > 0.0) {
        Past past = readPasts(i);
        Velocity velocity = readVelocities(collider.body);
        vec3 back = past.position - pose.position;
        vec4 rotation = dot(past.rotation, pose.rotation) < 0.0 ? -past.rotation : past.rotation;
        float reach = 1.5 * view.timestep * (past.speed + length(velocity.linear)) + 0.02 * length(collider.halfSize);
        float swing = view.timestep * (past.spin + length(velocity.angular)) + 0.02;
        if (past.generation == collider.generation && length(back) <= reach && distance(rotation, pose.rotation) <= swing) {
            return Pose(position + view.lag * back, normalize(mix(pose.rotation, rotation, view.lag)));
        }
    }
    return Pose(position, pose.rotation);
}

vec3 colourOf(Collider collider, uint kind) {
    uint body = collider.body;
    vec3 colour = colourOfBody(body);
    if (kind != BODY_DYNAMIC) {
        colour = kind != BODY_STATIC ? MACHINERY : length(collider.halfSize) > view.groundRadius ? GROUND : SCENERY;
    } else if (view.colouring == BY_SPEED) {
        colour = colourOfLevel(length(readVelocities(body).linear), 0.1, 20.0);
    } else if (view.colouring == BY_LOAD) {
        colour = colourOfLevel(float(loads[body]) / LOAD_UNIT, 1.0, 100.0);
    }
    return colour;
}

uint flagsOf(uint i, Collider collider, uint kind) {
    bool covered = i < view.covers && texelFetch(covers, int(i)).xy == uvec2(collider.body, collider.generation);
    bool asleep = kind == BODY_DYNAMIC && readVelocities(collider.body).island != 0u;
    return (kind == BODY_STATIC ? LOOK_SCENERY : 0u) | ((collider.traits & TRAIT_SENSOR) != 0u ? LOOK_SENSOR : 0u) |
           (covered ? LOOK_COVERED : 0u) | (asleep ? LOOK_ASLEEP : 0u) | (collider.body == view.held ? LOOK_HELD : 0u);
}

// Scenery turns to glass where it would hide the bodies: a wall always, any other plate while
// the line of sight passes through it.
bool isGlass(Instance instance) {
    vec3 normal = plateNormal(shapeIn(instance.data), instance.halfSize);
    if (!isScenery(instance.look) || normal == vec3(0.0)) {
        return false;
    }
    if (abs(dot(turned(instance.rotation, normal), view.up)) < 0.3) {
        return true;
    }
    vec3 eye = unturned(instance.rotation, view.eye - instance.centre);
    vec3 midst = unturned(instance.rotation, view.midst - instance.centre);
    float eyeSide = dot(eye, normal), midstSide = dot(midst, normal);
    return eyeSide * midstSide < 0.0 && all(lessThanEqual(abs(mix(eye, midst, eyeSide / (eyeSide - midstSide))) * (1.0 - normal), instance.halfSize));
}

// A plane is drawn as a slab under the camera's focus, which reaches into the haze.
void makeSlab(inout Instance instance) {
    vec3 normal = turned(instance.rotation, vec3(0.0, 1.0, 0.0));
    instance.halfSize = view.haze * vec3(6.0, 0.01, 6.0);
    instance.centre = normal * (dot(normal, instance.centre) - instance.halfSize.y);
    instance.data = packShape(SHAPE_BOX, 0u);
}

uint listOf(Instance instance) {
    uint shape = shapeIn(instance.data);
    if (shape == SHAPE_MESH || looks(instance.look, LOOK_COVERED)) { // it has a draw of its own
        return NONE;
    }
    float radius = radiusOf(shape, instance.halfSize);
    vec3 fromEye = instance.centre - view.eye;
    vec2 tangent = vec2(view.tanX, view.tanY);
    vec2 across = abs(vec2(dot(fromEye, view.right), dot(fromEye, view.above)));
    bool seen = all(lessThan(across - tangent * dot(fromEye, view.forward), radius * sqrt(1.0 + tangent * tangent)));
    uint mesh = meshOf(shape, instance.form, radius * view.focalLength / max(length(fromEye), radius));
    if (looks(instance.look, LOOK_SENSOR) || isGlass(instance)) {
        return seen ? GROUP_GLASS * MESHES + mesh : NONE;
    }
    if (seen) {
        return GROUP_SEEN * MESHES + mesh;
    }
    vec2 inSun = abs((view.sun * vec4(instance.centre, 1.0)).xy);
    return max(inSun.x, inSun.y) < 1.0 + radius / view.shadowReach ? GROUP_UNSEEN * MESHES + mesh : NONE;
}

// A group counts among itself first: a million atomics on one word would queue up.
shared uint counts[LISTS], starts[LISTS];

void main() {
    uint i = threadIndex(), lane = gl_LocalInvocationIndex;
    if (lane < LISTS) {
        counts[lane] = 0u;
    }
    memoryBarrierShared();
    barrier();

    Instance instance = Instance(vec3(0.0), 0u, vec4(0.0), vec3(0.0), NONE, vec3(0.0), 0u);
    uint list = NONE, place = 0u;
    if (i < THREADS) {
        Collider collider = readColliders(i);
        uint kind = readBodies(collider.body).kind;
        if (kind != BODY_ABSENT && collider.halfSize.x > 0.0 && (collider.traits & TRAIT_STAND_IN) == 0u) {
            Pose pose = blendedPose(i, collider);
            uint flags = flagsOf(i, collider, kind);
            instance = Instance(pose.position + turned(pose.rotation, collider.offset),
                                packLook(marked(colourOf(collider, kind), flags), flags),
                                product(pose.rotation, collider.rotation), collider.halfSize, NONE, collider.form,
                                packShape(collider.shape, collider.data));
            if (collider.shape == SHAPE_PLANE && !looks(flags, LOOK_COVERED)) {
                makeSlab(instance);
            }
            list = listOf(instance);
        }
    }
    if (list != NONE) {
        place = atomicAdd(counts[list], 1u);
    }
    memoryBarrierShared();
    barrier();

    if (lane < LISTS && counts[lane] > 0u) {
        starts[lane] = atomicAdd(COUNT_OF(lane), counts[lane]);
    }
    memoryBarrierShared();
    barrier();

    if (list != NONE) {
        instance.ticket = ticketFor(list, starts[list] + place);
    }
    if (i < THREADS) {
        writeDressed(i, instance);
    }
}
