package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// One thread finds the forces of a vehicle's wheels for a whole step h, by Gauss–Seidel. Every law is implicit: it
// takes the speeds that the step ends with.
//
//	suspension  N = k·x + d·x′, for the compression x
//	tyre        F = −μ·N·(q + τ·q′), and at most μ·N; its strain follows the slip s as q′ = s/(p·σ) − q·|v|/σ
//	rim         m·u′ = drive·(throttle − u/top) − F − brake·sign(u)
//
// So a rolling tyre gives μ·N·(s/|v|)/p up to the peak slip p, and one at rest is a damped spring, which does not creep.
//
// The solver does not see contacts, joints or what holds the ground up. It takes those to do what they did in the
// last step, so the ground yields only to the change of an impulse.

// The vehicle as its wheels push it.
type chassis struct {
	linear, angular f.Vec3
	inverseMass     f.Vec3 // along the world's axes, as locks leave it
	inverseInertia  f.Frame
}

func (s *State) chassisOf(index uint32) (c chassis) {
	body, rotation := &s.Bodies[index], s.Motions[index].Rotation
	c.linear, c.angular = s.Predictions[index].Linear, s.Predictions[index].Angular
	for k := 0; k < 3; k++ {
		linear, angular := s.reactionOf(index, body, rotation, unitAxis(k), unitAxis(k))
		c.inverseMass, c.inverseInertia[k] = c.inverseMass.Add(linear), angular
	}
	return c
}

func pushChassis(c *chassis, arm, impulse f.Vec3) {
	c.linear = c.linear.Add(impulse.Mul(c.inverseMass)).Within(layout.MaxRowSpeed)
	c.angular = c.angular.Add(c.inverseInertia.ToWorld(arm.Cross(impulse).Within(layout.Huge))).Within(layout.MaxRowSpeed)
}

func responseAlong(c *chassis, arm, direction f.Vec3) float32 {
	lever := arm.Cross(direction)
	return f.Clamp(weighted(direction, c.inverseMass, direction)+lever.Dot(c.inverseInertia.ToWorld(lever)), 0, layout.Huge)
}

func velocityAt(c *chassis, arm f.Vec3) f.Vec3 { return c.linear.Add(c.angular.Cross(arm)) }

// Returns the stiffness, and the impulse that the spring will give more than it did.
func (s *State) startSuspension(wheel *layout.Wheel, tread *layout.Tread, state *layout.WheelState, mass float32, tyre *layout.Tyre) (stiffness, rise float32) {
	h, compression := s.Params.Timestep, wheel.Travel-tread.Drop
	stiffness = wheel.Stiffness
	if stiffness == 0 {
		stiffness = f.Mul(f.Mul(2*layout.UsualGravity, mass), f.Inverse(wheel.Travel))
	}
	damping := f.Mul(f.Mul(2, wheel.DampingRatio), f.Root(f.Mul(stiffness, mass)))
	inverse := f.Inverse(f.Mul(f.Mul(h, stiffness), f.Inverse(tread.Lean)) + damping)
	// The damper begins where the wheel lands.
	force := f.Mul(stiffness, compression) + f.Mul(f.Mul(damping, s.Params.InverseTimestep), f.Mul(f.Min(compression, 0), tread.Lean))
	tyre.Aim.Z, tyre.Softness = f.Mul(force, inverse), f.Mul(inverse, s.Params.InverseTimestep)
	// The force lasts the whole step, so more would throw a small vehicle back up once its collider has taken the blow.
	whole := f.Mul(f.Mul(h, stiffness), wheel.Travel)
	tyre.Most = f.Min(f.Min(f.Mul(layout.MostSpring, whole), whole+f.Mul(f.Mul(mass, wheel.Travel), s.Params.InverseTimestep)), layout.MaxLoad)
	return stiffness, f.Mul(f.Mul(h, stiffness), f.Max(compression, 0)-state.Compression)
}

// The damping is about half of critical, and fades where the tyre's rolling damps it.
func (s *State) startTread(wheel *layout.Wheel, state *layout.WheelState, speed float32, tyre *layout.Tyre) {
	length := f.Mul(layout.Relaxation, wheel.Radius)
	stretch, rolled := f.Mul(wheel.PeakSlip, length), f.Mul(f.Mul(speed, s.Params.Timestep), f.Inverse(length))
	tyre.Lag = f.Min(f.Mul(f.Root(f.Mul(stretch, f.Inverse(layout.UsualGravity))), s.Params.InverseTimestep), f.Inverse(f.Max(rolled, layout.Tiny)))
	unit := f.Mul(f.Mul(stretch, s.Params.InverseTimestep), f.Inverse(1+tyre.Lag))
	kept := f.Mul(unit, 1-f.Mul(tyre.Lag, rolled))
	tyre.TyreSoftness, tyre.Aim.X, tyre.Aim.Y = f.Mul(unit, 1+rolled), f.Mul(-kept, state.StrainAlong), f.Mul(-kept, state.StrainAcross)
}

