package cpuref

import (
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) findManifold(a, b uint32) uint32 {
	span := s.owned[b]
	end := min(span.End, s.params.OldManifolds)
	low, high := span.Start, end
	for low < high {
		if middle := (low + high) >> 1; s.anchors[middle].A < a {
			low = middle + 1
		} else {
			high = middle
		}
	}
	if low >= end || s.anchors[low].A != a || s.anchors[low].B != b {
		return layout.None
	}
	return low
}

func (s *store) impactFlag(m *layout.Manifold, p *plane, a, b *layout.Placed) uint32 {
	opening := openingOf(m, p, relativeTo(m, a.Linear, a.Angular, b.Linear, b.Angular))
	if opening.Least() >= -layout.ImpactSpeed {
		return 0
	}
	ahead := m.Gap.Add(opening.Scale(s.params.Timestep)).Array()
	for k, speed := range opening.Array() {
		if speed < -layout.ImpactSpeed && ahead[k] <= -layout.Tiny {
			return layout.FlagImpact
		}
	}
	return 0
}
