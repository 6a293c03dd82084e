package cpuref

import "github.com/gpusim/gpusim/internal/layout"

// islands groups the constraints that dynamic bodies connect.
type islands struct {
	parents     []uint32 // by constraint, a forest
	starts      []uint32 // by the constraint that is an island's root; others have none
	constraints []uint32
}

func (l *islands) rootOf(constraint uint32) uint32 {
	for l.parents[constraint] != constraint {
		l.parents[constraint] = l.parents[l.parents[constraint]]
		constraint = l.parents[constraint]
	}
	return constraint
}

// findIslands serves the exact solver.
func (s *store) findIslands() {
	l, count := &s.islands, layout.InUse(layout.PerConstraint, &s.params, &s.counters)
	l.parents, l.starts, l.constraints = sized(l.parents, count), sized(l.starts, count+1), sized(l.constraints, count)
	for i := range l.parents {
		l.parents[i] = uint32(i)
	}
	for body := range s.params.Bodies {
		links := s.links[s.linkStarts[body]:s.linkStarts[body+1]]
		for _, link := range links {
			l.parents[l.rootOf(link>>1)] = l.rootOf(links[0] >> 1)
		}
	}
	clear(l.starts)
	for i := range uint32(count) {
		root := l.rootOf(i)
		l.starts[root]++
		s.counters.LargestIsland = max(s.counters.LargestIsland, l.starts[root])
	}
	accumulate(l.starts)
	for i := count - 1; i >= 0; i-- {
		root := l.rootOf(uint32(i))
		l.starts[root]--
		l.constraints[l.starts[root]] = uint32(i)
	}
}