func snapTyre(t *layout.Tyre) layout.Tyre {
	return layout.Tyre{
		Impulse: t.Impulse.Snap(), Speed: f.Snap(t.Speed), Bias: t.Bias.Snap(), Share: f.Snap(t.Share), Yield: t.Yield.Snap(), Most: f.Snap(t.Most),
		Response: t.Response.Snap(), Lag: f.Snap(t.Lag), Aim: t.Aim.Snap(), Brake: f.Snap(t.Brake),
		TyreSoftness: f.Snap(t.TyreSoftness), Softness: f.Snap(t.Softness), Momentum: f.Snap(t.Momentum), InverseMass: f.Snap(t.InverseMass),
		Weight: f.Snap(t.Weight),
	}
}

// Sets up a wheel's rows, with the last step's forces as the first guess. A new wheel rolls with the ground.
func (s *State) startTyre(i uint32, c *chassis) (tyre layout.Tyre) {
	wheel, tread, state, h := &s.Wheels[i], &s.Treads[i], &s.WheelStates[i], s.Params.Timestep
	mass, rim := f.Inverse(f.Mul(s.Bodies[wheel.Body].InverseMass, f.Whole(wheel.Count))), state.Speed
	throttle := tread.Controls.Throttle
	if tread.Ground != layout.None {
		rows, motion := treadAxes(tread.Along, tread.Normal), &s.Motions[wheel.Body]
		ahead := motion.Linear.Add(motion.Angular.Cross(tread.Arm)).Sub(tread.GroundVelocity).Sub(tread.Carried).Dot(tread.Along)
		if state.Flags&layout.WheelStarted == 0 {
			rim = ahead
		}
		// As through a differential, the outer wheels of a turn may go faster at the same torque.
		outer := f.Mul(motion.Angular.Dot(tread.Normal), -tread.Arm.Dot(rows[1]))
		throttle += f.Clamp(f.Mul(outer, wheel.InverseTopSpeed), -1, 1)
		stiffness, rise := s.startSuspension(wheel, tread, state, mass, &tyre)
		s.startTread(wheel, state, f.Max(f.Abs(ahead), f.Abs(rim)), &tyre)
		if isOnDynamic(tread) { // the wheels on a body split its mass
			split := tread.Yield.Scale(f.Whole(min(atomicLoad(&s.Burdens[layout.BurdenWords*tread.GroundBody+layout.BurdenCount]), 1<<23-1)))
			most := f.Mul(f.Mul(layout.LightestGround, f.Inverse(stiffness)), f.Mul(s.Params.InverseTimestep, s.Params.InverseTimestep))
			tyre.Share = f.Min(f.Mul(most, f.Inverse(split.Z)), 1)
			tyre.Yield = split.Scale(tyre.Share).Within(layout.Huge)
		}
		tyre.Impulse = state.Force.Scale(h).Within(layout.MaxLoad)
		borne := tyre.Impulse
		borne.Z = f.Clamp(borne.Z+rise, 0, tyre.Most)
		tyre.Bias = rows.ToLocal(state.Drift.Sub(tread.GroundVelocity).Sub(tread.Carried)).Sub(tyre.Yield.Mul(borne)).Within(layout.MaxRowSpeed)
		tyre.Response = f.Vec3{X: responseAlong(c, tread.Arm, rows[0]), Y: responseAlong(c, tread.Arm, rows[1]), Z: responseAlong(c, tread.Arm, rows[2])}.Add(tyre.Yield)
	}
	inertia, drive := wheel.Mass, f.Mul(wheel.Drive, h)
	if inertia == 0 {
		inertia = f.Mul(layout.WheelMassShare, mass)
	}
	tyre.Momentum, tyre.InverseMass = f.Mul(inertia, rim)+f.Mul(drive, throttle), f.Inverse(inertia+f.Mul(drive, wheel.InverseTopSpeed))
	tyre.Brake = f.Mul(h, f.Mul(wheel.Brake, tread.Controls.Brake)+f.Mul(wheel.Handbrake, tread.Controls.Handbrake))
	tyre.Weight = f.Mul(f.Mul(mass, layout.UsualGravity), h)
	return snapTyre(&tyre)
}

// The share of the grip, in X and Y, that takes out a slip: −slip/(give + κ), with the least κ ≥ 0 that leaves it
// no longer than 1. Newton's method finds that (Moré and Sorensen, 1983).
func gripShare(slip, give f.Vec3) (share f.Vec3) {
	more := f.Max(f.Max(f.Abs(slip.X)-give.X, f.Abs(slip.Y)-give.Y), 0)
	for round := 0; round < 3; round++ {
		inverse := f.Vec3{X: f.Inverse(f.Max(give.X+more, layout.Tiny)), Y: f.Inverse(f.Max(give.Y+more, layout.Tiny))}
		share = slip.Mul(inverse).Neg().Within(1).Snap()
		squared := share.Dot(share)
		if squared <= 1 {
			break
		}
		shortening := f.InverseRoot(squared)
		share = share.Scale(shortening)
		more += f.Mul(f.Mul(squared, shortening)-1, f.Inverse(weighted(share, inverse, share)))
	}
	return share
}

