//go:build !purego

package cpuref

//go:noescape
func countBelowAVX2(s *store, first, end int, questions, answers *uint32)

//go:noescape
func listBelowAVX2(s *store, first, end int, questions, answers *uint32)

// countInEights gives lanes only to the pairs that have a tree to descend.
func (s *store) countInEights(first, end int) {
	var room, counts [chunkSize]uint32
	pairs := room[:0]
	for i := first; i < end; i++ {
		if s.setAside(i) {
			pairs = append(pairs, uint32(i))
		}
	}
	if len(pairs) > 0 {
		countBelowAVX2(s, 0, padded(pairs), &room[0], &counts[0])
	}
	for k, i := range pairs {
		s.offspring[i] = counts[k]
	}
}

func (s *store) refineInEights(first, end int) {
	var room [chunkSize]uint32
	pairs := room[:0]
	for i := uint32(first); i < uint32(end); i++ {
		if s.nameOffspring(i) {
			pairs = append(pairs, i)
		}
	}
	if len(pairs) > 0 {
		listBelowAVX2(s, 0, padded(pairs), &room[0], nil)
	}
}
