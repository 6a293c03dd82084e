package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Rolling and spinning friction are angular impulses of at most μ·R·λ, where λ is the normal impulse and
// 1/R = 1/R_A + 1/R_B: model A of Ai, Chen, Rotter and Ooi (2011), solved as a constraint so that a ball comes to rest.

func rollingRadius(radiusA, radiusB float32) (radius float32) {
	radius = f.Mul(f.Mul(radiusA, radiusB), f.Inverse(f.Max(radiusA+radiusB, layout.Tiny)))
	if f.Min(radiusA, radiusB) < 0 {
		radius = f.Max(f.Max(radiusA, radiusB), 0)
	}
	return radius
}

func rollingTorque(p *plane, rollU, rollV float32) f.Vec3 {
	return p.first.Scale(rollU).Add(p.second.Scale(rollV))
}

func withTorque(push layout.Push, torque f.Vec3) layout.Push {
	return layout.Push{TorqueA: push.TorqueA.Sub(torque), Impulse: push.Impulse, Weight: push.Weight, TorqueB: push.TorqueB.Add(torque)}
}

// The line between a manifold's first two points, turned by a right angle, along the tangents.
func acrossLine(m *layout.Manifold) f.Vec3 { return f.Vec3{X: m.V.X - m.V.Y, Y: m.U.Y - m.U.X} }

// The yield is the sum of the pair's angular responses about both tangents.
func (s *State) startRolling(i uint32, yield float32) {
	var rolling layout.Rolling
	if anchor := &s.Anchors[i]; anchor.Flags&layout.FlagRolls != 0 {
		a, b, radius := &s.Substances[anchor.A], &s.Substances[anchor.B], rollingRadius(anchor.FirstGap.X, anchor.FirstGap.Y)
		ruleA, ruleB := s.Colliders[anchor.A].Rules, s.Colliders[anchor.B].Rules
		rolling.RollU, rolling.RollV = anchor.FirstGap.Z, anchor.FirstGap.W
		// Along a line of contact the normal rows resist the other way of turning. Both together would overshoot.
		if m := &s.Manifolds[i]; anchor.Flags&layout.FlagPoints > 1 {
			if across := acrossLine(m); across.Dot(across) >= layout.TinySquared {
				rolling.InverseLine = f.Snap(f.InverseRoot(across.Dot(across)))
			}
		}
		rolling.Mass = f.Snap(f.Mul(layout.FrictionGain, f.Inverse(f.Max(yield, layout.TinySquared))))
		rolling.RollArm = f.Snap(f.Mul(radius, combined(a.RollingFriction, b.RollingFriction, ruleA, ruleB, layout.CombineGeometric)))
		rolling.SpinArm = f.Snap(f.Mul(radius, combined(a.SpinningFriction, b.SpinningFriction, ruleA, ruleB, layout.CombineGeometric)))
	}
	s.Rollings[i] = rolling
}

// Returns the rolling impulse, and the arm of the spinning friction.
func (s *State) solveRolling(i uint32, m *layout.Manifold, p *plane, load float32, spin f.Vec3) (torque f.Vec3, spinArm float32) {
	if s.Params.AnyRolling != 0 {
		rolling := s.Rollings[i]
		rollU := f.Clamp(rolling.RollU-f.Mul(spin.Dot(p.first), rolling.Mass), -layout.Huge, layout.Huge)
		rollV := f.Clamp(rolling.RollV-f.Mul(spin.Dot(p.second), rolling.Mass), -layout.Huge, layout.Huge)
		axis := acrossLine(m).Scale(rolling.InverseLine).Snap()
		across := f.Mul(rollU, axis.X) + f.Mul(rollV, axis.Y)
		rollU, rollV = rollU-f.Mul(across, axis.X), rollV-f.Mul(across, axis.Y)
		size := f.Max(f.Mul(rollU, rollU)+f.Mul(rollV, rollV), layout.TinySquared)
		scale := f.Min(f.Mul(f.Mul(rolling.RollArm, load), f.InverseRoot(size)), 1)
		rolling.RollU, rolling.RollV = f.Snap(f.Mul(rollU, scale)), f.Snap(f.Mul(rollV, scale))
		s.Rollings[i] = rolling
		torque, spinArm = rollingTorque(p, rolling.RollU, rolling.RollV), rolling.SpinArm
	}
	return torque, spinArm
}

// Turns the motion between a manifold's bodies into that between their surfaces, for friction.
func (s *State) conveyed(i uint32, p *plane, r relative) relative {
	linear := r.linear
	if s.Params.AnyRolling != 0 {
		rolling := &s.Rollings[i]
		linear = linear.Add(p.first.Scale(rolling.ConveyedU).Add(p.second.Scale(rolling.ConveyedV)))
	}
	return relative{linear, r.angular}
}

// FinishRolling keeps the rolling impulses for the next step. Without them a heap would creep.
func (s *State) FinishRolling(i uint32) {
	if s.Anchors[i].Flags&layout.FlagRolls != 0 {
		anchor, rolling := s.Anchors[i], &s.Rollings[i]
		anchor.FirstGap.Z, anchor.FirstGap.W = rolling.RollU, rolling.RollV
		s.Anchors[i] = anchor
	}
}
