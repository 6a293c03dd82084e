package fmath

import (
	"math"
	"math/rand/v2"
	"testing"
)

// nearEdge is a float of either sign up to 2^most, which mostly lies a few steps from a power of two.
func nearEdge(random *rand.Rand, most int) float32 {
	bits := BitsOf(float32(math.Ldexp(1, most-1-random.IntN(most+45))))
	switch random.IntN(3) {
	case 0:
		bits += random.Uint32N(1 << mantissaBits)
	case 1:
		bits += random.Uint32N(80) - 40
	default:
		bits += random.Uint32N(8) - 4
	}
	return FromBits(bits | random.Uint32()&signBit)
}

func TestShortFloatsAreNearAndComeBackFromTheirCodes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100_000 {
		x, kept := nearEdge(random, 86), 5+random.Uint32N(11)
		step := math.Ldexp(float64(Abs(x)), -int(kept))
		near, up := Shortened(x, kept), ShortenedUp(x, kept)
		if x == Snap(x) && (math.Abs(float64(near-x)) > step/2 || up < x || float64(up-x) > step) {
			t.Fatalf("with %d bits, %g becomes %g, or upwards %g", kept, x, near, up)
		}
		for _, short := range []float32{near, up} {
			code := SignedCode(short, kept)
			if code>>(kept+8) != 0 || BitsOf(FromSignedCode(code, kept)) != BitsOf(short) || Shortened(short, kept) != short || ShortenedUp(short, kept) != short {
				t.Fatalf("with %d bits, %g has the code %#x, which gives %g", kept, short, code, FromSignedCode(code, kept))
			}
		}
	}
}

func TestBlocksAreNearAndComeBackFromTheirCodes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	rounded := func(v Vec3, width uint32) Vec3 { return v.InBlock(BlockExponent(v.Abs().Greatest(), width), width) }
	for range 100_000 {
		x, width := nearEdge(random, 100), 20+random.Uint32N(4)
		v := Vec3{x, Mul(x, 2*random.Float32()-1), Mul(x, nearEdge(random, 0))}
		block := rounded(v, width)
		allowed := math.Ldexp(1.001*float64(Abs(x)), 1-int(width)) + float64(snapLimit)
		if off := block.Sub(v).Abs().Greatest(); float64(off) > allowed || rounded(block, width) != block {
			t.Fatalf("in %d bits, %v becomes %v, and then %v", width, v, block, rounded(block, width))
		}
		exponent := ExponentOf(block.Abs().Greatest())
		for axis := range 3 {
			code := BlockCode(block.At(axis), exponent, width)
			if back := FromBlockCode(code, exponent, width); code>>width != 0 || BitsOf(back) != BitsOf(block.At(axis)) {
				t.Fatalf("in %d bits, component %d of %v has the code %#x, which gives %g", width, axis, block, code, back)
			}
		}
	}
}
