package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Between rounded records and their packed forms. No kernel calls these: a GPU's readers and writers do, and its host.

const (
	weightShift = 23 - layout.FineMantissa
	tensionBits = 7 + layout.CoarseMantissa
)

func packVector(v f.Vec3) layout.PackedVector {
	exponent := f.ExponentOf(v.Abs().Greatest())
	return layout.PackedVector{
		Exponent: exponent,
		X:        f.BlockCode(v.X, exponent, layout.VectorWidth),
		Y:        f.BlockCode(v.Y, exponent, layout.VectorWidth),
		Z:        f.BlockCode(v.Z, exponent, layout.VectorWidth),
	}
}

func unpackBlock(x, y, z, exponent, width uint32) f.Vec3 {
	return f.Vec3{X: f.FromBlockCode(x, exponent, width), Y: f.FromBlockCode(y, exponent, width), Z: f.FromBlockCode(z, exponent, width)}
}

func unpackVector(p layout.PackedVector) f.Vec3 {
	return unpackBlock(p.X, p.Y, p.Z, p.Exponent, layout.VectorWidth)
}

// PackManifold takes one that was rounded, as the others here do.
func PackManifold(m *layout.Manifold) layout.PackedManifold {
	exponent := f.ExponentOf(patchSize(m))
	return layout.PackedManifold{
		BodyA: m.BodyA, BodyB: m.BodyB,
		NormalX:  f.BlockCode(m.Normal.X, unitExponent, layout.VectorWidth),
		NormalY:  f.BlockCode(m.Normal.Y, unitExponent, layout.VectorWidth),
		NormalZ:  f.BlockCode(m.Normal.Z, unitExponent, layout.VectorWidth),
		Friction: f.ShortCode(m.Friction, layout.FineMantissa),
		ArmA:     packVector(m.ArmA), ArmB: packVector(m.ArmB), PatchExponent: exponent,
		UX: f.BlockCode(m.U.X, exponent, layout.PatchWidth), VX: f.BlockCode(m.V.X, exponent, layout.PatchWidth),
		UY: f.BlockCode(m.U.Y, exponent, layout.PatchWidth), VY: f.BlockCode(m.V.Y, exponent, layout.PatchWidth),
		UZ: f.BlockCode(m.U.Z, exponent, layout.PatchWidth), VZ: f.BlockCode(m.V.Z, exponent, layout.PatchWidth),
		GapX: f.SignedCode(m.Gap.X, layout.FineMantissa), GapY: f.SignedCode(m.Gap.Y, layout.FineMantissa),
		GapZ: f.SignedCode(m.Gap.Z, layout.FineMantissa), GapW: f.SignedCode(m.Gap.W, layout.FineMantissa),
	}
}

// UnpackManifold is the inverse of PackManifold.
func UnpackManifold(p *layout.PackedManifold) layout.Manifold {
	gap := f.Vec4{
		X: f.FromSignedCode(p.GapX, layout.FineMantissa), Y: f.FromSignedCode(p.GapY, layout.FineMantissa),
		Z: f.FromSignedCode(p.GapZ, layout.FineMantissa), W: f.FromSignedCode(p.GapW, layout.FineMantissa),
	}
	return layout.Manifold{
		Normal: unpackBlock(p.NormalX, p.NormalY, p.NormalZ, unitExponent, layout.VectorWidth), Friction: f.FromShortCode(p.Friction, layout.FineMantissa),
		ArmA: unpackVector(p.ArmA), BodyA: p.BodyA, ArmB: unpackVector(p.ArmB), BodyB: p.BodyB,
		U:   withFourthPoint(unpackBlock(p.UX, p.UY, p.UZ, p.PatchExponent, layout.PatchWidth), gap),
		V:   withFourthPoint(unpackBlock(p.VX, p.VY, p.VZ, p.PatchExponent, layout.PatchWidth), gap),
		Gap: gap,
	}
}

// PackContact packs only its manifold.
func PackContact(c *layout.Contact) layout.PackedContact {
	return layout.PackedContact{Anchor: c.Anchor, Manifold: PackManifold(&c.Manifold), Impulse: c.Impulse}
}

// UnpackContact is the inverse of PackContact.
func UnpackContact(p *layout.PackedContact) layout.Contact {
	return layout.Contact{Anchor: p.Anchor, Manifold: UnpackManifold(&p.Manifold), Impulse: p.Impulse}
}

// PackMass fills one quad.
func PackMass(mass *layout.Mass) layout.PackedMass {
	return layout.PackedMass{
		NormalX: f.ShortCode(mass.Normal.X, layout.MassMantissa), NormalY: f.ShortCode(mass.Normal.Y, layout.MassMantissa),
		NormalZ: f.ShortCode(mass.Normal.Z, layout.MassMantissa), NormalW: f.ShortCode(mass.Normal.W, layout.MassMantissa),
		Drag: f.SignedCode(mass.Drag, layout.CoarseMantissa), Twist: f.SignedCode(mass.Twist, layout.CoarseMantissa),
		PushSpeed: f.SignedCode(mass.PushSpeed, layout.CoarseMantissa), Release: f.ShortCode(mass.Release, layout.ReleaseMantissa),
	}
}

// UnpackMass is the inverse of PackMass.
func UnpackMass(p *layout.PackedMass) layout.Mass {
	return layout.Mass{
		Normal: f.Vec4{
			X: f.FromShortCode(p.NormalX, layout.MassMantissa), Y: f.FromShortCode(p.NormalY, layout.MassMantissa),
			Z: f.FromShortCode(p.NormalZ, layout.MassMantissa), W: f.FromShortCode(p.NormalW, layout.MassMantissa),
		},
		Drag: f.FromSignedCode(p.Drag, layout.CoarseMantissa), Twist: f.FromSignedCode(p.Twist, layout.CoarseMantissa),
		PushSpeed: f.FromSignedCode(p.PushSpeed, layout.CoarseMantissa), Release: f.FromShortCode(p.Release, layout.ReleaseMantissa),
	}
}

// PackPush drops the tensions of a push that has a weight.
func PackPush(push *layout.Push) layout.PackedPush {
	p := layout.PackedPush{TorqueA: packVector(push.TorqueA), Impulse: packVector(push.Impulse), TorqueB: packVector(push.TorqueB)}
	if push.Weight != 0 {
		p.HasWeight, p.WeightOrTensions = 1, f.BitsOf(push.Weight)>>weightShift
	} else {
		p.WeightOrTensions = f.ShortCode(push.TensionA, layout.CoarseMantissa)<<tensionBits | f.ShortCode(push.TensionB, layout.CoarseMantissa)
	}
	return p
}

// UnpackPush is the inverse of PackPush.
func UnpackPush(p *layout.PackedPush) layout.Push {
	push := layout.Push{TorqueA: unpackVector(p.TorqueA), Impulse: unpackVector(p.Impulse), TorqueB: unpackVector(p.TorqueB)}
	if p.HasWeight != 0 {
		push.Weight = f.FromBits(p.WeightOrTensions << weightShift)
	} else {
		push.TensionA = f.FromShortCode(p.WeightOrTensions>>tensionBits, layout.CoarseMantissa)
		push.TensionB = f.FromShortCode(p.WeightOrTensions&(1<<tensionBits-1), layout.CoarseMantissa)
	}
	return push
}
