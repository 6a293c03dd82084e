// Code generated from internal/engine/kernels/vehicles_casts.go. DO NOT EDIT.
#include "characters/look.glsl"
#include "driver/loop_guard.glsl"
#include "solver/materials.comp"
#include "vehicles/burdens.comp"
#include "vehicles/controls.glsl"

// A wheel is a disc that comes down its strut, from where its collider is.

// The axes are the way that it rolls, its axle and its strut.
struct Disc {
    vec3 centre;
    mat3 axes;
    float radius, reach;
};

// A drop of Huge is a miss.
struct Landing {
    vec3 normal;
    float drop;
    uint collider, triangle;
};

// From the hub to the point of the rim that meets a plane.
vec3 rimToward(Disc d, vec3 normal) {
    precise vec3 result = unitOr(levelPart(normal, d.axes[1]), d.axes[2]) * -d.radius;
    return result;
}

Vicinity vicinityOfDisc(Disc d) {
    precise vec3 extent = vec3(d.radius, 0.0, 0.5 * (d.radius + d.reach));
    extent = extentOf(d.axes, extent);
    precise vec3 middle = d.centre - d.axes[2] * (0.5 * (d.radius + d.reach));
    precise vec3 low = middle - extent;
    precise vec3 high = middle + extent;
    precise Vicinity result = Vicinity(snap(low), snap(high), (greatest(abs(middle)) + d.radius) * ROUNDING);
    return result;
}

// Where an edge crosses the disc's plane. Both triangles of the edge get the same bits.
vec3 planeCrossing(vec3 left, vec3 right) {
    precise float divisor = max(left.y - right.y, TINY);
    precise vec3 result = left + (right - left) * (left.y * inverseOf(divisor));
    return result;
}

// The disc's plane cuts the triangle in a segment, on which a circle comes down.
Landing landOnTriangle(Disc d, Convex mesh) {
    precise Landing met = Landing(vec3(0.0), 0.0, 0u, 0u);
    met.drop = HUGE;
    precise vec3 lone = mesh.corners[0] - d.centre;
    lone = snap(toLocal(d.axes, lone));
    precise vec3 a = mesh.corners[1] - d.centre;
    a = snap(toLocal(d.axes, a));
    precise vec3 b = mesh.corners[2] - d.centre;
    b = snap(toLocal(d.axes, b));
    for (int turn = 0; turn < 2 && (a.y < 0.0) != (b.y < 0.0); turn++) {
        vec3 first = lone;
        lone = a;
        a = b;
        b = first;
    }
    if ((lone.y < 0.0) == (a.y < 0.0)) {
        return met;
    }
    vec3 from = planeCrossing(lone, a);
    vec3 to = planeCrossing(lone, b);
    if (lone.y < 0.0) {
        from = planeCrossing(a, lone);
        to = planeCrossing(b, lone);
    }
    precise vec3 normal = a - lone;
    precise vec3 difference = b - lone;
    normal = unitOr(cross3(normal, difference), vec3(0.0, 0.0, 1.0));
    normal = normal * signOf(normal.z);
    precise float width = to.x - from.x;
    width = snap(width);
    precise float wanted = -d.radius * unitOr(vec3(normal.x, 0.0, normal.z), vec3(0.0, 0.0, 1.0)).x;
    precise float share = (wanted - from.x) * signOf(width) * inverseOf(max(abs(width), TINY));
    share = snap(share);
    precise vec3 point = from + (to - from) * min(max(share, 0.0), 1.0);
    point = snap(point);
    precise float height = (d.radius - point.x) * (d.radius + point.x);
    height = root(height);
    if (share < 0.0 || share > 1.0) { // the rim meets an edge
        precise vec3 edge = a - lone;
        if (share > 1.0) {
            edge = b - lone;
        }
        vec3 rim = unitOr(vec3(height, 0.0, point.x), vec3(1.0, 0.0, 0.0));
        normal = unitOr(cross3(rim, unitOr(edge, vec3(0.0))), vec3(-rim.z, 0.0, rim.x));
        normal = normal * signOf(normal.z);
    }
    if (point.z < 0.0 && height > 0.0) {
        met.normal = toWorld(d.axes, normal);
        met.drop = max(-point.z - height, 0.0);
    }
    return met;
}

// It misses unless the rim comes down within a face of a box, or on a plane.
Landing landOnFace(Disc d, uint shape, vec3 halfSize) {
    Landing met = Landing(vec3(0.0), 0.0, 0u, 0u);
    met.drop = HUGE;
    if (shape == SHAPE_PLANE) {
        halfSize = vec3(HUGE, 0.0, HUGE);
    }
    for (int k = 0; k < 3; k++) {
        precise vec3 normal = unitAxis(k) * signsOf(d.axes[2]);
        float lean = dot3(normal, d.axes[2]);
        if (lean >= LEAST_LEAN && dot3(normal, d.centre) > halfSize[k] && (shape == SHAPE_BOX || normal.y > 0.0)) {
            precise vec3 rim = d.centre + rimToward(d, normal);
            precise float drop = (dot3(normal, rim) - halfSize[k]) * inverseOf(lean);
            precise vec3 difference = rim - d.axes[2] * drop;
            if (!any(greaterThan(abs(levelPart(difference, normal)), halfSize))) {
                met.normal = normal;
                met.drop = max(drop, 0.0);
            }
        }
    }
    return met;
}

