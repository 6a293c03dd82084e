package table

import (
	"iter"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Body is a slot of the body table.
type Body[P any] struct {
	Properties P
	Kind       uint32 // layout.BodyAbsent while the slot is empty
	Generation uint32 // of the present or the last body
	Revision   uint32 // rises with each change that outdates its kept manifolds
	Collider   uint32 // the first of its own
}

// Empty reports whether the slot holds no body.
func (b *Body[P]) Empty() bool { return b.Kind == layout.BodyAbsent }

// IsInWorld is false for an empty slot, and for a body that is disabled.
func (b *Body[P]) IsInWorld() bool {
	return b.Kind != layout.BodyAbsent && b.Kind != layout.BodyDisabled
}

// Collider is a collider slot. Those are given out as the bodies' are, so in a world without compounds or
// changes of shape, a collider has its body's index. It repeats its body's generation and revision, so
// that a change to the body is a change to the collider's page.
type Collider struct {
	Body                 uint32
	Part                 uint32 // of the body's shape; None while the slot is empty
	Next                 uint32 // the body's next collider, or None
	Generation, Revision uint32
}

// Empty reports whether the slot holds no collider.
func (c *Collider) Empty() bool { return c.Part == layout.None }

// FindBody returns nil for an id that names no body.
func (t *Tables[P, J]) FindBody(id ID) *Body[P] {
	if int64(id.Index) >= int64(t.Bodies.Len()) {
		return nil
	}
	body := t.Bodies.At(id.Index)
	if body.Empty() || body.Generation != id.Generation {
		return nil
	}
	return body
}

// BodyID names the body in a slot.
func (t *Tables[P, J]) BodyID(index uint32) ID { return ID{index, t.Bodies.At(index).Generation} }

// DynamicBodies is their number.
func (t *Tables[P, J]) DynamicBodies() int { return t.dynamic }

// SetBody fills a slot of the body table, and leaves the colliders alone.
func (t *Tables[P, J]) SetBody(index uint32, body Body[P]) {
	if t.Bodies.At(index).Kind == layout.BodyDynamic {
		t.dynamic--
	}
	if body.Kind == layout.BodyDynamic {
		t.dynamic++
	}
	t.Bodies.Set(index, body)
}

// AddBody adds a body, with a collider for each of its parts.
func (t *Tables[P, J]) AddBody(properties *P, kind uint32, parts int) ID {
	index := t.Bodies.take()
	last := t.Bodies.At(index)
	body := Body[P]{Properties: *properties, Kind: kind, Generation: nextGeneration(last.Generation), Revision: last.Revision + 1}
	t.attachColliders(index, &body, parts)
	t.SetBody(index, body)
	return ID{index, body.Generation}
}

// ChangeBody replaces a body, which keeps its colliders.
func (t *Tables[P, J]) ChangeBody(index uint32, changed Body[P]) {
	for slot := range t.CollidersOf(&changed) {
		collider := *t.Colliders.At(slot)
		collider.Revision = changed.Revision
		t.Colliders.Set(slot, collider)
	}
	t.SetBody(index, changed)
}

// ReshapeBody replaces a body, and gives it new colliders for its parts.
func (t *Tables[P, J]) ReshapeBody(index uint32, changed Body[P], parts int) {
	t.detachColliders(t.Bodies.At(index))
	t.attachColliders(index, &changed, parts)
	t.SetBody(index, changed)
}

// RemoveBody removes a body and its colliders, and makes orphans of its joints.
func (t *Tables[P, J]) RemoveBody(index uint32) {
	body := t.Bodies.At(index)
	t.detachColliders(body)
	t.SetBody(index, Body[P]{Generation: body.Generation, Revision: body.Revision})
	t.Bodies.retire(index)
	t.mayHaveOrphans = true
}

// CollidersOf lists a body's colliders, in the order of its parts.
func (t *Tables[P, J]) CollidersOf(body *Body[P]) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for slot := body.Collider; slot != layout.None; {
			next := t.Colliders.At(slot).Next
			if !yield(slot) {
				return
			}
			slot = next
		}
	}
}

// AppendColliders lists those of the body in a slot, if it holds one.
func (t *Tables[P, J]) AppendColliders(list []uint32, index uint32) []uint32 {
	if body := t.Bodies.At(index); !body.Empty() {
		for slot := range t.CollidersOf(body) {
			list = append(list, slot)
		}
	}
	return list
}

func (t *Tables[P, J]) attachColliders(index uint32, body *Body[P], parts int) {
	slot := t.Colliders.take()
	body.Collider = slot
	for part := range parts {
		next := layout.None
		if part+1 < parts {
			next = t.Colliders.take()
		}
		t.Colliders.Set(slot, Collider{Body: index, Part: uint32(part), Next: next, Generation: body.Generation, Revision: body.Revision})
		slot = next
	}
}

func (t *Tables[P, J]) detachColliders(body *Body[P]) {
	for slot := range t.CollidersOf(body) {
		t.detachCollider(slot)
	}
}

func (t *Tables[P, J]) noteReshaped(body uint32) {
	if t.reshaped == nil {
		t.reshaped = map[uint32]bool{}
	}
	t.reshaped[body] = true
}

// WasReshaped reports whether a body has lost colliders since the last step.
func (t *Tables[P, J]) WasReshaped(index uint32) bool { return t.reshaped[index] }
