// Package fmath is float32 arithmetic that gives the same bits on every device. shaders/math is generated from it.
//
// Every product is converted with float32, which is what stops the compiler from fusing it
// with a following sum.
package fmath

import "math"

const (
	snapLimit     float32 = 1.0 / (1 << 40)
	snapLimitBits uint32  = (127 - 40) << 23
	leastSquare   float32 = 1.0 / (1 << 80)
	signBit       uint32  = 1 << 31
)

// Fractions that series share.
const (
	Third   float32 = 1.0 / 3
	Fifth   float32 = 1.0 / 5
	Seventh float32 = 1.0 / 7
)

// The coefficients of ArcTangent, by their powers.
const (
	atan3  float32 = 0.3333314528
	atan5  float32 = 0.1999355085
	atan7  float32 = 0.1420889944
	atan9  float32 = 0.1065626393
	atan11 float32 = 0.0752896400
	atan13 float32 = 0.0429096138
	atan15 float32 = 0.0161657367
	atan17 float32 = 0.0028662257
)

// Mul is a product that is never fused.
func Mul(a, b float32) float32 { return float32(a * b) }

// Abs is |x|.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ signBit) }

// Min is quicker than the built-in, since no NaN reaches it.
func Min(a, b float32) float32 {
	if b < a {
		return b
	}
	return a
}

// Max is quicker than the built-in, since no NaN reaches it.
func Max(a, b float32) float32 {
	if b > a {
		return b
	}
	return a
}

// Clamp limits x to [low, high].
func Clamp(x, low, high float32) float32 { return Min(Max(x, low), high) }

// Snap makes +0 of anything below 2⁻⁴⁰: some devices flush subnormals, and some lose -0.
// It works on the bits, which no compiler may reinterpret.
func Snap(x float32) float32 {
	bits := math.Float32bits(x)
	if bits&^signBit < snapLimitBits {
		bits = 0
	}
	return math.Float32frombits(bits)
}

// Sign is -1 or 1, and 1 for whatever Snap makes zero.
func Sign(x float32) float32 {
	if x <= -snapLimit {
		return -1
	}
	return 1
}

// Inverse is 1/x for a normal x > 0, by Newton's method.
func Inverse(x float32) float32 {
	y := math.Float32frombits(0x7ef311c7 - math.Float32bits(x))
	y = float32(y * (2 - float32(x*y)))
	y = float32(y * (2 - float32(x*y)))
	return float32(y * (2 - float32(x*y)))
}

// InverseRoot is 1/√x for a normal x > 0, by Newton's method.
func InverseRoot(x float32) float32 {
	y, halved := math.Float32frombits(0x5f375a86-math.Float32bits(x)>>1), float32(0.5*x)
	y = float32(y * (1.5 - float32(float32(halved*y)*y)))
	y = float32(y * (1.5 - float32(float32(halved*y)*y)))
	return float32(y * (1.5 - float32(float32(halved*y)*y)))
}

// Root is √x, and 0 below 2⁻⁸⁰.
func Root(x float32) float32 {
	y := float32(x * InverseRoot(Max(x, leastSquare)))
	if x < leastSquare {
		return 0
	}
	return y
}

// RoughInverse is at most 1/x, and within 0.3% of it.
func RoughInverse(x float32) float32 {
	y := math.Float32frombits(0x7ef311c7 - math.Float32bits(x))
	return float32(y * (2 - float32(x*y)))
}

// RoughRoot is √x within 0.1%, for x from 2⁻⁸⁰ on.
func RoughRoot(x float32) float32 {
	y := math.Float32frombits(0x5f375a86 - math.Float32bits(x)>>1)
	root := float32(x * y)
	return float32(root * (1.5008 - float32(0.5*float32(root*y))))
}

// BitsOf is the inverse of FromBits.
func BitsOf(x float32) uint32 { return math.Float32bits(x) }

// FromBits is the float that has these bits.
func FromBits(bits uint32) float32 { return math.Float32frombits(bits) }

// Whole is n as a float, for n below 2²³.
func Whole(n uint32) float32 { return math.Float32frombits(0x4b000000|n) - (1 << 23) }

// Floor is the greatest integer that is not above x. It must fit in 32 bits.
func Floor(x float32) int { return int(math.Floor(float64(x))) }

// ArcTangent is atan(t) for t in [0, 1], by a polynomial whose own relative error is 2·10⁻⁸.
func ArcTangent(t float32) float32 {
	s := Mul(t, t)
	series := atan11 - Mul(s, atan13-Mul(s, atan15-Mul(s, atan17)))
	series = atan3 - Mul(s, atan5-Mul(s, atan7-Mul(s, atan9-Mul(s, series))))
	return t - Mul(t, Mul(s, series))
}
