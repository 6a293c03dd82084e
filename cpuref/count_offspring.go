package cpuref

import (
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) setAside(i int) (below bool) {
	if i == 0 {
		s.counters.Coarse = s.counters.Pairs
	}
	s.coarsePairs[i], s.offspring[i] = layout.Coarse{A: s.pairsA[i], B: s.pairsB[i], Node: s.pairNodes[i]}, 1
	return depthOf(s.pairNodes[i]) > 0
}

func (s *store) countBelow(i uint32) (count uint32) {
	for d := s.descentOf(&s.coarsePairs[i]); d.node != layout.None; {
		found := s.descendOnce(&d)
		count += found - found>>1 - found>>2 - found>>3 // its number of bits
	}
	return count
}

func (s *store) countOffspring(i int) {
	if s.setAside(i) {
		s.offspring[i] = s.countBelow(uint32(i))
	}
}
