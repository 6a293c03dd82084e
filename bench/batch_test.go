package bench

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/scene"
)

// BenchmarkControl gives each copy of a ragdoll a torque on every body, resets one in fifty, and reads all bodies and joints.
func BenchmarkControl(b *testing.B) {
	for _, copies := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint(copies), func(b *testing.B) {
			s, err := scene.Open("ragdolls:1")
			if err != nil {
				b.Fatal(err)
			}
			s.Copies = copies
			run, err := s.Start(cpuref.New(cpuref.Threads(1)))
			if err != nil {
				b.Fatal(err)
			}
			defer run.Close()
			batch, list := run.Batch(), gpusim.Watchlist{Bodies: run.World().BodyIDs()[1:]}
			for _, joint := range run.World().JointIDs() {
				list.Axes = append(list.Axes, gpusim.AxisID{Joint: joint, Axis: gpusim.AngularX})
			}
			torques, done := slices.Repeat([]float32{0.01}, 3*copies*len(list.Bodies)), make([]int, copies/50)
			var readings gpusim.Readings
			var whole, stepping time.Duration
			err = cmp.Or(batch.Watch(list), batch.Steps(30))
			for b.Loop() {
				for i := range done {
					done[i] = (50*i + run.World().StepNumber()) % copies
				}
				start := time.Now()
				err = cmp.Or(err, batch.Reset(done), batch.ApplyLoads(list.Bodies, nil, torques))
				kernels, stepErr := run.World().StepTimed()
				if err = cmp.Or(err, stepErr, batch.Read(&readings)); err != nil {
					b.Fatal(err)
				}
				whole += time.Since(start)
				for _, k := range kernels {
					if k.Stage != "batch" {
						stepping += k.Time
					}
				}
			}
			b.ReportMetric(100*float64(whole-stepping)/float64(stepping), "%-beyond-the-step")
			b.ReportMetric(float64(stepping.Nanoseconds())/float64(b.N*copies), "ns/copy")
			b.ReportMetric(float64(run.World().Stats().MemoryBytes)/float64(copies), "bytes/copy")
		})
	}
}
