package pipeline

import (
	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

// The kernels that take arrays to the copies, and bring them back.
var (
	ApplyLoads = define(device.Kernel{Name: "apply_loads", Stage: stageBatch, Over: l.PerLoad, Rare: true,
		Reads: buffers{l.Loads, l.Bodies}, Writes: buffers{l.Velocities, l.Inputs}})
	SumContacts = define(device.Kernel{Name: "sum_contacts", Stage: stageBatch, Over: l.PerFeeler, Rare: true,
		Reads: buffers{l.Gauges, l.Velocities, l.LinkStarts, l.Links, l.Manifolds, l.Impulses, l.Tallies}, Writes: buffers{l.Feelings}})
	AimRays = define(device.Kernel{Name: "aim_rays", Stage: stageBatch, Over: l.PerItem, Rare: true,
		Reads: buffers{l.FixedRays, l.Poses}, Writes: buffers{l.Rays}})
	TakeReadings = define(device.Kernel{Name: "take_readings", Stage: stageBatch, Over: l.PerCopiedGauge, Rare: true,
		Reads: buffers{l.Gauges, l.Poses, l.Velocities, l.JointStates, l.Feelings, l.FixedRays, l.Hits}, Writes: buffers{l.Readings}})
)

// HoldLoads has loads act in every step, until it is called again. No two may be on one body.
func (e *Engine) HoldLoads(loads []l.Load) error {
	e.params.Loads, e.batch.loadsApplied = 0, false
	if len(loads) == 0 {
		return nil
	}
	if err := e.reserveBatch(l.BatchCounts{Loads: len(loads)}); err != nil {
		return err
	}
	err := e.Store.Write(l.Loads, 0, l.Words(loads))
	if err == nil {
		e.params.Loads = uint32(len(loads))
	}
	return err
}

// applyLoads gives them to the first step of a job, unless that has had them before it halted.
func (e *Engine) applyLoads() error {
	if e.params.Loads == 0 || e.batch.loadsApplied {
		return nil
	}
	e.params.AnyLoads, e.batch.loadsApplied = 1, true
	return e.launch(ApplyLoads)
}

// watch is what is read of every copy.
type watch struct {
	rays     int
	boarding bool // the readings ride with the job that is under way
}

// Watch sets the gauges, which give so many readings. The caller then writes so many layout.FixedRays.
func (e *Engine) Watch(gauges []l.Gauge, readings, rays int, sameFeelers bool) error {
	b, p, feelers := e.batch, &e.params, 0
	for feelers < len(gauges) && gauges[feelers].Kind == l.GaugeContacts {
		feelers++
	}
	if err := e.reserveBatch(l.BatchCounts{Gauges: len(gauges), Feelers: feelers, FixedRays: rays, Readings: readings}); err != nil {
		return err
	}
	if err := e.Store.Write(l.Gauges, 0, l.Words(gauges)); err != nil {
		return err
	}
	p.Gauges, p.Feelers, p.Readings, b.watch.rays, b.wave.observed = uint32(len(gauges)), uint32(feelers), uint32(readings), rays, false
	for key := range b.wave.own {
		if key.column.buffer == l.FixedRays {
			delete(b.wave.own, key)
		}
	}
	b.columnOf(l.FixedRays).common = nil
	if sameFeelers {
		return nil
	}
	return e.clearFeelings()
}

func (e *Engine) clearFeelings() error {
	return e.Store.Write(l.Feelings, 0, l.Words(make([]l.Felt, e.params.Feelers*e.batch.copies)))
}

// listReading appends the kernels that take the readings, and returns their fetch.
func (e *Engine) listReading() (device.Fetch, error) {
	b := e.batch
	if rays := b.watch.rays * int(b.copies); rays > 0 {
		if err := e.Reserve(l.Counts{Queries: rays, Overlaps: firstCapacity}); err != nil {
			return device.Fetch{}, err
		}
		before, err := e.queryTreeKernels(b.watch.rays)
		if err != nil {
			return device.Fetch{}, err
		}
		e.params.Items, e.params.Focus = uint32(rays), 0
		e.kernels = append(append(e.kernels, before...), AimRays, e.rayKernel())
	}
	e.kernels = append(e.kernels, TakeReadings)
	words := int(e.params.Readings * b.copies)
	b.wave.readings, b.wave.observed = extended(b.wave.readings, words)[:words], false
	return device.Fetch{Buffer: l.Readings, Words: b.wave.readings}, nil
}

// boardReadings has them come back with a job of steps.
func (e *Engine) boardReadings() error {
	if e.params.Gauges == 0 {
		return nil
	}
	e.Outdate()
	fetch, err := e.listReading()
	if e.batch.watch.boarding = err == nil; err == nil {
		e.riders.fetches = append(e.riders.fetches, fetch)
	}
	return err
}

func (e *Engine) noteObserved() {
	if e.batch.wave.observed = true; e.batch.watch.rays > 0 {
		e.queryTree.sorted, e.queryTree.fitted = true, true
	}
}

// Observe makes sure that the wave has its Readings. It waits unless they came back with the last step.
func (e *Engine) Observe() error {
	if err := e.Flush(); err != nil || e.batch.wave.observed || e.params.Gauges == 0 {
		return err
	}
	e.kernels = e.kernels[:0]
	fetch, err := e.listReading()
	if err != nil {
		return err
	}
	counters, err := e.runAndRead(fetch.Buffer, fetch.Words, e.kernels...)
	if err == nil && counters.CutShort != 0 {
		return errCutShort
	}
	if err == nil {
		e.noteObserved()
	}
	return err
}

// outdateReads follows whatever changes a body between steps.
func (e *Engine) outdateReads() {
	if e.riders.states.held = 0; e.batch != nil {
		e.batch.wave.observed = false
	}
}
