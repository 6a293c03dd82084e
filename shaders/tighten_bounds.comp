// Bounds each hull by its vertices. The box around it would give a pile of rocks far more pairs.
#include "math.glsl"

void tightenBounds(uint i) {
    Placed p = readPlacements(i);
    if (p.shape != SHAPE_HULL) {
        return;
    }
    uint data = readColliders(i).data;
    mat3 frame = frameOf(p.rotation);
    precise vec3 low = vec3(0.0);
    precise vec3 high = vec3(0.0);
    for (uint k = readGeometry(data).word & 0xffffu; k > 0u; k--) {
        vec3 point = toWorld(frame, readGeometry(data + k).vector);
        low = min(low, point);
        high = max(high, point);
    }
    precise vec3 centre = p.position + p.offset;
    precise vec3 travel = p.linear * params.timestep;
    precise float padding = p.sweep + MARGIN;
    low = (centre + (low - padding)) + min(travel, vec3(0.0));
    high = (centre + (high + padding)) + max(travel, vec3(0.0));
    Bound bound = readBounds(i);
    bound.low = max(bound.low, low);
    bound.high = min(bound.high, high);
    writeBounds(i, bound);
}
