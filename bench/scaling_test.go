package bench_test

import (
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/scene"
)

var onGPU = flag.Bool("gpu", false, "run BenchmarkScaling on the GPU back end")

func ok[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func middle(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// burst is a few steps of a scene, which can be taken again and again.
type burst struct {
	name, against string // its time is stated as a multiple of the other's
	world         *gpusim.World
	start         *gpusim.Snapshot
	times, ratios []float64
}

func snapshotOf(name string, steps int) *gpusim.Snapshot {
	run := ok(ok(scene.Open(name)).Start(cpuref.New()))
	defer run.Close()
	for range steps {
		ok(0, run.Step())
	}
	return ok(run.World().Save())
}

// take gives the median step in ms. The first two fill the caches.
func (b *burst) take() float64 {
	ok(0, b.world.Restore(b.start))
	if b.name == "woken:100k" {
		ok(0, b.world.SetSleep(false))
	}
	var times []float64
	for range 7 {
		began := time.Now()
		ok(0, b.world.Step())
		times = append(times, time.Since(began).Seconds()*1000)
	}
	return middle(times[2:])
}

// BenchmarkScaling has the scenes take turns, so that a machine whose speed wanders spoils no ratio.
func BenchmarkScaling(b *testing.B) {
	var backend gpusim.Backend = cpuref.New()
	if *onGPU {
		backend = ok(gpu.Open())
	}
	defer backend.Close()
	var bursts []*burst
	add := func(name, against string, on gpusim.Backend, start *gpusim.Snapshot) {
		world := ok(gpusim.NewWorld(on, gpusim.DefaultSettings()))
		b.Cleanup(func() { _ = world.Close() })
		bursts = append(bursts, &burst{name: name, against: against, world: world, start: start})
	}
	pile, asleep := snapshotOf("pile:10k", 147), snapshotOf("asleep:100k", 400)
	add("pile:10k", "pile:10k", backend, pile)
	if !*onGPU {
		add("one-thread", "pile:10k", cpuref.New(cpuref.Threads(1)), pile)
	}
	for _, name := range []string{"shuffled:10k", "stirred:10k", "hulls:10k", "pile:100k"} {
		add(name, "pile:10k", backend, snapshotOf(name, 147))
	}
	add("woken:100k", "woken:100k", backend, asleep)
	add("asleep:100k", "woken:100k", backend, asleep)

	for b.Loop() {
		round := map[string]float64{}
		for _, s := range bursts {
			round[s.name] = s.take()
			s.times, s.ratios = append(s.times, round[s.name]), append(s.ratios, round[s.name]/round[s.against])
		}
	}
	for _, s := range bursts {
		b.Logf("%-13s median %7.2f ms, best %7.2f; against %s: median %.2f, from %.2f to %.2f",
			s.name, middle(s.times), slices.Min(s.times), s.against, middle(s.ratios), slices.Min(s.ratios), slices.Max(s.ratios))
	}
}
