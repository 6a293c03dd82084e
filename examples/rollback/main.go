// Command rollback plays a small game on two peers, one on the GPU and one on the CPU. Each guesses
// the other's inputs, which arrive late, and rolls back when it guessed wrong. Both end on one hash.
package main

import (
	"errors"
	"fmt"
	"log"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	onGPU, err := gpu.Open()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, onGPU.Close()) }()
	backends := [players]gpusim.Backend{onGPU, cpuref.New()}
	results, err := playMatch(backends, 240)
	if err != nil {
		return err
	}
	for player, r := range results {
		fmt.Printf("player %d: hash %016x after %d rollbacks, on %s\n", player, r.hash, r.rollbacks, backends[player].Device())
	}
	if results[0].hash != results[1].hash {
		return errors.New("the peers have parted")
	}
	return nil
}
