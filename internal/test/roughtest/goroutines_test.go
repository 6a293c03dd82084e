package roughtest

import (
	"errors"
	"sync"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/test/length"
)

// live makes a world from a snapshot, and gives it a shape. Other goroutines use both at that time.
func live(backend gpusim.Backend, seed int, start *gpusim.Snapshot, shape gpusim.Shape) (hash uint64, err error) {
	c, err := newChurn(backend, seed, true, true)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, c.world.Close()) }()
	_, err = start.MarshalBinary()
	if err = errors.Join(err, c.world.Restore(start)); err != nil {
		return 0, err
	}
	_, err = c.world.AddBody(at(shape, vec{0, 1, 3}))
	if err = errors.Join(err, c.steps(length.Pick(12, 100))); err != nil {
		return 0, err
	}
	return c.world.Hash()
}

func TestAHundredWorldsInAsManyGoroutinesGoAsEachAlone(t *testing.T) {
	const worlds, seeds = 100, 7
	settings := gpusim.DefaultSettings()
	settings.Sleep, settings.Events.Enabled, settings.SleepTime, settings.Substeps = true, true, 0, 2
	first := newWorld(t, cpuref.New(), settings)
	// So many that a step is shared among threads.
	for i := range 600 {
		must(first.AddBody(at(gpusim.Sphere{Radius: 0.5}, vec{2 * float32(i), 0.5, 9})))(t)
	}
	must(first.AddBody(ground()))(t)
	// A mesh finds its hull, and a compound its mass, when they are first asked.
	newShape := func() gpusim.Shape {
		mesh := must(gpusim.NewMesh(tetrahedron(vec{1, 1, 1})))(t)
		return must(gpusim.NewCompound([]gpusim.Part{{Shape: mesh}, {Shape: mesh, Position: vec{1, 0, 0}}}))(t)
	}
	start, shape, cpu := must(first.Save())(t), newShape(), cpuref.New(cpuref.Threads(3))
	backends := []gpusim.Backend{openGPU(t), cpu, cpu, cpu, cpu, cpu, cpu, cpu, cpu, cpuref.New(cpuref.MemoryLimit(1 << 30))}

	var hashes [worlds]uint64
	var faults [worlds]error
	var group sync.WaitGroup
	for i := range worlds {
		group.Go(func() { hashes[i], faults[i] = live(backends[i%len(backends)], i%seeds, start, shape) })
	}
	group.Wait()
	check(t, errors.Join(faults[:]...))
	for seed := range seeds {
		want := must(live(cpuref.New(cpuref.Threads(1)), seed, start, newShape()))(t)
		for i := seed; i < worlds; i += seeds {
			if hashes[i] != want {
				t.Errorf("world %d ends on %016x, and alone on %016x", i, hashes[i], want)
			}
		}
	}
}
