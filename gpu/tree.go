//go:build cgo && !darwin

package gpu

import (
	"math/bits"

	"github.com/gpusim/gpusim/internal/glsl"
	"github.com/gpusim/gpusim/internal/layout"
)

// sortLeaves takes an even number of passes, so that the last one writes layout.Leaves.
func (s *store) sortLeaves() {
	leaves := s.job.Params.Colliders
	from, to := layout.Leaves, glsl.SpareLeaves
	for run := uint32(1); run < leaves || from != layout.Leaves; run *= 2 {
		s.use(glsl.MergeLeaves, 0, run, from, to)
		s.dispatch(leaves)
		from, to = to, from
	}
}

func (s *store) joinNodes() {
	for end := s.job.Params.Colliders; end > 1; {
		first := uint32(1) << (bits.Len32(end-1) - 1)
		s.use(glsl.JoinLevel, end-first, first)
		s.dispatch(end - first)
		end = first
	}
}
