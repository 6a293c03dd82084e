package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// The rows of a manifold, for both iterative solvers. SolveManifolds has the equations.

// Whether every point that carries a settled load parts quickly, and as if that had thrown it. A great load that merely
// rebounds must not let go; and one that has let go must settle again first, or it would chatter.
func (s *State) isFleeing(was *layout.Impulse, mass *layout.Mass, opening f.Vec4, share float32) bool {
	slowest, load := f.Snap(was.Normal.IfBelow(layout.Tiny, f.Splat4(layout.Huge), opening).Least()), was.Normal.Sum()
	settled := mass.Twist < 0 && was.Steady > f.Snap(f.Mul(layout.SettledShare, load))
	return settled && slowest > s.Params.FleeSpeed && f.Snap(f.Mul(slowest, mass.Normal.Sum())) > f.Snap(f.Mul(share, f.Max(load, was.Steady)))
}

// A load that lasts raises the surface under it, by most of the depth that it would sink to. This returns that
// height as a speed.
func riseOf(steady float32, mass f.Vec4) float32 {
	return f.Mul(f.Mul(layout.Rise/layout.Stiffness, f.Max(steady, 0)), f.RoughInverse(f.Max(mass.Sum(), layout.Tiny)))
}

func (s *State) solveNormals(impulse *layout.Impulse, mass f.Vec4, release, pushSpeed float32, fleeing bool, gap, opening f.Vec4) f.Vec4 {
	load := impulse.Normal.Sum()
	perLoad := f.RoughInverse(f.Max(load, layout.Tiny))
	surplus := f.Mul(f.Max(load-impulse.Steady, 0), perLoad)
	// A pair on its own sheds no more than it should, so it cannot chatter.
	if release < layout.ReleaseGain {
		surplus = 1
	}
	rise := riseOf(impulse.Steady, mass)
	if fleeing {
		surplus, rise = 1, 0
	}
	parting := s.Params.FleeSpeed
	if surplus > 1-layout.SettledShare {
		parting = s.Params.ReleaseSpeed
	}
	closing := gap.Scale(s.Params.InverseSubstep).Shift(-rise)
	apart := mass.Mul(opening.Add(closing))
	spring := mass.Mul(closing.Scale(layout.Stiffness)).Add(impulse.Normal).Scale(layout.Leak)
	retained := mass.Scale(layout.Retained)
	touching := retained.Mul(opening).Add(spring.Max(retained.Scale(-pushSpeed)))
	correction := closing.IfBelow(layout.Tiny, touching, apart)
	excess := correction.Sub(mass.Scale(parting)).Max(f.Vec4{})
	// A great load that only rebounds sheds gently. At the full gain the light bodies under it would chatter, and drop it.
	gain := f.Min(release, 1+f.Mul(f.Min(f.Mul(excess.Sum(), perLoad), 1), layout.ReleaseOnset))
	shed := excess.Scale(gain).Min(impulse.Normal.Scale(surplus))
	return impulse.Normal.Sub(correction).Sub(shed).Max(f.Vec4{})
}

// The steady load follows the load. That takes damping from slow swings, and the greater a load is against the
// weight of the pair, the slower those are: so then it follows more slowly. Where most of a load has gone it
// follows quickly, or the body would hover. Among many contacts, as in a tall wall, a new load is taken up at a pace of its
// own, from which the first swing can draw no energy. One that presses deep cannot wait, or it would go on bouncing.
func (s *State) settled(steady, load, mass, slowest float32, enmeshed bool) float32 {
	weight := f.Mul(mass, s.Params.SubstepFall)
	lightness := f.Min(f.Mul(weight, f.RoughInverse(f.Max(f.Max(load, steady), layout.Tiny))), 1)
	settling := f.Clamp(f.Mul(layout.SettlingByLoad, f.Mul(lightness, lightness)), slowest, layout.FastSettling)
	if load < f.Mul(0.5, steady) {
		settling = layout.Sinking
	}
	pace := f.Mul(layout.FastSettling, steady+f.Mul(layout.FirstWeights, weight))
	if deep := f.Snap(f.Mul(load, s.Params.Substep)) > f.Snap(f.Mul(f.Mul(layout.GreatDepth, f.Mul(s.Params.ImpactSpeed, s.Params.Timestep)), mass)); deep || !enmeshed {
		pace = load
	}
	return steady + f.Min(f.Mul(settling, load-steady), pace)
}

// What a manifold has just lost of a great load that it had borne for many steps, or 0. A relief takes momentum
// away, as the support of such a load would. So a collision must give none.
func (s *State) reliefOf(was *layout.Impulse, mass *layout.Mass, fleeing bool, load float32) (relief float32) {
	lost, least := f.Snap(was.Normal.Sum()-load), f.Mul(f.Mul(layout.ReliefShare, s.Params.ReleaseSpeed), mass.Normal.Sum())
	if fleeing && lost > f.Snap(least) {
		relief = lost
	}
	return relief
}

