package gpusim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/engine/table"
)

// checkArray checks one that has so many numbers for each copy.
func (b *Batch) checkArray(field string, values []float32, each int, limit float32) error {
	if len(values) != each*b.copies {
		return fieldErrorf(field, "must have %d numbers, %d for each of %d copies, not %d", each*b.copies, each, b.copies, len(values))
	}
	for i, value := range values {
		if !(value >= -limit && value <= limit) {
			return fmt.Errorf("copy %d: %w", i/each, checkRange(indexed(field, i), value, -limit, limit))
		}
	}
	return nil
}

// ApplyLoads has a force and a torque, in world space, act on some dynamic bodies throughout each step of the next
// [Batch.Steps]. Those on bodies[k] of copy c start at 3·(c·len(bodies)+k). Either slice may be nil.
// It replaces the loads of an earlier call.
func (b *Batch) ApplyLoads(bodies []BodyID, forces, torques []float32) error {
	if err := b.begin(); err != nil {
		return err
	}
	defer b.end()
	err := b.checkLoaded(bodies)
	if err == nil && forces != nil {
		err = b.checkArray("forces", forces, 3*len(bodies), layout.MaxLoad)
	}
	if err == nil && torques != nil {
		err = b.checkArray("torques", torques, 3*len(bodies), layout.MaxLoad)
	}
	if err != nil {
		return err
	}
	vectorAt := func(values []float32, i int) (v mgl32.Vec3) {
		if 3*i < len(values) {
			v = mgl32.Vec3(values[3*i:])
		}
		return v
	}
	b.loads = b.loads[:0]
	for index := range b.own {
		for _, id := range bodies {
			force, torque := vectorAt(forces, len(b.loads)), vectorAt(torques, len(b.loads))
			load := layout.Load{Force: toVec(force), Torque: toVec(torque), Body: id.slot.Index*uint32(b.width) + uint32(index%b.width)}
			if force == (mgl32.Vec3{}) && torque == (mgl32.Vec3{}) {
				load.Body = layout.None // and wakes nothing
			}
			b.loads = append(b.loads, load)
		}
	}
	return nil
}

func (b *Batch) checkLoaded(bodies []BodyID) error {
	b.scratch = b.scratch[:0]
	for k, id := range bodies {
		body, err := b.world.findBody(id)
		if err != nil {
			return fmt.Errorf("%s: %w", indexed("bodies", k), err)
		}
		if body.Properties.Type != Dynamic {
			return fieldErrorf(indexed("bodies", k), "%v is not dynamic, so it takes no force", id)
		}
		b.scratch = append(b.scratch, id.slot.Index)
	}
	if slices.Sort(b.scratch); len(slices.Compact(b.scratch)) < len(bodies) {
		return fieldErrorf("bodies", "a body is listed twice")
	}
	return nil
}

// SetMotorForces is [World.SetMotorForces] in every copy. That of axes[k] in copy c is forces[c·len(axes)+k].
// It passes over a joint where that has broken.
func (b *Batch) SetMotorForces(axes []AxisID, forces []float32) error {
	return b.setControls(&forceControl, "forces", axes, forces)
}

// SetMotorPositions is [World.SetMotorPositions] in every copy, with an array as for [Batch.SetMotorForces].
func (b *Batch) SetMotorPositions(axes []AxisID, positions []float32) error {
	return b.setControls(&positionControl, "positions", axes, positions)
}

// SetMotorSpeeds is [World.SetMotorSpeeds] in every copy, with an array as for [Batch.SetMotorForces].
func (b *Batch) SetMotorSpeeds(axes []AxisID, speeds []float32) error {
	return b.setControls(&speedControl, "speeds", axes, speeds)
}

func (b *Batch) setControls(c *control, field string, axes []AxisID, values []float32) error {
	if err := b.begin(); err != nil {
		return err
	}
	defer b.end()
	if err := cmp.Or(b.checkMotors(c, axes), b.checkArray(field, values, len(axes), c.limit)); err != nil {
		return err
	}
	return b.inEachWave(func(first int) error {
		b.controls = b.controls[:0]
		for k, axis := range axes {
			for index := first; index < min(first+b.width, b.copies); index++ {
				joint := b.jointOf(index, axis.Joint.slot.Index)
				if joint.Empty() {
					continue
				}
				number := (axis.Joint.slot.Index*uint32(b.width)+uint32(index-first))*layout.JointRows + uint32(axis.Axis)
				b.controls = append(b.controls, layout.ControlEdit{Axis: number, Field: c.field, Value: fmath.Snap(values[index*len(axes)+k])})
				if b.world.settings.Sleep {
					if err := cmp.Or(b.wake(index, joint.A), b.wake(index, joint.B)); err != nil {
						return err
					}
				}
			}
		}
		return b.world.engine.SetCopiedControls(b.controls)
	})
}

// wake wakes a joint's body in a copy of the current wave, if it is a dynamic one.
func (b *Batch) wake(index int, id table.ID) error {
	w := b.world
	if body := w.tables.FindBody(id); body == nil || body.Kind != layout.BodyDynamic {
		return nil
	}
	w.engine.SetFocus(uint32(index % b.width))
	defer w.engine.SetFocus(pipeline.EveryCopy)
	return w.engine.Queue(layout.Edit{Kind: layout.EditWake, Body: id.Index, Locks: b.propertiesOf(index, id.Index).locks()}, true)
}

func (b *Batch) checkMotors(c *control, axes []AxisID) error {
	b.scratch = b.scratch[:0]
	for k, axis := range axes {
		if err := b.checkAxis(axis); err != nil {
			return fmt.Errorf("%s: %w", indexed("axes", k), err)
		}
		var checked *jointSlot
		for index := 0; index < b.copies && (index == 0 || b.varied > 0); index++ {
			joint := b.jointOf(index, axis.Joint.slot.Index)
			if joint != checked && !joint.Empty() && !c.isHeededBy(&joint.Def.Axis(axis.Axis).Motor) {
				return fmt.Errorf("copy %d, %s: %w", index, indexed("axes", k), c.refuse(axis))
			}
			checked = joint
		}
		b.scratch = append(b.scratch, axis.number())
	}
	if slices.Sort(b.scratch); len(slices.Compact(b.scratch)) < len(axes) {
		return fieldErrorf("axes", "an axis is listed twice")
	}
	return nil
}
