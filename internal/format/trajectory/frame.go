// Package trajectory writes the states of a run as JSON Lines, as CSV, or in VTK's formats.
package trajectory

import (
	"math"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

// Frame is every body of a world after some step.
type Frame struct {
	Step   int
	Time   float64 // seconds
	Bodies []Body  // by ID
	Events []Event // since the frame before
	Joints []Joint // by ID, if they were asked for
}

// Body is one body of a frame.
type Body struct {
	ID   uint64 // see [Observer]
	Name string
	gpusim.BodyState
	Shape  gpusim.Shape // nil for a body that shows no surface
	Static bool
}

// Event is a world's event under the ids of its bodies, of which A is the lower.
type Event struct {
	Step          int
	Type          gpusim.EventType
	A, B          uint64
	Point, Normal mgl32.Vec3
	Impulse       float32
	Sensor        *uint64 // A or B, if the event is its sensor's
	Break         *Break  // nil unless a joint broke, whose own A and B the event then has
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
