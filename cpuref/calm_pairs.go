package cpuref

import (
	"unsafe"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// calmPairs is a Verlet list: the pairs of bounds that were given some room. While each bound stays in its room, a
// step's pairs are among them, and the grid is not searched.
type calmPairs struct {
	rooms []layout.Bound // empty without a list
	pairs []pair         // sorted
	age   int            // steps that the list has served
	// A world that moves outruns each list, and so waits ever longer before it makes another.
	patience, waited int
}

const (
	calmRoom     = 1.0 / 32 // of a bound's least edge
	worthyAge    = 4
	mostPatience = 32
)

func (c *calmPairs) bytes() int64 {
	return int64(cap(c.rooms))*int64(unsafe.Sizeof(layout.Bound{})) + int64(cap(c.pairs))*int64(unsafe.Sizeof(pair{}))
}

func (c *calmPairs) covers(bounds []layout.Bound) bool {
	if len(c.rooms) != len(bounds) {
		return false
	}
	for i := range bounds {
		b, room := &bounds[i], &c.rooms[i]
		if room.Low.AnyAbove(b.Low) || b.High.AnyAbove(room.High) ||
			b.Body != room.Body || b.Kind != room.Kind || b.Layer != room.Layer || b.Mask != room.Mask || b.Traits != room.Traits {
			return false
		}
	}
	return true
}

// findPairsCalmly is findPairs, from the list if that serves. With parked colliders it would visit more than a search does.
func (s *store) findPairsCalmly() {
	c := &s.grid.calm
	unparked := s.Params.StaticLeaves+s.Params.SleeperLeaves == 0
	if len(c.rooms) > 0 && (!unparked || !c.covers(s.Bounds[:s.Params.Colliders])) {
		c.rooms = c.rooms[:0]
	}
	if len(c.rooms) == 0 && unparked {
		if c.waited++; c.waited > c.patience {
			s.listCalmPairs()
		}
	}
	if len(c.rooms) == 0 || len(c.pairs) > int(s.Params.PairCapacity) {
		s.findPairs()
		return
	}
	if c.age++; c.age == worthyAge {
		c.patience = 0
	}
	s.FillExclusions()
	var count uint32
	for _, p := range c.pairs {
		a, b := &s.Bounds[p.a], &s.Bounds[p.b]
		if e := boxOf(a); !e.misses(&b.Low, &b.High) && !s.IsExcluded(a.Body, b.Body) {
			s.PairsA[count], s.PairsB[count] = p.a, p.b
			count++
		}
	}
	s.Counters.Pairs = count
}

// listCalmPairs searches with the rooms for bounds, and without the joints, which may change. It leaves no list if
// that does not fit, or if a collider has too many pairs to be sure that the step has no long list.
func (s *store) listCalmPairs() {
	c := &s.grid.calm
	c.age, c.waited, c.patience = 0, 0, min(2*c.patience+worthyAge, mostPatience)
	c.rooms = kernels.Sized(c.rooms, int(s.Params.Colliders))
	for i, b := range s.Bounds[:len(c.rooms)] {
		if b.Kind > layout.BodyStatic {
			room := f.Splat3(f.Mul(b.High.Sub(b.Low).Least(), calmRoom))
			b.Low, b.High = b.Low.Sub(room), b.High.Add(room)
		}
		c.rooms[i] = b
	}
	bounds, joints, counters := s.Bounds, s.Params.Joints, s.Counters
	s.Bounds, s.Params.Joints, s.Counters.LongestList = c.rooms, 0, 0
	s.findPairs()
	if s.Counters.Pairs > s.Params.PairCapacity || s.Counters.LongestList > 0 || s.isCancelled() {
		c.rooms = c.rooms[:0]
	} else {
		c.pairs = kernels.Sized(c.pairs, int(s.Counters.Pairs))
		for i := range c.pairs {
			c.pairs[i] = pair{s.PairsA[i], s.PairsB[i]}
		}
	}
	s.Bounds, s.Params.Joints, s.Counters = bounds, joints, counters
}
