package scene_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/test/scenetest"
	"github.com/gpusim/gpusim/scene"
)

func TestAnEmitterScattersEvenlyByItsSeed(t *testing.T) {
	const count = 3000
	emit := func(seed int) map[uint64]gpusim.BodyDef {
		run := scenetest.Start(t, scenetest.Parse(t, fmt.Sprintf(`{"bodies": [], "inputs": [{"step": 0, "count": %d,
			"add": {"shape": {"type": "sphere", "radius": 0.1}, "position": [5, 0, 0]},
			"scatter": {"seed": %d, "position": [3, 0, 1], "velocity": [0, 2, 0], "angular_velocity": [0, 0, 4], "rotation": true}}]}`, count, seed)))
		if err := run.ApplyInputs(); err != nil {
			t.Fatal(err)
		}
		return scenetest.Bodies(run)
	}
	bodies := emit(1)
	if len(bodies) != count || emit(1)[7] != bodies[7] || emit(2)[7] == bodies[7] {
		t.Fatalf("there are %d bodies, or the seed does not decide them", len(bodies))
	}
	// Each of these is even between -1 and 1, as a component of a random direction is. They are independent.
	var sums [6]float64
	var products [6][6]float64
	for _, b := range bodies {
		values := [6]float32{(b.Position[0] - 5) / 3, b.Position[2], b.Velocity[1] / 2, b.AngularVelocity[2] / 4, b.Rotation.Rotate(mgl32.Vec3{0, 1, 0})[1], b.Rotation.Rotate(mgl32.Vec3{1, 0, 0})[2]}
		for i, v := range values {
			if mgl32.Abs(v) > 1.0001 || b.Position[1] != 0 {
				t.Fatalf("%+v is beyond the scatter", b.BodyState)
			}
			sums[i] += float64(v) / count
			for k, other := range values {
				products[i][k] += float64(v*other) / count
			}
		}
	}
	for i := range sums {
		products[i][i] -= 1.0 / 3
		for k := range sums {
			if math.Abs(sums[i]) > 0.04 || math.Abs(products[i][k]) > 0.025 {
				t.Errorf("value %d has the mean %.3f, and its covariance with %d is off by %.3f", i, sums[i], k, products[i][k])
			}
		}
	}
}

// Two drops come every 5 steps, and fall 4.9 m in 60. A bullet crosses the thin drain within one step.
const drainedRain = `{"bodies": [
	{"name": "drain", "type": "static", "sensor": true, "shape": {"type": "box", "size": [40, 0.01, 40]}, "position": [0, -4.95, 0]},
	{"name": "lift", "type": "kinematic", "shape": {"type": "sphere", "radius": 1}, "position": [15, -5, 0]},
	{"name": "bullet", "shape": {"type": "sphere", "radius": 0.01}, "position": [-15, 0, 0], "velocity": [0, -200, 0]}],
	"inputs": [{"step": 0, "body": "drain", "remove_inside": true}, {"step": 0, "until": 100, "body": "bullet", "force": [0, -1, 0]},
	{"step": 0, "until": 1000, "every": 5, "count": 2, "add": {"shape": {"type": "sphere", "radius": 0.05}, "mask": 1, "layer": 2},
	 "scatter": {"position": [5, 0, 5]}}]}`

func TestASensorRemovesWhatEntersAndTheRunResumes(t *testing.T) {
	hashOf := func(run *scene.Run) uint64 { return must(run.World().Hash()) }
	straight := scenetest.Advance(t, scenetest.Start(t, scenetest.Parse(t, drainedRain)), 203)
	bodies := scenetest.Bodies(straight)
	if len(bodies) != 2+2*12 || bodies[1].Name != "lift" || bodies[3+2*41-1].Shape == nil {
		t.Errorf("there are %d bodies; want the drain, the lift and the last second's drops", len(bodies))
	}
	for step := 58; step < 64; step++ {
		first := scenetest.Parse(t, drainedRain)
		first.Settings.Events.Enabled = step%2 == 0
		saved := new(gpusim.Snapshot)
		must(0, saved.UnmarshalBinary(must(must(scenetest.Advance(t, scenetest.Start(t, first), step).World().Save()).MarshalBinary())))
		rest := exported(t, scenetest.Parse(t, string(scenetest.JSON(t, scenetest.Parse(t, drainedRain)))))
		if err := rest.Resume(saved); err != nil {
			t.Fatal(err)
		}
		resumed := scenetest.Start(t, rest)
		if err := resumed.Steps(203 - step); err != nil || hashOf(resumed) != hashOf(straight) {
			t.Errorf("resumed at step %d, it has another hash (%v)", step, err)
		}
	}
	batch := scenetest.Parse(t, drainedRain)
	batch.Copies = 2
	if _, err := batch.Start(cpuref.New()); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("a batch gives %v", err)
	}
}

func TestQueuedStepsStopForAnEmitter(t *testing.T) {
	text := strings.Replace(drainedRain, `{"step": 0, "body": "drain", "remove_inside": true}, {"step": 0, "until": 100, "body": "bullet", "force": [0, -1, 0]},`, "", 1)
	single, queued := scenetest.Start(t, scenetest.Parse(t, text)), scenetest.Start(t, scenetest.Parse(t, text))
	for range 23 {
		must(0, single.Step())
	}
	if err := queued.Steps(23); err != nil || queued.World().Stats().Bodies != 3+10 || must(queued.World().Hash()) != must(single.World().Hash()) {
		t.Errorf("queued steps leave %d bodies, or another hash (%v)", queued.World().Stats().Bodies, err)
	}
}

func TestBadEmittersAreRefused(t *testing.T) {
	const add = `"add": {"shape": {"type": "sphere", "radius": 1}`
	for input, want := range map[string]string{
		`"gravity": [0, 0, 0], "count": 2`:                    `count: needs "add"`,
		add + `}, "every": 2`:                                 `every: needs "until"`,
		add + `}, "count": 0`:                                 "count: expected a whole number above 0",
		add + `, "name": "a"}, "count": 2`:                    "add.name: would be used twice",
		add + `}, "count": 2000000, "until": 100, "every": 2`: "makes 100000001 bodies",
		add + `}, "scatter": {"position": [0, -1, 0]}`:        "scatter.position: expected 3 numbers, none below 0",
		add + `}, "scatter": {"velocity": [400, 400, 0]}`:     "scatter.velocity: ",
		`"body": "solid", "remove_inside": true`:              "remove_inside: needs a sensor",
	} {
		_, err := scene.Read("a.json", []byte(`{"bodies": [{"name": "solid", "shape": {"type": "sphere", "radius": 1}}], "inputs": [{"step": 0, `+input+`}]}`))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", input, err, want)
		}
	}
}
