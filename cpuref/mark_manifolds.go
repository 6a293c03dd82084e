package cpuref

import (
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) wasTouching(a, b uint32) bool {
	low, high := uint32(0), s.params.OldTouches
	for low < high {
		middle := (low + high) >> 1
		switch touch := &s.touches[middle]; {
		case touch.B == b && touch.A == a:
			return true
		case touch.B < b || touch.B == b && touch.A < a:
			low = middle + 1
		default:
			high = middle
		}
	}
	return false
}

func (s *store) reportOf(i int) (report uint32) {
	anchor, m := &s.anchors[i], &s.manifolds[i]
	if s.params.Events == layout.EventsWatched && (s.colliders[anchor.A].Traits|s.colliders[anchor.B].Traits)&layout.TraitWatched == 0 {
		return 0
	}
	a, b, p := &s.seens[m.BodyA], &s.seens[m.BodyB], planeOf(m.Normal)
	gap := m.Gap.Add(openingOf(m, &p, relativeTo(m, a.Moved, a.Turned, b.Moved, b.Turned)))
	load := s.tallies[i].Load
	meets := load > 0 || gap.Min(m.Gap).Least() <= -layout.Tiny
	if !meets && gap.Least() > layout.TouchGap {
		return 0
	}
	if load > s.params.MinImpulse {
		report = layout.ReportContact
	}
	switch {
	case s.wasTouching(anchor.A, anchor.B) || s.wasTouching(anchor.B, anchor.A):
		return report | layout.ReportTouching
	case meets:
		return report | layout.ReportTouching | layout.ReportBegin
	}
	return 0
}

func (s *store) markManifolds(i int) {
	report := s.reportOf(i)
	s.reports[i], s.marks[i] = report, report&layout.ReportTouching
	s.marks[int(s.counters.Manifolds)+i] = min(report&^layout.ReportTouching, 1)
}
