package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A manifold is made once a step. Where its bodies turn, its normal and arms follow them through the substeps, to
// first order. With θ a body's turn, r its radius of curvature and c = arm ∓ r·n the centre of that:
//
//	Δn = θ×n         of the side whose face gives the normal, or 0 without one
//	Δarm = θ×c ± r·Δn
//
// A face has no such centre. Its arm ends where the other's does.

type geometryDrift struct{ normal, armA, armB f.Vec3 }

// The masses were found for the first arms, so those may not change much.
func driftWithin(change, arm f.Vec3) f.Vec3 {
	return change.Within(f.Mul(layout.MostDrift, arm.Abs().Greatest()))
}

func driftOf(m *layout.Manifold, curves f.Vec4, slide, turnA, turnB f.Vec3) geometryDrift {
	var tilt f.Vec3
	if curves.X < 0 {
		tilt = turnA
	} else if curves.Y < 0 {
		tilt = turnB
	}
	normal := tilt.Cross(m.Normal).Within(layout.MostDrift)
	radiusA, radiusB := f.Max(curves.X, 0), f.Max(curves.Y, 0)
	armA := turnA.Cross(m.ArmA.Sub(m.Normal.Scale(radiusA))).Add(normal.Scale(radiusA))
	armB := turnB.Cross(m.ArmB.Add(m.Normal.Scale(radiusB))).Sub(normal.Scale(radiusB))
	if curves.X < 0 {
		armA = armB.Add(slide)
	} else if curves.Y < 0 {
		armB = armA.Sub(slide)
	}
	return geometryDrift{normal, driftWithin(armA, m.ArmA), driftWithin(armB, m.ArmB)}
}

func applyDrift(m *layout.Manifold, p *plane, change geometryDrift) {
	normal := change.normal
	p.first = p.first.Sub(p.normal.Scale(normal.Dot(p.first)))
	p.second = p.second.Sub(p.normal.Scale(normal.Dot(p.second)))
	p.normal = p.normal.Add(normal)
	m.Normal, m.ArmA, m.ArmB = p.normal, m.ArmA.Add(change.armA), m.ArmB.Add(change.armB)
}

// How the gaps have changed: at the point (u, v), by lift + v·roll − u·pitch.
type gapChange struct{ lift, roll, pitch float32 }

func changeAlong(p *plane, lift float32, turn f.Vec3) gapChange {
	return gapChange{lift, turn.Dot(p.first), turn.Dot(p.second)}
}

func gapsWith(m *layout.Manifold, change gapChange) f.Vec4 {
	return m.Gap.Add(m.V.Scale(change.roll).Sub(m.U.Scale(change.pitch)).Shift(change.lift))
}

func changeSoFar(m *layout.Manifold, p *plane, a, b *layout.SolverBody) gapChange {
	moved := relativeTo(m, a.Moved, a.Turned, b.Moved, b.Turned)
	return changeAlong(p, moved.linear.Dot(p.normal), moved.angular)
}

// To first order, the tangents turn only out of the plane.
func changeMidway(m *layout.Manifold, p *plane, drift geometryDrift, a, b *layout.SolverBody) gapChange {
	tilt, turn := drift.normal.Scale(0.5), b.Turned.Sub(a.Turned)
	moved := b.Moved.Add(b.Turned.Cross(m.ArmB.Add(drift.armB.Scale(0.5)))).Sub(a.Moved.Add(a.Turned.Cross(m.ArmA.Add(drift.armA.Scale(0.5)))))
	return changeAlong(p, moved.Dot(p.normal.Add(tilt)), turn.Sub(tilt.Scale(turn.Dot(p.normal))))
}

// Returns the present gaps, and leaves a manifold that follows the motion as it will be halfway through this substep.
// The gaps have changed at the rates of halfway to the present. Both midpoints make the error of second order.
func (s *State) follow(i uint32, follows bool, m *layout.Manifold, p *plane, a, b *layout.SolverBody) f.Vec4 {
	var change gapChange
	if follows {
		curves, slide, ahead := s.Anchors[i].FirstGap, b.Moved.Sub(a.Moved), f.Mul(0.5, s.Params.Substep)
		change = changeMidway(m, p, driftOf(m, curves, slide, a.Turned, b.Turned), a, b)
		slide = slide.Add(b.Linear.Sub(a.Linear).Scale(ahead))
		applyDrift(m, p, driftOf(m, curves, slide, a.Turned.Add(a.Angular.Scale(ahead)), b.Turned.Add(b.Angular.Scale(ahead))))
	} else {
		change = changeSoFar(m, p, a, b)
	}
	stored := &s.Manifolds[i] // a GPU then unpacks these only now, which spares registers
	m.U, m.V, m.Gap, m.Friction = stored.U, stored.V, stored.Gap, stored.Friction
	return gapsWith(m, change)
}
