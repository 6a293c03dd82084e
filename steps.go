package gpusim

import (
	"cmp"
	"fmt"
	"math"
)

// Step advances the world by its timestep.
func (w *World) Step() error {
	if err := w.checkOpen(); err != nil {
		return err
	}
	return w.takeSteps(1)
}

// Submit gives the device a number of steps, and returns without waiting for a GPU to take them. They have the
// bits of as many calls of [World.Step], and only the last one's events can be read.
//
// The next call on the world that can return an error first does what [World.Wait] does. Until then, the calls
// that cannot, such as [World.StepNumber], describe the world as it was before the steps.
func (w *World) Submit(steps int) error {
	if err := cmp.Or(w.checkOpen(), checkSteps(steps)); err != nil || steps == 0 {
		return err
	}
	if w.batch != nil {
		return w.batch.Steps(steps)
	}
	if err := w.submit(steps, true); err != nil {
		return err
	}
	w.owed = steps
	return nil
}

func checkSteps(steps int) error {
	if steps < 0 || steps > math.MaxInt32 {
		return fieldErrorf("steps", "must be between 0 and %d, not %d", math.MaxInt32, steps)
	}
	return nil
}

// Wait returns once the submitted steps are taken. After an error the world stays at the last step that was.
func (w *World) Wait() error { return w.checkOpen() }

// Waits counts the times that the host has had to wait for the device. The CPU back end counts as a GPU would.
func (w *World) Waits() int {
	if w.engine == nil {
		return 0
	}
	return w.engine.Store.Waits
}

func (w *World) takeSteps(steps int) error {
	if w.batch != nil {
		return w.batch.Steps(steps)
	}
	return w.runSteps(steps, false)
}

// runSteps goes on after each halt of the queue, until the steps are taken.
func (w *World) runSteps(steps int, submitted bool) error {
	w.owed = 0
	for end := w.engine.Steps + steps; w.engine.Steps < end; submitted = false {
		if !submitted {
			if err := w.submit(end-w.engine.Steps, false); err != nil {
				return err
			}
		}
		if err := w.collect(); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) submit(most int, later bool) error {
	if err := w.sync(); err != nil {
		return err
	}
	if err := w.keepEventsThroughSleepCheck(); err != nil {
		return err
	}
	return w.inNextStep(w.engine.Submit(most, later))
}

func (w *World) collect() error {
	before := w.engine.Steps
	err := w.inNextStep(w.engine.Collect())
	taken := w.engine.Steps - before
	if taken == 0 {
		return err
	}
	w.lastStep = stepEvents{manyManifolds: w.uploader.ManyManifolds() || taken == 1 && len(w.tables.Colliders.Retired) > 0}
	if w.batch != nil {
		return cmp.Or(err, w.batch.afterSteps())
	}
	w.tables.FreeRetired() // before the breaks, so that the order of free slots is the same in a queue and in a batch
	err = cmp.Or(err, w.removeBrokenJoints())
	w.tables.FreeRetired()
	return err
}

func (w *World) inNextStep(err error) error {
	if err != nil {
		return fmt.Errorf("step %d: %w", w.engine.Steps+1, err)
	}
	return nil
}
