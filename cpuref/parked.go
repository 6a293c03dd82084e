package cpuref

import (
	"math/bits"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// neighbourhood is the leaves of a parked tree that meet a box. It serves any bound inside that box, so a
// collider that moves slowly seldom walks the tree.
type neighbourhood struct {
	box    box
	count  uint32 // more than there is room for, if they did not fit
	leaves [7]uint32
}

// roomShare of a bound's greatest edge lies around it in a new neighbourhood.
const roomShare = 1.0 / 16

func (n *neighbourhood) covers(b *layout.Bound) bool {
	return !n.box.low.AnyAbove(b.Low) && !b.High.AnyAbove(n.box.high)
}

// prepareNeighbourhoods gives each member of the grid one in each tree. A new one is a point, and so covers no bound.
func (s *store) prepareNeighbourhoods() {
	for _, home := range [...]uint32{layout.HomeStatic, layout.HomeSleepers} {
		list := &s.grid.neighbourhoods[home]
		if missing := len(s.grid.members) - len(*list); missing > 0 && s.BvhOf(home).Leaves > 0 {
			*list = append(*list, make([]neighbourhood, missing)...)
		}
	}
}

// searchParked appends the pairs that a member of the grid has with parked colliders.
func (s *store) searchParked(found *search, member int) {
	collider := s.grid.members[member]
	mine := &s.Bounds[collider]
	e := boxOf(mine)
	for rest := s.SearchedHomes(mine); rest != 0; rest &= rest - 1 {
		home := uint32(bits.TrailingZeros32(rest))
		meet := func(other uint32) {
			if theirs := &s.Bounds[other]; s.Homes[other] == home && !e.misses(&theirs.Low, &theirs.High) {
				found.pairs = s.appendIfAllowed(found.pairs, collider, other)
			}
		}
		n := &s.grid.neighbourhoods[home][member]
		if !n.covers(mine) {
			s.survey(n, home, mine)
		}
		if int(n.count) > len(n.leaves) {
			s.walk(home, &e, mine.Mask, func(other uint32) bool { meet(other); return true })
			continue
		}
		for _, other := range n.leaves[:n.count] {
			meet(other)
		}
	}
}

func (s *store) survey(n *neighbourhood, home uint32, b *layout.Bound) {
	room := f.Splat3(f.Mul(b.High.Sub(b.Low).Greatest(), roomShare))
	n.box.low, n.box.high, n.count = b.Low.Sub(room), b.High.Add(room), 0
	s.walk(home, &n.box, layout.None, func(other uint32) bool {
		if n.count++; int(n.count) > len(n.leaves) {
			return false
		}
		n.leaves[n.count-1] = other
		return true
	})
}

// walk visits the leaves that meet a box and a mask, for as long as visit holds.
func (s *store) walk(home uint32, within *box, mask uint32, visit func(collider uint32) bool) {
	tree := s.BvhOf(home)
	nodes := s.Nodes[tree.First:][:2*tree.Leaves]
	for at := uint32(1); at != 0; {
		node := &nodes[at]
		near := !within.misses(&node.Low, &node.High) && node.Layers&mask != 0
		if near && at < tree.Leaves {
			at *= 2
			continue
		}
		if near && !visit(node.Collider) {
			return
		}
		at = kernels.SkipSubtree(at, 1)
	}
}
