package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// The loads that fields give a body. The thread of its first collider sums those of all its parts, in their order.

// How far a field reaches into a body.
type exposure struct {
	force, torque f.Vec3
	volume, wet   float32 // of all its parts; and what is under a fluid
	reached       bool
}

func (s *State) leadsAwakeBody(i uint32) bool {
	collider := &s.Colliders[i]
	leads := collider.HalfSize.X != 0 && s.Substances[i].NextPart&layout.LaterPart == 0
	return leads && s.Bodies[collider.Body].Kind == layout.BodyDynamic && s.Velocities[collider.Body].Island == 0
}

// A lone world has only the fields that act. In a batch each copy goes by its own step number.
func (s *State) actsOn(field *layout.ForceField, index uint32) bool {
	acts := true
	if s.Params.MoreCopies != 0 {
		step := s.stepOfCopy(index)
		acts = step >= field.Step && (field.Until == 0 || step < field.Until)
	}
	return acts
}

func (s *State) nextPartOf(part uint32) uint32 {
	return s.Substances[part].NextPart&^layout.LaterPart - 1
}

func isInField(field *layout.ForceField, collider *layout.Collider, centre f.Vec3, frame *f.Frame) bool {
	extent := frame.Extent(collider.HalfSize)
	return collider.Layer&field.Mask != 0 && !field.Low.AnyAbove(centre.Add(extent)) && !centre.Sub(extent).AnyAbove(field.High)
}

// It falls linearly from the centre to the radius.
func (s *State) radialForce(field *layout.ForceField, first uint32) f.Vec3 {
	pose, reached := &s.Poses[s.Colliders[first].Body], false
	away := pose.Position.Sub(field.Vector).Snap()
	share := f.Snap(1 - f.Mul(away.Length(), f.Inverse(field.Level)))
	for part := first; part != layout.None && share > 0 && !reached; part = s.nextPartOf(part) {
		collider := &s.Colliders[part]
		frame := pose.Rotation.Compose(collider.Rotation).Frame()
		reached = s.Substances[part].Volume > 0 && isInField(field, collider, pose.Position.Add(pose.Rotation.Rotate(collider.Offset)), &frame)
	}
	if !reached {
		share = 0
	}
	return unitOr(away, f.Vec3{}).Scale(f.Mul(share, field.Strength))
}

// A fluid lifts with the weight of what is displaced, at the centre of that. A wind pushes with ½·ρ·A·|u|·u.
// Both are taken halfway through the step, or a body would bob ever higher.
func (s *State) exposureOf(field *layout.ForceField, first uint32) (e exposure) {
	body, halfStep := s.Colliders[first].Body, f.Mul(0.5, s.Params.Timestep)
	velocity, up := &s.Velocities[body], unitOr(s.Params.Gravity.Neg(), f.Vec3{Y: 1})
	position, rotation := s.Poses[body].Position.Add(velocity.Linear.Scale(halfStep)), s.Poses[body].Rotation.Turned(velocity.Angular.Scale(halfStep))
	for part := first; part != layout.None; part = s.nextPartOf(part) {
		collider, volume := &s.Colliders[part], s.Substances[part].Volume
		arm, frame := rotation.Rotate(collider.Offset), rotation.Compose(collider.Rotation).Frame()
		level := field.Level - up.Dot(position.Add(arm))
		e.volume += volume
		if volume == 0 || !isInField(field, collider, position.Add(arm), &frame) || field.Kind == layout.FieldFluid && level < -sum3(collider.HalfSize) {
			continue
		}
		flow := field.Vector.Sub(velocity.Linear.Add(velocity.Angular.Cross(arm))).Snap()
		share, centre, shadow := s.displace(collider, frame.ToLocal(up).Snap(), level, frame.ToLocal(unitOr(flow, f.Vec3{})).Snap())
		force := flow.Scale(f.Mul(f.Mul(0.5, field.Strength), f.Mul(shadow, flow.Length())))
		if field.Kind == layout.FieldFluid {
			wet := f.Mul(share, volume)
			e.wet += wet
			force, arm = s.Params.Gravity.Scale(f.Mul(-field.Strength, wet)), arm.Add(frame.ToWorld(centre))
		}
		force = force.Within(layout.MaxLoad)
		e.force, e.torque, e.reached = e.force.Add(force).Within(layout.MaxLoad), e.torque.Add(arm.Cross(force)).Within(layout.MaxLoad), true
	}
	return e
}

// No drag does more in a step than bring a body to the speed of what drags it.
func (s *State) addDrag(e *exposure, field *layout.ForceField, index uint32) {
	body, velocity := &s.Bodies[index], &s.Velocities[index]
	mass, flow := f.Inverse(body.InverseMass), field.Vector.Sub(velocity.Linear).Snap()
	if field.Kind == layout.FieldWind {
		most := f.Mul(f.Mul(mass, s.Params.InverseTimestep), flow.Length())
		scale := f.Min(f.Mul(most, f.Inverse(f.Max(e.force.Snap().Length(), layout.Tiny))), 1)
		e.force, e.torque = e.force.Scale(scale), e.torque.Scale(scale)
		return
	}
	rate := f.Min(f.Mul(field.Drag, f.Mul(e.wet, f.Inverse(e.volume))), s.Params.InverseTimestep)
	frame, inverse := s.Poses[index].Rotation.Frame(), body.InverseInertia.Max(f.Splat3(layout.TinySquared))
	momentum := frame.ToLocal(velocity.Angular).Mul(f.Vec3{X: f.Inverse(inverse.X), Y: f.Inverse(inverse.Y), Z: f.Inverse(inverse.Z)})
	momentum = momentum.Mul(signsOf(body.InverseInertia.Neg()).Neg().Max(f.Vec3{})) // none about a locked axis
	e.force, e.torque = e.force.Add(flow.Scale(f.Mul(mass, rate))), e.torque.Sub(frame.ToWorld(momentum).Scale(rate))
}

// ForeseeBlasts adds the radial fields to a body's prediction, so that it has its contacts in the step that one throws it.
func (s *State) ForeseeBlasts(i uint32) {
	if !s.leadsAwakeBody(i) {
		return
	}
	body := s.Colliders[i].Body
	predicted := s.Predictions[body]
	for k := uint32(0); k < s.Params.Fields; k++ {
		if field := &s.Fields[k]; field.Kind == layout.FieldRadial && s.actsOn(field, i) {
			change := s.radialForce(field, i).Scale(f.Mul(s.Bodies[body].InverseMass, s.Params.Timestep))
			predicted.Linear = capped(predicted.Linear.Add(change.Within(layout.MaxLoad)), layout.MaxSpeed).Snap()
		}
	}
	s.Predictions[body] = predicted
	s.checkLoopsStillRun()
}

// ApplyFields adds every field's load to a body's input, once the step is sure to finish.
func (s *State) ApplyFields(i uint32) {
	if !s.leadsAwakeBody(i) {
		return
	}
	body := s.Colliders[i].Body
	queued := s.Inputs[body]
	for k := uint32(0); k < s.Params.Fields; k++ {
		field := &s.Fields[k]
		if !s.actsOn(field, i) {
			continue
		}
		var e exposure
		if field.Kind == layout.FieldRadial {
			e.force = s.radialForce(field, i)
		} else {
			e = s.exposureOf(field, i)
		}
		if e.reached {
			s.addDrag(&e, field, body)
		}
		queued.Force, queued.Torque = queued.Force.Add(e.force).Within(layout.Huge).Snap(), queued.Torque.Add(e.torque).Within(layout.Huge).Snap()
	}
	s.Inputs[body] = queued
	s.checkLoopsStillRun()
}
