package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A jointed body precesses for half a substep before its impulses and half after. All of it on one side
// would turn its joints' torques by half the angle that it spins through, and a gyroscope would fall.

// PushJointedBodies gives each body of a tree the velocity that it would have without its tree.
func (s *State) PushJointedBodies(i uint32) {
	if s.Jointed[i] == 0 {
		return
	}
	body, motion := &s.Bodies[i], s.Motions[i]
	total, locks := s.Gather(i), s.locksIfAny(i)
	start := layout.Start{Linear: motion.Linear, Tension: f.Snap(total.Tension), Locks: locks}
	start.Mass = layout.SplitMass{InverseInertia: body.InverseInertia, InverseMass: body.InverseMass}
	start.Angular = s.precessed(body, locks, motion.Rotation, motion.Angular, 0.5).Snap()
	dv, dw := s.changeOf(i, body, motion.Rotation, s.Params.Substep, total.Impulse, total.Torque)
	linear, angular := start.Linear.Add(dv).Within(layout.MaxRowSpeed), start.Angular.Add(dw).Within(layout.MaxRowSpeed)
	motion.Linear = linear.Sub(linear.Scale(body.LinearLoss)).Snap()
	motion.Angular = angular.Sub(angular.Scale(body.AngularLoss)).Snap()
	motion.Share = f.Snap(total.Weight - total.Strict)
	s.Starts[i] = start
	s.Motions[i] = motion
}

// MoveFreeBodies is stage 7 for the bodies that no tree moves.
func (s *State) MoveFreeBodies(i uint32) {
	if s.Jointed[i] == 0 {
		s.MoveBodies(i)
	}
}

// A taut joint pulls its body back like a spring when it turns. Where that is too fast for the substep,
// the body gets the inertia that slows it enough. This is the whole as a multiple of its own.
func stiffening(tension f.Vec4, mass layout.SplitMass) f.Vec4 {
	return tension.Mul(mass.InverseInertia.With(mass.InverseMass)).Max(f.Splat4(1)).Min(f.Splat4(layout.Huge))
}

func stiffened(mass layout.SplitMass, share f.Vec4) layout.SplitMass {
	return layout.SplitMass{InverseInertia: mass.InverseInertia.Mul(share.XYZ()).Snap(), InverseMass: f.Snap(f.Mul(mass.InverseMass, share.W))}
}

func loneAssembly(work *layout.MemberBody, frame *f.Frame) layout.Assembly {
	return layout.Assembly{
		Linear: work.Linear, Angular: work.Angular,
		ByImpulse: layout.Symmetric{Diagonal: f.Splat3(work.Mass.InverseMass)},
		ByTorque:  snapSymmetric(turnedDiagonal(frame, work.Mass.InverseInertia)),
	}
}

func lockAssembly(a *layout.Assembly, locks uint32, rotation f.Vec4, inverseInertia f.Vec3) {
	columns := columnsOf(a.ByTorque)
	x := throughBearings(locks>>3, rotation, inverseInertia, columns[0])
	y := throughBearings(locks>>3, rotation, inverseInertia, columns[1])
	z := throughBearings(locks>>3, rotation, inverseInertia, columns[2])
	free := unlocked(locks>>3, f.Splat3(1))
	a.ByTorque.Diagonal = f.Vec3{X: x.X, Y: y.Y, Z: z.Z}.Snap()
	a.ByTorque.Off = f.Vec3{X: y.Z, Y: z.X, Z: x.Y}.Mul(free.YZX()).Mul(free.ZXY()).Snap()
	a.ByImpulse.Diagonal = unlocked(locks, a.ByImpulse.Diagonal)
}

// What a body's lent inertia takes from its free velocity. That inertia turns with the body, less a
// drag that grows with the angle of a substep: a slow swing loses nothing, and a whip is damped. What a loop
// lends has no drag, since the loop's own damper stops that spin too, and both together would reverse it.
func (s *State) lendInertia(work *layout.MemberBody, i uint32, guess *layout.Guess, rotation f.Vec4, frame *f.Frame) {
	start := &s.Starts[i]
	own := start.Mass
	byTree := stiffening(guess.Tension, own)
	work.Mass, work.Before = own, layout.Rates{Linear: start.Linear, Angular: start.Angular}
	if f.Max(byTree.XYZ().Greatest(), byTree.W) == 1 && start.Tension+guess.Drag+guess.Halted == 0 { // as most bodies are
		return
	}
	share := inverses(byTree.XYZ().Add(own.InverseInertia.Scale(start.Tension)).Min(f.Splat3(layout.Huge))).With(f.Inverse(byTree.W))
	work.Mass, work.Easing = stiffened(own, share), f.Snap(1-share.XYZ().Greatest())
	drag := f.Min(f.Mul(f.Mul(start.Angular.Length(), s.Params.Substep), layout.LentDrag)+guess.Halted, 1)
	dragged := frame.ToLocal(start.Angular.Scale(drag)).Mul(byTree.XYZ().Sub(f.Splat3(1)).Mul(share.XYZ()))
	taken := frame.ToWorld(frame.ToLocal(work.Angular.Sub(start.Angular)).Mul(f.Splat3(1).Sub(share.XYZ())).Add(dragged))
	if s.Params.AnyLocks != 0 {
		taken = throughBearings(start.Locks>>3, rotation, work.Mass.InverseInertia, taken)
	}
	braked, angular := f.Mul(guess.Drag, f.Inverse(1+guess.Drag)), work.Angular.Sub(taken)
	work.Mass.InverseInertia = work.Mass.InverseInertia.Scale(1 - braked).Snap()
	work.Angular = angular.Sub(angular.Scale(braked)).Snap()
	if f.Max(byTree.XYZ().Greatest(), byTree.W) > 1 && guess.Halted == 0 {
		work.Wrench.Verdict = layout.Lending
	}
	work.Linear = work.Linear.Sub(work.Linear.Sub(start.Linear.Scale(1 - guess.Halted)).Scale(1 - share.W)).Snap()
}

