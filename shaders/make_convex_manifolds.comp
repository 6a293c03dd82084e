// Stage 5 for every pending pair that is not of spheres and boxes. A plane or a mesh cannot be
// dynamic, so it is always A.
#include "approach.glsl"
#include "convex_touches.glsl"
#include "held_side.glsl"
#include "inner_edges.glsl"
#include "loop_guard.glsl"
#include "new_manifold.glsl"

// As sweepPair in make_manifolds.comp. It leaves the pair where the plane was taken.
Parting sweepConvex(precise inout Duo d, vec3 velocity, float reach, out float taken, out bool miss) {
    vec3 apart = d.apart;
    float bias = max(d.a.rounding, d.b.rounding) > 0.0 ? CONVERGED : FACE_BIAS;
    precise float when = 0.0;
    precise Parting now;
    for (uint tries = 0u; ; tries++) {
        precise vec3 moved = apart + velocity * when;
        d.apart = moved;
        precise Parting found = separateConvex(d, reach, bias);
        if (tries == 0u) {
            now = found;
        }
        if (found.gap <= -SLOP || tries == SWEEP_STEPS) {
            taken = when;
            miss = false;
            return found;
        }
        float closing = -dot3(found.normal, velocity);
        precise float needed = found.gap + 2.0 * SLOP;
        precise float possible = closing * (params.timestep - when);
        if (needed >= possible || closing < TINY) {
            d.apart = apart;
            taken = 0.0;
            miss = tries > 0u;
            return now;
        }
        when = when + needed * inverseOf(closing);
    }
}

// By the balls around their bodies' centres, which say nothing of a sphere or a plane.
bool outOfReach(Placed a, Placed b) {
    precise vec3 between = b.position - a.position;
    precise vec3 velocity = abs(b.linear - a.linear);
    precise float travel = ((velocity.x + velocity.y) + velocity.z) * params.timestep;
    precise float reach = ((MARGIN + travel) + (a.sweep + b.sweep)) + (a.radius + b.radius);
    precise float squared = reach * reach;
    return min(a.shape, b.shape) != SHAPE_SPHERE && a.shape != SHAPE_PLANE && dot3(between, between) > squared;
}

bool makeConvexManifold(uint i, Placed a, Placed b) {
    Collider colliderA = readColliders(pairsA[i]);
    Collider colliderB = readColliders(pairsB[i]);
    Approach near = approachOf(a, b);
    precise Duo d = Duo(convexOf(a.shape, a.halfSize, colliderA.form, colliderA.data),
                convexOf(b.shape, b.halfSize, colliderB.form, colliderB.data), near.axes, near.apart, 0.0);
    d.size = min(d.a.size, d.b.size);
    if (a.shape == SHAPE_MESH) {
        d.a = triangleOf(d.a, pairNodes[i]);
    }
    precise float reach = (MARGIN + length3(near.velocity) * params.timestep) + near.sweep;
    float when;
    bool miss;
    precise Parting found = sweepConvex(d, near.velocity, reach, when, miss);
    mat3 frameA = frameOf(a.rotation);
    bool possible = found.gap < reach;
    bool witnessed = true;
    if (possible && a.shape == SHAPE_MESH) {
        vec3 face;
        if (holdSide(i, d, frameA, a.offset, found, face)) {
            witnessed = false;
            miss = false;
        } else {
            possible = smoothEdges(d, colliderA.data, face, found, witnessed);
        }
    }
    if (!possible) {
        return false;
    }
    Polygon touches;
    bool faceted = touchConvex(touches, d, found, witnessed, reach);
    if (touches.count == 0) {
        return false;
    }
    storeManifold(i, a, b, frameA, found.normal, touches, when, miss, faceted);
    return true;
}

void makeConvexManifolds(uint i) {
    uint pair = pending[i];
    Placed a = readPlacements(pairsA[pair]);
    Placed b = readPlacements(pairsB[pair]);
    if (max(a.shape, b.shape) > SHAPE_BOX) {
        verdicts[pair] = !outOfReach(a, b) && makeConvexManifold(pair, a, b) ? PAIR_NEAR : PAIR_APART;
        checkLoopsStillRun();
    }
}
