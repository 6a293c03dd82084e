package gpusim

import (
	"slices"

	"github.com/gpusim/gpusim/internal/layout"
)

// jointSlot is the host's record of one joint, or of where one was.
type jointSlot struct {
	JointDef   // its frames are in the bodies' own spaces; A is zero while the slot is empty
	generation uint32
}

func (s *jointSlot) empty() bool { return s.A == BodyID{} }

const jointPageSize = layout.TileSize

// jointRoster is to joints what roster is to bodies.
type jointRoster struct {
	pages         pages[jointSlot]
	slots, living int
	// An emptied slot waits in retired until the step ends. Those are then sorted, so that the ids
	// given out do not depend on when the joints of a removed body were found.
	free, retired []uint32
}

func (r *jointRoster) at(index uint32) *jointSlot { return r.pages.at(index) }

func (r *jointRoster) set(index uint32, s jointSlot) {
	if !r.at(index).empty() {
		r.living--
	}
	if r.pages.set(index, s); !s.empty() {
		r.living++
	}
}

func (r *jointRoster) appendSlot() uint32 {
	r.pages.extend(r.slots, int(jointPageSize))
	r.slots++
	return uint32(r.slots - 1)
}

func (r *jointRoster) add(def *JointDef) JointID {
	var index uint32
	if last := len(r.free) - 1; last >= 0 {
		index, r.free = r.free[last], r.free[:last]
	} else {
		index = r.appendSlot()
	}
	generation := max(r.at(index).generation+1, 1)
	r.set(index, jointSlot{*def, generation})
	return JointID{index, generation}
}

func (r *jointRoster) remove(index uint32) {
	r.set(index, jointSlot{generation: r.at(index).generation})
	r.retired = append(r.retired, index)
}

func (r *jointRoster) freeRetired() {
	slices.Sort(r.retired)
	r.free, r.retired = append(r.free, r.retired...), r.retired[:0]
}

func (r *jointRoster) clone() jointRoster {
	c := *r
	c.pages, c.free, c.retired = r.pages.clone(), slices.Clone(r.free), slices.Clone(r.retired)
	slices.Sort(c.retired)
	return c
}
