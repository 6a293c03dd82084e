// An old touch ends unless a manifold of this step still touches.
#include "manifold_index.glsl"

void markEnds(uint i) {
    Touch touch = readTouches(i);
    uint now = min(findManifold(touch.a, touch.b, touch.triangle, counters.manifolds), findManifold(touch.b, touch.a, touch.triangle, counters.manifolds));
    marks[2u * counters.manifolds + i] = now == NONE || reports[now] == 0u ? 1u : 0u;
}
