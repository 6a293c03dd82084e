package gpusim

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

func checkContactControl(surfaceVelocity, oneWay mgl32.Vec3) error {
	if err := cmp.Or(checkLength("SurfaceVelocity", surfaceVelocity, layout.MaxSpeed), checkPosition("OneWay", oneWay)); err != nil {
		return err
	}
	const shortest = 1e-6
	if oneWay != (mgl32.Vec3{}) && toVec(oneWay).Abs().Greatest() < shortest {
		return fieldErrorf("OneWay", "%v is too short to be a direction; all zero means none", oneWay)
	}
	return nil
}

// optionsOf gives a part its own values, or else the body's as the part's frame sees them.
func (p *Properties) optionsOf(part *Part) (options layout.ColliderOptions) {
	choose := func(own, ofBody mgl32.Vec3) geom.Vec {
		if own != (mgl32.Vec3{}) || ofBody == (mgl32.Vec3{}) {
			return geom.Widen(toVec(own))
		}
		_, rotation := part.pose()
		return rotation.Conjugate().Rotate(geom.Widen(toVec(ofBody)))
	}
	options.SurfaceVelocity = choose(part.SurfaceVelocity, p.SurfaceVelocity).Narrow().Snap()
	if way := choose(part.OneWay, p.OneWay); way != (geom.Vec{}) {
		options.OneWay = way.Scale(1 / way.Length()).Narrow().Snap()
	}
	return options
}

func (p *Properties) optionsRecord(index int) layout.ColliderOptions {
	part := p.partAt(index)
	options := p.optionsOf(&part)
	if isConcave(part.Shape) {
		options.Broad = 2 * part.Shape.geometry().half.Greatest()
	}
	return options
}

// stopsAt reports whether a part stops what a cast has brought to it. Only a one-way one may not.
func (w *World) stopsAt(hit *Hit) (bool, error) {
	p := &w.tables.Bodies.At(hit.Body.slot.Index).Properties
	part := partOf(p.Shape, hit.Part)
	way := p.optionsOf(&part).OneWay
	if way == (fmath.Vec3{}) {
		return true, nil
	}
	state, err := w.Body(hit.Body)
	if err != nil || hit.Distance == 0 { // it is partway through
		return false, err
	}
	return unitQuat(state.Rotation).Rotate(unitQuat(part.Rotation).Rotate(way)).Dot(toVec(hit.Normal)) > layout.OneWayCosine, nil
}

// SetEnabled changes a body's [Properties.Disabled], and leaves the rest.
func (w *World) SetEnabled(id BodyID, enabled bool) error {
	p, err := w.Properties(id)
	if err != nil {
		return err
	}
	p.Disabled = !enabled
	return w.SetProperties(id, p)
}

// kind is the body's in the tables.
func (p *Properties) kind() uint32 {
	if p.Disabled {
		return layout.BodyDisabled
	}
	return bodyKinds[p.Type]
}

// isForComingStep holds for the edits that leave an input, which a disabled body would never use.
func isForComingStep(kind uint32) bool {
	switch kind {
	case layout.EditForce, layout.EditForceAt, layout.EditTorque, layout.EditTarget, layout.EditWalk, layout.EditJump, layout.EditDrive:
		return true
	}
	return false
}
