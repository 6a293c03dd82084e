package gpusim

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Contact is a patch in which one part of a body touches a part or a triangle of another.
type Contact struct {
	Other           BodyID     // the body that it touches
	Part, OtherPart int        // as in a [Hit]
	Triangle        int        // of whichever is a mesh
	Point           mgl32.Vec3 // the centre of pressure, in world space
	Normal          mgl32.Vec3 // from the other body to this one
	Depth           float32    // m, of the deepest point; slightly negative across a thin gap

	// These are what this body gets in a step, at the rate at which the last one ended. Divide by the timestep for a
	// force. A blow that was over by then is only in the [Event].
	NormalImpulse   float32    // N·s
	FrictionImpulse mgl32.Vec3 // N·s
	TwistImpulse    float32    // N·m·s, about the normal
}

// Contacts returns for each body, deepest first, the contacts that the last step left it, asleep or awake. It
// needs no events, and works after a restore. Each call waits for the device, which looks at every manifold.
func (w *World) Contacts(bodies ...BodyID) ([][]Contact, error) {
	picks := make([]uint32, len(bodies))
	for i, id := range bodies {
		if _, err := w.findBody(id); err != nil {
			return nil, err
		}
		picks[i] = id.slot.Index
	}
	if err := w.sync(); err != nil {
		return nil, err
	}
	slices.Sort(picks)
	found, err := w.engine.ReadContacts(slices.Compact(picks))
	if err != nil {
		return nil, err
	}
	lists := make([][]Contact, len(bodies))
	for i, id := range bodies {
		at, _ := slices.BinarySearchFunc(found, id.slot.Index, func(f layout.Finding, body uint32) int { return cmp.Compare(f.Query, body) })
		for ; at < len(found) && found[at].Query == id.slot.Index; at++ {
			if contact := w.contactOf(&found[at]); min(contact.Part, contact.OtherPart) >= 0 && w.isInWorld(id) && w.isInWorld(contact.Other) {
				lists[i] = append(lists[i], contact)
			}
		}
	}
	return lists, nil
}

func (w *World) isInWorld(id BodyID) bool { return w.tables.Bodies.At(id.slot.Index).IsInWorld() }

func (w *World) contactOf(found *layout.Finding) Contact {
	other := w.hitOf(found)
	part, triangle := w.partAndTriangle(found.Own, found.Triangle)
	return Contact{
		Other: other.Body, Part: part, OtherPart: other.Part, Triangle: max(triangle, other.Triangle),
		Point: other.Point, Normal: other.Normal, Depth: -found.Distance,
		NormalImpulse: found.Load, FrictionImpulse: fromVec(found.Friction), TwistImpulse: found.Twist,
	}
}
