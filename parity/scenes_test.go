package parity_test

import (
	"cmp"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/parity"
	"github.com/gpusim/gpusim/scene"
)

func TestNoBuiltinSceneDiffers(t *testing.T) {
	// These need longer for most of their bodies to meet, or for their inputs to act.
	longer := map[string]int{"tumble": 60, "mixer": 60, "dominoes": 60, "inputs": 120, "bridge": 60, "car": 40, "wrecking": 100, "ragdolls": 60, "asleep": 240, "pachinko": 420}
	for _, builtin := range scene.Builtins() {
		t.Run(builtin.Name, func(t *testing.T) {
			t.Parallel()
			alone := start(t, builtin.Name, cpuref.New())
			for alone.World().Stats().Manifolds+alone.World().Stats().Joints == 0 {
				if must(t, alone.Step()); alone.World().StepNumber() > 600 {
					t.Fatal("nothing ever touches, so the solver cannot be compared")
				}
			}
			want := hashAfter(t, alone, cmp.Or(longer[builtin.Name], 30))
			together := start(t, builtin.Name, parity.Lockstep(openGPU(t), cpuref.New()))
			if got := hashAfter(t, together, alone.World().StepNumber()); got != want {
				t.Errorf("the hash in lockstep is %x; on the CPU alone it is %x", got, want)
			}
		})
	}
}

func TestChaoticSceneAgreesAtAnyThreadCount(t *testing.T) {
	t.Parallel()
	name, steps, stride := "tumble:200", length.Pick(600, 3000), 100
	onGPU, onCPU := start(t, name, openGPU(t)), map[int]*scene.Run{}
	for _, threads := range []int{1, 2, 7} {
		onCPU[threads] = start(t, name, cpuref.New(cpuref.Threads(threads)))
	}
	for step := stride; step <= steps; step += stride {
		want := hashAfter(t, onGPU, stride)
		for threads, run := range onCPU {
			if got := hashAfter(t, run, stride); got != want {
				t.Fatalf("after step %d, %d threads have the hash %x and the GPU %x", step, threads, got, want)
			}
		}
	}
}

// Both size their own indirect dispatches, which show a mistake only beyond one work group.
func TestColoursAndTheSearchForImpactsAgreeTogether(t *testing.T) {
	var hashes [2]uint64
	for i, backend := range []gpusim.Backend{openGPU(t), cpuref.New()} {
		run := start(t, "bullets:400", backend)
		must(t, run.World().SetSolver(gpusim.GaussSeidel))
		hashes[i] = hashAfter(t, run, 10)
	}
	if hashes[0] != hashes[1] {
		t.Errorf("the GPU has the hash %x, and the CPU %x", hashes[0], hashes[1])
	}
}
