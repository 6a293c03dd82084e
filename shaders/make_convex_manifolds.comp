// Stage 5 for every pending pair that is not of spheres and boxes. A plane or a mesh cannot be
// dynamic, so it is always A.
#include "convex_touches.glsl"
#include "held_side.glsl"
#include "inner_edges.glsl"
#include "loop_guard.glsl"
#include "new_manifold.glsl"
#include "out_of_reach.glsl"

// It leaves the pair where the plane was taken.
Parting sweepConvex(precise inout Duo d, vec3 velocity, float reach, precise inout Pursuit chase) {
    vec3 apart = d.apart;
    float bias = max(d.a.rounding, d.b.rounding) > 0.0 ? CONVERGED : FACE_BIAS;
    precise Parting found = Parting(vec3(0.0), 0.0, vec3(0.0));
    precise Parting now = found;
    for (bool again = true; again;) {
        found = separateConvex(d, reach, bias);
        if (chase.tries == 0u) {
            now = found;
        }
        again = pursue(chase, found.normal, found.gap, velocity);
        precise vec3 moved = apart + velocity * chase.when;
        d.apart = moved;
    }
    if (chase.miss) {
        found = now;
    }
    return found;
}

bool makeConvexManifold(uint i) {
    Placed a = readPlacements(pairsA[i]);
    Placed b = readPlacements(pairsB[i]);
    Approach near = approachOf(a, b);
    precise Duo d = duoAt(i, a, b, near);
    float reach = reachOf(near);
    precise Pursuit chase = Pursuit(0.0, 0u, false);
    precise Parting found = sweepConvex(d, near.velocity, reach, chase);
    mat3 frameA = frameOf(a.rotation);
    bool possible = found.gap < reach;
    bool witnessed = true;
    if (possible && a.shape == SHAPE_MESH) {
        vec3 face;
        if (holdSide(i, d, frameA, a.offset, found, face)) {
            witnessed = false;
            chase.miss = false;
        } else {
            possible = smoothEdges(d, readColliders(pairsA[i]).data, face, found, witnessed);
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
    storeManifold(i, a, b, frameA, found.normal, touches, chase.when, chase.miss, faceted);
    return true;
}

void makeConvexManifolds(uint i) {
    uint pair = pending[i];
    if (max(readPlacements(pairsA[pair]).shape, readPlacements(pairsB[pair]).shape) > SHAPE_BOX) {
        verdicts[pair] = !outOfReach(pair) && makeConvexManifold(pair) ? PAIR_NEAR : PAIR_APART;
        checkLoopsStillRun();
    }
}
