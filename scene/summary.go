package scene

import (
	"math"

	"github.com/gpusim/gpusim"
)

// Summary describes the centres of a world's dynamic bodies. It is zero if there are none.
type Summary struct {
	MaxY      float32 // m
	MeanSpeed float32 // m/s
}

// Summary reads the dynamic bodies back from the device and sums them up.
func (r *Run) Summary() (Summary, error) {
	if r.world == nil {
		return Summary{}, errNoRun
	}
	var dynamic []gpusim.BodyID
	for _, id := range r.world.BodyIDs() {
		properties, err := r.world.Properties(id)
		if err != nil {
			return Summary{}, err
		}
		if properties.Type == gpusim.Dynamic {
			dynamic = append(dynamic, id)
		}
	}
	states, err := r.world.Bodies(dynamic)
	if err != nil || len(states) == 0 {
		return Summary{}, err
	}
	maxY, speeds := states[0].Position.Y(), 0.0
	for _, state := range states {
		var squared float64
		for _, c := range state.Velocity {
			squared += float64(float64(c) * float64(c))
		}
		maxY, speeds = max(maxY, state.Position.Y()), speeds+math.Sqrt(squared)
	}
	return Summary{MaxY: maxY, MeanSpeed: float32(speeds / float64(len(states)))}, nil
}
