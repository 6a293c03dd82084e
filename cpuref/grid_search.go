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
}

// searchEntries searches the grid for its entries, and the parked trees for as many of its members. It only
// counts the pairs once they cannot fit, and gives up once they never could.
func (s *store) searchEntries(first, end int) {
	g := &s.grid
	mine, reported := g.searches[first/chunkSize], 0
	mine.pairs = mine.pairs[:0]
	anyParked := s.Params.StaticLeaves+s.Params.SleeperLeaves > 0
	for i := first; i < end; i++ {
		s.searchGrid(&mine, uint32(i))
		if anyParked {
			mine.pairs = s.searchParked(mine.pairs, i)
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
	g.searches[first/chunkSize] = mine
}

func (s *store) searchGrid(mine *search, i uint32) {
	g := &s.grid
	e := g.entries.at(i)
	mine.runs, mine.candidates = mine.runs[:0], 0
	for rest := s.levelsFor(&e); rest != 0; rest &= rest - 1 {
		g.listRuns(mine, &e, uint32(bits.TrailingZeros64(rest)))
	}
	mine.met = slices.Grow(mine.met[:0], mine.candidates+lanes)
	for _, other := range mine.met[:s.sift(&e.box, mine.runs, &mine.met[:1][0])] {
		mine.pairs = s.appendIfAllowed(mine.pairs, e.collider, other)
	}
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

// listRuns adds the rows of a level that an entry can reach. Among its peers it takes half, and they the other half.
func (g *grid) listRuns(to *search, e *entry, level uint32) {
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
	if level == e.level {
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
