// Stage 5, the slow half: a new manifold for each pending pair of spheres and boxes.
#include "new_manifold.glsl"
#include "pursuit.glsl"

Pairing pairingOf(Placed a, Placed b, Approach near) {
    return Pairing(a.halfSize, b.halfSize, a.shape == SHAPE_SPHERE, b.shape == SHAPE_SPHERE, near.axes);
}

Separation sweepPair(Pairing p, Approach near, precise inout Pursuit chase) {
    Separation found = Separation(vec3(0.0), 0.0, 0);
    Separation now = found;
    for (bool again = true; again;) {
        precise vec3 moved = near.apart + near.velocity * chase.when;
        found = separate(p, moved);
        if (chase.tries == 0u) {
            now = found;
        }
        again = pursue(chase, found.normal, found.gap, near.velocity);
    }
    return chase.miss ? now : found;
}

bool makeManifold(uint i) {
    Placed a = readPlacements(pairsA[i]);
    Placed b = readPlacements(pairsB[i]);
    Approach near = approachOf(a, b);
    Pairing pairing = pairingOf(a, b, near);
    precise Pursuit chase = Pursuit(0.0, 0u, false);
    Separation found = sweepPair(pairing, near, chase);
    precise vec3 apart = near.apart + near.velocity * chase.when;
    Polygon touches;
    findTouches(touches, pairing, apart, found, reachOf(near));
    if (touches.count == 0) {
        return false;
    }
    storeManifold(i, a, b, frameOf(a.rotation), found.normal, touches, chase.when, chase.miss, !pairing.sphereA && !pairing.sphereB);
    return true;
}

void makeManifolds(uint i) {
    uint pair = pending[i];
    if (max(readPlacements(pairsA[pair]).shape, readPlacements(pairsB[pair]).shape) <= SHAPE_BOX) {
        verdicts[pair] = makeManifold(pair) ? PAIR_NEAR : PAIR_APART;
    }
}
