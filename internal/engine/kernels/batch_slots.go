package kernels

import "github.com/gpusim/gpusim/internal/engine/layout"

// CopyOf is the copy of a batch that an index belongs to.
func (s *State) CopyOf(index uint32) uint32 {
	if s.Params.MoreCopies == 0 {
		return 0
	}
	return index % (s.Params.MoreCopies + 1)
}

// SlotOf is what an index would be in its world alone.
func (s *State) SlotOf(index uint32) uint32 {
	if s.Params.MoreCopies == 0 || index == layout.None {
		return index
	}
	return index / (s.Params.MoreCopies + 1)
}

// InCopy is the inverse of those two.
func (s *State) InCopy(slot, which uint32) uint32 { return slot*(s.Params.MoreCopies+1) + which }

// The step number of the copy that a body or a collider is in.
func (s *State) stepOfCopy(index uint32) uint32 {
	return s.Params.Phase + s.Counters.Steps + s.Phases[s.CopyOf(index)]
}
