package gpusim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A shape never changes. Each call here gives a body a new one, which keeps the colliders and the manifolds of the old.

// SetHeights replaces a rectangle of heights, from a column and a row on, in a body that is a [Heightfield]. Other
// bodies with that shape keep it. Only the sleepers on the patch wake, with those that they touch.
func (w *World) SetHeights(id BodyID, column, row int, heights [][]float32) error {
	body, err := w.findBody(id)
	if err != nil {
		return err
	}
	if err := w.checkAlike("change a heightfield"); err != nil {
		return err
	}
	old, isField := body.Properties.Shape.(*Heightfield)
	if !isField {
		return fmt.Errorf("%v is a %T, and only a heightfield has heights", id, body.Properties.Shape)
	}
	patched, err := old.Patched(column, row, heights)
	if err != nil || sameShape(patched, old) {
		return err
	}
	// This frees the copy before last on the device, which the new one is then patched into.
	if err := w.sync(); err != nil {
		return err
	}
	low, high := old.grid.BoundPatch(column, row, heights)
	reach := geom.Widen(fmath.Splat3(w.uploader.LongestTravel())) // a wheel stands below its collider
	low, high = low.Sub(reach), high.Add(reach)
	disturbed, err := w.maySleepWithin(id, low, high)
	if err != nil {
		return err
	}
	if err := w.engine.ReserveEdits(len(disturbed)); err != nil {
		return err
	}
	if _, err := w.uploader.Cache.Admit(patched.cached); err != nil {
		return err
	}
	if b := w.batch; b != nil {
		err := b.wakeOnPatch(id, low, high)
		if b.common = nil; err != nil {
			return err
		}
	}
	changed := *w.tables.FindBody(id.slot)
	changed.Properties.Shape = patched
	changed.Revision++
	w.tables.ChangeBody(id.slot.Index, changed)
	for _, other := range disturbed {
		if err := w.queue(layout.Edit{Kind: layout.EditWake, Body: other.slot.Index}); err != nil {
			return err
		}
	}
	return nil
}

// maySleepWithin lists the dynamic bodies that meet a box in a body's frame, if sleep is on.
func (w *World) maySleepWithin(id BodyID, low, high geom.Vec) ([]BodyID, error) {
	if !w.settings.Sleep {
		return nil, nil
	}
	if w.batch != nil {
		return nil, nil // see wakeOnPatch
	}
	return w.dynamicWithin(id, low, high)
}

// wakeOnPatch wakes in each copy of a batch the sleepers that lie there.
func (b *Batch) wakeOnPatch(id BodyID, low, high geom.Vec) (err error) {
	for index := 0; index < b.copies && b.world.settings.Sleep && err == nil; index++ {
		err = b.InCopy(index, func(w *World) error {
			disturbed, err := w.dynamicWithin(id, low, high)
			for i := 0; i < len(disturbed) && err == nil; i++ {
				err = w.queue(layout.Edit{Kind: layout.EditWake, Body: disturbed[i].slot.Index})
			}
			return err
		})
	}
	return err
}

func (w *World) dynamicWithin(id BodyID, low, high geom.Vec) ([]BodyID, error) {
	state, err := w.Body(id)
	if err != nil {
		return nil, err
	}
	centre := geom.WidenQuat(unitQuat(state.Rotation)).Rotate(low.Add(high).Scale(0.5)).Add(geom.Widen(toVec(state.Position)))
	found, err := w.Overlaps(Region{
		Shape:    Box{Size: fromVec(high.Sub(low).Narrow().Min(fmath.Splat3(layout.MaxSize)))},
		Position: fromVec(centre.Narrow().Within(layout.MaxCoordinate)),
		Rotation: state.Rotation,
	})
	return slices.DeleteFunc(found, func(other BodyID) bool { return w.tables.FindBody(other.slot).Properties.Type != Dynamic }), err
}

// AddPart puts a part after those of a body, and returns its number. A body of another shape becomes a [Compound],
// with that shape as its part 0. The body wakes, and its mass and its motion follow as in [World.SetProperties].
func (w *World) AddPart(id BodyID, part Part) (int, error) {
	body, err := w.findBody(id)
	if err != nil {
		return 0, err
	}
	if err := part.check(); err != nil {
		return 0, inField("Part", err)
	}
	added, err := NewCompound([]Part{part})
	if err != nil {
		return 0, err
	}
	p, first := body.Properties, countParts(body.Properties.Shape)
	if first+len(added.parts) > layout.MaxParts {
		return 0, fieldErrorf("Part", "a compound has at most %d parts", layout.MaxParts)
	}
	p.Shape = &Compound{parts: slices.Concat(partsOf(p.Shape), added.parts)}
	if err := p.check(); err != nil {
		return 0, err
	}
	if len(p.concaveParts()) > 0 { // whose stand-ins must come last
		return first, w.SetProperties(id, p)
	}
	if err := w.engine.Reserve(layout.Counts{Colliders: w.tables.Colliders.LenAfterAdding(len(added.parts))}); err != nil {
		return 0, err
	}
	if err := w.cacheGeometry(&Properties{Shape: added, Type: p.Type}); err != nil {
		return 0, err
	}
	return first, w.changeParts(id, &p, func() { w.tables.AddParts(id.slot.Index, len(added.parts)) })
}

// RemovePart takes a part from a body that is a [Compound], and gives its number to the last part. The body wakes, and
// its mass and its motion follow as in [World.SetProperties].
func (w *World) RemovePart(id BodyID, number int) error {
	body, err := w.findBody(id)
	if err != nil {
		return err
	}
	p, last := body.Properties, countParts(body.Properties.Shape)-1
	if number < 0 || number > last {
		return fieldErrorf("Part", "%v has the parts 0 to %d, and no part %d", id, last, number)
	}
	if last == 0 {
		return fieldErrorf("Part", "%v has only one part; remove the body", id)
	}
	parts := slices.Clone(partsOf(p.Shape))
	parts[number] = parts[last]
	p.Shape = &Compound{parts: slices.Delete(parts, last, last+1)}
	if err := p.check(); err != nil {
		return err
	}
	if len(body.Properties.concaveParts()) > 0 {
		return w.SetProperties(id, p)
	}
	return w.changeParts(id, &p, func() { w.tables.RemovePart(id.slot.Index, number) })
}

// changeParts leaves the other parts' records alone unless the centre of mass or the axes move.
func (w *World) changeParts(id BodyID, p *Properties, changeColliders func()) error {
	if err := cmp.Or(w.checkAlike("gain or lose a part"), w.engine.ReserveEdits(mostEdits)); err != nil {
		return err
	}
	index := id.slot.Index
	if err := w.releaseControls(index, &w.tables.FindBody(id.slot).Properties, p); err != nil {
		return err
	}
	from, to := w.tables.FindBody(id.slot).Properties.massFrame(), p.massFrame()
	if from != to {
		if err := w.moveMassFrame(id.slot, from, to); err != nil {
			return err
		}
	}
	changeColliders()
	w.engine.SetBodySlots(w.tables.Bodies.Len(), w.tables.Colliders.Len())
	changed := *w.tables.FindBody(id.slot)
	changed.Properties = *p
	if from == to {
		w.tables.SetBody(index, changed)
	} else {
		changed.Revision++
		w.tables.ChangeBody(index, changed)
	}
	return w.queue(layout.Edit{Kind: layout.EditWake, Body: index})
}
