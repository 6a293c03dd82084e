// What the kernels of the narrowphase share.
#include "manifold_index.glsl"
#include "plane.glsl"

uint triangleAt(uint pair) { return params.refinements == 0u ? 0u : pairNodes[pair]; }

uint findOld(uint pair) { return findManifold(pairsA[pair], pairsB[pair], triangleAt(pair), params.oldManifolds); }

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
