package cpuref

import (
	"sync/atomic"
)

func (s *store) rouse(body uint32) {
	if island := s.velocities[body].Island; island != 0 && atomic.SwapUint32(&s.alarms[island-1], 1) == 0 {
		atomic.StoreUint32(&s.counters.Roused, 1)
	}
}
