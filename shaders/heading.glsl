// A first guess at the direction from a shape to a point.
#include "convex.glsl"

// From the nearest point on a triangle's edges. Cross products keep it square to a long edge.
vec3 awayFromRim(uint triangle, vec3 point) {
    vec3 away = vec3(0.0);
    float nearest = HUGE;
    for (uint k = 0u; k < 3u; k++) {
        vec3 from = readGeometry(triangle + k).vector;
        precise vec3 edge = readGeometry(triangle + (k + 1u) % 3u).vector - from;
        precise vec3 beside = snap(point - from);
        float along = dot3(edge, beside);
        float whole = dot3(edge, edge);
        if (along >= TINY_SQUARED && along < whole) {
            beside = snap(cross3(edge, cross3(beside, edge)) * inverseOf(whole));
        }
        float squared = dot3(beside, beside);
        if (squared < nearest) {
            away = beside;
            nearest = squared;
        }
    }
    return away;
}

vec3 headingOf(Convex a, vec3 point) {
    vec3 way = point;
    if (a.shape == SHAPE_MESH) {
        way = awayFromRim(a.data, point);
    } else if (a.shape == SHAPE_PLANE) {
        way = vec3(0.0);
    }
    return unitOr(way, vec3(0.0, 1.0, 0.0));
}