// One impulse in the plane, inside a round cone, and one twist, both at the centre of pressure.
func (s *State) solveFriction(m *layout.Manifold, p *plane, mass *layout.Mass, centre pressure, r relative, spinArm float32, impulse *layout.Impulse) {
	spin := r.angular.Dot(p.normal)
	slipU := f.Clamp(r.linear.Dot(p.first)-f.Mul(centre.v, spin), -layout.MaxPointSpeed, layout.MaxPointSpeed)
	slipV := f.Clamp(r.linear.Dot(p.second)+f.Mul(centre.u, spin), -layout.MaxPointSpeed, layout.MaxPointSpeed)
	dragU, dragV := impulse.DragU-f.Mul(slipU, f.Abs(mass.Drag)), impulse.DragV-f.Mul(slipV, f.Abs(mass.Drag))
	du, dv := m.U.Shift(-centre.u), m.V.Shift(-centre.v)
	squared := du.Mul(du).Add(dv.Mul(dv)).Max(f.Splat4(layout.TinySquared))
	arms := f.Vec4{X: f.RoughRoot(squared.X), Y: f.RoughRoot(squared.Y), Z: f.RoughRoot(squared.Z), W: f.RoughRoot(squared.W)}
	grip := f.Mul(m.Friction, impulse.Normal.Dot(arms))
	limit := f.Mul(m.Friction, centre.load)
	// The points of a patch that spins slip every way, so most of their drag cancels. All of it would set the body wobbling.
	slip, whirl := f.Mul(f.Abs(slipU)+f.Abs(slipV)+s.Params.SubstepFall, limit), f.Mul(grip, f.Abs(spin))
	if f.Snap(whirl) > f.Snap(slip) {
		limit = f.Mul(limit, f.Mul(slip, f.RoughInverse(whirl)))
	}
	size := f.Max(f.Mul(dragU, dragU)+f.Mul(dragV, dragV), layout.TinySquared)
	scale := f.Min(f.Mul(limit, f.InverseRoot(size)), 1)
	if spinArm > 0 {
		grip += f.Mul(spinArm, centre.load)
	}
	impulse.DragU, impulse.DragV = f.Mul(dragU, scale), f.Mul(dragV, scale)
	impulse.Twist = f.Clamp(impulse.Twist-f.Mul(spin, f.Abs(mass.Twist)), -grip, grip)
}

func (s *State) addToTally(i uint32, centre pressure, impulses, opening f.Vec4) {
	tally := s.Tallies[i]
	tally.Load = f.Snap(tally.Load + centre.load)
	tally.MomentU = f.Snap(tally.MomentU + f.Mul(centre.u, centre.load))
	tally.MomentV = f.Snap(tally.MomentV + f.Mul(centre.v, centre.load))
	tally.Approach = f.Snap(f.Max(tally.Approach, -impulses.IfBelow(layout.Tiny, f.Vec4{}, opening).Least()))
	s.Tallies[i] = tally
}

func (s *State) willBounce(i uint32) bool {
	return s.Params.AnyBounce != 0 && s.ImpactVelocities[i].Restitution > 0 && s.Tallies[i].Approach > s.Params.BounceSpeed
}

// Keeps the motion of the substep in which the tally's centre of pressure closed fastest. The centre of
// one substep would not do: the look-ahead makes corners seem to strike in turn.
func (s *State) recordImpact(i uint32, p *plane, centre pressure, met relative) {
	tally := &s.Tallies[i]
	moments := f.Vec3{X: tally.Load, Y: tally.MomentU, Z: tally.MomentV}
	closing := f.Vec3{X: -met.linear.Dot(p.normal), Y: met.angular.Dot(p.second), Z: -met.angular.Dot(p.first)}.Snap()
	impact := s.ImpactVelocities[i]
	faster := closing.Sub(impact.Closing)
	if centre.load >= layout.Tiny && f.Snap(faster.Dot(moments)) > 0 {
		impact.Closing = closing
		s.ImpactVelocities[i] = impact
	}
}

// Stores a substep's impulses, and returns their push.
func (s *State) recordManifold(i uint32, m *layout.Manifold, p *plane, centre pressure, impulse *layout.Impulse, met relative, rolling f.Vec3, relief, settling float32) layout.Push {
	if s.Params.Tallying != 0 {
		s.addToTally(i, centre, impulse.Normal, openingOf(m, p, met))
	}
	if s.Params.AnyBounce != 0 {
		s.recordImpact(i, p, centre, met)
	}
	steady := s.settled(f.Max(impulse.Steady, 0), centre.load, s.Masses[i].Normal.Sum(), settling, s.Masses[i].Drag < 0)
	var weight float32
	if relief > 0 {
		steady, weight = -relief, -relief
	}
	if s.willBounce(i) {
		weight = 1
	}
	s.Impulses[i] = layout.Impulse{
		Normal: impulse.Normal.Snap(), DragU: f.Snap(impulse.DragU), DragV: f.Snap(impulse.DragV), Twist: f.Snap(impulse.Twist), Steady: f.Snap(steady),
	}
	push := pushOf(m, p, centre, impulse, weight)
	if s.Params.AnyRolling != 0 {
		push = withTorque(push, rolling)
	}
	return RoundedPush(push)
}

