//go:build cgo && linux

package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/scene"
)

// python/tests has the tests of the library as it is built, from C and from Python.

func TestAPanicBecomesAnErrorAndEndsTheUseOfItsWorld(t *testing.T) {
	var w world
	if err := w.use(func() error { panic(badArgument("a is NULL")) }); err == nil || errors.Is(err, errBug) {
		t.Errorf("a bad argument gave %v", err)
	}
	for _, call := range []func() error{func() error { panic("broken") }, func() error { return nil }} {
		if err := w.use(call); !errors.Is(err, errBug) || !strings.Contains(err.Error(), "broken") {
			t.Errorf("got %v", err)
		}
	}
	if answer(func() error { panic("broken") }) == 0 {
		t.Error("a panic was answered as a success")
	}
}

// BenchmarkControl is what python/benchmark.py holds Python against. The first decile leaves out what other processes cost.
func BenchmarkControl(b *testing.B) {
	for _, threads := range []int{1, 2} {
		b.Run(fmt.Sprint("threads=", threads), func(b *testing.B) {
			s, err := scene.Open("cartpole")
			if err != nil {
				b.Fatal(err)
			}
			s.Copies = 4096
			run, err := s.Start(cpuref.New(cpuref.Threads(threads)))
			if err != nil {
				b.Fatal(err)
			}
			defer run.Close()
			batch, joints := run.Batch(), run.World().JointIDs()
			axes := []gpusim.AxisID{{Joint: joints[0], Axis: gpusim.LinearX}, {Joint: joints[1], Axis: gpusim.AngularX}}
			forces, seen, times := make([]float32, s.Copies), gpusim.Readings{}, []time.Duration(nil)
			err = batch.Watch(gpusim.Watchlist{Axes: axes})
			for b.Loop() {
				began := time.Now()
				if err := cmp.Or(err, batch.SetMotorForces(axes[:1], forces), batch.Step(1), batch.Read(&seen)); err != nil {
					b.Fatal(err)
				}
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/10]), "decile-ns")
		})
	}
}
