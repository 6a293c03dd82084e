package cpuref

import (
	"sync/atomic"

	f "github.com/gpusim/gpusim/internal/fmath"
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) isUneasy(body uint32) bool {
	v := &s.velocities[body]
	if s.bodies[body].Kind == layout.BodyDynamic {
		return v.Calm < s.params.SleepSteps
	}
	return v.Calm == 0 || v.Linear != f.Vec3{} || v.Angular != f.Vec3{}
}

func (s *store) holdAwake(body uint32) {
	if alarm := &s.alarms[s.labels[body]]; atomic.LoadUint32(alarm) == 0 {
		atomic.StoreUint32(alarm, 1)
	}
}

func (s *store) keepAwake(i int) {
	if a, b := s.bondAt(uint32(i)); b != layout.None && (s.isUneasy(a) || s.isUneasy(b)) {
		s.holdAwake(a)
		s.holdAwake(b)
	}
}
