// Cartpole balances a thousand poles at once, and starts those again that fall.
package main

import (
	"fmt"
	"log"
	"math"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/scene"
)

const copies = 1000

func main() {
	s, err := scene.Open("cartpole")
	check(err)
	s.Copies = copies
	run, err := s.Start(cpuref.New()) // or a back end from gpu.Open
	check(err)
	defer run.Close()
	batch, pole, joints := run.Batch(), run.World().BodyIDs()[1], run.World().JointIDs()
	axes := []gpusim.AxisID{{Joint: joints[0], Axis: gpusim.LinearX}, {Joint: joints[1], Axis: gpusim.AngularX}}
	check(batch.Watch(gpusim.Watchlist{Axes: axes}))

	// Each pole has its own mass.
	for i := range copies {
		check(batch.InCopy(i, func(w *gpusim.World) error {
			p, err := w.Properties(pole)
			check(err)
			p.Mass = 0.05 + float32(i%10)/50
			return w.SetProperties(pole, p)
		}))
	}

	var seen gpusim.Readings
	var fallen []int
	forces, falls := make([]float32, copies), make([]int, copies)
	for range 100 {
		check(batch.SetMotorForces(axes[:1], forces))
		check(batch.Steps(2))
		check(batch.Read(&seen))
		fallen = fallen[:0]
		for i := range copies {
			lean, spin := seen.AxisValues[2*i+1]+0.02, seen.AxisRates[2*i+1]
			gain := float32(i/10) / 2 // and each ten copies try another gain
			forces[i] = -gain * (lean + spin/4)
			if math.Abs(float64(lean)) > 0.2 {
				fallen, forces[i] = append(fallen, i), 0
				falls[i]++
			}
		}
		check(batch.Reset(fallen))
	}
	fmt.Printf("without control a pole fell %d times, and at the greatest gain %d times\n", falls[0], falls[copies-1])
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