Landing landOnConvex(Disc d, Convex shape, vec3 halfSize) {
    precise Landing met = Landing(vec3(0.0), 0.0, 0u, 0u);
    met.drop = HUGE;
    if (shape.shape == SHAPE_BOX || shape.shape == SHAPE_PLANE) {
        met = landOnFace(d, shape.shape, halfSize);
    }
    if (met.drop >= HUGE && shape.shape != SHAPE_PLANE) {
        precise vec3 form = vec3(d.radius, DISC_WIDTH * d.radius, d.radius);
        ConvexPair pair = ConvexPair(shape, convexOf(SHAPE_CYLINDER, form, form, 0u), d.axes, d.centre, min(shape.size, form.y));
        Meeting found = meetConvex(pair, -d.axes[2], 0.0, d.reach, 0.0);
        met.normal = found.normal;
        met.drop = found.distance;
    }
    return met;
}

// Takes a landing in its collider's frame. Of two as near, the earlier collider and then the earlier triangle is the best.
void noteLanding(Disc wheel, Landing met, uint index, uint triangle, precise inout Landing best) {
    float drop = snap(met.drop);
    bool earlier = index < best.collider || (index == best.collider && triangle < best.triangle);
    if (drop < best.drop || (drop == best.drop && earlier)) {
        mat3 frame = frameOf(solidOf(readColliders(index)).rotation);
        vec3 normal = snap(toWorld(frame, met.normal));
        if (dot3(normal, wheel.axes[2]) >= LEAST_LEAN && stopsAlong(index, normal)) {
            best = Landing(normal, drop, index, triangle);
        }
    }
}

void landOnCollider(Disc wheel, uint index, inout Landing best) {
    Region solid = solidOf(readColliders(index));
    mat3 frame = frameOf(solid.rotation);
    precise vec3 difference = wheel.centre - solid.position;
    Disc d = Disc(toLocal(frame, difference),
            mat3(snap(toLocal(frame, wheel.axes[0])), snap(toLocal(frame, wheel.axes[1])), snap(toLocal(frame, wheel.axes[2]))),
            wheel.radius, wheel.reach);
    Vicinity around = vicinityOfDisc(d);
    Convex shape = convexOf(solid.shape, solid.halfSize, solid.form, solid.data);
    if (solid.shape != SHAPE_PLANE && !isWithin(around, -solid.halfSize, solid.halfSize)) {
        return;
    }
    if (solid.shape != SHAPE_MESH) { // outside the loop, whose registers the search needs
        Landing met = landOnConvex(d, shape, solid.halfSize);
        noteLanding(wheel, met, index, 0u, best);
        return;
    }
    vec4 hidden[4] = vec4[4](vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0));
    for (TriangleWalk walk = triangleWalkOf(solid.data, around); walk.node != NONE; walkPast(walk)) {
        walkToTriangle(walk, around, hidden, 0, shape);
        if (walk.node == NONE) {
            break;
        }
        Landing met = landOnTriangle(d, shape);
        noteLanding(wheel, met, index, walk.node, best);
    }
}

bool bearsWheel(Wheel wheel, uint layer, Collider collider) {
    bool bears = collider.body != wheel.body && (collider.traits & (TRAIT_SENSOR | TRAIT_STAND_IN)) == 0u &&
            (collider.mask & layer) != 0u;
    for (uint k = wheel.excluded.start; k < wheel.excluded.end && bears; k++) {
        bears = readCharacters(inCopy(k, copyOf(wheel.body))).collider != collider.body;
    }
    return bears;
}

Landing land(Wheel wheel, Disc d) {
    Landing best = Landing(vec3(0.0), d.reach, NONE, 0u);
    Vicinity around = vicinityOfDisc(d);
    precise vec3 low = around.low - vec3(around.distance);
    precise vec3 high = around.high + vec3(around.distance);
    uint layer = readColliders(wheel.collider).layer;
    uint mask = readColliders(wheel.collider).mask;
    for (uint home = 0u; home < HOME_COUNT; home++) {
        Bvh tree = bvhOf(home);
        for (uint at = min(tree.leaves, 1u); at != 0u; ) {
            Node node = readNodes(inCopy(at, tree.first + copyOf(wheel.body)));
            bool near = (node.layers & mask) != 0u && !any(greaterThan(node.low, high)) && !any(greaterThan(low, node.high));
            if (near && at < tree.leaves) {
                at *= 2u;
                continue;
            }
            if (near && livesIn(node.collider, home) && bearsWheel(wheel, layer, readColliders(node.collider))) {
                landOnCollider(d, node.collider, best);
            }
            at = skipSubtree(at, 1u);
        }
    }
    return best;
}

