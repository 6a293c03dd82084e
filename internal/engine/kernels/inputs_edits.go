package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

func (s *State) applyLoad(edit *layout.Edit, pose *layout.Pose, velocity *layout.Velocity, queued *layout.Input) {
	linear, angular := edit.Vector, f.Vec3{}
	switch edit.Kind {
	case layout.EditTorque, layout.EditAngularImpulse:
		linear, angular = angular, linear
	case layout.EditForceAt, layout.EditImpulseAt:
		angular = edit.Extra.XYZ().Sub(pose.Position).Cross(linear)
	}
	if edit.Kind <= layout.EditTorque {
		queued.Force = queued.Force.Add(linear).Within(layout.Huge).Snap()
		queued.Torque = queued.Torque.Add(angular).Within(layout.Huge).Snap()
		return
	}
	dv, dw := pastLocks(edit.Locks, pose.Rotation, edit.InverseInertia, linear.Scale(edit.InverseMass), spinFrom(pose.Rotation, edit.InverseInertia, angular))
	velocity.Linear = capped(velocity.Linear.Add(dv), layout.MaxSpeed).Snap()
	velocity.Angular = capped(velocity.Angular.Add(dw), s.Params.SpinCap).Snap()
}

// The body stays where it is and moves as it did, about another centre of mass and other axes.
func reframe(edit *layout.Edit, pose *layout.Pose, velocity *layout.Velocity) {
	arm := pose.Rotation.Rotate(edit.Vector)
	pose.Position = pose.Position.Add(arm).Within(layout.MaxCoordinate).Snap()
	pose.Rotation = pose.Rotation.Compose(edit.Extra).Turned(f.Vec3{}).Snap()
	velocity.Linear = capped(velocity.Linear.Add(velocity.Angular.Cross(arm)), layout.MaxSpeed).Snap()
}

func steer(edit *layout.Edit, queued *layout.Input) {
	queued.HasTarget = max(queued.HasTarget, layout.Airborne)
	if edit.Kind == layout.EditWalk {
		queued.Target.Position = edit.Vector
	} else {
		queued.Jump = edit.Vector.X
	}
}

// Controls that are set as they were wake nothing.
func setDriving(edit *layout.Edit, velocity *layout.Velocity, queued *layout.Input) {
	controls := layout.DriveControls{Throttle: edit.Extra.X, Steering: edit.Extra.Y, Brake: edit.Extra.Z, Handbrake: edit.Extra.W}
	if edit.Extra != queued.Target.Rotation {
		*queued, velocity.Calm = WithControls(*queued, &controls), 0
	}
}

func (s *State) applyEdit(edit *layout.Edit, pose *layout.Pose, velocity *layout.Velocity, queued *layout.Input) {
	if edit.Kind >= layout.EditForce && edit.Kind <= layout.EditAngularImpulse {
		s.applyLoad(edit, pose, velocity, queued)
		return
	}
	if edit.Kind == layout.EditReframe {
		reframe(edit, pose, velocity)
		return
	}
	if edit.Kind == layout.EditWake {
		return
	}
	if edit.Kind == layout.EditWalk || edit.Kind == layout.EditJump {
		steer(edit, queued)
		return
	}
	if queued.HasTarget < layout.Airborne {
		queued.HasTarget, queued.Target = 0, layout.Pose{}
	}
	switch edit.Kind {
	case layout.EditTarget:
		queued.HasTarget, queued.Target = 1, layout.Pose{Position: edit.Vector, Rotation: edit.Extra}
	case layout.EditPose, layout.EditReset:
		*pose = layout.Pose{Position: edit.Vector, Rotation: edit.Extra}
		velocity.Remainder = f.Vec3{}
		velocity.Flags |= layout.PlacedByHand
	case layout.EditVelocity:
		velocity.Linear = edit.Vector
	case layout.EditAngularVelocity:
		velocity.Angular = edit.Vector
	}
	if edit.Kind >= layout.EditDropInputs {
		*queued = layout.Input{}
	}
	if edit.Kind >= layout.EditStop {
		velocity.Linear, velocity.Angular, velocity.Remainder = f.Vec3{}, f.Vec3{}, f.Vec3{}
	}
	if edit.Kind == layout.EditReset {
		velocity.Island, velocity.Flags = 0, 0
	}
}

// ApplyEdits is stage 1. The thread at the head of a body's chain applies all its edits, in order.
func (s *State) ApplyEdits(i uint32) {
	head := &s.Edits[i]
	if head.First == 0 {
		return
	}
	body := head.Body
	pose, velocity, queued := s.Poses[body], s.Velocities[body], s.Inputs[body]
	for next := i; next != layout.None; {
		edit := &s.Edits[next]
		if next = edit.Next; edit.Kind == layout.EditDrive {
			setDriving(edit, &velocity, &queued)
			continue
		}
		s.applyEdit(edit, &pose, &velocity, &queued)
		velocity.Linear = unlocked(edit.Locks, velocity.Linear)
		velocity.Angular = unlocked(edit.Locks>>3, velocity.Angular)
		// A character that is thrown must land again.
		if thrown := edit.Kind == layout.EditVelocity || edit.Kind == layout.EditImpulse || edit.Kind == layout.EditImpulseAt; thrown && queued.HasTarget == layout.Standing {
			queued.HasTarget = layout.Airborne
		}
		// A target disturbs sleepers only if it moves the body.
		if edit.Kind != layout.EditTarget {
			velocity.Calm = 0
		}
	}
	s.Poses[body], s.Velocities[body], s.Inputs[body] = pose, velocity, queued
}
