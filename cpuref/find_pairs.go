package cpuref

import (
	"math/bits"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// findPairs is stage 4: every pair of overlapping bounds that the filters allow, sorted.
func (s *store) findPairs() {
	g := &s.grid
	if g.copies = s.Params.Copies(); s.isUngridded() {
		s.collectPairs(int(s.Params.Colliders), (*store).searchCopies)
		return
	}
	s.listMembers()
	g.build(s.Bounds)
	s.prepareNeighbourhoods()
	s.collectPairs(g.entries.count, (*store).searchAll)
}

func (s *store) searchAll(first, end int) {
	if s.Params.StaticLeaves+s.Params.SleeperLeaves > 0 {
		s.searchEntries(first, end, (*store).searchParked)
	} else {
		s.searchEntries(first, end, nil)
	}
}

// mostUngridded is the most colliders in a copy for which holding each against the others is quicker than a grid.
const mostUngridded = 48

func (s *store) isUngridded() bool {
	return s.Params.Copies() > 1 && s.Params.Colliders <= mostUngridded*s.Params.Copies()
}

// searchCopies does that. Neighbouring threads read neighbouring bounds.
func (s *store) searchCopies(first, end int) {
	g := &s.grid
	pairs := g.searches[first/chunkSize].pairs[:0]
	for back := int(g.copies); back < end; back += int(g.copies) {
		for i := max(first, back); i < end; i++ {
			mine, theirs := &s.Bounds[i], &s.Bounds[i-back]
			if e := boxOf(mine); mine.Layer&theirs.Mask != 0 && !e.misses(&theirs.Low, &theirs.High) && min(mine.Kind, theirs.Kind) != layout.BodyAbsent {
				pairs = s.appendIfAllowed(pairs, uint32(i), uint32(i-back))
			}
		}
	}
	g.counted.Add(int64(len(pairs)))
	g.searches[first/chunkSize].pairs = pairs
}

func (s *store) collectPairs(searchers int, find kernel) {
	g := &s.grid
	chunks := (searchers + chunkSize - 1) / chunkSize
	for len(g.searches) < chunks {
		g.searches = append(g.searches, search{})
	}
	g.counted.Store(0)
	s.spread(searchers, find)
	s.Counters.Pairs = uint32(min(g.counted.Load(), int64(s.Params.PairLimit)+1))
	if s.Counters.Pairs > s.Params.PairCapacity || s.isCancelled() {
		return
	}
	if count := int(s.Counters.Pairs); len(s.PairsA) < count { // only those of the Verlet list can be
		s.PairsA, s.PairsB = kernels.Sized(s.PairsA, count), kernels.Sized(s.PairsB, count)
	}
	s.listPairs(g.searches[:chunks])
}

func seeksPairs(b *layout.Bound) bool { return b.Kind != layout.BodyAbsent && b.Mask != 0 }

// listMembers lists the colliders that belong in the grid.
func (s *store) listMembers() {
	members := kernels.Sized(s.grid.members, int(s.Params.ActiveColliders))[:0]
	for first, end := range s.activeColliders().runs() {
		for i := uint32(first); i < uint32(end); i++ {
			if !s.IsParked(i) && seeksPairs(&s.Bounds[i]) {
				members = append(members, i)
			}
		}
	}
	s.grid.members = members
}

// listPairs sorts the pairs by counting. It visits only the colliders that own one, and leaves their counts at 0.
func (s *store) listPairs(searches []search) {
	g, starts := &s.grid, s.PairStarts
	g.owning = kernels.Sized(g.owning, int(s.Params.Colliders)/64+1)
	for i := range searches {
		for _, p := range searches[i].pairs {
			starts[p.b]++
			g.owning[p.b/64] |= 1 << (p.b % 64)
		}
	}
	g.owners = g.owners[:0]
	var sum uint32
	for i, word := range g.owning {
		for ; word != 0; word &= word - 1 {
			b := uint32(64*i + bits.TrailingZeros64(word))
			s.noteLongest(starts[b : b+1])
			g.owning[i], g.owners = 0, append(g.owners, owner{b, sum})
			starts[b], sum = sum, sum+starts[b]
		}
	}
	for i := range searches {
		for _, p := range searches[i].pairs {
			s.PairsA[starts[p.b]] = p.a
			starts[p.b]++
		}
	}
	s.spread(len(g.owners), (*store).sortPairs)
}

func (s *store) sortPairs(first, end int) {
	for _, o := range s.grid.owners[first:end] {
		to := s.PairStarts[o.collider]
		s.PairStarts[o.collider] = 0
		sortShort(s.PairsA[o.start:to])
		for k := o.start; k < to; k++ {
			s.PairsB[k] = o.collider
		}
	}
}

// sortShort has no branch on the values of a short list, since a processor would guess half of those wrong.
func sortShort(list []uint32) {
	const mostSwept = 12
	if len(list) > mostSwept {
		slices.Sort(list)
		return
	}
	for i := 1; i < len(list); i++ {
		carried := list[i]
		for k, value := range list[:i] {
			list[k], carried = min(value, carried), max(value, carried)
		}
		list[i] = carried
	}
}

func claimOf(b *layout.Bound) int {
	switch {
	case b.Traits&layout.TraitSurface != 0:
		return 0
	case b.Kind == layout.BodyDynamic:
		return 2
	}
	return 1
}

func canMeet(a, b *layout.Bound) bool {
	either := a.Traits | b.Traits
	if either&layout.TraitSensor != 0 {
		return a.Traits&b.Traits&(layout.TraitSensor|layout.TraitSurface) == 0 && max(a.Kind, b.Kind) > layout.BodyStatic
	}
	return max(a.Kind, b.Kind) == layout.BodyDynamic && either&(layout.TraitAsleep|layout.TraitRestless) != layout.TraitAsleep
}

func (s *store) appendIfAllowed(pairs []pair, one, other uint32) []pair {
	a, b := min(one, other), max(one, other)
	p, q := &s.Bounds[a], &s.Bounds[b]
	if (q.Kind != layout.BodyDynamic || q.Traits&layout.TraitSurface != 0) && claimOf(p) > claimOf(q) {
		a, b, p, q = b, a, q, p
	}
	if !canMeet(p, q) || p.Body == q.Body || p.Layer&q.Mask == 0 || q.Layer&p.Mask == 0 || s.IsExcluded(p.Body, q.Body) {
		return pairs
	}
	return append(pairs, pair{a, b})
}