// SolveManifolds is stage 6: one Jacobi iteration in each substep (Macklin and others, 2019). A manifold
// reads its two bodies and writes only its own impulses. For a point with gap s, opening speed v and
// mass m, in a substep of δ:
//
//	λ ← max(0, λ − m·slack − shed)
//	slack = v + s/δ                                     while apart: a speculative contact
//	slack = (1 − leak)·v + leak·(stiffness·s/δ + λ/m)   while touching: a soft constraint
//
// The last term is limited, so that overlaps part gently. The gap counts from a surface that has risen under the
// steady load, so stacks are stiffer than a substep could make them. A point that parts quickly sheds its impulse,
// but only the share above the steady load, or that would chatter; if all points flee, that goes too.
func (s *State) SolveManifolds(i uint32) { s.solveManifold(i, true) }

// The CPU has a quicker form for manifolds of which none follows the motion.
func (s *State) solveManifold(i uint32, mayFollow bool) {
	m := s.Manifolds[i]
	a, b := &s.SolverBodies[m.BodyA], &s.SolverBodies[m.BodyB]
	p := planeOf(m.Normal)
	gap := s.follow(i, mayFollow && s.Masses[i].PushSpeed < 0, &m, &p, a, b)
	r := relativeTo(&m, a.Linear, a.Angular, b.Linear, b.Angular)
	opening := openingOf(&m, &p, r).Max(f.Splat4(-layout.MaxPointSpeed))
	if s.awaitsStrike(i, &m, -opening.X) {
		gap = f.Splat4(layout.NoGap)
	}

	was, mass := s.Impulses[i], &s.Masses[i]
	impulse, fleeing := was, s.isFleeing(&was, mass, opening, layout.FleeShare)
	// After a relief, what its bodies publish is meant for their other manifolds.
	if was.Steady >= 0 {
		impulse.Normal = s.solveNormals(&was, mass.Normal, mass.Release, f.Abs(mass.PushSpeed), fleeing, gap, opening)
	}
	centre := pressureOf(&m, impulse.Normal)
	rolling, spinArm := s.solveRolling(i, &m, &p, centre.load, r.angular)
	s.solveFriction(&m, &p, mass, centre, s.conveyed(i, &p, r), spinArm, &impulse)
	s.Pushes[i] = s.recordManifold(i, &m, &p, centre, &impulse, r, rolling, s.reliefOf(&was, mass, fleeing, centre.load), layout.SlowSettling)
}

func (s *State) yieldOf(index uint32, motion *layout.Motion, normal, lever f.Vec3) float32 {
	body := &s.Bodies[index]
	dv, dw := s.reactionOf(index, body, motion.Rotation, normal, lever)
	return f.Mul(motion.Share, f.Max(normal.Dot(dv)+lever.Dot(dw), f.Mul(body.InverseMass, layout.PivotFloor)))
}

// BounceManifolds gives each impact, after the substeps, one impulse at its centre of pressure, which makes
// it part at the restitution times the speed at which it struck. A body's bounces split its mass evenly.
func (s *State) BounceManifolds(i uint32) {
	tally, restitution := s.Tallies[i], s.ImpactVelocities[i].Restitution
	if !s.willBounce(i) {
		s.Pushes[i] = layout.Push{}
		return
	}
	m := &s.Manifolds[i]
	p := planeOf(m.Normal)
	a, b := &s.Motions[m.BodyA], &s.Motions[m.BodyB]
	scale := f.Inverse(f.Max(tally.Load, layout.Tiny))
	u, v := f.Mul(tally.MomentU, scale), f.Mul(tally.MomentV, scale)
	offset := p.first.Scale(u).Add(p.second.Scale(v))
	leverA, leverB := m.ArmA.Add(offset).Cross(m.Normal), m.ArmB.Add(offset).Cross(m.Normal)
	velocity := b.Linear.Sub(a.Linear)
	opening := velocity.Dot(m.Normal) + (b.Angular.Dot(leverB) - a.Angular.Dot(leverA))
	yield := s.yieldOf(m.BodyA, a, m.Normal, leverA) + s.yieldOf(m.BodyB, b, m.Normal, leverB)
	// The lesser of two speeds: what the load took from the centre of pressure, which friction and gravity
	// can swell; and what it had on striking, which other contacts may have helped to stop.
	closing := s.ImpactVelocities[i].Closing.Dot(f.Vec3{X: 1, Y: u, Z: v})
	impact := f.Max(f.Min(f.Mul(tally.Load, yield)-opening, closing), 0)
	load := f.Mul(f.Max(f.Mul(restitution, impact)-opening, 0), f.Inverse(yield))

	// The impact's own impulses would push again in the next step.
	spent := layout.Impulse{Steady: s.Impulses[i].Steady}
	s.Impulses[i] = spent
	s.Pushes[i] = RoundedPush(pushOf(m, &p, pressure{load, u, v}, &spent, 0))
	tally.Load = f.Snap(tally.Load + load)
	tally.MomentU = f.Snap(tally.MomentU + f.Mul(u, load))
	tally.MomentV = f.Snap(tally.MomentV + f.Mul(v, load))
	s.Tallies[i] = tally
}
