package parity_test

import (
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/parity"
)

func TestNoKernelDiffersUnderGaussSeidel(t *testing.T) {
	for name, steps := range map[string]int{"pile:100": 40, "car": 40, "ragdolls:4": 60} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := start(t, name, parity.Lockstep(openGPU(t), cpuref.New()))
			must(t, run.World().SetSolver(gpusim.GaussSeidel))
			if hashAfter(t, run, steps); run.World().Stats().Manifolds == 0 {
				t.Error("nothing touches, so the sweeps were not compared")
			}
		})
	}
}
