// What the guard against tunnelling and the contacts of meshes must agree on.
#include "math.glsl"

// Half the thickness.
float sizeOf(Collider c) { return c.shape == SHAPE_HULL ? c.form.x : least(c.halfSize); }

// The point that never crosses a surface, in the body's frame. It is the collider's centre, or the
// body's centre of mass if that lies on the axis of a tapered shape, in its wider half.
vec3 heartOf(Collider c) {
    if ((c.shape != SHAPE_CAPSULE && c.shape != SHAPE_CYLINDER) || c.form.x == c.form.z) {
        return c.offset;
    }
    vec3 mass = rotate(conjugate(c.rotation), -c.offset);
    precise float along = mass.y * signOf(c.form.z - c.form.x);
    precise float aside = abs(mass.x) + abs(mass.z);
    precise float asideLimit = CLEARANCE_SHARE * sizeOf(c);
    precise float alongLimit = c.form.y * (c.shape == SHAPE_CAPSULE ? 1.0 : 0.625);
    return along >= TINY && along <= alongLimit && aside < asideLimit ? vec3(0.0) : c.offset;
}
