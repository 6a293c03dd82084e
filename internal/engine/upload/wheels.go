package upload

import (
	"cmp"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/table"
)

// wheelList is what the device has of the wheels.
type wheelList struct {
	records []layout.Wheel // by body, and then by part
	digest  uint64
	travel  float32 // the longest
}

// WheelsOf returns the place of a body's first wheel among all, and its records, as of the last Sync.
func (u *Uploader[P, J]) WheelsOf(body uint32) (first int, records []layout.Wheel) {
	all := u.wheels.records
	first, found := slices.BinarySearchFunc(all, body, func(w layout.Wheel, body uint32) int { return cmp.Compare(w.Body, body) })
	if !found {
		return first, nil
	}
	return first, all[first:][:all[first].Count]
}

// LongestTravel is how far below its collider any wheel may hang.
func (u *Uploader[P, J]) LongestTravel() float32 { return u.wheels.travel }

func (u *Uploader[P, J]) isWheel(slot *table.Collider) (is bool) {
	if !slot.Empty() {
		_, is = u.records.Wheel(&u.tables.Bodies.At(slot.Body).Properties, int(slot.Part))
	}
	return is
}

func (u *Uploader[P, J]) listWheels() {
	w := &u.wheels
	*w = wheelList{records: w.records[:0]}
	for i := range u.colliders.pages {
		for _, collider := range u.colliders.pages[i].wheels {
			slot := u.tables.Colliders.At(collider)
			record, _ := u.records.Wheel(&u.tables.Bodies.At(slot.Body).Properties, int(slot.Part))
			record.Collider, record.Body = collider, slot.Body
			w.records, w.digest, w.travel = append(w.records, record), w.digest+digestOf(&record), max(w.travel, record.Travel)
		}
	}
	slices.SortFunc(w.records, func(a, b layout.Wheel) int { return cmp.Or(cmp.Compare(a.Body, b.Body), cmp.Compare(a.Place, b.Place)) })
}
