package cpuref

import (
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) countOffspring(i int) {
	if i == 0 {
		s.counters.Coarse = s.counters.Pairs
	}
	coarse := layout.Coarse{A: s.pairsA[i], B: s.pairsB[i], Node: s.pairNodes[i]}
	s.coarsePairs[i], s.offspring[i] = coarse, 1
	if depthOf(coarse.Node) == 0 {
		return
	}
	search, count := s.searchOf(&coarse), uint32(0)
	for node := s.nextNear(&search, coarse.Node); node != layout.None; node = s.nextNear(&search, nodeAfter(node, coarse.Node)) {
		count++
	}
	s.offspring[i] = count
}
