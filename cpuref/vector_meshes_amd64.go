//go:build !purego

package cpuref

import (
	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

func rootPairsVector(s *store, first, end int)

//go:noescape
func marksOfVector(s *store, first, end int, questions *uint32, answers *kernels.Marks)

// keptMarks saves refine_pairs a second descent. They lie in the contacts, which mean nothing until
// the narrowphase.
func (s *store) keptMarks(i int) *kernels.Marks {
	return (*kernels.Marks)(layout.Words(s.Contacts)[len(kernels.Marks{})*i:])
}

// countInEights gives lanes only to the pairs that have a tree to descend.
func (s *store) countInEights(first, end int) {
	var room [chunkSize]uint32
	var found [chunkSize]kernels.Marks
	pairs := room[:0]
	for i := first; i < end; i++ {
		switch {
		case !s.SetAside(uint32(i)):
			s.Offspring[i] = 1
		case kernels.IsCalm(s.PairNodes[i]):
			s.Offspring[i] = s.CountCalm(&s.CoarsePairs[i])
		default:
			pairs = append(pairs, uint32(i))
		}
	}
	if len(pairs) > 0 {
		marksOfVector(s, 0, padded(pairs), &room[0], &found[0])
	}
	for k, i := range pairs {
		*s.keptMarks(int(i)), s.Offspring[i] = found[k], kernels.CountOf(&found[k])
	}
}

func (s *store) refineFromMarks(first, end int) {
	for i := first; i < end; i++ {
		if coarse := &s.CoarsePairs[i]; kernels.Descends(coarse.Node) {
			s.ListOffspring(uint32(i), coarse, s.keptMarks(i))
		} else {
			s.RefinePairs(uint32(i))
		}
	}
}
