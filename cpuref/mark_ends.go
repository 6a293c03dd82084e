package cpuref

import (
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) markEnds(i int) {
	touch, count := &s.touches[i], s.counters.Manifolds
	mark := &s.marks[2*int(count)+i]
	*mark = 0
	now := min(s.findManifold(touch.A, touch.B, touch.Triangle, count), s.findManifold(touch.B, touch.A, touch.Triangle, count))
	if now == layout.None || s.reports[now] == 0 || (s.anchors[now].Flags&layout.FlagSensors != 0) != (touch.Sensors != 0) {
		*mark = 1
	}
}
