package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Euler's equations, I·ω′ = −ω×Iω, by two midpoint iterations in the body's frame. The iterations
// gain a little energy at a high spin, which is taken out again. To take out rounding errors too, which go both ways, would stop a slow spin.
func precess(rotation f.Vec4, inverseInertia, angular f.Vec3, time float32) f.Vec3 {
	inverse := inverseInertia.Scale(f.Inverse(inverseInertia.Least()))
	inertia := f.Vec3{X: f.Inverse(inverse.X), Y: f.Inverse(inverse.Y), Z: f.Inverse(inverse.Z)}
	rates := inertia.YZX().Sub(inertia.ZXY()).Mul(inverse).Within(1).Scale(time)
	start := rotation.Conjugate().Rotate(angular)
	end := start.Add(start.YZX().Mul(start.ZXY()).Mul(rates))
	middle := start.Add(end).Scale(0.5)
	end = start.Add(middle.YZX().Mul(middle.ZXY()).Mul(rates))
	before, after := weighted(start, inertia, start), weighted(end, inertia, end)
	if after > f.Mul(before, 1+layout.Rounding) && before >= layout.Tiny {
		end = end.Scale(f.Root(f.Mul(before, f.Inverse(after))))
	}
	return angular.Add(rotation.Rotate(end.Sub(start)))
}

// A body's spin after a share of a substep without torque.
func (s *State) precessed(body *layout.Body, locks uint32, rotation f.Vec4, angular f.Vec3, share float32) f.Vec3 {
	bearings := locks >> 3
	// Two locks make an axle, which takes all the gyroscopic torque. So does an infinite inertia.
	if isotropic(body.InverseInertia) || body.InverseInertia.Least() <= 0 || bearings&(bearings-1) != 0 {
		return angular
	}
	spin := precess(rotation, body.InverseInertia, angular, f.Mul(share, s.Params.Substep))
	if s.Params.AnyLocks != 0 {
		spin = throughBearings(bearings, rotation, body.InverseInertia, spin)
	}
	return capped(spin, s.Params.SpinCap)
}

// A body publishes its velocity plus a share of the change it just had, which stands in for a warm-start pass.
func (s *State) publish(published *layout.SolverBody, lookAhead float32, velocity, change relative) {
	published.Linear = capped(velocity.linear.Add(change.linear.Scale(lookAhead)), layout.MaxSpeed).Snap()
	published.Angular = capped(velocity.angular.Add(change.angular.Scale(lookAhead)), s.Params.SpinCap).Snap()
}

func (s *State) advance(motion *layout.Motion, published *layout.SolverBody, linear, angular f.Vec3) {
	angle := angular.Scale(s.Params.Substep)
	published.Moved = published.Moved.Add(linear.Scale(s.Params.Substep)).Snap()
	published.Turned = published.Turned.Add(angle).Snap()
	motion.Linear, motion.Angular = linear.Snap(), angular.Snap()
	if angle.Abs().Greatest() >= layout.Tiny {
		motion.Rotation = motion.Rotation.Turned(angle).Snap()
	}
}

// When a great load leaves one side of a body, the warm start on its other side would throw it. So it takes none of
// that, up to the relief, and only publishes it: the manifold there then sheds its load in turn.
func withheldShare(total *layout.Total) (share float32) {
	if total.Strict > 0 {
		impulse := total.Impulse.Within(layout.Huge)
		share = f.Snap(f.Min(f.Mul(total.Strict, f.InverseRoot(f.Max(impulse.Dot(impulse), layout.TinySquared))), 1))
	}
	return share
}

// MoveBodies is stage 7: v += δ·(g + F/m) + M⁻¹Jᵀλ, and ω alike; then the body moves by δ.
func (s *State) MoveBodies(i uint32) {
	body, motion := &s.Bodies[i], s.Motions[i]
	if body.Kind < layout.BodyKinematic || motion.LookAhead < 0 {
		return
	}
	published := s.SolverBodies[i]
	linear, angular := motion.Linear, motion.Angular
	if body.Kind == layout.BodyDynamic {
		total := s.Gather(i)
		dv, dw := s.changeOf(i, body, motion.Rotation, s.Params.Substep, total.Impulse, total.Torque)
		lookAhead := motion.LookAhead
		if withheld := withheldShare(&total); withheld > 0 {
			lookAhead = f.Max(lookAhead, withheld)
			linear, angular = linear.Sub(dv.Scale(withheld)), angular.Sub(dw.Scale(withheld))
		}
		linear, angular = linear.Add(dv), angular.Add(dw)
		linear = capped(linear.Sub(linear.Scale(body.LinearLoss)), layout.MaxSpeed)
		angular = capped(angular.Sub(angular.Scale(body.AngularLoss)), s.Params.SpinCap)
		angular = s.precessed(body, s.locksIfAny(i), motion.Rotation, angular, 1)
		motion.Share = f.Snap(total.Weight - total.Strict)
		s.publish(&published, lookAhead, relative{linear, angular}, relative{dv, dw})
	}
	s.advance(&motion, &published, linear, angular)
	s.Motions[i] = motion
	s.SolverBodies[i] = published
}

