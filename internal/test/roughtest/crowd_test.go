package roughtest

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/test/length"
)

func crowd(n int) []gpusim.BodyDef {
	return slices.Repeat([]gpusim.BodyDef{at(gpusim.Box{Size: vec{1, 1, 1}}, vec{})}, n)
}

func TestThousandsOfBodiesOnOneSpotAreRefusedBeforeTheyTakeMemory(t *testing.T) {
	for name, c := range map[string]struct {
		backend gpusim.Backend
		bodies  int
	}{
		"cpu":              {cpuref.New(), 10_000},
		"cpu with a limit": {cpuref.New(cpuref.MemoryLimit(256 << 20)), 3000},
		"gpu":              {openGPU(t), 10_000},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, c.backend, gpusim.DefaultSettings())
			ids := must(w.AddBodies(crowd(c.bodies)))(t)
			before, err := must(w.Hash())(t), w.Step()
			if !errors.Is(err, gpusim.ErrTooLarge) && !errors.Is(err, gpusim.ErrOutOfMemory) || !strings.Contains(err.Error(), "one place") {
				t.Fatalf("got %v, want a refusal that names the crowd", err)
			}
			if bytes := w.Stats().MemoryBytes; bytes > 32<<20 || must(w.Hash())(t) != before {
				t.Errorf("the refusal changed the world, or left it with %d bytes", bytes)
			}
			for _, id := range ids[2:] {
				check(t, w.RemoveBody(id))
			}
			if check(t, w.Step()); w.Stats().Manifolds != 1 {
				t.Errorf("without the crowd it has %+v", w.Stats())
			}
		})
	}
}

func TestACrowdThatFitsHasEveryContactAndTheSameBits(t *testing.T) {
	bodies, settings := length.Pick(150, 1100), gpusim.DefaultSettings()
	settings.Sleep, settings.SleepSpeed, settings.SleepTime, settings.Events.Enabled = true, 500, 0, true
	var hashes []uint64
	for _, backend := range []gpusim.Backend{cpuref.New(), openGPU(t)} {
		w := newWorld(t, backend, settings)
		ids := must(w.AddBodies(crowd(bodies)))(t)
		if check(t, w.Step()); w.Stats().Manifolds != bodies*(bodies-1)/2 {
			t.Errorf("%s: got %+v", backend.Name(), w.Stats())
		}
		for w.StepNumber() < 9 {
			check(t, w.Step())
		}
		asleep := w.Stats().Awake == 0
		if check(t, errors.Join(w.RemoveBody(ids[0]), w.Step())); !asleep || w.Stats().Awake != bodies-1 {
			t.Errorf("%s: it should sleep and wake as one, and has %+v", backend.Name(), w.Stats())
		}
		check(t, new(gpusim.Snapshot).UnmarshalBinary(encoded(t, w)))
		hashes = append(hashes, must(w.Hash())(t))
	}
	if hashes[0] != hashes[1] {
		t.Errorf("the back ends end on %016x", hashes)
	}
}
