//go:build amd64 && !purego

package cpuref_test

import (
	"fmt"
	"testing"

	"golang.org/x/sys/cpu"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/internal/test/testbed"
	"github.com/gpusim/gpusim/parity"
	"github.com/gpusim/gpusim/scene"
)

func TestVectorKernelsGiveThePortableBits(t *testing.T) {
	if cpuref.HasVectorKernels() != cpu.X86.HasAVX2 {
		t.Fatalf("the vector kernels must be in use exactly when the processor has AVX2 (it has: %v)", cpu.X86.HasAVX2)
	}
	for _, builtin := range scene.Builtins() {
		t.Run(builtin.Name, func(t *testing.T) {
			name := builtin.Name
			if builtin.DefaultSize >= 400 && !length.Long() {
				name = fmt.Sprint(name, ":", builtin.DefaultSize/5)
			}
			s, err := scene.Open(name)
			if err != nil {
				t.Fatal(err)
			}
			if _, err := parity.Check(s, cpuref.New(cpuref.OnlyAVX2()), cpuref.New(cpuref.Portable()), 100, nil); err != nil {
				t.Error(err)
			}
			if _, err := parity.Check(s, cpuref.New(), cpuref.New(cpuref.OnlyAVX2()), 100, nil); err != nil {
				t.Error("with AVX-512, if the processor has it:", err)
			}
		})
	}
}

// In a large world each thread has one working memory for all its trees.
func TestManyTreesGiveThePortableBitsOnAnyNumberOfThreads(t *testing.T) {
	for _, name := range []string{"ragdolls:170", "net:50"} {
		for _, threads := range []int{1, 3} {
			s, err := scene.Open(name)
			testbed.Check(t, err)
			if _, err := parity.Check(s, cpuref.New(cpuref.Threads(threads)), cpuref.New(cpuref.Portable()), length.Pick(3, 10), nil); err != nil {
				t.Errorf("%s on %d threads: %v", name, threads, err)
			}
		}
	}
}

// Check always has events on, so it misses a variant of the contacts' kernels, and the changes between them.
func TestVectorKernelsFollowEventsAndBouncesBeingSwitched(t *testing.T) {
	s, err := scene.Open("pile:100")
	testbed.Check(t, err)
	w := testbed.NewRig(t, parity.Lockstep(cpuref.New(), cpuref.New(cpuref.Portable())), s.Settings)
	ids, err := w.AddBodies(s.Bodies)
	testbed.Check(t, err)
	for _, restitution := range []float32{0, 0.5, 0} {
		w.Change(ids[0], func(p *gpusim.Properties) { p.Restitution = restitution })
		for _, events := range []bool{false, true} {
			testbed.Check(t, w.SetEvents(gpusim.EventSettings{Enabled: events}))
			w.Run(10)
		}
	}
	if stats := w.Stats(); stats.Manifolds < 8 {
		t.Errorf("the run must fill a vector of manifolds: %+v", stats)
	}
}
