package fmath

// Floats with fewer bits, and the codes that hold them. A value that was rounded comes back from its code
// exactly, and rounding it again changes nothing. Every rounded value is snapped.

const (
	mantissaBits uint32 = 23
	// zeroCodeBits are those of the float whose short code is 0. It snaps to zero.
	zeroCodeBits = snapLimitBits - 1<<mantissaBits
)

// Shortened rounds x to the nearest float that has so many bits of mantissa.
func Shortened(x float32, kept uint32) float32 {
	unit := uint32(1) << (mantissaBits - kept)
	return Snap(FromBits((BitsOf(x) + unit>>1) &^ (unit - 1)))
}

// ShortenedUp rounds to one that is no less.
func ShortenedUp(x float32, kept uint32) float32 {
	lost, positive := uint32(1)<<(mantissaBits-kept)-1, BitsOf(x)>>31-1
	return Snap(FromBits((BitsOf(x) + lost&positive) &^ lost))
}

// ShortCode holds the size of a shortened float: below 2⁸⁷ in kept + 7 bits, and below 2²³ in one fewer.
func ShortCode(x float32, kept uint32) uint32 {
	return (max(BitsOf(x)&^signBit, zeroCodeBits) - zeroCodeBits) >> (mantissaBits - kept)
}

// FromShortCode is the inverse of ShortCode.
func FromShortCode(code, kept uint32) float32 {
	return Snap(FromBits(code<<(mantissaBits-kept) + zeroCodeBits))
}

// SignedCode is ShortCode with the sign as one more bit.
func SignedCode(x float32, kept uint32) uint32 { return ShortCode(x, kept)<<1 | BitsOf(x)>>31 }

// FromSignedCode is the inverse of SignedCode.
func FromSignedCode(code, kept uint32) float32 {
	return FromBits(BitsOf(FromShortCode(code>>1, kept)) | code<<31)
}

// Block floating point: the values of a block share the exponent of the largest, and each is a signed integer of
// at most 23 bits. That suits a vector, whose small components are no more exact than its large one in any other frame.

// ExponentOf is the biased exponent of a float that is not negative.
func ExponentOf(size float32) uint32 { return BitsOf(size) >> mantissaBits }

// BlockExponent is the exponent that the largest size of a block has once it is rounded.
func BlockExponent(largest float32, width uint32) uint32 {
	return (BitsOf(largest) + uint32(1)<<(mantissaBits+1-width)) >> mantissaBits
}

// The float near which floats are spaced as the values of a block are. A sum with it rounds a value, and has that in its last bits.
func originOf(exponent, width uint32) float32 {
	return FromBits(exponent<<mantissaBits + ((mantissaBits+2-width)<<mantissaBits | 1<<(mantissaBits-1)))
}

// InBlock rounds each component to the nearest value of a block.
func (a Vec3) InBlock(exponent, width uint32) Vec3 {
	origin := Splat3(originOf(exponent, width))
	sum := a.Add(origin)
	return sum.Sub(origin).Snap()
}

// BlockCode holds a value of a block in so many bits.
func BlockCode(x float32, exponent, width uint32) uint32 {
	origin := originOf(exponent, width)
	return BitsOf(x+origin) - (BitsOf(origin) - uint32(1)<<(width-1))
}

// FromBlockCode is the inverse of BlockCode.
func FromBlockCode(code, exponent, width uint32) float32 {
	origin := originOf(exponent, width)
	return FromBits(code+(BitsOf(origin)-uint32(1)<<(width-1))) - origin
}
