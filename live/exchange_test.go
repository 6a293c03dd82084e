package live_test

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/live"
)

// mixed has an environment object first, and a cube that lands on it.
var mixed = configure(
	object(`"asset_name": "large_cube", "object_type": "environment", "position": [0.1234567890123, 0, -1.6], "orientation": [0.1, 0, 0]`),
	object(`"mass": 2.5, "restitution": 0.1, "friction": 0.9`),
	object(`"object_type": "environment", "position": [5, 5, 5]`),
	object(`"asset_name": "small_sphere", "position": [3, 0, 0]`),
)

func TestTheWholeExchange(t *testing.T) {
	c := serve(t, live.Options{}).connect().send(mixed)
	metadata := c.expect("metadata")
	if want := []body{
		{1, 3, "large_cube", 10, 0.8, 0.5, true}, {2, 1, "unit_cube", 2.5, 0.1, 0.9, false},
		{3, 1, "unit_cube", 10, 0.8, 0.5, true}, {4, 7, "small_sphere", 10, 0.8, 0.5, false},
	}; !slices.Equal(metadata.Bodies, want) {
		t.Errorf("got the bodies %+v, want %+v", metadata.Bodies, want)
	}
	var used []string
	for _, a := range metadata.Assets {
		used = append(used, a.Name)
	}
	if !slices.Equal(used, []string{"unit_cube", "large_cube", "small_sphere"}) {
		t.Errorf("got the assets %q", used)
	}

	frames, complete := c.send(`{"type": "start", "timestep_ms": 10, "duration_s": 0.29}`).framesUntil("complete")
	c.expectClose(websocket.StatusNormalClosure)
	if len(frames) != 30 || complete.TotalFrames != 30 {
		t.Fatalf("got %d frames and %s", len(frames), complete.raw)
	}
	environment := []state{
		{BodyID: 1, AssetID: 3, IsEnvironment: true, Position: vector{0.1234567890123, 0, -1.6}, Orientation: quaternion{W: math.Cos(0.05), Y: math.Sin(0.05)}},
		{BodyID: 3, AssetID: 1, IsEnvironment: true, Position: vector{5, 5, 5}, Orientation: quaternion{W: 1}},
		{BodyID: 0, AssetID: 0, IsEnvironment: true, Position: vector{0, 0, -60}, Orientation: quaternion{W: 1}},
	}
	for i, f := range frames {
		cube, ball := f.States[0], f.States[1]
		if f.FrameID != i || f.Time != float64(i)/100 || !slices.Equal(f.States[2:], environment) ||
			cube.BodyID != 2 || cube.AssetID != 1 || cube.IsEnvironment || ball.BodyID != 4 || ball.AssetID != 7 || ball.IsEnvironment {
			t.Fatalf("frame %d is %+v", i, f)
		}
	}
	if cube, ball := frames[29].States[0], frames[29].States[1]; cube.Position.Z < -0.2 || ball.Position.Z > -0.4 {
		t.Errorf("the cube should be held up, and the ball fall: %+v, %+v", cube, ball)
	}
}

func TestADefaultRunIsPacedThrough1876Frames(t *testing.T) {
	inFakeTime(t, live.Options{}, func(t *testing.T, s *site) {
		c := s.configured(oneCube).send(`{"type": "start"}`)
		began := time.Now()
		for i := range 1876 {
			f := c.expect("frame").Data
			if due := time.Duration(i) * 16 * time.Millisecond; f.FrameID != i || time.Since(began) != due || math.Abs(f.Time-due.Seconds()) > 1e-12 {
				t.Fatalf("frame %d came after %v as %+v", i, time.Since(began), f)
			}
		}
		if m := c.expect("complete"); m.TotalFrames != 1876 || m.Elapsed != 30 {
			t.Errorf("got %s", m.raw)
		}
	})
}

func TestStopEndsARunAtOnce(t *testing.T) {
	inFakeTime(t, live.Options{}, func(t *testing.T, s *site) {
		c := s.configured(oneCube).send(`{"type": "start", "timestep_ms": 1000}`)
		c.expect("frame")
		time.Sleep(123456 * time.Microsecond)
		if m := c.send(stop).expect("complete"); m.TotalFrames != 1 || m.Elapsed != 0.123 {
			t.Errorf("got %s", m.raw)
		}
		c.expectClose(websocket.StatusNormalClosure)
	})
}

func TestStopInPlaceOfStart(t *testing.T) {
	c := serve(t, live.Options{}).configured(oneCube)
	if m := c.send(stop).expect("complete"); m.TotalFrames != 0 || m.Elapsed != 0 {
		t.Errorf("got %s", m.raw)
	}
	c.expectClose(websocket.StatusNormalClosure)
}

func TestARunIgnoresUnknownMessages(t *testing.T) {
	inFakeTime(t, live.Options{}, func(t *testing.T, s *site) {
		c := s.configured(oneCube).send(`{"type": "start", "duration_s": 0.048}`)
		c.expect("frame")
		for _, text := range []string{`{"type": "dance"}`, `{`, `7`, oneCube, `{"type": "pause"}`, `{"type": "seek"}`} {
			c.sendRaw(text)
		}
		if frames, m := c.framesUntil("complete"); len(frames) != 3 || m.Elapsed != 0.048 {
			t.Errorf("got %d more frames and %s", len(frames), m.raw)
		}
	})
}

func TestBothBackEndsSendTheSameFrames(t *testing.T) {
	backend, err := gpu.Open()
	if err != nil {
		t.Fatalf("%v; install Mesa with scripts/install-packages.sh run", err)
	}
	t.Cleanup(func() { check(t, backend.Close()) })
	const start = `{"type": "start", "duration_s": 0.25}`
	onGPU, onCPU := serveBackend(t, backend, live.Options{}).run(mixed, start), serve(t, live.Options{}).run(mixed, start)
	if len(onGPU) != 16 || !reflect.DeepEqual(onGPU, onCPU) {
		t.Errorf("the GPU sent %+v, and the CPU %+v", onGPU, onCPU)
	}
}
