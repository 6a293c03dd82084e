package gpusim

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// SetPose teleports a body, and drops its target. Its velocities stay.
func (w *World) SetPose(id BodyID, position mgl32.Vec3, rotation mgl32.Quat) error {
	if _, err := w.findBody(id); err != nil {
		return err
	}
	if err := checkPose(position, rotation); err != nil {
		return err
	}
	w.placements++
	return w.queuePose(layout.EditPose, id.slot.Index, position, rotation)
}

// SetTarget gives a kinematic body the velocities that end the next step on the given pose.
// It stays there until it gets another target, a pose or a velocity.
func (w *World) SetTarget(id BodyID, position mgl32.Vec3, rotation mgl32.Quat) error {
	body, err := w.findBody(id)
	if err != nil {
		return err
	}
	if body.Properties.Type != Kinematic {
		return fmt.Errorf("%v is not kinematic, so it takes no target", id)
	}
	if err := checkPose(position, rotation); err != nil {
		return err
	}
	return w.queuePose(layout.EditTarget, id.slot.Index, position, rotation)
}

func (w *World) queuePose(kind, body uint32, position mgl32.Vec3, rotation mgl32.Quat) error {
	centre, axes := w.tables.Bodies.At(body).Properties.massFrame().Inward(toVec(position), unitQuat(rotation))
	return w.queue(layout.Edit{Kind: kind, Body: body, Vector: centre, Extra: axes})
}

// SetVelocity sets the velocity of a body's centre of mass, and drops its target.
func (w *World) SetVelocity(id BodyID, velocity mgl32.Vec3) error {
	return w.queueVelocity(layout.EditVelocity, id, "Velocity", velocity, layout.MaxSpeed)
}

// SetAngularVelocity sets a body's angular velocity in rad/s, and drops its target.
func (w *World) SetAngularVelocity(id BodyID, velocity mgl32.Vec3) error {
	return w.queueVelocity(layout.EditAngularVelocity, id, "AngularVelocity", velocity, w.settings.MaxAngularSpeed())
}

func (w *World) queueVelocity(kind uint32, id BodyID, field string, velocity mgl32.Vec3, limit float32) error {
	body, err := w.findBody(id)
	if err != nil {
		return err
	}
	if err := body.Properties.checkVelocity(field, velocity, limit); err != nil {
		return err
	}
	return w.queue(layout.Edit{Kind: kind, Body: id.slot.Index, Vector: toVec(velocity)})
}

// ApplyForce adds a force at a dynamic body's centre of mass, throughout the next step.
func (w *World) ApplyForce(id BodyID, force mgl32.Vec3) error {
	return w.queueLoad(layout.EditForce, id, "Force", force, mgl32.Vec3{})
}

// ApplyForceAt adds a force at a point in world space, throughout the next step.
func (w *World) ApplyForceAt(id BodyID, force, point mgl32.Vec3) error {
	return w.queueLoad(layout.EditForceAt, id, "Force", force, point)
}

// ApplyTorque adds a torque in world space, throughout the next step.
func (w *World) ApplyTorque(id BodyID, torque mgl32.Vec3) error {
	return w.queueLoad(layout.EditTorque, id, "Torque", torque, mgl32.Vec3{})
}

// ApplyImpulse changes a dynamic body's momentum at once.
func (w *World) ApplyImpulse(id BodyID, impulse mgl32.Vec3) error {
	return w.queueLoad(layout.EditImpulse, id, "Impulse", impulse, mgl32.Vec3{})
}

// ApplyImpulseAt applies an impulse at a point in world space, at once.
func (w *World) ApplyImpulseAt(id BodyID, impulse, point mgl32.Vec3) error {
	return w.queueLoad(layout.EditImpulseAt, id, "Impulse", impulse, point)
}

// ApplyAngularImpulse changes a dynamic body's angular momentum at once.
func (w *World) ApplyAngularImpulse(id BodyID, impulse mgl32.Vec3) error {
	return w.queueLoad(layout.EditAngularImpulse, id, "AngularImpulse", impulse, mgl32.Vec3{})
}

func (w *World) queueLoad(kind uint32, id BodyID, field string, load, point mgl32.Vec3) error {
	body, err := w.findBody(id)
	if err != nil {
		return err
	}
	if body.Properties.Type != Dynamic {
		return fmt.Errorf("%v is not dynamic, so it takes no force or impulse", id)
	}
	if err := cmp.Or(checkLoad(field, load), checkPosition("Point", point)); err != nil {
		return err
	}
	if load == (mgl32.Vec3{}) {
		return nil // and wakes nothing
	}
	edit := layout.Edit{Kind: kind, Body: id.slot.Index, Vector: toVec(load), Extra: toVec(point).With(0)}
	edit.InverseMass, edit.InverseInertia = body.Properties.inverseMass()
	return w.queue(edit)
}

func (w *World) queue(edit layout.Edit) error {
	if err := w.checkEdit(edit.Body); err != nil {
		return err
	}
	p := &w.tables.Bodies.At(edit.Body).Properties
	if p.Disabled && isForComingStep(edit.Kind) {
		return nil
	}
	edit.Locks = p.locks()
	return w.engine.Queue(edit, p.Type == Dynamic)
}
