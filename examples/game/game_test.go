package main

import (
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

func place(t *testing.T, g *game, id gpusim.BodyID) vec {
	state, err := g.world.Body(id)
	check(t, err)
	return state.Position
}

// board walks to the buggy, and tries its door all the way.
func board(t *testing.T, g *game) {
	for g.isOnFoot() {
		if g.world.StepNumber() > 300 {
			t.Fatalf("the player is still on foot, at %v", place(t, g, g.score.walker))
		}
		way := g.facing().Inverse().Rotate(place(t, g, g.buggy).Sub(place(t, g, g.score.walker)))
		check(t, g.frame(1.0/60, controls{throttle: 1, steering: min(max(4*headingOf(way), -1), 1), door: g.world.StepNumber()%2 == 0}))
	}
}

// race gets in and steers for the next gate until a step is reached or the race is won, and returns the hash.
func race(t *testing.T, g *game, until int, fire bool) uint64 {
	board(t, g)
	for g.world.StepNumber() < until && g.score.finished == 0 {
		chassis, err := g.world.Body(g.buggy)
		check(t, err)
		way := chassis.Rotation.Inverse().Rotate(gatePlaces[g.score.gates].Sub(chassis.Position))
		steering := min(max(2*headingOf(way), -1), 1)
		check(t, g.frame(1.0/60, controls{throttle: 0.7, steering: steering, fire: fire}))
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

func TestThePlayerGetsInOnlyFromNearbyAndTheBuggyStopsWhenLeft(t *testing.T) {
	g := start(t, cpuref.New())
	if check(t, g.frame(1.0/60, controls{door: true})); !g.isOnFoot() {
		t.Error("the player got in from afar")
	}
	race(t, g, 200, false)
	for range 180 {
		check(t, g.frame(1.0/60, controls{door: true}))
	}
	grounds, err := g.world.Grounds(g.score.walker)
	check(t, err)
	buggy, err := g.world.Body(g.buggy)
	if check(t, err); grounds[0].Body == (gpusim.BodyID{}) || buggy.Position.X() < 5 || buggy.Velocity.Len() > 0.05 {
		t.Errorf("the player stands on %v, and the buggy is at %v with the velocity %v", grounds[0].Body, buggy.Position, buggy.Velocity)
	}
}

func TestAShotPassesThroughAGateAndKicksACrate(t *testing.T) {
	g := start(t, cpuref.New())
	board(t, g)
	def := gpusim.DefaultBody(gpusim.Box{Size: vec{1, 1, 1}})
	def.Position, def.Mass = vec{26, 0.75, 0}, 8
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
	want := race(t, straight, 300, true)
	race(t, rewound, 280, true)
	passed := rewound.score.gates
	for rewound.world.StepNumber() > 30 {
		check(t, rewound.frame(0.1, controls{rewind: true}))
	}
	if passed != 1 || rewound.score.gates != 0 || !rewound.isOnFoot() {
		t.Errorf("it had passed %d gates, and after rewinding %d", passed, rewound.score.gates)
	}
	if got := race(t, rewound, 300, true); got != want || rewound.score != straight.score {
		t.Errorf("got %x and %+v, want %x and %+v", got, rewound.score, want, straight.score)
	}
}

func TestAParkedBuggyAndTheCratesFallAsleep(t *testing.T) {
	g := start(t, cpuref.New())
	for range 300 {
		check(t, g.frame(1.0/60, controls{}))
	}
	if awake := g.world.Stats().Awake; awake != 1 {
		t.Errorf("%d bodies are awake, and only the player should be", awake)
	}
}
