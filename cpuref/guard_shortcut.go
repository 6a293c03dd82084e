package cpuref

import (
	f "github.com/gpusim/gpusim/internal/fmath"
	"github.com/gpusim/gpusim/internal/layout"
)

// ifNearObstacles spares a guard the colliders that it would find nothing for, at a third of its cost:
// those that are centred on their body, and clear of the top of the tree however they turn.
func ifNearObstacles(guard func(*store, int)) kernel {
	return func(s *store, first, end int) {
		if s.params.Detouring != 0 {
			for i := first; i < end; i++ {
				guard(s, i)
			}
			return
		}
		top, colliders := s.swaths[:min(s.params.Obstacles, 8)], s.colliders[first:end]
		for i := range colliders {
			c := &colliders[i]
			if c.Offset != (f.Vec3{}) || meetsAny(top, &s.paths[c.Body].Position, &s.poses[c.Body].Position, girthOf(c)) {
				guard(s, first+i)
			}
		}
	}
}

func meetsAny(swaths []layout.Swath, from, to *f.Vec3, reach float32) bool {
	misses := func(from, to, low, high float32) bool {
		return from-high > reach && to-high > reach || low-from > reach && low-to > reach
	}
	for i := range swaths {
		low, high := &swaths[i].Low, &swaths[i].High
		if !misses(from.Y, to.Y, low.Y, high.Y) && !misses(from.X, to.X, low.X, high.X) && !misses(from.Z, to.Z, low.Z, high.Z) {
			return true
		}
	}
	return false
}
