package pipeline

import (
	"cmp"
	"fmt"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// NextStep stands between the steps of one job.
var NextStep = define(device.Kernel{Name: "next_step", Stage: stageInputs, Over: layout.Once, EndsStep: true})

const (
	// longestQueue bounds the dispatches that a halt turns into empty ones.
	longestQueue = 128
	// longListPatience keeps a list that hovers around ShortList from repeating every other step.
	longListPatience = 60
)

// queue is what the host knows of the steps that it has given the device.
type queue struct {
	steps      int  // in the job that has been submitted and not collected
	last       bool // no more were asked for
	waiting    bool // the job's counters are still on the device
	counters   layout.Counters
	overflowed int // the step that last did
	reach      int // the most steps for the next job: few, where halts are frequent
}

// Submit applies the queued edits, and gives the device a job of at least one step and at most so many. With later
// set it does not wait for them. Collect must come next.
func (e *Engine) Submit(most int, later bool) error {
	err := e.submit(most, later)
	if err != nil {
		e.giveUp()
	}
	return err
}

func (e *Engine) submit(most int, later bool) error {
	if err := cmp.Or(e.Flush(), e.checkGears()); err != nil {
		return err
	}
	if err := e.Reserve(layout.Counts{Bouncy: int(e.params.AnyBounce), Rolling: int(e.params.AnyRolling)}); err != nil {
		return err
	}
	steady, err := e.readyFields(most)
	if err != nil {
		return err
	}
	if err := e.listForStep(); err != nil {
		return err
	}
	if err := e.applyLoads(); err != nil {
		return err
	}
	if err := e.checkSleep(); err != nil {
		return err
	}
	q := &e.queue
	q.steps = min(steady, q.reach, e.stepsUntilParking())
	if e.params.Solver == layout.SolverExact { // its faults come only at the end of a job
		q.steps = 1
	}
	tree, err := e.readyTree()
	if err != nil {
		return err
	}
	if e.params.SearchesTrees() {
		q.steps = min(q.steps, refitPatience)
	}
	q.last, q.waiting = q.steps == most, later
	e.listSteps(q.steps, tree)
	if err := e.boardRiders(q.last); err != nil {
		return err
	}
	if later {
		err = e.launch(e.kernels...)
	} else {
		q.counters, err = e.runJob(device.Job{Fetches: e.riders.fetches}, e.kernels...)
	}
	e.indexed = err == nil
	if len(tree) > 0 {
		e.queryTree.sorted = err == nil
	}
	return err
}

func (e *Engine) listSteps(steps int, tree []*device.Kernel) {
	e.params.Tallying = min(e.params.AnyBounce+e.params.Events+e.params.Feelers, 1)
	e.kernels = append(e.kernels[:0], tree...)
	if !e.indexed {
		e.kernels = append(e.kernels, ReindexManifolds)
	}
	for k := range steps {
		if k > 0 {
			e.kernels = append(e.kernels, NextStep)
		}
		if k > 0 && e.params.SearchesTrees() {
			e.kernels = append(e.kernels, refitKernels...)
		}
		if k > 0 && e.params.Loads > 0 {
			e.kernels = append(e.kernels, ApplyLoads)
		}
		if e.beginsWithSleepCheck(e.Steps+k) && (k > 0 || !e.sleepCheck.passed) {
			e.kernels = append(e.kernels, LabelIslands, KeepAwake, FindDrowsy)
		}
		e.kernels = appendStep(e.kernels, &e.params, e.substeps, e.obstacles.workFor(k == 0))
	}
}

// Collect waits for the job, counts the steps that it finished, and deals with whatever halted it. That may be
// before any step. After any error but errHalfTaken the state is as the finished steps left it, but for who sleeps.
func (e *Engine) Collect() error {
	clean, err := e.collect()
	if err != nil {
		e.giveUp()
		return err
	}
	if !clean {
		return nil
	}
	// Parking needs the records that a whole step leaves.
	steps := e.unaccounted
	e.unaccounted = 0
	err = e.parkIfDue(steps)
	e.changes.clearEdited()
	if err != nil {
		return err
	}
	return e.trimIfDue(steps)
}

// collect reports whether the job ended with a step.
func (e *Engine) collect() (clean bool, err error) {
	q := &e.queue
	counters := q.counters
	if q.waiting {
		if counters, err = e.runJob(device.Job{Continues: true, Fetches: e.riders.fetches}); err != nil {
			return false, err
		}
	}
	undisturbed := counters.Halted == 0 && counters.Stopped == 0
	if counters.Stopped != 0 {
		if counters, err = e.redirect(); err != nil {
			return false, err
		}
	}
	ending, finished := counters.Ending(&e.params), int(counters.Steps)
	if ending == layout.Finished {
		e.finishSteps(finished+1, counters)
		e.landRiders(undisturbed, q.last && finished+1 == q.steps)
	} else if finished > 0 {
		e.finishSteps(finished, counters.OfLastFinished())
	}
	switch {
	case undisturbed && q.steps == q.reach:
		q.reach = min(2*q.reach, longestQueue)
	case !undisturbed && ending != layout.OutOfRoom: // a buffer seldom overflows twice
		q.reach = min(finished+1, q.reach)
	}
	if e.batch != nil {
		e.batch.loadsApplied = ending != layout.Finished
	}
	e.sleepCheck.passed = ending != layout.Finished && ending != layout.IslandMaySleep
	return ending == layout.Finished, e.dealWith(ending, counters)
}

func (e *Engine) dealWith(ending layout.Ending, counters layout.Counters) error {
	switch ending {
	case layout.OutOfRoom:
		if err := e.growFor(counters); err != nil {
			return err
		}
		e.growAhead(counters)
		return nil
	case layout.IslandMustWake:
		if err := e.unparkRoused(counters); err != nil {
			return err
		}
		return e.wake()
	case layout.IslandMaySleep:
		e.sleepCheck.onHost = true
		return nil
	case layout.IslandTooLarge:
		return fmt.Errorf("%w: an island of touching or jointed bodies has %d manifolds and joints, and the exact solver takes at most %d; "+
			"use fewer bodies, or the Gauss–Seidel or Jacobi solver with more substeps", device.ErrTooLarge, counters.LargestIsland, layout.MaxIsland)
	case layout.CutShortEarly:
		return errCutShort
	case layout.CutShortLate:
		return errHalfTaken
	}
	return e.wakeRedirected(counters)
}

// growAhead makes room for what the next steps may need, since each overflow wastes the rest of a queue. Pairs
// become manifolds, and counts that have just overflowed go on rising, up to those of a pile.
func (e *Engine) growAhead(counters layout.Counters) {
	const recent, rise = 32, 4
	q, ahead := &e.queue, int(counters.Pairs)
	if q.overflowed != 0 && e.Steps > q.overflowed && e.Steps-q.overflowed < recent {
		ahead *= rise
	}
	q.overflowed = e.Steps
	if q.steps > 1 {
		ahead = min(ahead, int(e.params.ActiveColliders)*7/2)
		_ = e.Reserve(layout.Counts{Pairs: ahead, Manifolds: ahead}) // the step may well fit without
	}
}

// giveUp follows a step that has failed.
func (e *Engine) giveUp() {
	e.stampEdited()
	e.sleepCheck.passed = false
	e.unparkAll() // a parked island may have been left with a wake flag
}

func (e *Engine) finishSteps(steps int, last layout.Counters) {
	e.params.OldManifolds, e.params.AnyLoads, e.params.AnySupports = last.Manifolds, min(e.params.Loads, 1), 0
	e.Steps, e.Pairs, e.unaccounted = e.Steps+steps, int(last.Pairs), e.unaccounted+steps
	e.params.OldTouches, e.events = last.Touches, layout.InUse(layout.PerEvent, &e.params, &last)
	e.breaks, e.touches = int(last.Broken), int(last.Touches)
	if e.stampEdited(); steps > 1 || last.Halted != last.Paused {
		e.changes.clearEdited() // a later step has begun
	}
	e.Outdate()
	e.queryTree.age += steps
	e.obstacles.boxed = true
	// Long lists cost extra dispatches, which a world should not pay for once they are gone.
	if last.LongestList == 0 {
		e.stepsWithShortLists += steps
	} else {
		e.stepsWithShortLists = 0
	}
	if e.stepsWithShortLists > longListPatience {
		e.params.ListCapacity = layout.ShortList
	}
}
