package kernels

import "github.com/gpusim/gpusim/internal/engine/layout"

// The CPU runs AdoptManifolds in two halves, so that the second has eight rows side by side.

// CopyContacts is the first, for a run of pairs. It returns the rows that they fill.
func (s *State) CopyContacts(first, end int) (firstRow, endRow int) {
	for i := first; i < end; i++ {
		if s.Verdicts[i] != layout.PairApart {
			s.adopt(s.Ranks[i]-1, &s.Contacts[i])
		}
	}
	return int(s.Ranks[first] - s.Verdicts[first]), int(s.Ranks[end-1])
}

// PushFirst is the second.
func (s *State) PushFirst(row uint32) {
	s.Pushes[row] = s.firstPushOf(&s.Anchors[row], &s.Manifolds[row], &s.Impulses[row])
}
