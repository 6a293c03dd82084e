package pipeline

import (
	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

const stageSleep = "sleep"

// The kernels that a step runs while some body sleeps. A sleeper that must wake halts the step.
var (
	WakeDisturbed = define(device.Kernel{Name: "rouse_disturbed", Function: "wakeDisturbed", Stage: stageSleep, Over: l.PerSuspect, Counts: true, Rare: true,
		Reads: buffers{l.Bodies, l.Velocities, l.Motions, l.Joints, l.SleepingManifolds}, Writes: buffers{l.WakeFlags}})
	MarkSleepers = define(device.Kernel{Name: "mark_sleepers", Stage: stageSleep, Over: l.PerActiveCollider, Rare: true,
		Reads: buffers{l.Bodies, l.Velocities, l.Motions}, Writes: buffers{l.Bounds}})
	WakeTouched = define(device.Kernel{Name: "rouse_touched", Function: "wakeTouched", Stage: stageSleep, Over: l.PerPair, Counts: true, Rare: true,
		Reads: buffers{l.PairsA, l.PairsB, l.Verdicts, l.Bounds, l.Velocities, l.Homes}, Writes: buffers{l.WakeFlags, l.Roused}})
)

// The kernels that put islands to sleep, wake them, and move their manifolds, between steps.
var (
	LabelIslands = define(device.Kernel{Name: "label_islands", Stage: stageSleep, Over: l.PerBond, ByResult: true,
		Reads: buffers{l.Joints, l.Manifolds, l.Wheels, l.WheelStates}, Writes: buffers{l.Labels, l.WakeFlags}})
	KeepAwake = define(device.Kernel{Name: "keep_awake", Stage: stageSleep, Over: l.PerBond, Rare: true,
		Reads: buffers{l.Bodies, l.Velocities, l.Joints, l.JointStates, l.Controls, l.Anchors, l.Manifolds, l.Colliders, l.Wheels, l.WheelStates, l.Labels}, Writes: buffers{l.WakeFlags}})
	FindDrowsy = define(device.Kernel{Name: "find_drowsy", Stage: stageSleep, Over: l.PerActiveBody, Rare: true,
		Reads: buffers{l.Bodies, l.Velocities, l.Labels, l.WakeFlags, l.Phases}})
	FallAsleep = define(device.Kernel{Name: "fall_asleep", Stage: stageSleep, Over: l.PerActiveBody, Rare: true,
		Reads: buffers{l.Bodies, l.Labels, l.WakeFlags, l.Phases}, Writes: buffers{l.Velocities}})
	WakeBodies = define(device.Kernel{Name: "wake_bodies", Stage: stageSleep, Over: l.PerBody, Rare: true,
		Reads: buffers{l.WakeFlags, l.Sources}, Writes: buffers{l.Velocities, l.Roused}})

	PoolManifolds = define(device.Kernel{Name: "pool_manifolds", Stage: stageSleep, Over: l.PerPooled, Rare: true,
		Reads: buffers{l.Anchors, l.Manifolds, l.Impulses, l.SleepingManifolds, l.Touches, l.Velocities}, Writes: buffers{l.Contacts, l.Sorting}})
	RankPooled = define(device.Kernel{Name: "rank_pooled", Stage: stageSleep, Over: l.PerSorting, ByResult: true,
		Writes: buffers{l.Sorting}})
	DealManifolds = define(device.Kernel{Name: "deal_manifolds", Stage: stageSleep, Over: l.PerPooled, Rare: true,
		Reads: buffers{l.Contacts, l.Sorting, l.Colliders}, Writes: buffers{l.Anchors, l.Manifolds, l.Impulses, l.SleepingManifolds, l.Touches}})
	ReindexManifolds = define(device.Kernel{Name: "reindex_manifolds", Stage: stageSleep, Over: l.PerOldManifold,
		Reads: buffers{l.Anchors}, Writes: buffers{l.Owned}})

	HashSleeping = define(device.Kernel{Name: "hash_stowed", Function: "hashSleeping", Stage: stageRead, Over: l.PerOldSleeping, Hashes: true, Reads: buffers{l.SleepingManifolds}})
)

// reservePool makes room for every manifold in either list, so that no later kernel can overflow.
func (e *Engine) reservePool() error {
	pooled := int(e.params.OldManifolds + e.params.SleepingManifolds)
	return e.Reserve(l.Counts{Pairs: pooled, Manifolds: pooled, SleepingManifolds: max(pooled, 1)})
}

// sleepCheck is how the next search for islands that may fall asleep is made. Mostly it finds none, so it is queued
// with its step, and halts that if it does. The host then makes it, and the next one too if that found some.
type sleepCheck struct {
	onHost bool
	passed bool // by the step that is under way
}

func (e *Engine) beginsWithSleepCheck(step int) bool {
	checked := uint32(1)
	if e.batch != nil {
		checked = e.batch.checkedSteps
	}
	return e.params.SleepSteps != 0 && checked>>(step%l.SleepCheckInterval)&1 != 0
}

// ChecksSleepNext is whether the next Submit begins by putting islands to sleep.
func (e *Engine) ChecksSleepNext() bool {
	return e.beginsWithSleepCheck(e.Steps) && e.sleepCheck.onHost && !e.sleepCheck.passed
}

// checkSleep puts to sleep the islands that have been calm for long enough.
func (e *Engine) checkSleep() error {
	if !e.ChecksSleepNext() {
		return nil
	}
	if err := e.reservePool(); err != nil {
		return err
	}
	e.outdateReads()
	counters, err := e.run(LabelIslands, KeepAwake, FallAsleep)
	if err != nil {
		return err
	}
	if e.sleepCheck = (sleepCheck{onHost: counters.Sleepers != 0, passed: true}); counters.Sleepers == 0 {
		return nil
	}
	e.params.Sleepers += counters.Sleepers
	return e.refileManifolds()
}

// wake wakes the islands that have a wake flag.
func (e *Engine) wake() error {
	if err := e.reservePool(); err != nil {
		return err
	}
	e.outdateReads()
	counters, err := e.run(WakeBodies)
	if err != nil || counters.Sleepers == 0 {
		return err
	}
	e.params.Sleepers -= counters.Sleepers
	if err := e.unparkRoused(counters); err != nil {
		return err
	}
	return e.refileManifolds()
}

// wakeRedirected wakes the sleepers that continuous collision has moved. The step has been taken, so a lack of
// room is left for the next one to report: that wakes them too, as bodies that were edited.
func (e *Engine) wakeRedirected(counters l.Counters) error {
	if counters.Sleepers == 0 {
		return nil
	}
	if e.reservePool() == nil {
		return e.wake()
	}
	e.unparkAll() // so that the next step clears the wake flags
	return nil
}

// WakeAll wakes every body, and has each count its calm afresh.
func (e *Engine) WakeAll() error {
	if b := e.batch; b != nil && b.focus != EveryCopy {
		b.waking, b.stale = append(b.waking, b.focus), true
		return nil
	}
	if err := e.Flush(); err != nil {
		return err
	}
	return e.wakeCopies(l.WakeEveryCopy)
}

func (e *Engine) wakeCopies(which uint32) error {
	e.changeAll(true)
	e.params.WakeAll = which
	defer func() { e.params.WakeAll = 0 }()
	return e.wake()
}

// refileManifolds moves each manifold to the list that its bodies' sleep calls for. With events off, the
// sleeping ones also forget that they touch. The pool must have been reserved.
func (e *Engine) refileManifolds() error {
	counters, err := e.run(PoolManifolds, RankPooled, DealManifolds)
	if err != nil {
		return err
	}
	e.indexed, e.changes.sleeping, e.riders.touches.held = false, e.changes.now, 0
	p := &e.params
	// Touches that were forgotten since the last step are not rewritten, and its events still need them.
	if counters.Touches != p.OldTouches {
		e.touches = int(counters.Touches)
	}
	p.OldManifolds, p.OldTouches, p.SleepingManifolds = counters.Manifolds, counters.Touches, counters.SleepingManifolds
	return nil
}

// ForgetTouches turns events off for the sleeping manifolds, which no step would tell.
func (e *Engine) ForgetTouches() error {
	p := &e.params
	if p.SleepingManifolds == 0 {
		return nil
	}
	if err := e.reservePool(); err != nil {
		return err
	}
	p.Events, p.OldTouches = l.EventsOff, 0
	return e.refileManifolds()
}
