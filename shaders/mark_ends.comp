// An old touch ends unless a manifold of this step still touches, as a sensor or not as before.
#include "manifold_index.glsl"

void markEnds(uint i) {
    Touch touch = readTouches(i);
    uint now = min(findManifold(touch.a, touch.b, touch.triangle, counters.manifolds), findManifold(touch.b, touch.a, touch.triangle, counters.manifolds));
    bool ends = now == NONE || reports[now] == 0u || ((readAnchors(now).flags & FLAG_SENSORS) != 0u) != (touch.sensors != 0u);
    marks[2u * counters.manifolds + i] = ends ? 1u : 0u;
}
