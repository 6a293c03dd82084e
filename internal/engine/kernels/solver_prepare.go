package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// An idle manifold claims little, or it would soften those that carry the load.
func inverseWeightOf(a, b *layout.Body, flags uint32) (inverse float32) {
	inverse = f.Max(a.InverseMass, b.InverseMass)
	if flags&layout.FlagIdle != 0 {
		inverse = f.Mul(inverse, layout.IdleSplit)
	}
	return inverse
}

// A manifold leaves its bodies last step's push, and a claim on their mass whose weight is the lighter body's mass.
func (s *State) firstPushOf(anchor *layout.Anchor, m *layout.Manifold, impulse *layout.Impulse) layout.Push {
	weight := f.Inverse(f.Max(inverseWeightOf(&s.Bodies[m.BodyA], &s.Bodies[m.BodyB], anchor.Flags), layout.Tiny))
	if anchor.Flags&layout.FlagImpact != 0 {
		weight = -weight
	}
	p := planeOf(m.Normal)
	push := pushOf(m, &p, pressureOf(m, impulse.Normal), impulse, weight)
	if anchor.Flags&layout.FlagRolls != 0 {
		push = withTorque(push, rollingTorque(&p, anchor.FirstGap.Z, anchor.FirstGap.W))
	}
	return RoundedPush(push)
}

func (s *State) adopt(row uint32, contact *layout.Contact) {
	s.Anchors[row] = contact.Anchor
	s.Manifolds[row] = contact.Manifold
	s.Impulses[row] = contact.Impulse
}

// AdoptManifolds replaces the old manifolds with the new, now that the step is sure to fit.
func (s *State) AdoptManifolds(i uint32) {
	if s.Verdicts[i] == layout.PairApart {
		return
	}
	contact, row := &s.Contacts[i], s.Ranks[i]-1
	s.adopt(row, contact)
	s.Pushes[row] = s.firstPushOf(&contact.Anchor, &contact.Manifold, &contact.Impulse)
}

// StartBodies splits each body's mass among its constraints by weight (Tonge, Benevolenski and Voroshilov,
// 2012). With several, it may be over-corrected by a limited gain g, though never by impacts together, and
// its look-ahead is then 1/g³.
func (s *State) StartBodies(i uint32) {
	body, motion := &s.Bodies[i], s.Motions[i]
	published := layout.SolverBody{Linear: motion.Linear, Angular: motion.Angular, Moved: s.Velocities[i].Remainder}
	if body.Kind == layout.BodyDynamic && motion.LookAhead >= 0 {
		total := s.Gather(i)
		inverseGain := float32(1)
		if total.Weight >= layout.Tiny {
			inverseGain = f.Max(f.Mul(f.Max(total.Heaviest, total.Strict), f.Inverse(total.Weight)), s.Params.InverseMaxGain)
		}
		motion.LookAhead = f.Snap(f.Mul(f.Mul(inverseGain, inverseGain), inverseGain))
		motion.Share = f.Snap(f.Mul(total.Weight, inverseGain))
		dv, dw := s.changeOf(i, body, motion.Rotation, s.Params.Substep, total.Impulse, total.Torque)
		published.Linear = capped(motion.Linear.Add(dv.Scale(motion.LookAhead)), layout.MaxSpeed).Snap()
		published.Angular = capped(motion.Angular.Add(dw.Scale(motion.LookAhead)), s.Params.SpinCap).Snap()
		s.Motions[i] = motion
	}
	s.SolverBodies[i] = published
}

// What one body adds to K, and to the like sums for friction.
type response struct {
	linear      f.Vec3 // the terms in 1, u and v
	quadratic   f.Vec3 // the terms in u·u, u·v and v·v
	drag, twist float32
	alone       bool // nothing else pushes the body
	enmeshed    bool // several others do, as in a wall
}

func (s *State) responseOf(index uint32, body *layout.Body, inverseWeight float32, p *plane, worldArm f.Vec3) response {
	if body.Kind != layout.BodyDynamic {
		return response{alone: true}
	}
	motion := &s.Motions[index]
	split := f.Mul(motion.Share, inverseWeight)
	mass, inertia := f.Mul(body.InverseMass, split), body.InverseInertia.Scale(split)
	frame := motion.Rotation.Frame()
	arm, normal := frame.ToLocal(worldArm), frame.ToLocal(p.normal)
	first, second := frame.ToLocal(p.first), frame.ToLocal(p.second)
	c, c1, c2 := arm.Cross(normal), arm.Cross(first), arm.Cross(second)
	aloneSplit := f.Mul(layout.AloneSplit, motion.LookAhead)
	return response{
		linear:    f.Vec3{X: mass + weighted(c, inertia, c), Y: -weighted(c, inertia, second), Z: weighted(c, inertia, first)},
		quadratic: f.Vec3{X: weighted(second, inertia, second), Y: -weighted(second, inertia, first), Z: weighted(first, inertia, first)},
		drag:      mass + f.Mul(0.5, weighted(c1, inertia, c1)+weighted(c2, inertia, c2)),
		twist:     weighted(normal, inertia, normal),
		alone:     split < aloneSplit,
		enmeshed:  f.Snap(split) > layout.EnmeshedSplit,
	}
}

