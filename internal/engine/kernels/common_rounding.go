package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A manifold, a mass or a push is rounded before it is stored, so that packing it loses nothing.

// unitExponent is that of 1, which a normal's block has.
const unitExponent uint32 = 127

func roundedVector(v f.Vec3) f.Vec3 {
	return v.InBlock(f.BlockExponent(v.Abs().Greatest(), layout.VectorWidth), layout.VectorWidth)
}

// RoundedNormal must come before a manifold's tangents are taken, since those jump where its Z changes sign.
func RoundedNormal(normal f.Vec3) f.Vec3 { return normal.InBlock(unitExponent, layout.VectorWidth) }

// A gap that only closes as the step ends must not close sooner, so gaps round up.
func roundedGaps(gap f.Vec4) f.Vec4 {
	return f.Vec4{
		X: f.ShortenedUp(gap.X, layout.FineMantissa), Y: f.ShortenedUp(gap.Y, layout.FineMantissa),
		Z: f.ShortenedUp(gap.Z, layout.FineMantissa), W: f.ShortenedUp(gap.W, layout.FineMantissa),
	}
}

func roundedFriction(friction float32) float32 { return f.Shortened(friction, layout.FineMantissa) }

func withFourthPoint(three f.Vec3, gap f.Vec4) f.Vec4 {
	var fourth float32
	if gap.W < layout.AbsentGap {
		fourth = f.Snap(-(three.X + three.Y) - three.Z)
	}
	return three.With(fourth)
}

func patchSize(m *layout.Manifold) float32 { return m.U.XYZ().Abs().Max(m.V.XYZ().Abs()).Greatest() }

// RoundManifold rounds all but the normal.
func RoundManifold(m *layout.Manifold) {
	m.Friction, m.ArmA, m.ArmB, m.Gap = roundedFriction(m.Friction), roundedVector(m.ArmA), roundedVector(m.ArmB), roundedGaps(m.Gap)
	exponent := f.BlockExponent(patchSize(m), layout.PatchWidth)
	m.U = withFourthPoint(m.U.XYZ().InBlock(exponent, layout.PatchWidth), m.Gap)
	m.V = withFourthPoint(m.V.XYZ().InBlock(exponent, layout.PatchWidth), m.Gap)
}

// RoundedMass keeps the signs that stand for flags.
func RoundedMass(mass *layout.Mass) layout.Mass {
	return layout.Mass{
		Normal: f.Vec4{
			X: f.Shortened(mass.Normal.X, layout.MassMantissa), Y: f.Shortened(mass.Normal.Y, layout.MassMantissa),
			Z: f.Shortened(mass.Normal.Z, layout.MassMantissa), W: f.Shortened(mass.Normal.W, layout.MassMantissa),
		},
		Drag: f.Shortened(mass.Drag, layout.CoarseMantissa), Twist: f.Shortened(mass.Twist, layout.CoarseMantissa),
		PushSpeed: f.Shortened(mass.PushSpeed, layout.CoarseMantissa), Release: f.Shortened(mass.Release, layout.ReleaseMantissa),
	}
}

func roundedTension(tension float32) float32 {
	return f.Shortened(f.Min(tension, layout.Huge), layout.CoarseMantissa)
}

// RoundedPush gives both bodies one impulse still, so momentum is kept.
func RoundedPush(push layout.Push) layout.Push {
	return layout.Push{
		TorqueA: roundedVector(push.TorqueA), TensionA: roundedTension(push.TensionA),
		Impulse: roundedVector(push.Impulse), Weight: f.Shortened(push.Weight, layout.FineMantissa),
		TorqueB: roundedVector(push.TorqueB), TensionB: roundedTension(push.TensionB),
	}
}
