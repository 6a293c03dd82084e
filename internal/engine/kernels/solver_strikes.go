package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Two free balls bounce in the substep in which they meet, so that a blow passes down a row, one ball in each
// substep. A ball that is struck on several sides at once answers each strike i with the yield Σⱼ max(nᵢ·nⱼ, 0)/m.
// That bounds the energy, by Gershgorin's theorem, and is exact where the strikes are alike.

func isCentredBall(collider *layout.Collider) bool {
	return collider.Shape == layout.ShapeSphere && collider.Offset.Abs().Greatest() == 0
}

// One thread walks the links of a ball and of each that it strikes.
func (s *State) canStrike(collider *layout.Collider) bool {
	return isCentredBall(collider) && collider.Traits&layout.TraitConveyor == 0 && s.Bodies[collider.Body].Kind == layout.BodyDynamic && s.linkCount(collider.Body) <= layout.ShortList
}

func (s *State) strikesAllowed(anchor *layout.Anchor, restitution float32) (count uint32) {
	if restitution > 0 && anchor.Flags&layout.FlagSensors == 0 && s.canStrike(&s.Colliders[anchor.A]) && s.canStrike(&s.Colliders[anchor.B]) {
		count = layout.StrikesInStep
	}
	return count
}

// A pair that is about to strike is left alone by the solver, unless that would let one pass the other's centre.
func (s *State) awaitsStrike(i uint32, m *layout.Manifold, closing float32) (waits bool) {
	if s.Params.AnyBounce != 0 {
		radius := f.Min(m.ArmA.Dot(m.Normal), -m.ArmB.Dot(m.Normal))
		waits = s.ImpactVelocities[i].StrikesLeft > 0 && f.Snap(closing) > s.Params.BounceSpeed && f.Snap(f.Mul(closing, s.Params.Substep)) < f.Snap(radius)
	}
	return waits
}

// ClaimStrikes notes the velocity of each pair of balls that meets in this substep.
func (s *State) ClaimStrikes(i uint32) {
	impact := s.ImpactVelocities[i]
	if impact.StrikesLeft == 0 && impact.Strike == (f.Vec3{}) {
		return
	}
	m := &s.Manifolds[i]
	a, b := &s.Motions[m.BodyA], &s.Motions[m.BodyB]
	velocity := relativeTo(m, a.Linear, a.Angular, b.Linear, b.Angular).linear.Snap()
	closing := f.Snap(-velocity.Dot(m.Normal))
	gap := m.Gap.X + s.SolverBodies[m.BodyB].Moved.Sub(s.SolverBodies[m.BodyA].Moved).Dot(m.Normal)
	// A near miss has a gap that closes just as the step ends.
	travel := f.Mul(f.Mul(closing, s.Params.Substep), layout.NearCap)
	impact.Strike = f.Vec3{}
	if impact.StrikesLeft > 0 && closing > s.Params.BounceSpeed && f.Snap(gap) < f.Snap(travel) {
		impact.Strike = velocity
		impact.StrikesLeft--
	}
	s.ImpactVelocities[i] = impact
}

func (s *State) isStrike(link uint32) bool {
	return link < 2*s.Counters.Manifolds && s.ImpactVelocities[link>>1].Strike != f.Vec3{}
}

// The way that a manifold pushes the body of a link.
func asReceived(link uint32, v f.Vec3) f.Vec3 {
	if link&1 == 0 {
		return v.Neg()
	}
	return v
}

// A ball's share of the yields along a strike's normal and across it.
func (s *State) strikeYields(index uint32, direction, arm f.Vec3) (normal, across float32) {
	body, free := &s.Bodies[index], unlocked(s.locksIfAny(index), direction)
	each := body.InverseMass + f.Mul(arm.Dot(arm), body.InverseInertia.Greatest())
	for k := s.LinkStarts[index]; k < s.LinkStarts[index+1]; k++ {
		if link := s.Links[k]; s.isStrike(link) {
			normal += f.Max(asReceived(link, s.Manifolds[link>>1].Normal).Dot(free), 0)
			across += each
		}
	}
	return f.Mul(f.Max(normal, layout.PivotFloor), body.InverseMass), across
}

// The impulse on B, and its normal part. Both balls work it out, from the same words.
func (s *State) strikeImpulse(i uint32, m *layout.Manifold) (impulse f.Vec3, load float32) {
	velocity := s.ImpactVelocities[i].Strike
	normalA, acrossA := s.strikeYields(m.BodyA, m.Normal.Neg(), m.ArmA)
	normalB, acrossB := s.strikeYields(m.BodyB, m.Normal, m.ArmB)
	opening := velocity.Dot(m.Normal)
	load = f.Mul(f.Mul(1+s.ImpactVelocities[i].Restitution, -opening), f.Inverse(normalA+normalB))
	drag := velocity.Sub(m.Normal.Scale(opening)).Scale(-f.Inverse(acrossA + acrossB))
	grip := f.Min(f.Mul(m.Friction, load), layout.Huge)
	return m.Normal.Scale(load).Add(capped(drag, f.Snap(grip))), load
}

// StrikeBodies gives a ball the impulses of this substep's strikes.
func (s *State) StrikeBodies(i uint32) {
	if s.linkCount(i) > layout.ShortList {
		return
	}
	var total, torque f.Vec3
	struck := false
	for k := s.LinkStarts[i]; k < s.LinkStarts[i+1]; k++ {
		if link := s.Links[k]; s.isStrike(link) {
			m := &s.Manifolds[link>>1]
			impulse, load := s.strikeImpulse(link>>1, m)
			received, arm := asReceived(link, impulse), m.ArmA
			if link&1 != 0 {
				tally := s.Tallies[link>>1]
				tally.Load = f.Snap(tally.Load + load)
				s.Tallies[link>>1] = tally
				arm = m.ArmB
			}
			total, torque, struck = total.Add(received), torque.Add(arm.Cross(received)), true
		}
	}
	if !struck {
		return
	}
	motion, published := s.Motions[i], s.SolverBodies[i]
	dv, dw := s.reactionOf(i, &s.Bodies[i], motion.Rotation, total, torque)
	motion.Linear = capped(motion.Linear.Add(dv), layout.MaxSpeed).Snap()
	motion.Angular = capped(motion.Angular.Add(dw), s.Params.SpinCap).Snap()
	published.Linear = capped(published.Linear.Add(dv), layout.MaxSpeed).Snap()
	published.Angular = capped(published.Angular.Add(dw), s.Params.SpinCap).Snap()
	s.Motions[i] = motion
	s.SolverBodies[i] = published
}
