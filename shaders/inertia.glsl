#include "math.glsl"

vec3 capped(vec3 velocity, float limit) {
    precise vec3 v = within(velocity, HUGE);
    float squared = dot3(v, v);
    precise float limitSquared = limit * limit;
    if (squared > limitSquared) {
        v = v * (limit * inverseRoot(squared));
    }
    return v;
}

bool isotropic(vec3 inverseInertia) {
    return inverseInertia.x == inverseInertia.y && inverseInertia.y == inverseInertia.z;
}

// ω = R·I⁻¹·Rᵀ·τ
vec3 spinFrom(vec4 rotation, vec3 inverseInertia, vec3 torque) {
    precise vec3 spin;
    if (isotropic(inverseInertia)) {
        spin = torque * inverseInertia;
    } else {
        spin = rotate(rotation, rotate(conjugate(rotation), torque) * inverseInertia);
    }
    return spin;
}
