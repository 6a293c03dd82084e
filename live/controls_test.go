package live_test

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/gpusim/gpusim/live"
)

func seek(frame int) string { return fmt.Sprintf(`{"type": "seek", "frame_id": %d}`, frame) }

// 1,100 steps are more than the first snapshots cover, so some have been dropped.
func TestSeekingRepeatsAnyFrameExactly(t *testing.T) {
	inFakeTime(t, live.Options{}, func(t *testing.T, s *site) {
		c := s.configured(mixed).send(`{"type": "start", "timestep_ms": 2, "duration_s": 2.2, "controls": true}`)
		frames, paused := c.framesUntil("paused")
		if len(frames) != 1101 || !paused.AtEnd {
			t.Fatalf("got %d frames and %s", len(frames), paused.raw)
		}
		for _, id := range []int{0, 1100, 17, 18, 18, 1024, 1023, 500, 1090} {
			got, paused := c.send(seek(id)).framesUntil("paused")
			if !reflect.DeepEqual(got, frames[id:id+1]) || paused.FrameID != id || paused.AtEnd != (id == 1100) {
				t.Fatalf("seeking %d gave %+v and %s", id, got, paused.raw)
			}
		}
		if got, _ := c.send(`{"type": "resume"}`).framesUntil("paused"); !reflect.DeepEqual(got, frames[1091:]) {
			t.Errorf("after a rewind, the run went on as %+v", got)
		}
		c.send(stop).expect("complete")
	})
}

func TestPauseHoldsTheWorld(t *testing.T) {
	inFakeTime(t, live.Options{}, func(t *testing.T, s *site) {
		c := s.configured(oneCube).send(`{"type": "start", "every": 4, "controls": true}`)
		if first, second := c.expect("frame").Data, c.expect("frame").Data; first.FrameID != 0 || second.FrameID != 4 {
			t.Fatalf("got the frames %d and %d", first.FrameID, second.FrameID)
		}
		time.Sleep(20 * time.Millisecond)
		if frames, paused := c.send(`{"type": "pause"}`).framesUntil("paused"); len(frames) != 1 || frames[0].FrameID != 5 || paused.FrameID != 5 {
			t.Fatalf("got %+v and %s", frames, paused.raw)
		}
		time.Sleep(time.Minute)
		if _, paused := c.send(seek(900)).framesUntil("paused"); paused.FrameID != 5 {
			t.Errorf("seeking the future gave %s", paused.raw)
		}
		resumed := time.Now()
		if f := c.send(`{"type": "resume"}`).expect("frame").Data; f.FrameID != 8 || time.Since(resumed) != 32*time.Millisecond {
			t.Errorf("frame %d came %v after resuming", f.FrameID, time.Since(resumed))
		}
		c.sendRaw(seek(-1)).expectRefusal("'frame_id' must be a whole number from 0 to 1875")
	})
}
