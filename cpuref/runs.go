package cpuref

import (
	"unsafe"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/kernels"
)

// entry is a collider's bound in the grid.
type entry struct {
	box
	collider uint32
	level    uint32 // plus AllLevels times its copy of a batch
	row      uint32 // the low halves of its cell's y and z
}

const entryWords = int(unsafe.Sizeof(entry{}) / 4)

// entries holds each word of all entries in a column of its own, so that eight can be tested at once.
type entries struct {
	words  []uint32
	stride int // the length of a column, with room to read past the last
	count  int
}

func (t *entries) resize(count int) {
	t.count, t.stride = count, (count+2*lanes)|1 // odd, so that the columns do not share their cache sets
	t.words = kernels.Sized(t.words, entryWords*t.stride)
}

func (t *entries) set(i uint32, e *entry) {
	for k, word := range (*[entryWords]uint32)(unsafe.Pointer(e)) {
		t.words[k*t.stride+int(i)] = word
	}
}

func (t *entries) at(i uint32) (e entry) {
	for k := range entryWords {
		(*[entryWords]uint32)(unsafe.Pointer(&e))[k] = t.words[k*t.stride+int(i)]
	}
	return e
}

// run is some entries in a row. Other rows may share their buckets, so it says which it wants.
type run struct {
	first, end uint32
	level, row uint32
	below      uint32 // only an earlier collider counts; at most anyCollider
}

const anyCollider = 1<<31 - 1

// siftOneByOne writes the colliders of the runs' entries that meet a box, and counts them.
func siftOneByOne(t *entries, b *box, runs []run, found *uint32) (count int) {
	column := func(offset uintptr) []uint32 { return t.words[int(offset/4)*t.stride:] }
	colliders, levels, rows := column(unsafe.Offsetof(entry{}.collider)), column(unsafe.Offsetof(entry{}.level)), column(unsafe.Offsetof(entry{}.row))
	corner := func(first int, i uint32) f.Vec3 {
		at := first*t.stride + int(i)
		return f.Vec3{X: f.FromBits(t.words[at]), Y: f.FromBits(t.words[at+t.stride]), Z: f.FromBits(t.words[at+2*t.stride])}
	}
	for _, r := range runs {
		for i := r.first; i < r.end; i++ {
			if low, high := corner(0, i), corner(3, i); !b.misses(&low, &high) && levels[i] == r.level && rows[i] == r.row && colliders[i] < r.below {
				count++
				unsafe.Slice(found, count)[count-1] = colliders[i]
			}
		}
	}
	return count
}
