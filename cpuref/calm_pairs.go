package cpuref

import (
	"math/bits"
	"unsafe"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// calmPairs is a Verlet list: the pairs of bounds that were given some room. A step's pairs are among them, but for those
// of the strays, which have left their rooms. Only the strays search: among each other, and in the grid of the rooms.
type calmPairs struct {
	rooms          []layout.Bound // empty without a list
	pairsA, pairsB []uint32       // sorted
	cells          cells          // of the rooms

	isStray    []bool
	strayPairs []pair

	age, searches int // steps that the list has served, and the strays of them all
	// A world that moves outruns each list, and so waits ever longer before it makes another.
	patience, waited int
}

const (
	calmRoom     = 1.0 / 32 // of a bound's least edge
	worthyAge    = 4
	mostPatience = 32
	// A stray's search takes about three times a usual one, so only one collider in so many may be one.
	collidersPerStray = 5
	// strayCells is how many cells of a level a stray may span.
	strayCells = 6
)

func (c *calmPairs) bytes() int64 {
	return int64(cap(c.rooms))*int64(unsafe.Sizeof(layout.Bound{})) + 4*int64(cap(c.pairsA)+cap(c.pairsB)+2*cap(c.strayPairs)) + int64(cap(c.isStray)) + c.cells.bytes()
}

func (c *calmPairs) forget() { c.rooms = c.rooms[:0] }

func fitsRoom(b, room *layout.Bound) bool {
	return !room.Low.AnyAbove(b.Low) && !b.High.AnyAbove(room.High) &&
		b.Body == room.Body && b.Kind == room.Kind && b.Layer == room.Layer && b.Mask == room.Mask && b.Traits == room.Traits
}

// largestStray is the greatest size that can search every level of the rooms.
func (c *calmPairs) largestStray() f.Vec3 {
	largest := f.Splat3(layout.Huge)
	for rest := c.cells.occupied; rest != 0; rest &= rest - 1 {
		if l := &c.cells.levels[bits.TrailingZeros64(rest)]; !l.isFew() {
			largest = largest.Min(l.size.Scale(strayCells))
		}
	}
	return largest
}

// listStrays makes them the members of the grid. It reports whether the list still serves.
func (s *store) listStrays() bool {
	g, c := &s.grid, &s.grid.calm
	if len(c.rooms) != int(s.Params.Colliders) {
		return false
	}
	most, largest := len(c.rooms)/collidersPerStray, c.largestStray()
	if s.isUngridded() {
		most = 0
	}
	g.members, c.isStray = g.members[:0], kernels.Sized(c.isStray, len(c.rooms))
	for i := range c.rooms {
		b := &s.Bounds[i]
		if c.isStray[i] = !fitsRoom(b, &c.rooms[i]); !c.isStray[i] || !seeksPairs(b) {
			continue
		}
		if g.members = append(g.members, uint32(i)); len(g.members) > most || b.High.Sub(b.Low).AnyAbove(largest) {
			return false
		}
	}
	c.searches += len(g.members)
	return c.searches <= 2*len(c.rooms) // by then a new list has been paid for
}

// findPairsCalmly is findPairs, from the list if that serves. With parked colliders it would visit more than a search does.
func (s *store) findPairsCalmly() {
	c := &s.grid.calm
	unparked := s.Params.StaticLeaves+s.Params.SleeperLeaves == 0
	if s.FillExclusions() || len(c.rooms) > 0 && (!unparked || !s.listStrays()) {
		c.forget()
	}
	if len(c.rooms) == 0 && unparked && !s.cpu.listless {
		if c.waited++; c.waited > c.patience {
			s.listCalmPairs()
		}
	}
	if counters := s.Counters; len(c.rooms) == 0 || !s.pairFromList() {
		s.Counters = counters
		s.findPairs()
	} else if c.age++; c.age == worthyAge {
		c.patience = 0
	}
}

// pairFromList merges the strays' pairs with those of the list that overlap. It gives up where they do not
// fit, or where a collider has a long list.
func (s *store) pairFromList() bool {
	c := &s.grid.calm
	if !s.pairStrays() {
		return false
	}
	pairsA, pairsB := s.PairsA[:s.Params.PairCapacity], s.PairsB[:s.Params.PairCapacity]
	count, strays := 0, c.strayPairs
	add := func(p pair) {
		if count < len(pairsA) {
			pairsA[count], pairsB[count] = p.a, p.b
		}
		count++
	}
	for i, a := range c.pairsA {
		p := pair{a, c.pairsB[i]}
		for ; len(strays) > 0 && strays[0].key() < p.key(); strays = strays[1:] {
			add(strays[0])
		}
		if mine, b := boxOf(&s.Bounds[a]), &s.Bounds[p.b]; !c.isStray[p.a] && !c.isStray[p.b] && !mine.misses(&b.Low, &b.High) {
			add(p)
		}
	}
	for _, p := range strays {
		add(p)
	}
	s.Counters.Pairs = uint32(count)
	return count <= len(pairsA) && (len(c.strayPairs) == 0 || !hasLongRun(pairsB[:count]))
}

func hasLongRun(sorted []uint32) bool {
	for i := int(layout.ShortList); i < len(sorted); i++ {
		if sorted[i] == sorted[i-int(layout.ShortList)] {
			return true
		}
	}
	return false
}

func (s *store) pairStrays() bool {
	g, c := &s.grid, &s.grid.calm
	if c.strayPairs = c.strayPairs[:0]; len(g.members) == 0 {
		return true
	}
	g.copies = s.Params.Copies()
	g.build(s.Bounds)
	s.collectPairs(g.entries.count, func(s *store, first, end int) { s.searchEntries(first, end, (*store).searchRooms) })
	if s.Counters.Pairs > s.Params.PairCapacity || s.isCancelled() {
		return false
	}
	for i, a := range s.PairsA[:s.Counters.Pairs] {
		c.strayPairs = append(c.strayPairs, pair{a, s.PairsB[i]})
	}
	return true
}

// searchRooms finds a stray's pairs with the colliders that are none.
func (s *store) searchRooms(mine *search, member int) {
	c, collider := &s.grid.calm, s.grid.members[member]
	e := entry{box: boxOf(&s.Bounds[collider]), level: s.grid.layerOf(collider, 0)}
	for _, other := range s.meet(mine, &c.cells, &e, c.cells.occupied, false) {
		if theirs := &s.Bounds[other]; !c.isStray[other] && !e.misses(&theirs.Low, &theirs.High) {
			mine.pairs = s.appendIfAllowed(mine.pairs, collider, other)
		}
	}
}

// listCalmPairs searches with the rooms for bounds. It leaves no list if that is more than twice as long as the pairs may
// be, or if a collider has too many pairs to be sure that the step has no long list.
func (s *store) listCalmPairs() {
	g, c := &s.grid, &s.grid.calm
	c.age, c.searches, c.waited, c.patience = 0, 0, 0, min(2*c.patience+worthyAge, mostPatience)
	c.rooms = kernels.Sized(c.rooms, int(s.Params.Colliders))
	for i, b := range s.Bounds[:len(c.rooms)] {
		if b.Kind > layout.BodyStatic {
			room := f.Splat3(f.Mul(b.High.Sub(b.Low).Least(), calmRoom))
			b.Low, b.High = b.Low.Sub(room), b.High.Add(room)
		}
		c.rooms[i] = b
	}
	bounds, pairsA, pairsB, capacity, counters := s.Bounds, s.PairsA, s.PairsB, s.Params.PairCapacity, s.Counters
	room := min(2*capacity, s.Params.PairLimit)
	s.Bounds, s.PairsA, s.PairsB = c.rooms, c.pairsA[:0], c.pairsB[:0]
	s.Params.PairCapacity, s.Counters.LongestList = room, 0
	s.findPairs()
	if s.Counters.Pairs > room || s.Counters.LongestList > 0 || s.isCancelled() {
		c.forget()
	}
	c.pairsA, c.pairsB = s.PairsA, s.PairsB
	s.Bounds, s.PairsA, s.PairsB, s.Params.PairCapacity, s.Counters = bounds, pairsA, pairsB, capacity, counters

	g.cells, c.cells = c.cells, g.cells
	g.members, c.isStray = g.members[:0], kernels.Sized(c.isStray, len(c.rooms))
	clear(c.isStray)
}