// Makes a member an assembly of its body alone.
func (s *State) loadMember(k uint32) {
	member := &s.Members[k]
	var work layout.MemberBody
	var assembly layout.Assembly
	if member.Body != layout.None {
		motion := &s.Motions[member.Body]
		frame := motion.Rotation.Frame()
		work.Linear, work.Angular = motion.Linear, motion.Angular
		moves := member.Rows&layout.MemberIsDynamic != 0 && motion.LookAhead >= 0
		work.Before = layout.Rates{Linear: motion.Linear, Angular: motion.Angular}
		if moves {
			guess := s.Guesses[k]
			s.lendInertia(&work, member.Body, &guess, motion.Rotation, &frame)
		}
		assembly = loneAssembly(&work, &frame)
		if s.Params.AnyLocks != 0 && moves && s.Starts[member.Body].Locks != 0 {
			lockAssembly(&assembly, s.Starts[member.Body].Locks, motion.Rotation, work.Mass.InverseInertia)
		}
	}
	s.MemberBodies[k] = work
	s.Assemblies[k] = assembly
}

// Gives a member's body the velocities that its joints leave it.
func (s *State) pullBody(work *layout.MemberBody, guess *layout.Guess, i uint32) (gain float32) {
	own, motion := s.Starts[i].Mass, &s.Motions[i]
	body := layout.Body{InverseInertia: own.InverseInertia, InverseMass: own.InverseMass}
	dv, dw := work.Wrench.Impulse.Scale(work.Mass.InverseMass), spinFrom(motion.Rotation, work.Mass.InverseInertia, work.Wrench.Torque)
	var locks uint32
	if s.Params.AnyLocks != 0 {
		locks = s.Starts[i].Locks
		dv, dw = pastLocks(locks, motion.Rotation, work.Mass.InverseInertia, dv, dw)
	}
	unbraked := work.Angular.Add(dw).Within(layout.MaxRowSpeed)
	linear, angular := capped(work.Linear.Add(dv), layout.MaxSpeed), capped(unbraked, s.Params.SpinCap)
	change := relative{work.Linear.Sub(motion.Linear).Add(dv), work.Angular.Sub(motion.Angular).Add(dw)}
	mean := relative{linear.Add(work.Before.Linear).Scale(0.5), angular.Add(work.Before.Angular).Scale(0.5)}
	gain, spinning := energiesOf(&body, motion.Rotation, change, mean)
	angular = s.precessed(&body, locks, motion.Rotation, angular, 0.5)
	guess.Spinning, guess.SpinSquared = f.Snap(spinning), f.Snap(f.Max(unbraked.Dot(unbraked), angular.Dot(angular)))
	work.Linear, work.Angular = linear.Snap(), angular.Snap()
	return gain
}

// Ends a pass for a member, and judges it.
func (s *State) finishMember(k uint32) {
	member, work, guess := &s.Members[k], s.MemberBodies[k], s.Guesses[k]
	guess.Verdict, guess.Spinning, guess.SpinSquared = work.Wrench.Verdict, 0, 0
	guess.Found = work.Wrench.Tension
	stiffness := guess.Found.Mul(work.Mass.InverseInertia.With(work.Mass.InverseMass))
	if f.Max(stiffness.XYZ().Greatest(), stiffness.W) > layout.TensionSlack {
		guess.Verdict |= layout.TooTense
	}
	gain := work.Wrench.Impulse.Dot(work.Linear) + work.Wrench.Torque.Dot(work.Angular)
	fast := layout.Raced
	if member.Rows&layout.MemberIsDynamic != 0 && s.Motions[member.Body].LookAhead >= 0 {
		gain, fast = s.pullBody(&work, &guess, member.Body), layout.TooFast
	}
	if braking := f.Mul(layout.BrakingSpin, s.Params.SpinCap); f.Max(guess.SpinSquared, work.Angular.Dot(work.Angular)) > f.Mul(braking, braking) {
		guess.Verdict |= fast
	}
	guess.Gain = f.Snap(f.Clamp(gain-work.Wrench.Driving, -layout.Huge, layout.Huge))
	s.MemberBodies[k] = work
	s.Guesses[k] = guess
}

// Stage 7 for a member's body. The next substep starts from the tension that this one found.
func (s *State) moveMember(k uint32) {
	member, work, guess := &s.Members[k], &s.MemberBodies[k], s.Guesses[k]
	guess.Tension, guess.Drag, guess.Halted = guess.Found, 0, 0
	s.Guesses[k] = guess
	if member.Rows&layout.MemberIsDynamic == 0 {
		return
	}
	i := member.Body
	motion := s.Motions[i]
	if motion.LookAhead < 0 {
		return
	}
	published := s.SolverBodies[i]
	change := relative{work.Linear.Sub(work.Before.Linear), work.Angular.Sub(work.Before.Angular)}
	s.publish(&published, motion.LookAhead, relative{work.Linear, work.Angular}, change)
	s.advance(&motion, &published, work.Linear, work.Angular)
	s.Motions[i] = motion
	s.SolverBodies[i] = published
}