// A steered wheel turns about the same point as its neighbour on the other side (Ackermann's condition).
float steerSlopeOf(Wheel wheel, float steering) {
    precise float slope = steering * wheel.steer;
    precise float divisor = max(1.0 - wheel.inset * slope, LEAST_LEAN);
    precise float product = slope * inverseOf(divisor);
    return snap(product);
}

float frictionUnder(Wheel wheel, Collider ground, uint triangle) {
    float friction = ground.friction;
    uint rules = ground.rules;
    if ((ground.traits & TRAIT_MATERIALS) != 0u) {
        Datum material = materialOf(ground.data, triangle);
        friction = material.vector.x;
        rules = material.word;
    }
    return combined(wheel.friction, friction, COMBINE_DEFAULT, rules, COMBINE_GEOMETRIC);
}

// The inverse mass of a body at the end of an arm, along each of three axes.
vec3 yieldOf(Body body, vec4 rotation, vec3 arm, mat3 axes) {
    mat3 frame = frameOf(rotation);
    vec3 x = toLocal(frame, cross3(arm, axes[0]));
    vec3 y = toLocal(frame, cross3(arm, axes[1]));
    vec3 z = toLocal(frame, cross3(arm, axes[2]));
    vec3 turning = vec3(weighted(x, body.inverseInertia, x), weighted(y, body.inverseInertia, y),
            weighted(z, body.inverseInertia, z));
    precise vec3 sum = turning + vec3(body.inverseMass);
    return within(sum, HUGE);
}

// castWheels finds the ground under each wheel, as far down as it could reach in the step. It changes no state.
void castWheels(uint i) {
    Wheel wheel = readWheels(i);
    Input queued = readInputs(wheel.body);
    precise Tread tread = Tread(vec3(0.0), NONE, vec3(0.0), 0u, vec3(0.0), wheel.travel, vec3(0.0), NONE, vec3(0.0), 0.0,
            vec3(0.0), 0.0, controlsOf(queued), vec3(0.0), 0.0, 0u, 0u);
    tread.steerSlope = steerSlopeOf(wheel, tread.controls.steering);
    if (isAwakeAndDynamic(wheel.body)) {
        Region solid = solidOf(readColliders(wheel.collider));
        Rates predicted = readPredictions(wheel.body);
        mat3 frame = frameOf(solid.rotation);
        precise vec3 hub = solid.position - readPoses(wheel.body).position;
        precise vec3 ahead = frame[0] + frame[1] * tread.steerSlope;
        ahead = unitOr(ahead, frame[0]);
        precise vec3 sum = predicted.linear + cross3(predicted.angular, hub);
        float falling = -dot3(sum, frame[2]);
        precise Disc d = Disc(solid.position, mat3(ahead, cross3(frame[2], ahead), frame[2]), wheel.radius,
                wheel.travel + max(falling, 0.0) * params.timestep);
        tread.moves = 1u;
        Landing met = land(wheel, d);
        if (met.collider != NONE) {
            Collider ground = readColliders(met.collider);
            Motion motion = readMotions(ground.body);
            precise vec3 offset = rimToward(d, met.normal) - frame[2] * met.drop;
            tread.ground = met.collider;
            tread.groundBody = ground.body;
            tread.triangle = met.triangle;
            tread.normal = snap(met.normal);
            tread.drop = snap(met.drop);
            tread.arm = hub + offset;
            tread.arm = snap(tread.arm);
            tread.groundArm = solid.position - readPoses(ground.body).position + offset;
            tread.groundArm = snap(tread.groundArm);
            tread.along = snap(unitOr(cross3(d.axes[1], met.normal), ahead));
            tread.lean = snap(dot3(met.normal, frame[2]));
            tread.groundVelocity = motion.linear + cross3(motion.angular, tread.groundArm);
            tread.groundVelocity = snap(within(tread.groundVelocity, MAX_SPEED));
            // On a turntable the vehicle ends the step where the ground moves another way.
            precise vec3 travel = (readMotions(wheel.body).linear - motion.linear) * params.timestep;
            tread.carried = cross3(met.normal, travel) * dot3(motion.angular, met.normal) +
                    conveyedAlong(met.collider, met.normal);
            tread.carried = snap(within(tread.carried, MAX_SPEED));
            tread.conveyor = ground.traits & TRAIT_CONVEYOR;
            tread.friction = snap(frictionUnder(wheel, ground, met.triangle));
            Body body = readBodies(ground.body);
            if (body.kind == BODY_DYNAMIC) {
                mat3 rows = treadAxes(tread.along, tread.normal);
                tread.yield = snap(yieldOf(body, motion.rotation, tread.groundArm, rows));
            }
        }
    }
    writeTreads(i, tread);
    clearBurden(tread);
    checkLoopsStillRun();
}