// Returns the impulses along and across, and the speed of the rim in Z. free is the speeds without those impulses.
func rollOrLock(tyre *layout.Tyre, free f.Vec3, grip, brake float32) (solved f.Vec3) {
	slip := free.Sub(tyre.Aim).Within(layout.MaxRowSpeed)
	give := tyre.Response.Scale(grip).Add(f.Splat3(tyre.TyreSoftness)).Within(layout.Huge)
	if f.Abs(tyre.Momentum) <= brake+grip {
		solved = gripShare(slip, give).Scale(grip)
	}
	if needed := solved.X - tyre.Momentum; f.Abs(needed) > brake {
		momentum := tyre.Momentum + f.Clamp(needed, -brake, brake)
		slip.X = f.Clamp(slip.X-f.Mul(momentum, tyre.InverseMass), -layout.MaxRowSpeed, layout.MaxRowSpeed)
		give.X = f.Min(give.X+f.Mul(grip, tyre.InverseMass), layout.Huge)
		solved = gripShare(slip, give).Scale(grip)
		solved.Z = f.Clamp(f.Mul(momentum-solved.X, tyre.InverseMass), -layout.MaxSpeed, layout.MaxSpeed)
	}
	return solved
}

func (s *State) solveTyre(i uint32, c *chassis) {
	tread, tyre := &s.Treads[i], s.Tyres[i]
	rows, was := treadAxes(tread.Along, tread.Normal), tyre.Impulse
	offset, load := tyre.Bias.Add(tyre.Yield.Sub(tyre.Response).Mul(was)).Within(layout.MaxRowSpeed), float32(0)
	if tread.Ground != layout.None {
		parting := velocityAt(c, tread.Arm).Dot(tread.Normal) + offset.Z
		load = f.Snap(f.Clamp(f.Mul(tyre.Aim.Z-parting, f.Inverse(f.Max(tyre.Softness+tyre.Response.Z, layout.Tiny))), 0, tyre.Most))
		pushChassis(c, tread.Arm, tread.Normal.Scale(load-was.Z))
	}
	brake := tyre.Brake + f.Mul(s.Wheels[i].Rolling, f.Max(load, f.Mul(layout.BearingLoad, tyre.Weight)))
	solved := rollOrLock(&tyre, rows.ToLocal(velocityAt(c, tread.Arm)).Add(offset), f.Min(f.Mul(tread.Friction, load), layout.MaxLoad), brake).Snap()
	pushChassis(c, tread.Arm, rows[0].Scale(solved.X-was.X).Add(rows[1].Scale(solved.Y-was.Y)))
	tyre.Impulse, tyre.Speed = f.Vec3{X: solved.X, Y: solved.Y, Z: load}, solved.Z
	s.Tyres[i] = tyre
}

// SolveTyres has the thread of a vehicle's first wheel find the impulses of them all. It changes no state.
func (s *State) SolveTyres(i uint32) {
	body, count := s.Wheels[i].Body, s.Wheels[i].Count
	if s.Wheels[i].Place != 0 {
		return
	}
	if s.Treads[i].Moves == 0 {
		for k := uint32(0); k < count; k++ {
			s.Tyres[s.InCopy(k, i)] = layout.Tyre{}
		}
		return
	}
	c := s.chassisOf(body)
	for k := uint32(0); k < count; k++ {
		tread, tyre := &s.Treads[s.InCopy(k, i)], s.startTyre(s.InCopy(k, i), &c)
		rows := treadAxes(tread.Along, tread.Normal)
		pushChassis(&c, tread.Arm, rows.ToWorld(tyre.Impulse))
		s.Tyres[s.InCopy(k, i)] = tyre
	}
	for turn := uint32(0); turn < layout.TyreRounds*count; turn++ {
		s.solveTyre(s.InCopy(turn%count, i), &c)
	}
	for k := uint32(0); k < count; k++ {
		tread, tyre := &s.Treads[s.InCopy(k, i)], s.Tyres[s.InCopy(k, i)]
		tyre.Expected = velocityAt(&c, tread.Arm).Within(layout.MaxRowSpeed).Snap()
		s.Tyres[s.InCopy(k, i)] = tyre
		if isOnDynamic(tread) {
			s.noteBurden(tread, &tyre)
		}
	}
	s.Predictions[body] = layout.Rates{Linear: capped(c.linear, layout.MaxSpeed).Snap(), Angular: capped(c.angular, s.Params.SpinCap).Snap()}
}
