package main

import (
	"errors"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
)

func TestBothPeersEndAsAGameWithoutDelayDoes(t *testing.T) {
	const steps = 120
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	local, err := newGame(cpuref.New())
	check(err)
	for step := range steps {
		check(errors.Join(local.push([players]stick{stickOf(0, step), stickOf(1, step)}), local.world.Step()))
	}
	want, err := local.world.Hash()
	check(errors.Join(err, local.world.Close()))

	onGPU, err := gpu.Open()
	check(err)
	results, err := playMatch([players]gpusim.Backend{onGPU, cpuref.New()}, steps)
	check(errors.Join(err, onGPU.Close()))
	for player, r := range results {
		if r.hash != want || r.rollbacks < 3 {
			t.Errorf("player %d ends on %016x after %d rollbacks, want %016x", player, r.hash, r.rollbacks, want)
		}
	}
}
