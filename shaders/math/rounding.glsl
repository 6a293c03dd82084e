// Code generated from internal/engine/fmath/rounding.go. DO NOT EDIT.
#include "math/vec3.glsl"

// Floats with fewer bits, and the codes that hold them. A value that was rounded comes back from its code
// exactly, and rounding it again changes nothing. Every rounded value is snapped.

#define MANTISSA_BITS 23u
// zeroCodeBits are those of the float whose short code is 0. It snaps to zero.
#define ZERO_CODE_BITS 721420288u

// shortened rounds x to the nearest float that has so many bits of mantissa.
float shortened(float x, uint kept) {
    uint unit = 1u << (MANTISSA_BITS - kept);
    return snap(fromBits((bitsOf(x) + (unit >> 1)) & ~(unit - 1u)));
}

// shortenedUp rounds to one that is no less.
float shortenedUp(float x, uint kept) {
    uint lost = (1u << (MANTISSA_BITS - kept)) - 1u;
    uint positive = (bitsOf(x) >> 31) - 1u;
    return snap(fromBits((bitsOf(x) + (lost & positive)) & ~lost));
}

// shortCode holds the size of a shortened float: below 2⁸⁷ in kept + 7 bits, and below 2²³ in one fewer.
uint shortCode(float x, uint kept) {
    return (max(bitsOf(x) & ~SIGN_BIT, ZERO_CODE_BITS) - ZERO_CODE_BITS) >> (MANTISSA_BITS - kept);
}

// fromShortCode is the inverse of ShortCode.
float fromShortCode(uint code, uint kept) { return snap(fromBits((code << (MANTISSA_BITS - kept)) + ZERO_CODE_BITS)); }

// signedCode is ShortCode with the sign as one more bit.
uint signedCode(float x, uint kept) { return (shortCode(x, kept) << 1) | (bitsOf(x) >> 31); }

// fromSignedCode is the inverse of SignedCode.
float fromSignedCode(uint code, uint kept) { return fromBits(bitsOf(fromShortCode(code >> 1, kept)) | (code << 31)); }

// Block floating point: the values of a block share the exponent of the largest, and each is a signed integer of
// at most 23 bits. That suits a vector, whose small components are no more exact than its large one in any other frame.

// exponentOf is the biased exponent of a float that is not negative.
uint exponentOf(float size) { return bitsOf(size) >> MANTISSA_BITS; }

// blockExponent is the exponent that the largest size of a block has once it is rounded.
uint blockExponent(float largest, uint width) {
    return (bitsOf(largest) + (1u << (MANTISSA_BITS + 1u - width))) >> MANTISSA_BITS;
}

// The float near which floats are spaced as the values of a block are. A sum with it rounds a value, and has that in its last bits.
float originOf(uint exponent, uint width) {
    return fromBits((exponent << MANTISSA_BITS) +
            (((MANTISSA_BITS + 2u - width) << MANTISSA_BITS) | (1u << (MANTISSA_BITS - 1u))));
}

// inBlock rounds each component to the nearest value of a block.
vec3 inBlock(vec3 a, uint exponent, uint width) {
    vec3 origin = vec3(originOf(exponent, width));
    precise vec3 sum = a + origin;
    precise vec3 difference = sum - origin;
    return snap(difference);
}

// blockCode holds a value of a block in so many bits.
uint blockCode(float x, uint exponent, uint width) {
    float origin = originOf(exponent, width);
    precise float sum = x + origin;
    return bitsOf(sum) - (bitsOf(origin) - (1u << (width - 1u)));
}

// fromBlockCode is the inverse of BlockCode.
float fromBlockCode(uint code, uint exponent, uint width) {
    float origin = originOf(exponent, width);
    precise float result = fromBits(code + (bitsOf(origin) - (1u << (width - 1u)))) - origin;
    return result;
}
