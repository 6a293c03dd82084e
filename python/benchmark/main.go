//go:build linux

// Command benchmark is the Go side of compare.py. For each line that it reads, it controls and steps 4,096 cart-poles,
// and prints the processor time of that in ns.
package main

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"

	"golang.org/x/sys/unix"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/scene"
)

func main() {
	threads := flag.Int("threads", 1, "of the CPU back end")
	flag.Parse()
	s, err := scene.Open("cartpole")
	check(err)
	s.Copies = 4096
	run, err := s.Start(cpuref.New(cpuref.Threads(*threads)))
	check(err)
	batch, joints := run.Batch(), run.World().JointIDs()
	axes := []gpusim.AxisID{{Joint: joints[0], Axis: gpusim.LinearX}, {Joint: joints[1], Axis: gpusim.AngularX}}
	check(batch.Watch(gpusim.Watchlist{Axes: axes}))

	forces, seen := make([]float32, s.Copies), gpusim.Readings{}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		began := processorTime()
		check(cmp.Or(batch.SetMotorForces(axes[:1], forces), batch.Steps(1), batch.Read(&seen)))
		fmt.Println(processorTime() - began)
	}
}

func processorTime() int64 {
	var now unix.Timespec
	check(unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &now))
	return now.Nano()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
