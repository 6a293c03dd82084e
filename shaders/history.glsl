// What both kernels of the narrowphase need of the step before, and how they finish.
#include "plane.glsl"

// Returns NONE if the pair had no manifold. The span of a new collider holds anything.
uint findManifold(uint a, uint b) {
    Span span = readOwned(b);
    uint end = min(span.end, params.oldManifolds);
    uint low = span.start;
    uint high = end;
    while (low < high) {
        uint middle = (low + high) >> 1;
        if (readAnchors(middle).a < a) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    if (low >= end) {
        return NONE;
    }
    Anchor anchor = readAnchors(low);
    return anchor.a == a && anchor.b == b ? low : NONE;
}

// FLAG_IMPACT if a point closes fast, and within this step.
uint impactFlag(Manifold m, Plane plane, Placed a, Placed b) {
    vec4 opening = openingOf(m, plane, relativeTo(m, a.linear, a.angular, b.linear, b.angular));
    precise vec4 ahead = m.gap + opening * params.timestep;
    bool impact = false;
    for (int k = 0; k < 4; k++) {
        impact = impact || (opening[k] < -IMPACT_SPEED && ahead[k] <= -TINY);
    }
    return impact ? FLAG_IMPACT : 0u;
}
