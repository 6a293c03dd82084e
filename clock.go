package gpusim

import (
	"errors"
	"math"
	"strconv"
)

// Clock turns frame times of any length into whole steps.
type Clock struct {
	timestep float64
	maxSteps int
	pending  float64 // of a step
}

// Frame is what a frame's time came to.
type Frame struct {
	Steps   int     // to take now
	Alpha   float32 // (t - tₖ)/h: how far the frame lies past the last step, from 0 to just under 1
	Dropped float64 // seconds given up, because catching up would have taken too many steps
}

// NewClock makes a clock that gives at most maxSteps steps a frame.
func NewClock(timestep float32, maxSteps int) (*Clock, error) {
	if err := checkTimestep(timestep); err != nil {
		return nil, err
	}
	if maxSteps < 1 {
		return nil, fieldErrorf("maxSteps", "must be at least 1, not %d", maxSteps)
	}
	return &Clock{timestep: intendedSeconds(timestep), maxSteps: maxSteps}, nil
}

// intendedSeconds undoes the rounding of 1/60 or 0.016 to float32, so that a second's frames give
// exactly a second's steps.
func intendedSeconds(timestep float32) float64 {
	if rate := math.Round(1 / float64(timestep)); float32(1/rate) == timestep {
		return 1 / rate
	}
	seconds, _ := strconv.ParseFloat(strconv.FormatFloat(float64(timestep), 'g', -1, 32), 64)
	return seconds
}

// nearlyWhole is the share of a step that the rounding of many frame times may have lost.
const nearlyWhole = 1e-6

// Advance adds a frame's time, in seconds.
func (c *Clock) Advance(frameTime float64) (Frame, error) {
	if c.timestep == 0 {
		return Frame{}, errors.New("the clock has no timestep: get one from NewClock")
	}
	due := c.pending + frameTime/c.timestep
	if !(frameTime >= 0) || math.IsInf(due, 0) {
		return Frame{}, fieldErrorf("frameTime", "must be a finite number of timesteps and not negative, not %g s", frameTime)
	}
	whole := math.Floor(due + nearlyWhole)
	steps := min(whole, float64(c.maxSteps), math.MaxInt32)
	c.pending = due - whole
	return Frame{Steps: int(steps), Alpha: float32(max(c.pending, 0)), Dropped: (whole - steps) * c.timestep}, nil
}
