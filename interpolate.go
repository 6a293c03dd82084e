package gpusim

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// interpolate is linear for positions, and a slerp along the short arc for rotations. It serves
// drawing alone, so its bits may differ between processors.
//
//exact:exempt it only serves drawing
func interpolate(from, to Pose, alpha float32) Pose {
	if from == to {
		return to
	}
	a, b := from.Rotation, to.Rotation
	if a.Dot(b) < 0 {
		b = b.Scale(-1)
	}
	// The chord gives small angles, which the arc cosine of the dot product loses.
	angle := 2 * math.Asin(float64(b.Sub(a).Len())/2)
	weightA, weightB := 1-alpha, alpha
	if sine := math.Sin(angle); sine > 1e-6 {
		weightA, weightB = float32(math.Sin(float64(weightA)*angle)/sine), float32(math.Sin(float64(weightB)*angle)/sine)
	}
	return Pose{
		Position: from.Position.Add(to.Position.Sub(from.Position).Mul(alpha)),
		Rotation: mgl32.Quat{W: a.W*weightA + b.W*weightB, V: a.V.Mul(weightA).Add(b.V.Mul(weightB))},
	}
}
