// Stage 5, the slow half: a new manifold for each pending pair of spheres and boxes.
#include "history.glsl"
#include "material.glsl"
#include "touches.glsl"

struct Swept {
    Separation separation;
    float when; // seconds into the step at which the plane was taken
    bool miss;
};

// A plane taken now would stop a body that is only going to pass by. So if it predicts a hit,
// follow the straight motion to the first real overlap and take the plane there.
Swept sweepPair(Pairing p, vec3 apart, vec3 approach) {
    Separation now;
    precise float when = 0.0;
    for (uint tries = 0u; ; tries++) {
        precise vec3 moved = apart + approach * when;
        Separation s = separate(p, moved);
        if (tries == 0u) {
            now = s;
        }
        if (s.gap <= -SLOP || tries == SWEEP_STEPS) {
            return Swept(s, when, false);
        }
        float closing = -dot3(s.normal, approach);
        precise float needed = s.gap + 2.0 * SLOP;
        precise float possible = closing * (params.timestep - when);
        if (needed >= possible || closing < TINY) {
            return Swept(now, 0.0, tries > 0u);
        }
        when = when + needed * inverseOf(closing);
    }
}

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

bool makeManifold(uint i) {
    uint indexA = pairsA[i];
    uint indexB = pairsB[i];
    Placed a = readPlacements(indexA);
    Placed b = readPlacements(indexB);
    mat3 frameA = frameOf(a.rotation);
    Pairing pairing = Pairing(a.halfSize, b.halfSize, a.shape == SHAPE_SPHERE, b.shape == SHAPE_SPHERE,
                              frameOf(compose(conjugate(a.rotation), b.rotation)));
    precise vec3 between = b.position - a.position;
    precise vec3 velocity = b.linear - a.linear;
    precise vec3 apart = toLocal(frameA, between + (b.offset - a.offset));
    vec3 approach = toLocal(frameA, velocity);
    precise float reach = (MARGIN + length3(velocity) * params.timestep) + (a.sweep + b.sweep);

    Swept swept = sweepPair(pairing, apart, approach);
    apart = apart + approach * swept.when;
    Polygon touches;
    findTouches(touches, pairing, apart, swept.separation, reach);
    if (touches.count == 0) {
        return false;
    }

    Collider colliderA = readColliders(indexA);
    Collider colliderB = readColliders(indexB);
    Plane plane = planeOf(snap(toWorld(frameA, swept.separation.normal)));
    precise Manifold m;
    m.normal = plane.normal;
    m.friction = combined(colliderA.friction, colliderB.friction, colliderA.rules, colliderB.rules, COMBINE_GEOMETRIC);
    m.bodyA = colliderA.body;
    m.bodyB = colliderB.body;
    vec3 middle = flatten(m, plane, frameA, touches);
    m.armB = middle + b.offset;
    m.armA = m.armB + (between + velocity * swept.when);
    float closing = -dot3(m.normal, velocity);
    m.gap = m.gap + closing * swept.when;
    // If one end of a thin box has sunk deep, the other stops that much short, or the centre would go through.
    precise float sunk = min(least(m.gap) + min(least(a.halfSize), least(b.halfSize)), 0.0);
    m.gap = max(m.gap + sunk, min(m.gap, vec4(0.0)));
    if (swept.miss) {
        m.gap = max(m.gap, vec4(closing * params.timestep));
    }

    uint flags = uint(touches.count) | impactFlag(m, plane, a, b);
    if (!pairing.sphereA && !pairing.sphereB && swept.when == 0.0 && !swept.miss) {
        flags |= FLAG_KEEPABLE;
    }
    Anchor anchor = Anchor(indexA, indexB, 0u, flags, m.gap, between, a.revision + b.revision, a.rotation, b.rotation);
    writeContacts(i, Contact(anchor, m, inherit(m, plane, touches.count, findManifold(indexA, indexB, params.oldManifolds))));
    return true;
}

void makeManifolds(uint i) {
    uint pair = pending[i];
    verdicts[pair] = makeManifold(pair) ? PAIR_NEAR : PAIR_APART;
}
