package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Under Gauss–Seidel a constraint has a body to itself, unless that has too many to colour.

// IsExclusive reports whether a body has few enough constraints to colour.
func (s *State) IsExclusive(body uint32) bool {
	return body != layout.None && s.linkCount(body) > 0 && s.linkCount(body) <= layout.MostColoured
}

// A crowded body shares its mass by weight, as under Jacobi. In equal shares, the one constraint
// that carries it would hardly hold. So does a jointed one: a sweep that knows nothing of its tree would make that flutter.
func (s *State) sharesMass(body uint32) bool {
	return s.linkCount(body) > layout.MostColoured || s.hasJoints(body)
}

// Under Gauss–Seidel a constraint passes the change of its push on at once, to each body that it
// has to itself. The next colour then sees it.

func (s *State) passOn(index uint32, impulse, torque f.Vec3) {
	if !s.IsExclusive(index) {
		return
	}
	dv, dw := s.reactionOf(index, &s.Bodies[index], s.Motions[index].Rotation, impulse, torque)
	published := s.SolverBodies[index]
	published.Linear = capped(published.Linear.Add(dv), layout.MaxSpeed).Snap()
	published.Angular = capped(published.Angular.Add(dw), s.Params.SpinCap).Snap()
	s.SolverBodies[index] = published
}

func (s *State) replacePush(constraint uint32, bodyA, bodyB uint32, push layout.Push) {
	was := s.Pushes[constraint]
	s.Pushes[constraint] = push
	impulse := push.Impulse.Sub(was.Impulse)
	s.passOn(bodyA, impulse.Neg(), push.TorqueA.Sub(was.TorqueA))
	s.passOn(bodyB, impulse, push.TorqueB.Sub(was.TorqueB))
}

// The two bodies' inverse masses, as seen from where the arms end.
type inverseMasses struct {
	inverseMass        float32
	inertiaA, inertiaB f.Frame
}

func (s *State) worldInertia(body uint32, inverseInertia f.Vec3) f.Frame {
	frame := s.Motions[body].Rotation.Frame()
	rows := frame.Transposed()
	x, y, z := rows[0].Mul(inverseInertia), rows[1].Mul(inverseInertia), rows[2].Mul(inverseInertia)
	return f.Frame{frame.ToWorld(x), frame.ToWorld(y), frame.ToWorld(z)}
}

// How an impulse of 1 along a direction, at an offset from where the arms end, changes the relative velocity.
func answerTo(m *layout.Manifold, g *inverseMasses, offset, direction f.Vec3) relative {
	spinA := g.inertiaA.ToWorld(m.ArmA.Add(offset).Cross(direction))
	spinB := g.inertiaB.ToWorld(m.ArmB.Add(offset).Cross(direction))
	return relative{direction.Scale(g.inverseMass).Add(spinA.Cross(m.ArmA).Add(spinB.Cross(m.ArmB))), spinA.Add(spinB)}
}

func speedAt(r relative, offset, direction f.Vec3) float32 {
	return r.linear.Add(r.angular.Cross(offset)).Dot(direction)
}

func (s *State) sweepNormals(m *layout.Manifold, p *plane, g *inverseMasses, was *layout.Impulse, pushSpeed float32, fleeing bool, gap f.Vec4, r *relative) f.Vec4 {
	solved, u, v := was.Normal.Array(), m.U.Array(), m.V.Array()
	for k, firstGap := range m.Gap.Array() {
		if firstGap < layout.AbsentGap {
			offset := p.first.Scale(u[k]).Add(p.second.Scale(v[k]))
			answer, before := answerTo(m, g, offset, m.Normal), solved[k]
			mass := f.Inverse(f.Max(speedAt(answer, offset, m.Normal), g.inverseMass))
			impulse := s.solveNormals(was, m.Gap.IfBelow(layout.AbsentGap, f.Splat4(mass), f.Vec4{}), layout.SweepRelease, pushSpeed, fleeing, gap, f.Splat4(speedAt(*r, offset, m.Normal))).Array()[k]
			solved[k] = f.Min(impulse, layout.MaxLoad)
			change := solved[k] - before
			// A needle's inertia rounds so badly that a row can overshoot, and the next would magnify that.
			r.linear = r.linear.Add(answer.linear.Scale(change)).Within(layout.MaxRowSpeed)
			r.angular = r.angular.Add(answer.angular.Scale(change)).Within(s.Params.SpinCap + s.Params.SpinCap)
		}
	}
	return f.FromArray(solved)
}

