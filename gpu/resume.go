//go:build cgo && !darwin

package gpu

import (
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/glsl"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// firstStamp has the bits of a NaN, so it is no float and no index that another buffer of the arena has left there.
const firstStamp = 0xff800001

// runToTheEnd runs the search for impacts, and then the threads that left a resume point until none does. Only a
// driver that cuts loops short waits for the counters here.
func (s *store) runToTheEnd(k *device.Kernel) {
	s.device.stamps = max(s.device.stamps+1, firstStamp)
	if s.job.Params.Detouring != 0 {
		s.use(k, s.device.stamps, 0)
		s.dispatchOver(k.Over)
	} else {
		s.use(glsl.ScreenColliders, 0, 0)
		s.dispatchOver(k.Over)
		planned()
		s.use(k, s.device.stamps, 0)
		s.dispatchPlanned(glsl.GuardDispatch, s.job.Params.ActiveColliders)
	}
	for counters := &s.blocks.counters; s.device.compiler.guardsLoops; {
		if s.finish(); counters.Halted != 0 || counters.CutShort == 0 || counters.CutShort&glsl.CutForGood != 0 {
			return
		}
		counters.CutShort = 0
		s.counters.write(0, layout.WordsOf(counters))
		for lane := range glsl.Lanes {
			s.use(k, s.device.stamps, lane+1)
			s.dispatchOver(k.Over)
		}
	}
}
