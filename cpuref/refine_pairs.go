package cpuref

import (
	"math/bits"

	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) firstOffspring(i uint32) uint32 {
	if i == 0 {
		return 0
	}
	return s.offspring[i-1]
}

func (s *store) nameOffspring(i uint32) (below bool) {
	coarse := &s.coarsePairs[i]
	for pair := s.firstOffspring(i); pair < s.offspring[i]; pair++ {
		s.pairsA[pair], s.pairsB[pair], s.pairNodes[pair] = coarse.A, coarse.B, coarse.Node
	}
	return depthOf(coarse.Node) > 0
}

func (s *store) listBelow(i uint32) {
	pair := s.firstOffspring(i)
	for d := s.descentOf(&s.coarsePairs[i]); d.node != layout.None; {
		child := firstChildOf(d.node)
		for found := s.descendOnce(&d); found != 0; found &= found - 1 {
			s.pairNodes[pair] = child + uint32(bits.TrailingZeros32(found))
			pair++
		}
	}
}

func (s *store) refinePairs(i int) {
	if s.nameOffspring(uint32(i)) {
		s.listBelow(uint32(i))
	}
}
