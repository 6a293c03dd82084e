package cpuref

import (
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) findManifold(a, b, count uint32) uint32 {
	span := s.owned[b]
	end := min(span.End, count)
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
