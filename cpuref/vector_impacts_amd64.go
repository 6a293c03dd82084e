//go:build !purego

package cpuref

import "github.com/gpusim/gpusim/internal/engine/layout"

//go:noescape
func isPlainlyClearVector(s *store, first, end int, questions, answers *uint32)

// findImpactsOfLimbs sifts the colliders first, in a world of robots on their ground: their limbs are fast, and seldom meet it.
func (s *store) findImpactsOfLimbs(first, end int) {
	if s.Params.Joints == 0 || !s.HasFewObstacles() || end-first > chunkSize {
		s.findImpacts(first, end)
		return
	}
	var room, answers [chunkSize]uint32
	colliders := room[:0]
	for i := first; i < end; i++ {
		if s.Bounds[i].Kind == layout.BodyDynamic {
			colliders = append(colliders, uint32(i))
		}
	}
	if len(colliders) > 0 {
		isPlainlyClearVector(s, 0, padded(colliders), &room[0], &answers[0])
	}
	for n, i := range colliders {
		if answers[n] == 0 {
			s.FindImpactsNearObstacles(i, i+1)
		}
	}
}