func pointMasses(m *layout.Manifold, linear, quadratic f.Vec3) f.Vec4 {
	present := m.Gap.IfBelow(layout.AbsentGap, f.Splat4(1), f.Vec4{})
	var masses [4]float32
	u, v := m.U.Array(), m.V.Array()
	for k, exists := range present.Array() {
		one := linear.X + (f.Mul(linear.Y, u[k]) + f.Mul(linear.Z, v[k]))
		byU := linear.Y + (f.Mul(quadratic.X, u[k]) + f.Mul(quadratic.Y, v[k]))
		byV := linear.Z + (f.Mul(quadratic.Y, u[k]) + f.Mul(quadratic.Z, v[k]))
		row := m.U.Scale(byU).Add(m.V.Scale(byV)).Shift(one)
		masses[k] = f.Mul(exists, f.Inverse(f.Max(row.Abs().Dot(present), linear.X)))
	}
	return f.FromArray(masses)
}

// Shedding makes up for masses that correct only a share of a velocity. For a pair on its own that
// share is known, and to shed more would let go of a fast body before it has stopped.
func releaseOf(a, b *response, masses f.Vec4) float32 {
	if !a.alone || !b.alone {
		return layout.ReleaseGain
	}
	corrected := f.Mul(masses.Sum(), a.linear.X+b.linear.X)
	return f.Clamp(f.Inverse(f.Max(corrected, layout.Tiny))-1, 0, layout.ReleaseGain)
}

// 1/ρ², for the least radius of gyration ρ. It is 0 for a body that cannot turn.
func finenessOf(body *layout.Body) float32 {
	return f.Mul(body.InverseInertia.Greatest(), f.Inverse(f.Max(body.InverseMass, layout.Tiny)))
}

// Overlaps part at about the speed of a fall by a tenth of the smaller body, so that they do not explode.
func (s *State) pushSpeedOf(a, b *layout.Body) (speed float32) {
	fineness := f.Max(finenessOf(a), finenessOf(b))
	speed = f.Root(f.Mul(s.Params.PushScale, f.InverseRoot(f.Max(fineness, layout.Tiny))))
	if fineness < layout.Tiny {
		speed = s.Params.PushSpeed
	}
	return speed
}

// WeighManifolds gives each point the mass 1/Σⱼ|Kᵢⱼ| over its manifold's points, with K = J·M⁻¹·Jᵀ for the
// split masses. Row i turns a body about c + vᵢ·t₁ − uᵢ·t₂, where c = arm×n, so K is a quadratic form in (u, v).
func (s *State) WeighManifolds(i uint32) {
	m := &s.Manifolds[i]
	p := planeOf(m.Normal)
	bodyA, bodyB := &s.Bodies[m.BodyA], &s.Bodies[m.BodyB]
	flags := s.Anchors[i].Flags
	inverseWeight := inverseWeightOf(bodyA, bodyB, flags)
	a, b := s.responseOf(m.BodyA, bodyA, inverseWeight, &p, m.ArmA), s.responseOf(m.BodyB, bodyB, inverseWeight, &p, m.ArmB)
	normal := pointMasses(m, a.linear.Add(b.linear), a.quadratic.Add(b.quadratic))
	mass := layout.Mass{Normal: normal, Release: releaseOf(&a, &b, normal), PushSpeed: s.pushSpeedOf(bodyA, bodyB)}
	drag, twist := a.drag+b.drag, f.Max(a.twist+b.twist, layout.TinySquared)
	mass.Drag = f.Mul(layout.FrictionGain, f.Inverse(drag))
	mass.Twist = f.Mul(layout.FrictionGain, f.Inverse(twist))
	if s.Params.AnyBounce != 0 {
		anchor := &s.Anchors[i]
		colliderA, colliderB := &s.Colliders[anchor.A], &s.Colliders[anchor.B]
		restitution := f.Snap(combined(colliderA.Restitution, colliderB.Restitution, colliderA.Rules>>8, colliderB.Rules>>8, layout.CombineMaximum))
		s.ImpactVelocities[i] = layout.ImpactVelocity{Restitution: restitution, StrikesLeft: s.strikesAllowed(anchor, restitution)}
	}
	if s.Params.AnyRolling != 0 {
		s.startRolling(i, (a.quadratic.X+a.quadratic.Z)+(b.quadratic.X+b.quadratic.Z))
	}
	if s.Params.Solver == layout.SolverJacobi && a.enmeshed && b.enmeshed {
		mass.Drag = -mass.Drag
	}
	if flags&layout.FlagAged != 0 {
		mass.Twist = -mass.Twist
	}
	if flags&layout.FlagFollows != 0 {
		mass.PushSpeed = -mass.PushSpeed
	}
	// Without mass, a sensor's manifold gives no impulse.
	if flags&layout.FlagSensors != 0 {
		mass = layout.Mass{}
	}
	s.Masses[i] = RoundedMass(&mass)
	if s.Params.Tallying != 0 {
		s.Tallies[i] = layout.Tally{}
	}
}
