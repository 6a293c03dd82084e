//go:build peers && unix

package robottest_test

import (
	"cmp"
	"flag"
	"math"
	"math/rand/v2"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/gpusim/gpusim"
)

var (
	speedCopies   = flag.Int("copies", 64, "in the batch that is timed")
	speedSubsteps = flag.Int("substeps", 0, "in each of its steps, in place of the fewest that keep within 5 mm of MuJoCo")
)

// processorTime leaves out what other programs take of a busy machine.
func processorTime() time.Duration {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// simulatedRate does on one thread what the oracle's speed does, and reads the joints after each control too.
func simulatedRate(b *testing.B, path string) float64 {
	const stepsInControl, controlsInEpisode = 5, 200
	s := openPublic(b, path)
	s.Settings.Substeps = cmp.Or(*speedSubsteps, int(math.Round(float64(s.Settings.Timestep)/timedSubsteps[filepath.Base(path)])))
	r, robots := startCopies(b, s, *speedCopies)
	var ranges [][2]float32
	for _, name := range r.ActuatorNames() {
		a := must(r.Actuator(name))
		ranges = append(ranges, [2]float32{a.Min, a.Max})
	}
	var seen gpusim.Readings
	random, controls, began := rand.New(rand.NewPCG(1, 2)), make([]float32, *speedCopies*len(ranges)), processorTime()
	for range controlsInEpisode {
		for i := range controls {
			ends := ranges[i%len(ranges)]
			controls[i] = ends[0] + (ends[1]-ends[0])*random.Float32()
		}
		check(b, robots.SetControls(controls))
		check(b, r.run.Batch().Steps(stepsInControl))
		check(b, robots.Read(&seen))
	}
	return float64(*speedCopies) * stepsInControl * controlsInEpisode * float64(s.Settings.Timestep) / (processorTime() - began).Seconds()
}

// BenchmarkBesideMuJoCo gives simulated seconds a second, as the best of three turns of each engine.
func BenchmarkBesideMuJoCo(b *testing.B) {
	for _, file := range []string{"ant.xml", "humanoid.xml"} {
		b.Run(file, func(b *testing.B) {
			var ours, theirs float64
			for range 3 {
				var answer struct{ Rate float64 }
				ask(b, &answer, "speed", publicFile(b, file))
				ours, theirs = max(ours, simulatedRate(b, publicFile(b, file))), max(theirs, answer.Rate)
			}
			b.ReportMetric(ours, "gpusim-s/s")
			b.ReportMetric(theirs, "MuJoCo-s/s")
			b.ReportMetric(ours/theirs, "times")
		})
	}
}
