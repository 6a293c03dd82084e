// Code generated from internal/engine/kernels/narrowphase_keep.go. DO NOT EDIT.
#include "common/rounding.glsl"
#include "narrowphase/curves.glsl"
#include "narrowphase/pairs.glsl"
#include "parallel/plan.glsl"
#include "shapes/extents.glsl"

// A bound on how far the surface has turned since the manifold was made, and will in this step.
float strayOf(Placed p, vec4 turn) {
    precise float result = (2.0 * length3(turn.xyz) + p.turning) * p.radius;
    return result;
}

// How far each point, fixed to a body that has turned, has moved along the normal.
vec4 liftOf(Manifold m, Plane p, vec3 arm, vec4 turn) {
    vec3 lean = displacement(conjugate(turn), p.normal);
    precise vec4 result = m.u * dot3(lean, p.first) + m.v * dot3(lean, p.second) + dot3(lean, arm);
    return result;
}

// Whether a disc's load has left some of its points, which then no longer stand for its rim.
bool isTipping(Placed a, Placed b, vec4 impulses) {
    return (a.shape == SHAPE_CYLINDER || b.shape == SHAPE_CYLINDER) && least(impulses) == 0.0 && sum4(impulses) > 0.0;
}

// The bits that findKin adds to a manifold's index.
#define LEADING 1073741824u
#define BORROWED 2147483648u

// findKin returns the pair's old manifold or else, Borrowed, the Leading one of those that B had with the same
// mesh. That is kept only while it is calm. So until it is made afresh, B has moved by much less than the
// margin since the other triangles were found apart, and they need no second look.
uint findKin(uint i) {
    uint old = findOld(i);
    if (params.refinements == 0u) {
        return old;
    }
    uint first = manifoldFrom(pairsA[i], pairsB[i], 0u, params.oldManifolds);
    if (old == NONE) {
        return first | LEADING | BORROWED;
    } else if (old == first) {
        return old | LEADING;
    }
    return old;
}

// What changes in a manifold that is kept.
struct Renewal {
    vec4 gap;
    uint flags;
};

uint keepKin(uint kin, precise inout Renewal result) {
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
    precise vec3 shift = b.position - a.position - anchor.apart;
    precise vec3 ahead = shift + (b.linear - a.linear) * params.timestep;
    precise vec3 from = shift;
    // Two faces that are pressed together touch where they did, however deep.
    if ((anchor.flags & FLAG_POINTS) == 4u && a.shape != SHAPE_MESH) {
        vec3 normal = readManifolds(old).normal;
        precise vec3 pressed = normal * min(dot3(normal, shift), 0.0);
        from = shift - pressed;
        ahead = ahead - normal * min(dot3(normal, ahead), 0.0);
    }
    precise float stray = max(length3(from), length3(ahead)) + (strayOf(a, turnA) + strayOf(b, turnB));
    // No limit is as great as B. Leaving here spares a GPU the registers for unpacking the patch beside the rest.
    if (anchor.revision != a.revision + b.revision || stray > greatest(b.halfSize)) {
        return PAIR_PENDING;
    }
    float span = pairSpan(a.halfSize, b.halfSize);
    float firm = keepLimit(readManifolds(old), a, b);
    float give = giveOf(span);
    float limit = max(firm, give);
    float slop = slopOf(span, anchor.apart);
    precise float value = max(FEW_POINTS_KEEP * span, 0.5 * (give - firm));
    bool calm = !arePlain(a.shape, b.shape) && stray < value;
    if (stray > limit || (a.shape == SHAPE_MESH && kin != old && !calm)) {
        return PAIR_PENDING;
    }
    if ((kin & BORROWED) != 0u) {
        return PAIR_APART;
    }

    Manifold m = readManifolds(old);
    if (turnTogether(m.normal, a, b, slop) || (give < firm && isTipping(a, b, readImpulses(old).normal))) {
        return PAIR_PENDING;
    }
    Plane p = planeOf(m.normal);
    precise vec4 lift = liftOf(m, p, m.armB, turnB) - liftOf(m, p, m.armA, turnA);
    precise vec4 gap = anchor.firstGap + (lift + dot3(shift, p.normal));
    // Fewer than four points say too little of a face once they touch. But they are all that
    // hulls at rest have, so those keep them for as long as no other point can come near.
    if (((anchor.flags & FLAG_POINTS) < 4u && least(gap) < slop && !calm) || isTrapped(gap, a, b)) {
        return PAIR_PENDING;
    }
    m.gap = gap;
    result = Renewal(roundedGaps(gap), (anchor.flags & ~(FLAG_IMPACT | FLAG_IDLE | FLAG_AGE)) | closingFlags(m, p, a, b, slop));
    return PAIR_NEAR;
}

// Returns the verdict on a pair. The rest of a kept manifold is read last, so that it takes no registers until then.
uint keepManifold(uint i) {
    Renewal renewed;
    uint kin = findKin(i);
    uint verdict = keepKin(kin, renewed);
    if (verdict == PAIR_NEAR) {
        uint old = kin & ~LEADING;
        Contact kept = Contact(readAnchors(old), readManifolds(old), readImpulses(old));
        kept.manifold.gap = renewed.gap;
        kept.anchor.flags = renewed.flags | ageAfter(kept.anchor.flags, kept.impulse.normal);
        writeContacts(i, kept);
    }
    return verdict;
}

// judgePair is keepManifolds without the list, which the CPU fills for many pairs at once.
void judgePair(uint i) { verdicts[i] = keepManifold(i); }

// keepManifolds is the quick half of stage 5. While two boxes barely move, their manifold keeps its normal
// and arms and only its gaps are refreshed: tall columns buckle otherwise. Other pairs are left pending.
void keepManifolds(uint i) {
    uint verdict = keepManifold(i);
    verdicts[i] = verdict;
    if (verdict == PAIR_PENDING) {
        uint slot = atomicAdd(counters.pending, 1u);
        pending[slot] = i;
        planPending(slot);
    }
}
