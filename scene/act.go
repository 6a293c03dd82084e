package scene

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

func (r *Run) actOnWorld(in *input, sceneID int) error {
	if in.add != nil {
		def := *in.add
		def.UserData = uint64(sceneID)
		id, err := r.world.AddBody(def)
		if err != nil {
			return err
		}
		r.named[def.Name] = id
	}
	if in.gravity != nil {
		return r.world.SetGravity(*in.gravity)
	}
	return nil
}

func (r *Run) actOnBody(in *input) error {
	id, err := r.find(in.body)
	if err == nil && in.set != nil {
		err = r.set(id, in.set)
	}
	if err == nil && in.target != nil {
		err = r.pose(id, in.target, r.world.SetTarget)
	}
	if err == nil {
		err = r.load(id, in)
	}
	if err == nil && in.remove {
		err = r.world.RemoveBody(id)
	}
	return err
}

// set changes the properties first, since the new type decides which velocities are allowed.
func (r *Run) set(id gpusim.BodyID, p *patch) (err error) {
	if p.has(propertyFields) {
		err = r.setProperties(id, p)
	}
	if err == nil && p.has(poseFields) {
		err = r.pose(id, p, r.world.SetPose)
	}
	if err == nil && p.has(velocityField) {
		err = r.world.SetVelocity(id, p.values.Velocity)
	}
	if err == nil && p.has(angularVelocityField) {
		err = r.world.SetAngularVelocity(id, p.values.AngularVelocity)
	}
	return err
}

func (r *Run) setProperties(id gpusim.BodyID, p *patch) (err error) {
	var def bodyDef
	if def.Properties, err = r.world.Properties(id); err != nil {
		return err
	}
	p.applyTo(&def)
	if p.has(nameField) {
		r.named[def.Name] = id
	}
	return r.world.SetProperties(id, def.Properties)
}

// pose hands a pose to use. Half that the patch leaves out is read from the body.
func (r *Run) pose(id gpusim.BodyID, p *patch, use func(gpusim.BodyID, mgl32.Vec3, mgl32.Quat) error) (err error) {
	var def bodyDef
	if p.given&poseFields != poseFields {
		if def.BodyState, err = r.world.Body(id); err != nil {
			return err
		}
	}
	p.applyTo(&def)
	return use(id, def.Position, def.Rotation)
}

func (r *Run) load(id gpusim.BodyID, in *input) error {
	force, impulse := r.world.ApplyForce, r.world.ApplyImpulse
	if in.point != nil {
		force = func(id gpusim.BodyID, f mgl32.Vec3) error { return r.world.ApplyForceAt(id, f, *in.point) }
		impulse = func(id gpusim.BodyID, j mgl32.Vec3) error { return r.world.ApplyImpulseAt(id, j, *in.point) }
	}
	give := func(load *mgl32.Vec3, apply func(gpusim.BodyID, mgl32.Vec3) error) error {
		if load == nil {
			return nil
		}
		return apply(id, *load)
	}
	return cmp.Or(
		give(in.force, force),
		give(in.torque, r.world.ApplyTorque),
		give(in.impulse, impulse),
		give(in.angularImpulse, r.world.ApplyAngularImpulse),
	)
}
