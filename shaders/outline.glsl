// The face, line or point that a shape turns towards a direction, in its own frame. A disc or a
// face with more than eight corners is stood in for by eight of its points, which are truest at its
// lowest point or, if it is level, near the focus.
#include "convex.glsl"

struct Outline {
    vec3 points[8];
    int count;
};

void discOutline(inout Outline o, Convex c, float end, vec3 direction, vec3 focus) {
    vec3 ahead = vec3(1.0, 0.0, 0.0);
    precise float halfway = 0.5 * rimOf(c, ahead, end).x;
    if (max(abs(direction.x), abs(direction.z)) > LEVEL_SINE) {
        ahead = radialOf(direction);
    } else if (max(abs(focus.x), abs(focus.z)) > halfway) {
        ahead = radialOf(focus);
    }
    precise vec3 toward = ahead;
    for (int k = 0; k < 8; k++) {
        o.points[k] = rimOf(c, toward, end);
        toward = vec3(toward.x - toward.z, 0.0, toward.x + toward.z) * HALF_ROOT;
    }
    o.count = 8;
}

void listedOutline(inout Outline o, uint first, uint count, vec3 toward) {
    uint start = 0u;
    if (count > 8u) {
        start = furthestOf(first, count, snap(toward));
    }
    for (uint k = 0u; k < 8u; k++) {
        uint offset = count > 8u && k > 0u ? 1u + (k - 1u) * (count - 2u) / 6u : k;
        o.points[k] = readGeometry(first + (start + offset) % count).vector;
    }
    o.count = int(min(count, 8u));
}

Outline outlineOf(Convex c, Facet face, vec3 direction, vec3 focus) {
    vec3 zero = vec3(0.0);
    precise Outline o = Outline(vec3[8](zero, zero, zero, zero, zero, zero, zero, zero), 0);
    if (c.shape == SHAPE_BOX) {
        precise vec3 middle = face.normal * c.form;
        precise vec3 u = unitAxis(int(face.corners + 1u) % 3) * c.form;
        precise vec3 v = unitAxis(int(face.corners + 2u) % 3) * c.form;
        o = Outline(vec3[8]((middle + u) + v, (middle - u) + v, (middle - u) - v, (middle + u) - v, zero, zero, zero, zero), 4);
    } else if (c.shape == SHAPE_HULL || c.shape == SHAPE_MESH) {
        precise vec3 toward = direction - face.normal * dot3(face.normal, direction);
        if (greatest(abs(toward)) <= LEVEL_SINE) {
            toward = focus - face.normal * dot3(face.normal, focus);
        }
        listedOutline(o, c.data + (face.corners & 0xffffu), face.corners >> 16, toward);
    } else if (c.shape != SHAPE_PLANE && face.level) {
        discOutline(o, c, face.normal.y, direction, focus);
    } else if (c.shape != SHAPE_PLANE) {
        vec3 outward = c.shape == SHAPE_CYLINDER ? radialOf(direction) : direction;
        precise vec3 skin = direction * c.rounding;
        float firstEnd = c.form.y == 0.0 && c.form.z > c.form.x ? 1.0 : -1.0;
        o.points[0] = rimOf(c, outward, firstEnd) + skin;
        o.points[1] = rimOf(c, outward, 1.0) + skin;
        o.count = c.form.y == 0.0 ? 1 : 2;
    }
    return o;
}
