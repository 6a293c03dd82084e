// Package trajectory writes the states of a run as JSON Lines or CSV.
package trajectory

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/gpusim/gpusim"
)

// Frame is every body of a world after some step.
type Frame struct {
	Step   int
	Time   float64 // seconds
	Bodies []Body  // by ID
}

// Body is one body of a frame.
type Body struct {
	ID   uint64 // the body's UserData, where a scene keeps its own ids
	Name string
	gpusim.BodyState
	Asleep bool
}

// Capture reads a world back from its device.
func Capture(world *gpusim.World) (Frame, error) {
	ids := world.BodyIDs()
	states, err := world.Bodies(ids)
	if err != nil {
		return Frame{}, err
	}
	bodies := make([]Body, len(ids))
	for i, id := range ids {
		properties, err := world.Properties(id)
		if err != nil {
			return Frame{}, err
		}
		bodies[i] = Body{ID: properties.UserData, Name: properties.Name, BodyState: states[i]}
	}
	slices.SortFunc(bodies, func(a, b Body) int { return cmp.Compare(a.ID, b.ID) })
	step := world.StepNumber()
	return Frame{Step: step, Time: elapsed(step, world.Settings().Timestep), Bodies: bodies}, nil
}

// elapsed takes the timestep for the fraction or decimal that it was rounded from, so that 90
// steps of 1/60 s last 1.5 s and not 1.50000008 s.
func elapsed(steps int, timestep float32) float64 {
	if rate := math.Round(1 / float64(timestep)); float32(1/rate) == timestep {
		return float64(steps) / rate
	}
	decimal := func(value float64, digits, bits int) float64 {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', digits, bits), 64)
		return rounded
	}
	return decimal(float64(steps)*decimal(float64(timestep), -1, 32), 15, 64)
}