// A sweep would take an impact in a substep or two, and the warm start would repeat it before the
// neighbours could shed theirs: a dead cube would rebound. Jacobi's masses spread it over more.
func (s *State) isJolted(m *layout.Manifold, masses, impulses, opening f.Vec4) bool {
	speed := -m.Gap.IfBelow(layout.AbsentGap, opening.Abs().Scale(-1), f.Vec4{}).Least()
	jolt, bearable := f.Mul(speed, masses.Sum()), f.Mul(layout.JoltShare, impulses.Sum())
	return speed > s.Params.ImpactSpeed && jolt > bearable
}

// The two rows in the plane share the mass of the lighter, so that friction stays a round cone.
func frictionMass(m *layout.Manifold, p *plane, g *inverseMasses, centre pressure) layout.Mass {
	offset := p.first.Scale(centre.u).Add(p.second.Scale(centre.v))
	first := speedAt(answerTo(m, g, offset, p.first), offset, p.first)
	second := speedAt(answerTo(m, g, offset, p.second), offset, p.second)
	twist := g.inertiaA.ToWorld(m.Normal).Add(g.inertiaB.ToWorld(m.Normal)).Dot(m.Normal)
	return layout.Mass{
		Drag:  f.Mul(layout.SweepFriction, f.Inverse(f.Max(f.Max(first, second), g.inverseMass))),
		Twist: f.Mul(layout.SweepFriction, f.Inverse(f.Max(twist, layout.TinySquared))),
	}
}

// SweepManifolds is stage 6 for the manifolds of one colour, under Gauss–Seidel. Each row in turn gets
//
//	λᵣ ← clamp(λᵣ − slackᵣ / Wᵣᵣ)
//
// with the slack of SolveManifolds and W = J·M⁻¹·Jᵀ, and the next row sees the result.
func (s *State) SweepManifolds(i uint32) {
	if s.Params.AnySensors != 0 && s.Anchors[i].Flags&layout.FlagSensors != 0 {
		return
	}
	m, mass := s.Manifolds[i], s.Masses[i]
	a, b := &s.SolverBodies[m.BodyA], &s.SolverBodies[m.BodyB]
	bodyA, bodyB := &s.Bodies[m.BodyA], &s.Bodies[m.BodyB]
	g := inverseMasses{bodyA.InverseMass + bodyB.InverseMass, s.worldInertia(m.BodyA, bodyA.InverseInertia), s.worldInertia(m.BodyB, bodyB.InverseInertia)}
	p := planeOf(m.Normal)
	gap := s.follow(i, mass.PushSpeed < 0, &m, &p, a, b)
	r := relativeTo(&m, a.Linear, a.Angular, b.Linear, b.Angular)
	met, opening := r, openingOf(&m, &p, r).Max(f.Splat4(-layout.MaxPointSpeed))
	if s.awaitsStrike(i, &m, -opening.X) {
		gap = f.Splat4(layout.NoGap)
	}

	impulse := s.Impulses[i]
	fleeing := s.isFleeing(&impulse, &mass, opening, layout.SweepFleeing)
	sharing := s.sharesMass(m.BodyA) || s.sharesMass(m.BodyB)
	// Points taken in turn leave a little spin, which a bounce would turn into energy.
	if sharing || s.willBounce(i) || s.isJolted(&m, mass.Normal, impulse.Normal, opening) {
		impulse.Normal = s.solveNormals(&impulse, mass.Normal, mass.Release, f.Abs(mass.PushSpeed), fleeing, gap, opening)
	} else {
		impulse.Normal = s.sweepNormals(&m, &p, &g, &impulse, f.Abs(mass.PushSpeed), fleeing, gap, &r)
	}
	centre := pressureOf(&m, impulse.Normal)
	settling := layout.SlowSettling
	if !sharing {
		mass, settling = frictionMass(&m, &p, &g, centre), layout.FastSettling
	}
	rolling, spinArm := s.solveRolling(i, &m, &p, centre.load, r.angular)
	s.solveFriction(&m, &p, &mass, centre, s.conveyed(i, &p, r), spinArm, &impulse)
	push := s.recordManifold(i, &m, &p, centre, &impulse, met, rolling, 0, settling)
	s.replacePush(i, m.BodyA, m.BodyB, push)
}
