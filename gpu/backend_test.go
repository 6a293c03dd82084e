package gpu

import (
	"sync"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
)

func TestOneBackendServesManyGoroutines(t *testing.T) {
	const steps = 10
	backend := sharedBackend(t)
	var group sync.WaitGroup
	defer group.Wait()
	for boxes := 1; boxes <= 8; boxes++ {
		want := must(hashAfter(stack(t, cpuref.New(), boxes), steps))(t)
		group.Go(func() {
			world, err := newStack(backend, boxes)
			if err != nil {
				t.Error(err)
				return
			}
			defer world.Close()
			if got, err := hashAfter(world, steps); got != want || err != nil {
				t.Errorf("%d boxes: hash %016x, error %v; alone on the CPU it is %016x", boxes, got, err, want)
			}
		})
	}
}

func TestClosedBackendRefusesWorkAndLeavesOthersRunning(t *testing.T) {
	survivor := stack(t, sharedBackend(t), 2)
	backend := must(Open())(t)
	world := stack(t, backend, 2)
	want := must(hashAfter(world, 1))(t)
	check(t, backend.Close())

	wantError(t, world.Step(), gpusim.ErrClosed, "GPU back end")
	_, err := world.Hash()
	wantError(t, err, gpusim.ErrClosed)
	_, err = world.Body(world.BodyIDs()[0])
	wantError(t, err, gpusim.ErrClosed)
	_, err = gpusim.NewWorld(backend, gpusim.DefaultSettings())
	wantError(t, err, gpusim.ErrClosed)
	check(t, backend.Close())

	if got := must(hashAfter(survivor, 1))(t); got != want {
		t.Errorf("the other back end gives %016x, want %016x", got, want)
	}
}

func TestEmulatorsAreKnownByName(t *testing.T) {
	for renderer, want := range map[string]bool{
		"llvmpipe (LLVM 15.0.6, 256 bits)":      true,
		"D3D12 (Microsoft Basic Render Driver)": true,
		"NVIDIA GeForce RTX 4070/PCIe/SSE2":     false,
		"AMD Radeon RX 6800 (navi21, LLVM 15)":  false,
	} {
		if got := isSoftware(renderer); got != want {
			t.Errorf("isSoftware(%q) = %v", renderer, got)
		}
	}
}
