package main

import (
	"fmt"
	"math"
	"slices"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

// healthInterval is the fewest steps between two looks at a run. A body keeps its mark, so only one that is removed in between is missed.
const healthInterval = 60

// healthWatch warns, once of each, of a timestep that is too long and of bodies that meet a cap.
type healthWatch struct {
	world  *gpusim.World
	steps  int
	vitals gpusim.Vitals
	capped map[gpusim.BodyID]bool

	warnedOfTimestep bool
}

func newHealthWatch(world *gpusim.World) *healthWatch {
	return &healthWatch{world: world, capped: map[gpusim.BodyID]bool{}}
}

func (h *healthWatch) afterSteps(steps int, makeRoom func()) error {
	if h.steps += steps; h.steps < healthInterval {
		return nil
	}
	h.steps = 0
	return h.check(makeRoom)
}

// check calls makeRoom before it prints.
func (h *healthWatch) check(makeRoom func()) (err error) {
	if h.vitals, err = h.world.Vitals(); err != nil {
		return err
	}
	capped := slices.Concat(h.vitals.SpinCapped, h.vitals.SpeedCapped)
	if len(capped) > 0 && len(h.capped) == 0 {
		makeRoom()
		notef("warning: by step %d, %s", h.world.StepNumber(), h.describeCap(capped[0]))
	}
	for _, id := range capped {
		h.capped[id] = true
	}
	return nil
}

// checkTimestep looks at every body, and so runs only as a run begins and ends.
func (h *healthWatch) checkTimestep() {
	if h.warnedOfTimestep {
		return
	}
	if timestep, longest := h.world.Settings().Timestep, h.world.LongestTimestep(); timestep > longest {
		h.warnedOfTimestep = true
		notef("warning: a timestep of %.3g s is too long for the thinnest bodies, which will sink in and jitter; --timestep %g would do",
			timestep, roundedDown(longest))
	}
}

func (h *healthWatch) describeCap(id gpusim.BodyID) string {
	name := id.String()
	if properties, err := h.world.Properties(id); err == nil && properties.Name != "" {
		name = fmt.Sprintf("body %q", properties.Name)
	}
	if !slices.Contains(h.vitals.SpinCapped, id) {
		return fmt.Sprintf("%s has met the cap on speed of %g m/s, which no timestep raises", name, float32(layout.MaxSpeed))
	}
	settings := h.world.Settings()
	shorter := settings
	shorter.Timestep = roundedDown(min(settings.Timestep, gpusim.DefaultSettings().Timestep) / 10)
	return fmt.Sprintf("%s has met the cap on spin of %.0f rad/s; --timestep %g would raise that to %.0f",
		name, settings.MaxAngularSpeed(), shorter.Timestep, shorter.MaxAngularSpeed())
}

// roundedDown keeps two digits of a timestep, and no less than the shortest.
func roundedDown(timestep float32) float32 {
	unit := math.Pow10(int(math.Floor(math.Log10(float64(timestep)))) - 1)
	return max(float32(math.Floor(float64(timestep)/unit)*unit), pipeline.MinTimestep)
}
