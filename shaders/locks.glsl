// A locked world axis k is a bearing that takes whatever impulse keeps ω[k] at 0. With W the inverse
// inertia in world space, it turns ω into ω − W[k]·ω[k] / W[k][k], and leaves the next bearing the
// same Schur complement of W.
#include "inertia.glsl"

vec3 unlocked(uint locks, vec3 v) {
    return vec3((locks & 1u) != 0u ? 0.0 : v.x, (locks & 2u) != 0u ? 0.0 : v.y, (locks & 4u) != 0u ? 0.0 : v.z);
}

vec3 throughBearings(uint locks, vec4 rotation, vec3 inverseInertia, vec3 angular) {
    precise vec3 spin = within(angular, HUGE);
    if (locks != 0u && locks != 7u && !isotropic(inverseInertia)) {
        precise vec3 shares = inverseInertia * inverseOf(greatest(inverseInertia));
        precise vec3 x = spinFrom(rotation, shares, vec3(1.0, 0.0, 0.0));
        precise vec3 y = spinFrom(rotation, shares, vec3(0.0, 1.0, 0.0));
        precise vec3 z = spinFrom(rotation, shares, vec3(0.0, 0.0, 1.0));
        if ((locks & 1u) != 0u) {
            x = x * inverseOf(max(x.x, PIVOT_FLOOR));
            spin = spin - x * spin.x;
            y = y - x * y.x;
            z = z - x * z.x;
        }
        if ((locks & 2u) != 0u) {
            y = y * inverseOf(max(y.y, PIVOT_FLOOR));
            spin = spin - y * spin.y;
            z = z - y * z.y;
        }
        if ((locks & 4u) != 0u) {
            spin = spin - z * (inverseOf(max(z.z, PIVOT_FLOOR)) * spin.z);
        }
    }
    return unlocked(locks, spin);
}

// What is left of a change in a body's velocities, once its locks have answered it.
Rates pastLocks(uint locks, vec4 rotation, vec3 inverseInertia, vec3 linear, vec3 angular) {
    if (locks == 0u) {
        return Rates(linear, angular);
    }
    return Rates(unlocked(locks, linear), throughBearings(locks >> 3, rotation, inverseInertia, angular));
}
