package scene

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/scene/model"
)

func (r *Run) actOnWorld(in *model.Input, sceneID int) error {
	for k := range in.Adds() {
		def := in.Emitted(in.TimesBefore(r.world.StepNumber())*in.Adds() + k)
		def.UserData = uint64(sceneID + k)
		id, err := r.world.AddBody(def)
		if err != nil {
			return err
		}
		r.named[def.Name] = id
	}
	if in.Gravity != nil {
		return r.inAllCopies(func() error { return r.world.SetGravity(*in.Gravity) })
	}
	return nil
}

func (r *Run) actOnBody(in *model.Input) error {
	id, err := r.find(in.Body)
	if err == nil && in.Set != nil {
		err = r.inAllCopies(func() error { return r.set(id, in.Set) })
	}
	if err == nil {
		err = r.editShape(id, in)
	}
	if err == nil && in.Target != nil {
		err = r.inAllCopies(func() error { return r.pose(id, in.Target, r.world.SetTarget) })
	}
	if err == nil {
		err = r.inAllCopies(func() error { return r.load(id, in) })
	}
	if err == nil {
		err = r.inAllCopies(func() error { return r.steer(id, in) })
	}
	if err == nil && in.RemoveInside {
		err = r.removeInside(id)
	}
	if err == nil && in.Remove {
		err = r.world.RemoveBody(id)
	}
	return err
}

// removeInside goes by the touches that the last step left, which a snapshot holds.
func (r *Run) removeInside(sensor gpusim.BodyID) error {
	inside, err := r.world.Inside(sensor)
	for i := 0; i < len(inside) && err == nil; i++ {
		var p gpusim.Properties
		if p, err = r.world.Properties(inside[i]); err == nil && p.Type == gpusim.Dynamic {
			err = r.world.RemoveBody(inside[i])
		}
	}
	return err
}

func (r *Run) editShape(id gpusim.BodyID, in *model.Input) (err error) {
	if patch := in.SetHeights; patch != nil {
		err = r.world.SetHeights(id, patch.Column, patch.Row, patch.Heights)
	}
	if err == nil && in.RemovePart != nil {
		err = r.world.RemovePart(id, *in.RemovePart)
	}
	if err == nil && in.AddPart != nil {
		_, err = r.world.AddPart(id, *in.AddPart)
	}
	return err
}

func (r *Run) steer(id gpusim.BodyID, in *model.Input) (err error) {
	if in.Height != nil {
		_, err = r.world.SetCharacterHeight(id, *in.Height)
	}
	if err == nil && in.Walk != nil {
		err = r.world.Walk(id, *in.Walk)
	}
	if err == nil && in.Jump != nil {
		err = r.world.Jump(id, *in.Jump)
	}
	if err == nil && in.Drive != nil {
		err = r.world.Drive(id, *in.Drive)
	}
	return err
}

// set changes the properties first, since the new type decides which velocities are allowed.
func (r *Run) set(id gpusim.BodyID, p *model.Patch) (err error) {
	if p.ChangesProperties() {
		err = r.setProperties(id, p)
	}
	if err == nil && (p.Has("position") || p.Has("rotation")) {
		err = r.teleport(id, p)
	}
	if err == nil && p.Has("velocity") {
		err = r.world.SetVelocity(id, p.Values.Velocity)
	}
	if err == nil && p.Has("angular_velocity") {
		err = r.world.SetAngularVelocity(id, p.Values.AngularVelocity)
	}
	return err
}

func (r *Run) setProperties(id gpusim.BodyID, p *model.Patch) (err error) {
	var def gpusim.BodyDef
	if def.Properties, err = r.world.Properties(id); err != nil {
		return err
	}
	p.ApplyTo(&def)
	if p.Has("name") {
		r.named[def.Name] = id
	}
	return r.world.SetProperties(id, def.Properties)
}

// teleport leaves each copy of a batch its own half of a pose. Only a dynamic body's comes to differ by itself.
func (r *Run) teleport(id gpusim.BodyID, p *model.Patch) error {
	move := func() error { return r.pose(id, p, r.world.SetPose) }
	if body, err := r.world.Properties(id); err == nil && body.Type == gpusim.Dynamic && p.Has("position") != p.Has("rotation") {
		return r.inEachCopy(move)
	}
	return move()
}

// pose hands a pose to use. Half that the patch leaves out is read from the body.
func (r *Run) pose(id gpusim.BodyID, p *model.Patch, use func(gpusim.BodyID, mgl32.Vec3, mgl32.Quat) error) (err error) {
	var def gpusim.BodyDef
	if !p.Has("position") || !p.Has("rotation") {
		if def.BodyState, err = r.world.Body(id); err != nil {
			return err
		}
	}
	p.ApplyTo(&def)
	return use(id, def.Position, def.Rotation)
}

func (r *Run) load(id gpusim.BodyID, in *model.Input) error {
	force, impulse := r.world.ApplyForce, r.world.ApplyImpulse
	if in.Point != nil {
		force = func(id gpusim.BodyID, f mgl32.Vec3) error { return r.world.ApplyForceAt(id, f, *in.Point) }
		impulse = func(id gpusim.BodyID, j mgl32.Vec3) error { return r.world.ApplyImpulseAt(id, j, *in.Point) }
	}
	give := func(load *mgl32.Vec3, apply func(gpusim.BodyID, mgl32.Vec3) error) error {
		if load == nil {
			return nil
		}
		return apply(id, *load)
	}
	return cmp.Or(
		give(in.Force, force),
		give(in.Torque, r.world.ApplyTorque),
		give(in.Impulse, impulse),
		give(in.AngularImpulse, r.world.ApplyAngularImpulse),
	)
}
