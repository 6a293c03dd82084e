// Code generated from internal/engine/kernels/common_packing.go. DO NOT EDIT.
#include "common/rounding.glsl"

// Between rounded records and their packed forms. No kernel calls these: a GPU's readers and writers do, and its host.

#define WEIGHT_SHIFT 8u
#define TENSION_BITS 12u

PackedVector packVector(vec3 v) {
    uint exponent = exponentOf(greatest(abs(v)));
    return PackedVector(exponent, blockCode(v.x, exponent, VECTOR_WIDTH), blockCode(v.y, exponent, VECTOR_WIDTH),
            blockCode(v.z, exponent, VECTOR_WIDTH));
}

vec3 unpackBlock(uint x, uint y, uint z, uint exponent, uint width) {
    return vec3(fromBlockCode(x, exponent, width), fromBlockCode(y, exponent, width), fromBlockCode(z, exponent, width));
}

vec3 unpackVector(PackedVector p) { return unpackBlock(p.x, p.y, p.z, p.exponent, VECTOR_WIDTH); }

// packManifold takes one that was rounded, as the others here do.
PackedManifold packManifold(Manifold m) {
    uint exponent = exponentOf(patchSize(m));
    return PackedManifold(m.bodyA, m.bodyB, blockCode(m.normal.x, UNIT_EXPONENT, VECTOR_WIDTH),
            blockCode(m.normal.y, UNIT_EXPONENT, VECTOR_WIDTH), blockCode(m.normal.z, UNIT_EXPONENT, VECTOR_WIDTH),
            shortCode(m.friction, FINE_MANTISSA), packVector(m.armA), packVector(m.armB), exponent,
            blockCode(m.u.x, exponent, PATCH_WIDTH), blockCode(m.u.y, exponent, PATCH_WIDTH),
            blockCode(m.u.z, exponent, PATCH_WIDTH), blockCode(m.v.x, exponent, PATCH_WIDTH),
            blockCode(m.v.y, exponent, PATCH_WIDTH), blockCode(m.v.z, exponent, PATCH_WIDTH), signedCode(m.gap.x, FINE_MANTISSA),
            signedCode(m.gap.y, FINE_MANTISSA), signedCode(m.gap.z, FINE_MANTISSA), signedCode(m.gap.w, FINE_MANTISSA));
}

// unpackManifold is the inverse of packManifold.
Manifold unpackManifold(PackedManifold p) {
    vec4 gap = vec4(fromSignedCode(p.gapX, FINE_MANTISSA), fromSignedCode(p.gapY, FINE_MANTISSA),
            fromSignedCode(p.gapZ, FINE_MANTISSA), fromSignedCode(p.gapW, FINE_MANTISSA));
    return Manifold(unpackBlock(p.normalX, p.normalY, p.normalZ, UNIT_EXPONENT, VECTOR_WIDTH),
            fromShortCode(p.friction, FINE_MANTISSA), unpackVector(p.armA), p.bodyA, unpackVector(p.armB), p.bodyB,
            withFourthPoint(unpackBlock(p.uX, p.uY, p.uZ, p.patchExponent, PATCH_WIDTH), gap),
            withFourthPoint(unpackBlock(p.vX, p.vY, p.vZ, p.patchExponent, PATCH_WIDTH), gap), gap);
}

// packContact packs only its manifold.
PackedContact packContact(Contact c) { return PackedContact(c.anchor, packManifold(c.manifold), c.impulse); }

// unpackContact is the inverse of packContact.
Contact unpackContact(PackedContact p) { return Contact(p.anchor, unpackManifold(p.manifold), p.impulse); }

// packMass fills one quad.
PackedMass packMass(Mass mass) {
    return PackedMass(shortCode(mass.normal.x, MASS_MANTISSA), shortCode(mass.normal.y, MASS_MANTISSA),
            shortCode(mass.normal.z, MASS_MANTISSA), shortCode(mass.normal.w, MASS_MANTISSA),
            signedCode(mass.drag, COARSE_MANTISSA), signedCode(mass.twist, COARSE_MANTISSA),
            signedCode(mass.pushSpeed, COARSE_MANTISSA), shortCode(mass.release, RELEASE_MANTISSA));
}

// unpackMass is the inverse of packMass.
Mass unpackMass(PackedMass p) {
    return Mass(vec4(fromShortCode(p.normalX, MASS_MANTISSA), fromShortCode(p.normalY, MASS_MANTISSA),
            fromShortCode(p.normalZ, MASS_MANTISSA), fromShortCode(p.normalW, MASS_MANTISSA)),
            fromSignedCode(p.drag, COARSE_MANTISSA), fromSignedCode(p.twist, COARSE_MANTISSA),
            fromSignedCode(p.pushSpeed, COARSE_MANTISSA), fromShortCode(p.release, RELEASE_MANTISSA));
}

// packPush drops the tensions of a push that has a weight.
PackedPush packPush(Push push) {
    PackedPush p = PackedPush(packVector(push.torqueA), packVector(push.impulse), packVector(push.torqueB), 0u, 0u);
    if (push.weight != 0.0) {
        p.hasWeight = 1u;
        p.weightOrTensions = bitsOf(push.weight) >> WEIGHT_SHIFT;
    } else {
        p.weightOrTensions = (shortCode(push.tensionA, COARSE_MANTISSA) << TENSION_BITS) | shortCode(push.tensionB,
                COARSE_MANTISSA);
    }
    return p;
}

// unpackPush is the inverse of packPush.
Push unpackPush(PackedPush p) {
    Push push = Push(unpackVector(p.torqueA), 0.0, unpackVector(p.impulse), 0.0, unpackVector(p.torqueB), 0.0);
    if (p.hasWeight != 0u) {
        push.weight = fromBits(p.weightOrTensions << WEIGHT_SHIFT);
    } else {
        push.tensionA = fromShortCode(p.weightOrTensions >> TENSION_BITS, COARSE_MANTISSA);
        push.tensionB = fromShortCode(p.weightOrTensions & ((1u << TENSION_BITS) - 1u), COARSE_MANTISSA);
    }
    return push;
}