// A slow body that changes its speed steadily is not coming to rest, as a ball at the top of a slope shows.
func (s *State) isGathering(before, linear f.Vec3) bool {
	change := f.Snap(linear.Sub(before).Length())
	return change > s.Params.CalmChange && change < f.Snap(f.Mul(0.25, linear.Length()))
}

// Only a dynamic body counts its calm. Any other has 1, which says that it has not been edited.
func (s *State) calmAfter(i uint32, kind uint32, before *layout.Velocity, linear, angular f.Vec3) uint32 {
	if s.Params.SleepSteps == 0 || kind != layout.BodyDynamic {
		return min(s.Params.SleepSteps, 1)
	}
	extent := s.Options[i].Extent
	speed := linear.Length() + f.Mul(angular.Length(), extent)
	if extent >= layout.Huge || f.Snap(speed) >= s.Params.SleepSpeed {
		return 0
	}
	if s.isGathering(before.Linear, linear) {
		return before.Calm
	}
	return min(before.Calm+1, s.Params.SleepSteps)
}

func isAtCap(velocity f.Vec3, limit float32) bool {
	near := f.Mul(limit, layout.NearCap)
	return velocity.Dot(velocity) >= f.Mul(near, near)
}

// What rounding drops from a sum: Knuth's two-sum.
func lostIn(sum, a, b f.Vec3) f.Vec3 {
	shown := sum.Sub(a)
	return a.Sub(sum.Sub(shown)).Add(b.Sub(shown))
}

// CommitBodies is stage 8. The substeps' movement is added to the position once, and what that rounds away is
// carried into the next step: so a slow body moves at any timestep, and far from the origin.
func (s *State) CommitBodies(i uint32) {
	body, motion, start := &s.Bodies[i], &s.Motions[i], &s.Poses[i]
	s.Paths[i] = pathFrom(start)
	if body.Kind < layout.BodyKinematic && s.Params.SleepSteps != 0 {
		kept := &s.Velocities[i] // by a body that is disabled
		s.Velocities[i] = layout.Velocity{Linear: kept.Linear, Calm: 1, Angular: kept.Angular, Remainder: kept.Remainder}
	}
	if body.Kind < layout.BodyKinematic || motion.LookAhead < 0 {
		return
	}
	before, moved := s.Velocities[i], s.SolverBodies[i].Moved
	linear, angular := motion.Linear, motion.Angular
	reached := start.Position.Add(moved)
	position, rotation := reached.Within(layout.MaxCoordinate).Snap(), motion.Rotation
	remainder, met := lostIn(reached, start.Position, moved).Snap(), before.Flags&^layout.PlacedByHand
	if body.Kind == layout.BodyKinematic {
		if queued := &s.Inputs[i]; queued.HasTarget != 0 {
			from := startToward(start, layout.Pose{Position: position, Rotation: rotation}, &queued.Target)
			s.Paths[i] = pathFrom(&from)
			position, rotation, remainder = queued.Target.Position, queued.Target.Rotation, f.Vec3{}
		}
	} else {
		if s.Params.AnyBounce != 0 && motion.Share > 0 {
			total := s.Gather(i)
			dv, dw := s.reactionOf(i, body, motion.Rotation, total.Impulse, total.Torque)
			linear = capped(linear.Add(dv), layout.MaxSpeed).Snap()
			angular = capped(angular.Add(dw), s.Params.SpinCap).Snap()
		}
		if isAtCap(linear, layout.MaxSpeed) {
			met |= layout.CappedSpeed
		}
		if isAtCap(angular, s.Params.SpinCap) {
			met |= layout.CappedSpin
		}
		if s.Params.AnyLoads != 0 {
			s.Inputs[i] = layout.Input{}
		}
	}
	s.Poses[i] = layout.Pose{Position: position, Rotation: rotation}
	s.Velocities[i] = layout.Velocity{
		Linear: linear, Calm: s.calmAfter(i, body.Kind, &before, linear, angular), Angular: angular, Remainder: remainder, Flags: met,
	}
}
