package main

import (
	"math"
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, backend gpusim.Backend) *game {
	g, err := newGame(backend)
	check(t, err)
	t.Cleanup(func() { check(t, g.world.Close()) })
	return g
}

// race steers for the next gate until a step is reached or the race is won, and returns the hash.
func race(t *testing.T, g *game, until int, fire bool) uint64 {
	for g.world.StepNumber() < until && g.score.finished == 0 {
		chassis, err := g.world.Body(g.buggy.chassis)
		check(t, err)
		way := chassis.Rotation.Inverse().Rotate(gatePlaces[g.score.gates].Sub(chassis.Position))
		steering := min(max(2*math.Atan2(float64(-way.Z()), float64(way.X())), -1), 1)
		check(t, g.frame(1.0/60, controls{throttle: 0.7, steering: float32(steering), fire: fire}))
	}
	hash, err := g.world.Hash()
	check(t, err)
	return hash
}

func TestTheRaceCanBeWonAndRammingCratesDents(t *testing.T) {
	g := start(t, cpuref.New())
	if race(t, g, 3000, false); !strings.HasPrefix(g.status(), "Finished") || g.score.dents == 0 {
		t.Error(g.status())
	}
}

func TestAShotPassesThroughAGateAndKicksACrate(t *testing.T) {
	g := start(t, cpuref.New())
	def := gpusim.DefaultBody(gpusim.Box{Size: vec{1, 1, 1}})
	def.Position, def.Mass = vec{26, 0.9, 0}, 8
	crate, err := g.world.AddBody(def)
	check(t, err)
	check(t, g.frame(1.0/60, controls{fire: true}))
	state, err := g.world.Body(crate)
	if check(t, err); state.Velocity.X() < 14 {
		t.Errorf("the crate moves at %v", state.Velocity)
	}
}

func TestRewindingUndoesTheScoreAndTheRaceRepeatsOnEitherBackEnd(t *testing.T) {
	device, err := gpu.Open()
	check(t, err)
	t.Cleanup(func() { check(t, device.Close()) })
	straight, rewound := start(t, cpuref.New()), start(t, device)
	want := race(t, straight, 240, true)
	race(t, rewound, 200, true)
	passed := rewound.score.gates
	for rewound.world.StepNumber() > 120 {
		check(t, rewound.frame(0.1, controls{rewind: true}))
	}
	if passed != 1 || rewound.score.gates != 0 {
		t.Errorf("it had passed %d gates, and after rewinding %d", passed, rewound.score.gates)
	}
	if got := race(t, rewound, 240, true); got != want || rewound.score != straight.score {
		t.Errorf("got %x and %+v, want %x and %+v", got, rewound.score, want, straight.score)
	}
}

func TestAParkedBuggyAndTheCratesFallAsleep(t *testing.T) {
	g := start(t, cpuref.New())
	for range 300 {
		check(t, g.frame(1.0/60, controls{}))
	}
	if awake := g.world.Stats().Awake; awake != 0 {
		t.Errorf("%d bodies are awake", awake)
	}
}
