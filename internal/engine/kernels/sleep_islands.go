package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// The body that a dynamic vehicle's wheel last stood on, or None.
func (s *State) groundOfWheel(wheel uint32) (body uint32) {
	body = layout.None
	if ground := s.WheelStates[wheel].GroundBody; ground != 0 && s.Bodies[s.Wheels[wheel].Body].Kind == layout.BodyDynamic {
		body = s.InCopy(ground-1, s.CopyOf(wheel))
	}
	return body
}

// BondAt returns the two bodies that a bond ties together: a body with itself, a joint's, those of a
// manifold that can push, or a vehicle and what a wheel stands on. Where it ties none, the second is None.
func (s *State) BondAt(i uint32) (a, b uint32) {
	if i < s.Params.ActiveBodies {
		body := s.BodyAt(i)
		return body, body
	}
	if i < s.Params.ActiveBodies+s.Params.Joints {
		joint := &s.Joints[i-s.Params.ActiveBodies]
		return joint.BodyA, joint.BodyB
	}
	row := i - s.Params.ActiveBodies - s.Params.Joints
	if row >= s.Params.OldManifolds {
		return s.Wheels[row-s.Params.OldManifolds].Body, s.groundOfWheel(row - s.Params.OldManifolds)
	}
	if s.Anchors[row].Flags&layout.FlagSensors != 0 {
		return s.Manifolds[row].BodyA, layout.None
	}
	return s.Manifolds[row].BodyA, s.Manifolds[row].BodyB
}

// IsAwakeAndDynamic holds for the bodies that islands are made of.
func (s *State) IsAwakeAndDynamic(body uint32) bool {
	return s.Bodies[body].Kind == layout.BodyDynamic && s.Velocities[body].Island == 0
}

func (s *State) isUneasy(body uint32) bool {
	v := &s.Velocities[body]
	if s.Bodies[body].Kind == layout.BodyDynamic {
		return v.Calm < s.Params.SleepSteps
	}
	return v.Calm == 0 || v.Linear != f.Vec3{} || v.Angular != f.Vec3{}
}

// A motor may be too slow to count as motion. A servo has arrived once it is within a step of its position.
func (s *State) isDriving(index uint32) bool {
	joint, state := &s.Joints[index], &s.JointStates[index]
	driving := false
	for r := range layout.JointRows {
		axis := s.jointAxisOf(index, r, joint.Driven<<layout.DrivenShift)
		speed, left := f.Abs(axis.speed), f.Abs(axis.position-rowOf(&state.Values, r))
		stride := f.Mul(speed, s.Params.Timestep)
		driving = driving || speed > 0 && axis.maxForce > 0 && (!axis.isServo || left > stride)
	}
	return driving
}

func (s *State) isConveying(bond uint32) (conveying bool) {
	if first := s.Params.ActiveBodies + s.Params.Joints; s.Params.AnyConveyors != 0 && bond >= first {
		anchor := &s.Anchors[bond-first]
		conveying = (s.Colliders[anchor.A].Traits|s.Colliders[anchor.B].Traits)&layout.TraitConveyor != 0
	}
	return conveying
}

func (s *State) holdAwake(body uint32) {
	if body != layout.None && s.IsAwakeAndDynamic(body) && atomicLoad(&s.WakeFlags[s.Labels[body]]) == 0 {
		atomicOr(&s.WakeFlags[s.Labels[body]], 1)
	}
}

// KeepAwake flags an island if a member has not been calm for long enough, or is tied to a body that
// moves or was edited, or has a motor or a wheel that is still under way, or lies on a conveyor.
func (s *State) KeepAwake(i uint32) {
	driving := i >= s.Params.ActiveBodies && i < s.Params.ActiveBodies+s.Params.Joints && s.isDriving(i-s.Params.ActiveBodies)
	firstWheel := s.Params.ActiveBodies + s.Params.Joints + s.Params.OldManifolds
	if i >= firstWheel {
		driving = s.WheelStates[i-firstWheel].Flags&layout.WheelBusy != 0
	}
	if a, b := s.BondAt(i); driving || b != layout.None && (s.isUneasy(a) || s.isUneasy(b) || i < firstWheel && s.isConveying(i)) {
		s.holdAwake(a)
		s.holdAwake(b)
	}
}

// Each copy of a batch falls asleep by its own step number.
func (s *State) isDrowsy(body uint32) bool {
	if s.Params.MoreCopies != 0 && s.stepOfCopy(body)%layout.SleepCheckInterval != 0 {
		return false
	}
	return s.IsAwakeAndDynamic(body) && s.WakeFlags[s.Labels[body]] == 0
}

// FindDrowsy halts a step before which FallAsleep would have work, so that no other need wait for the host.
func (s *State) FindDrowsy(i uint32) {
	if s.isDrowsy(i) {
		atomicOr(&s.Counters.Drowsy, 1)
		atomicOr(&s.Counters.Halted, 1)
	}
}

// FallAsleep puts the islands without a flag to sleep, and counts their bodies in Sleepers.
func (s *State) FallAsleep(i uint32) {
	if v := &s.Velocities[i]; s.isDrowsy(i) {
		s.Velocities[i] = layout.Velocity{Calm: v.Calm, Island: s.Labels[i] + 1, Flags: v.Flags}
		atomicAdd(&s.Counters.Sleepers, 1)
	}
}
