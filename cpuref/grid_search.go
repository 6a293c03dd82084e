package cpuref

import (
	"math/bits"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// search is the working memory of one chunk of entries, and the pairs that it found.
type search struct {
	runs       []run
	candidates int // in those
	met        []uint32
	pairs      []pair
	_          [64]byte // the next may be another thread's
}

// searchEntries searches the grid for its entries, and elsewhere, if that is given, for as many of its members. It only
// counts the pairs once they cannot fit, and gives up once they never could.
func (s *store) searchEntries(first, end int, elsewhere func(s *store, mine *search, member int)) {
	g := &s.grid
	mine, reported := &g.searches[first/chunkSize], 0
	mine.pairs = mine.pairs[:0]
	for i := first; i < end; i++ {
		e := g.entries.at(uint32(i))
		for _, other := range s.meet(mine, &g.cells, &e, s.levelsFor(&e), true) {
			mine.pairs = s.appendIfAllowed(mine.pairs, e.collider, other)
		}
		if elsewhere != nil {
			elsewhere(s, mine, i)
		}
		if len(mine.pairs)-reported < 16*chunkSize && i+1 < end {
			continue
		}
		counted := g.counted.Add(int64(len(mine.pairs) - reported))
		if counted > int64(s.Params.PairLimit) {
			break
		}
		if counted > int64(s.Params.PairCapacity) {
			mine.pairs = mine.pairs[:0]
		}
		reported = len(mine.pairs)
	}
}

// meet lists the colliders of some levels whose bounds meet an entry's, which may be a member of that grid.
func (s *store) meet(mine *search, g *cells, e *entry, levels uint64, member bool) []uint32 {
	mine.runs, mine.candidates = mine.runs[:0], 0
	for ; levels != 0; levels &= levels - 1 {
		g.listRuns(mine, e, uint32(bits.TrailingZeros64(levels)), member)
	}
	mine.met = slices.Grow(mine.met[:0], mine.candidates+lanes)
	return mine.met[:s.sift(&g.entries, &e.box, mine.runs, &mine.met[:1][0])]
}

// levelsFor has a bit for each level that an entry looks into.
func (s *store) levelsFor(e *entry) uint64 {
	g, notFiner := &s.grid, uint64(layout.None<<(e.level%layout.GridLevels))
	switch {
	case e.level%layout.AllLevels >= layout.GridLevels:
		return g.seeking & (notFiner << 1)
	case g.seeking != 0 && isSeeker(&s.Bounds[e.collider]):
		return g.occupied & (notFiner | notFiner<<layout.GridLevels)
	}
	return g.occupied & notFiner
}

// listRuns adds the rows of a level that an entry can reach. Among its peers a member takes half, and they the other half.
func (g *cells) listRuns(to *search, e *entry, level uint32, member bool) {
	l := &g.levels[level]
	if e.misses(&l.cover.low, &l.cover.high) {
		return
	}
	var low, high, home cell
	if !l.isFew() {
		low, high, home = l.cellOf(e.low.Sub(l.size)), l.cellOf(e.high), l.cellOf(e.low)
	}
	level += e.level &^ (layout.AllLevels - 1)
	below, y := uint32(anyCollider), low.y
	if member && level == e.level {
		below, y, low.z = e.collider, home.y, home.z
	}
	buckets, runs, candidates := uint32(len(g.starts)-1), to.runs, to.candidates
	length := min(uint32(high.x-low.x+1), buckets)
	for z := low.z; z <= high.z; z++ {
		for ; y <= high.y; y++ {
			row := cell{low.x, y, z}
			first := g.bucketOf(row, level)
			r := run{g.starts[first], g.starts[min(first+length, buckets)], level, row.rowKey(), below}
			runs, candidates, below = append(runs, r), candidates+int(r.end-r.first), anyCollider
			if first+length > buckets {
				r.first, r.end = 0, g.starts[first+length-buckets]
				runs, candidates = append(runs, r), candidates+int(r.end)
			}
		}
		y = low.y
	}
	to.runs, to.candidates = runs, candidates
}
