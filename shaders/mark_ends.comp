// An old touch ends unless a manifold of this step still touches, with the same sensor or with none.
#include "manifold_index.glsl"
#include "touch_index.glsl"

void markEnds(uint i) {
    Touch touch = readTouches(i);
    uint now = min(findManifold(touch.a, touch.b, touch.triangle, counters.manifolds), findManifold(touch.b, touch.a, touch.triangle, counters.manifolds));
    bool ends = now == NONE || reports[now] == 0u;
    if (!ends) {
        Anchor anchor = readAnchors(now);
        ends = sensorOf(anchor.a, anchor.b, anchor.flags) != sensorOf(touch.a, touch.b, touch.sensors);
    }
    marks[2u * counters.manifolds + i] = ends ? 1u : 0u;
}
