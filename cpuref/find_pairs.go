package cpuref

import (
	"math/bits"
	"slices"

	"github.com/gpusim/gpusim/internal/layout"
)

// findPairs is stage 4: every pair of overlapping bounds that the filters allow, sorted.
func (s *store) findPairs() {
	g := &s.grid
	g.build(s.bounds[:s.params.Colliders])
	s.fillExclusions()
	chunks := (len(g.entries) + chunkSize - 1) / chunkSize
	for len(g.found) < chunks {
		g.found = append(g.found, nil)
	}
	g.counted.Store(0)
	s.spread(len(g.entries), (*store).searchEntries)
	s.counters.Pairs = uint32(min(g.counted.Load(), int64(s.params.PairLimit)+1))
	if s.counters.Pairs > s.params.PairCapacity {
		return
	}

	starts := s.pairStarts[:s.params.Colliders+1]
	clear(starts)
	for _, pairs := range g.found[:chunks] {
		for _, p := range pairs {
			starts[p.b]++
		}
	}
	s.noteLongest(starts)
	accumulate(starts)
	for _, pairs := range g.found[:chunks] {
		for _, p := range pairs {
			starts[p.b]--
			s.pairsA[starts[p.b]] = p.a
		}
	}
	s.spread(int(s.params.Colliders), (*store).sortPairs)
}

func (s *store) sortPairs(first, end int) {
	for b := first; b < end; b++ {
		from, to := s.pairStarts[b], s.pairStarts[b+1]
		slices.Sort(s.pairsA[from:to])
		for k := from; k < to; k++ {
			s.pairsB[k] = uint32(b)
		}
	}
}

// searchEntries only counts the pairs once they cannot fit, and gives up once they never could.
func (s *store) searchEntries(first, end int) {
	g := &s.grid
	pairs, reported := g.found[first/chunkSize][:0], 0
	for i := first; i < end; i++ {
		for rest := g.occupied >> g.entries[i].level << g.entries[i].level; rest != 0; rest &= rest - 1 {
			pairs = s.searchLevel(pairs, &g.entries[i], uint32(bits.TrailingZeros32(rest)))
		}
		if len(pairs)-reported < 16*chunkSize && i+1 < end {
			continue
		}
		counted := g.counted.Add(int64(len(pairs) - reported))
		if counted > int64(s.params.PairLimit) {
			break
		}
		if counted > int64(s.params.PairCapacity) {
			pairs = pairs[:0]
		}
		reported = len(pairs)
	}
	g.found[first/chunkSize] = pairs
}

func (s *store) searchLevel(pairs []pair, e *entry, level uint32) []pair {
	g := &s.grid
	l, buckets := &g.levels[level], uint32(len(g.starts)-1)
	low, high, home := l.cellOf(e.low.Sub(l.size)), l.cellOf(e.high), l.cellOf(e.low)
	peers := level == e.level
	if peers {
		low.z = home.z
	}
	for z := low.z; z <= high.z; z++ {
		for y := low.y; y <= high.y; y++ {
			if peers && z == home.z && y < home.y {
				continue
			}
			below := layout.None
			if peers && z == home.z && y == home.y {
				below = e.collider
			}
			row := cell{low.x, y, z}
			first := g.bucketOf(row, level)
			end := first + min(uint32(high.x-low.x+1), buckets)
			pairs = s.searchRun(pairs, e, g.entries[g.starts[first]:g.starts[min(end, buckets)]], level, row, below)
			if end > buckets {
				pairs = s.searchRun(pairs, e, g.entries[:g.starts[end-buckets]], level, row, below)
			}
		}
	}
	return pairs
}

// searchRun checks the row of each overlapping entry, since other rows may share these buckets.
func (s *store) searchRun(pairs []pair, e *entry, run []entry, level uint32, row cell, below uint32) []pair {
	for k := range run {
		o := &run[k]
		if o.low.X > e.high.X || e.low.X > o.high.X || o.low.Y > e.high.Y || e.low.Y > o.high.Y ||
			o.low.Z > e.high.Z || e.low.Z > o.high.Z || o.level != level || o.collider >= below {
			continue
		}
		if c := s.grid.levels[level].cellOf(o.low); c.y != row.y || c.z != row.z {
			continue
		}
		a, b := min(e.collider, o.collider), max(e.collider, o.collider)
		if s.bounds[b].Kind != layout.BodyDynamic {
			a, b = b, a
		}
		if p, q := &s.bounds[a], &s.bounds[b]; q.Kind == layout.BodyDynamic && p.Body != q.Body && p.Layer&q.Mask != 0 && q.Layer&p.Mask != 0 &&
			!s.isExcluded(p.Body, q.Body) {
			pairs = append(pairs, pair{a, b})
		}
	}
	return pairs
}
