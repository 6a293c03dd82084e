// Stage 5, the slow half: a new manifold for each pending pair of spheres and boxes.
#include "new_manifold.glsl"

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

bool makeManifold(uint i, Placed a, Placed b) {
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

    storeManifold(i, a, b, frameA, swept.separation.normal, touches, swept.when, swept.miss, !pairing.sphereA && !pairing.sphereB);
    return true;
}

void makeManifolds(uint i) {
    uint pair = pending[i];
    Placed a = readPlacements(pairsA[pair]);
    Placed b = readPlacements(pairsB[pair]);
    if (max(a.shape, b.shape) <= SHAPE_BOX) {
        verdicts[pair] = makeManifold(pair, a, b) ? PAIR_NEAR : PAIR_APART;
    }
}
