// Code generated from internal/engine/fmath/scalar.go. DO NOT EDIT.

#define SNAP_LIMIT uintBitsToFloat(0x2b800000u /* 9.094947e-13 */)
#define SNAP_LIMIT_BITS 729808896u
#define LEAST_SQUARE uintBitsToFloat(0x17800000u /* 8.271806e-25 */)
#define SIGN_BIT 2147483648u

// Fractions that series share.
#define THIRD uintBitsToFloat(0x3eaaaaabu /* 0.33333334 */)
#define FIFTH uintBitsToFloat(0x3e4ccccdu /* 0.2 */)
#define SEVENTH uintBitsToFloat(0x3e124925u /* 0.14285715 */)

// The coefficients of ArcTangent, by their powers.
#define ATAN3 uintBitsToFloat(0x3eaaaa6cu /* 0.33333147 */)
#define ATAN5 uintBitsToFloat(0x3e4cbbe5u /* 0.19993551 */)
#define ATAN7 uintBitsToFloat(0x3e117fc7u /* 0.142089 */)
#define ATAN9 uintBitsToFloat(0x3dda3d83u /* 0.10656264 */)
#define ATAN11 uintBitsToFloat(0x3d9a3174u /* 0.07528964 */)
#define ATAN13 uintBitsToFloat(0x3d2fc1feu /* 0.042909615 */)
#define ATAN15 uintBitsToFloat(0x3c846e02u /* 0.016165737 */)
#define ATAN17 uintBitsToFloat(0x3b3bd74au /* 0.0028662258 */)

// snap makes +0 of anything below 2⁻⁴⁰: some devices flush subnormals, and some lose -0.
// It works on the bits, which no compiler may reinterpret.
float snap(float x) {
    uint bits = floatBitsToUint(x);
    if ((bits & ~SIGN_BIT) < SNAP_LIMIT_BITS) {
        bits = 0u;
    }
    return uintBitsToFloat(bits);
}

// signOf is -1 or 1, and 1 for whatever Snap makes zero.
float signOf(float x) { return x <= -SNAP_LIMIT ? -1.0 : 1.0; }

// inverseOf is 1/x for a normal x > 0, by Newton's method.
float inverseOf(float x) {
    precise float y = uintBitsToFloat(0x7ef311c7u - floatBitsToUint(x));
    y = y * (2.0 - x * y);
    y = y * (2.0 - x * y);
    precise float result = y * (2.0 - x * y);
    return result;
}

// inverseRoot is 1/√x for a normal x > 0, by Newton's method.
float inverseRoot(float x) {
    precise float y = uintBitsToFloat(0x5f375a86u - (floatBitsToUint(x) >> 1));
    precise float halved = 0.5 * x;
    y = y * (1.5 - halved * y * y);
    y = y * (1.5 - halved * y * y);
    precise float result = y * (1.5 - halved * y * y);
    return result;
}

// root is √x, and 0 below 2⁻⁸⁰.
float root(float x) {
    precise float y = x * inverseRoot(max(x, LEAST_SQUARE));
    return x < LEAST_SQUARE ? 0.0 : y;
}

// roughInverse is at most 1/x, and within 0.3% of it.
float roughInverse(float x) {
    float y = uintBitsToFloat(0x7ef311c7u - floatBitsToUint(x));
    precise float result = y * (2.0 - x * y);
    return result;
}

// roughRoot is √x within 0.1%, for x from 2⁻⁸⁰ on.
float roughRoot(float x) {
    float y = uintBitsToFloat(0x5f375a86u - (floatBitsToUint(x) >> 1));
    precise float root = x * y;
    precise float result = root * (uintBitsToFloat(0x3fc01a37u /* 1.5008 */) - 0.5 * (root * y));
    return result;
}

// bitsOf is the inverse of FromBits.
uint bitsOf(float x) { return floatBitsToUint(x); }

// fromBits is the float that has these bits.
float fromBits(uint bits) { return uintBitsToFloat(bits); }

// whole is n as a float, for n below 2²³.
float whole(uint n) {
    precise float result = uintBitsToFloat(0x4b000000u | n) - 8388608.0;
    return result;
}

// arcTangent is atan(t) for t in [0, 1], by a polynomial whose own relative error is 2·10⁻⁸.
float arcTangent(float t) {
    precise float s = t * t;
    precise float series = ATAN11 - s * (ATAN13 - s * (ATAN15 - s * ATAN17));
    series = ATAN3 - s * (ATAN5 - s * (ATAN7 - s * (ATAN9 - s * series)));
    precise float result = t - t * (s * series);
    return result;
}
