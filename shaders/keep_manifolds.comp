// Stage 5, the quick half. While two boxes barely move, their manifold keeps its normal and arms
// and only its gaps are refreshed: tall columns buckle otherwise. Other pairs are left pending.
#include "history.glsl"

// A bound on how far the surface has turned since the manifold was made, and will in this step.
float strayOf(Placed p, vec4 turn) {
    precise float stray = (2.0 * length3(turn.xyz) + p.turning) * p.radius;
    return stray;
}

// How far each point, fixed to a body that has turned, has moved along the normal.
vec4 liftOf(Manifold m, Plane plane, vec3 arm, vec4 turn) {
    vec3 lean = displacement(conjugate(turn), plane.normal);
    precise vec4 lift = (m.u * dot3(lean, plane.first) + m.v * dot3(lean, plane.second)) + dot3(lean, arm);
    return lift;
}

const uint LEADING = 1u << 30;
const uint BORROWED = 1u << 31;

// The pair's old manifold or else, BORROWED, the LEADING one of those that B had with the same mesh. That
// is kept only while it is calm. So until it is made afresh, B has moved by much less than the MARGIN
// since the other triangles were found apart, and they need no second look.
uint findKin(uint i) {
    uint old = findOld(i);
    if (params.refinements == 0u) {
        return old;
    }
    uint first = manifoldFrom(pairsA[i], pairsB[i], 0u, params.oldManifolds);
    return old == NONE ? first | LEADING | BORROWED : (old == first ? old | LEADING : old);
}

uint keepManifold(uint i) {
    uint kin = findKin(i);
    if (kin == NONE) {
        return PAIR_PENDING;
    }
    uint old = kin & ~(LEADING | BORROWED);
    Anchor anchor = readAnchors(old);
    if ((anchor.flags & FLAG_KEEPABLE) == 0u) {
        return PAIR_PENDING;
    }
    Placed a = readPlacements(anchor.a);
    Placed b = readPlacements(anchor.b);
    vec4 turnA = compose(a.rotation, conjugate(anchor.rotationA));
    vec4 turnB = compose(b.rotation, conjugate(anchor.rotationB));
    precise vec3 shift = (b.position - a.position) - anchor.apart;
    precise vec3 ahead = shift + (b.linear - a.linear) * params.timestep;
    precise float stray = max(length3(shift), length3(ahead)) + (strayOf(a, turnA) + strayOf(b, turnB));
    precise float limit = KEEP_SHARE * min(least(a.halfSize), least(b.halfSize));
    bool calm = max(a.shape, b.shape) > SHAPE_BOX && stray < FEW_POINTS_KEEP;
    if (stray > limit || anchor.revision != a.revision + b.revision || (a.shape == SHAPE_MESH && kin != old && !calm)) {
        return PAIR_PENDING;
    }
    if ((kin & BORROWED) != 0u) {
        return PAIR_APART;
    }

    Manifold m = readManifolds(old);
    Plane plane = planeOf(m.normal);
    precise vec4 moved = (liftOf(m, plane, m.armB, turnB) - liftOf(m, plane, m.armA, turnA)) + dot3(shift, m.normal);
    precise vec4 gap = anchor.firstGap + moved;
    // Fewer than four points say too little of a face once they touch. But they are all that
    // hulls at rest have, so those keep them for as long as no other point can come near.
    if ((anchor.flags & FLAG_POINTS) < 4u && least(gap) < SLOP && !calm) {
        return PAIR_PENDING;
    }
    m.gap = gap;
    anchor.flags = (anchor.flags & ~FLAG_IMPACT) | impactFlag(m, plane, a, b);
    writeContacts(i, Contact(anchor, m, readImpulses(old)));
    return PAIR_NEAR;
}

uint judgePair(uint i) { return keepManifold(i); }

void keepManifolds(uint i) {
    uint verdict = judgePair(i);
    verdicts[i] = verdict;
    if (verdict == PAIR_PENDING) {
        pending[atomicAdd(counters.pending, 1u)] = i;
    }
}
