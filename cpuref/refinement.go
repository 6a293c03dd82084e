package cpuref

import (
	f "github.com/gpusim/gpusim/internal/fmath"
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) searchOf(coarse *layout.Coarse) meshSearch {
	b := &s.placements[coarse.B]
	near, extent := approachOf(&s.placements[coarse.A], b), b.HalfSize
	if b.Shape != layout.ShapeSphere {
		extent = near.axes.Extent(b.HalfSize).Min(f.Splat3(b.Radius))
	}
	return searchAround(s.colliders[coarse.A].Data, coarse.Node, max(depthOf(coarse.Node), layout.RefineLevels)-layout.RefineLevels,
		near.apart, extent.Add(f.Splat3(layout.Margin+near.sweep)), near.velocity.Scale(s.params.Timestep))
}
