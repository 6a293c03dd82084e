package live

import (
	"slices"

	"github.com/gpusim/gpusim"
)

// A timeline's snapshots hold about snapshotBodies bodies in all, within these counts.
const (
	snapshotBodies = 1_000_000
	minSnapshots   = 4
	maxSnapshots   = 64
	firstInterval  = 16 // steps
)

// timeline keeps evenly spaced snapshots of a whole run in bounded memory. Stepping on from one
// repeats the run bit for bit, so they reach every step.
type timeline struct {
	snapshots []*gpusim.Snapshot // the i-th is of step i·interval
	interval  int
	capacity  int
	reached   int // the latest step that was ever taken
}

func newTimeline(bodies int) *timeline {
	return &timeline{interval: firstInterval, capacity: min(max(snapshotBodies/max(bodies, 1), minSnapshots), maxSnapshots)}
}

// keep must see every step. When the timeline is full, it drops every other snapshot.
func (t *timeline) keep(world *gpusim.World) error {
	step := world.StepNumber()
	t.reached = max(t.reached, step)
	if step != len(t.snapshots)*t.interval {
		return nil
	}
	snapshot, err := world.Save()
	if err != nil {
		return err
	}
	if t.snapshots = append(t.snapshots, snapshot); len(t.snapshots) > t.capacity {
		t.interval *= 2
		t.snapshots = slices.DeleteFunc(t.snapshots, func(s *gpusim.Snapshot) bool { return s.StepNumber()%t.interval != 0 })
	}
	return nil
}

// approach leaves the world at or before a step that was reached, as near as it can without stepping.
func (t *timeline) approach(world *gpusim.World, step int) error {
	nearest := t.snapshots[step/t.interval]
	if now := world.StepNumber(); nearest.StepNumber() <= now && now <= step {
		return nil
	}
	return world.Restore(nearest)
}
