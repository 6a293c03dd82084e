// Code generated from internal/engine/kernels/common_rounding.go. DO NOT EDIT.
#include "math/rounding.glsl"

// A manifold, a mass or a push is rounded before it is stored, so that packing it loses nothing.

// unitExponent is that of 1, which a normal's block has.
#define UNIT_EXPONENT 127u

vec3 roundedVector(vec3 v) { return inBlock(v, blockExponent(greatest(abs(v)), VECTOR_WIDTH), VECTOR_WIDTH); }

// roundedNormal must come before a manifold's tangents are taken, since those jump where its Z changes sign.
vec3 roundedNormal(vec3 normal) { return inBlock(normal, UNIT_EXPONENT, VECTOR_WIDTH); }

// A gap that only closes as the step ends must not close sooner, so gaps round up.
vec4 roundedGaps(vec4 gap) {
    return vec4(shortenedUp(gap.x, FINE_MANTISSA), shortenedUp(gap.y, FINE_MANTISSA), shortenedUp(gap.z, FINE_MANTISSA),
            shortenedUp(gap.w, FINE_MANTISSA));
}

float roundedFriction(float friction) { return shortened(friction, FINE_MANTISSA); }

vec4 withFourthPoint(vec3 three, vec4 gap) {
    precise float fourth = 0.0;
    if (gap.w < ABSENT_GAP) {
        fourth = -(three.x + three.y) - three.z;
        fourth = snap(fourth);
    }
    return vec4(three, fourth);
}

float patchSize(Manifold m) { return greatest(max(abs(m.u.xyz), abs(m.v.xyz))); }

// roundManifold rounds all but the normal.
void roundManifold(inout Manifold m) {
    m.friction = roundedFriction(m.friction);
    m.armA = roundedVector(m.armA);
    m.armB = roundedVector(m.armB);
    m.gap = roundedGaps(m.gap);
    uint exponent = blockExponent(patchSize(m), PATCH_WIDTH);
    m.u = withFourthPoint(inBlock(m.u.xyz, exponent, PATCH_WIDTH), m.gap);
    m.v = withFourthPoint(inBlock(m.v.xyz, exponent, PATCH_WIDTH), m.gap);
}

// roundedMass keeps the signs that stand for flags.
Mass roundedMass(Mass mass) {
    return Mass(vec4(shortened(mass.normal.x, MASS_MANTISSA), shortened(mass.normal.y, MASS_MANTISSA),
            shortened(mass.normal.z, MASS_MANTISSA), shortened(mass.normal.w, MASS_MANTISSA)),
            shortened(mass.drag, COARSE_MANTISSA), shortened(mass.twist, COARSE_MANTISSA),
            shortened(mass.pushSpeed, COARSE_MANTISSA), shortened(mass.release, RELEASE_MANTISSA));
}

float roundedTension(float tension) { return shortened(min(tension, HUGE), COARSE_MANTISSA); }

// roundedPush gives both bodies one impulse still, so momentum is kept.
Push roundedPush(Push push) {
    return Push(roundedVector(push.torqueA), roundedTension(push.tensionA), roundedVector(push.impulse),
            shortened(push.weight, FINE_MANTISSA), roundedVector(push.torqueB), roundedTension(push.tensionB));
}
