// Turns the points at which a pair touches into its manifold.
#include "history.glsl"
#include "material.glsl"
#include "touches.glsl"

// Lays the points out in the plane, which passes through the deepest. Returns their middle.
vec3 flatten(inout Manifold m, Plane plane, mat3 frameA, Polygon touches) {
    precise vec3 middle = vec3(0.0);
    vec4 deepest = touches.points[0];
    for (int k = 0; k < touches.count; k++) {
        middle = middle + touches.points[k].xyz;
        if (snap(touches.points[k].w) < snap(deepest.w)) {
            deepest = touches.points[k];
        }
    }
    middle = middle * vec4(1.0, 0.5, THIRD, 0.25)[touches.count - 1];
    m.u = vec4(0.0);
    m.v = vec4(0.0);
    m.gap = vec4(NO_GAP);
    for (int k = 0; k < touches.count; k++) {
        precise vec3 offset = toWorld(frameA, touches.points[k].xyz - middle);
        m.u[k] = dot3(offset, plane.first);
        m.v[k] = dot3(offset, plane.second);
        m.gap[k] = touches.points[k].w;
    }
    precise float height = dot3(toWorld(frameA, deepest.xyz - middle), plane.normal);
    middle = toWorld(frameA, middle) + plane.normal * height;
    return middle;
}

// Hands each old impulse to the nearest new point, so that the manifold's load is kept.
Impulse inherit(Manifold m, Plane plane, int count, uint old) {
    precise Impulse impulse = Impulse(vec4(0.0), 0.0, 0.0, 0.0, 0.0);
    if (old == NONE) {
        return impulse;
    }
    Manifold was = readManifolds(old);
    if (dot3(was.normal, m.normal) <= SAME_NORMAL) {
        return impulse;
    }
    Plane before = planeOf(was.normal);
    Impulse given = readImpulses(old);
    for (int from = 0; from < 4; from++) {
        precise vec3 point = (was.armB - m.armB) + (before.first * was.u[from] + before.second * was.v[from]);
        precise vec4 du = m.u - dot3(point, plane.first);
        precise vec4 dv = m.v - dot3(point, plane.second);
        precise vec4 far = snap(du * du + dv * dv);
        int nearest = 0;
        for (int k = 1; k < count; k++) {
            if (far[k] < far[nearest]) {
                nearest = k;
            }
        }
        precise float sum = impulse.normal[nearest] + given.normal[from];
        impulse.normal[nearest] = sum;
    }
    precise vec3 drag = before.first * given.dragU + before.second * given.dragV;
    return Impulse(impulse.normal, dot3(drag, plane.first), dot3(drag, plane.second), given.twist, given.steady);
}

// The normal and the touches are in the frame of A, and were taken so many seconds into the step.
// Only faceted shapes, which cannot roll, may keep their manifold.
void storeManifold(uint i, Placed a, Placed b, mat3 frameA, vec3 normal, Polygon touches, float when, bool miss, bool faceted) {
    uint indexA = pairsA[i];
    uint indexB = pairsB[i];
    precise vec3 between = b.position - a.position;
    precise vec3 velocity = b.linear - a.linear;
    Collider colliderA = readColliders(indexA);
    Collider colliderB = readColliders(indexB);
    Plane plane = planeOf(snap(toWorld(frameA, normal)));
    precise Manifold m;
    m.normal = plane.normal;
    m.friction = combined(colliderA.friction, colliderB.friction, colliderA.rules, colliderB.rules, COMBINE_GEOMETRIC);
    m.bodyA = colliderA.body;
    m.bodyB = colliderB.body;
    vec3 middle = flatten(m, plane, frameA, touches);
    m.armB = middle + b.offset;
    m.armA = m.armB + (between + velocity * when);
    float closing = -dot3(m.normal, velocity);
    m.gap = m.gap + closing * when;
    // If one end of a thin box has sunk deep, the other stops that much short, or the centre would go through.
    precise float sunk = min(least(m.gap) + min(least(a.halfSize), least(b.halfSize)), 0.0);
    m.gap = max(m.gap + sunk, min(m.gap, vec4(0.0)));
    if (miss) {
        m.gap = max(m.gap, vec4(closing * params.timestep));
    }

    uint flags = uint(touches.count) | impactFlag(m, plane, a, b);
    if (faceted && when == 0.0 && !miss) {
        flags |= FLAG_KEEPABLE;
    }
    Anchor anchor = Anchor(indexA, indexB, triangleAt(i), flags, m.gap, between, a.revision + b.revision, a.rotation, b.rotation);
    writeContacts(i, Contact(anchor, m, inherit(m, plane, touches.count, findOld(i))));
}
