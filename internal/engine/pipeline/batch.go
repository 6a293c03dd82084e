package pipeline

import (
	"fmt"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

const stageBatch = "batch"

// EveryCopy is the focus under which edits go to all copies, and reads describe the first.
const EveryCopy = l.None

// batch is what an engine knows of its copies. Its callers, and its own notes, go by the slots of one world.
type batch struct {
	copies  uint32 // on the device at once
	focus   uint32
	wave    *Wave
	columns []*column
	stale   bool // the device lacks something of the columns, the phases or the pulls
	forest  copiedForest

	characterSlots int

	settings                Settings
	stalePhases, stalePulls bool
	checkedSteps            uint32   // a bit for each step number, modulo the interval, that begins with some copy's sleep check
	waking                  []uint32 // the copies whose bodies must all wake
	source                  placedSource
	watch                   watch
	loadsApplied            bool // to the next step

	// These are used again by each call.
	words, picks, sources []uint32
	controls              []l.ControlEdit
}

// MakeBatch turns an empty engine into one of so many copies.
func (e *Engine) MakeBatch(copies int, settings Settings) error {
	e.limit.Leaves /= copies
	e.limit.Obstacles /= copies
	smaller := e.capacity
	smaller.Obstacles = 0 // each takes room in every copy
	e.setCapacity(smaller)
	if err := e.Reserve(l.Counts{Batch: l.BatchCounts{Copies: copies}}); err != nil {
		return err
	}
	e.batch = &batch{copies: uint32(copies), focus: EveryCopy, wave: newWave(copies), settings: settings, stale: true, stalePhases: true}
	e.params.MoreCopies = uint32(copies - 1)
	return nil
}

// SetFocus has later edits and reads concern one copy, or EveryCopy.
func (e *Engine) SetFocus(which uint32) { e.batch.focus = which }

// described is the copy that reads describe.
func (e *Engine) described() uint32 {
	if e.batch == nil || e.batch.focus == EveryCopy {
		return 0
	}
	return e.batch.focus
}

// indexOf is where a slot of that copy lies on the device.
func (e *Engine) indexOf(slot uint32) uint32 { return e.toCopy(e.described()).of(slot) }

// edited returns the run of copies that edits go to.
func (e *Engine) edited() (first, end uint32) {
	if e.batch == nil || e.batch.focus == EveryCopy {
		return 0, e.params.Copies()
	}
	return e.batch.focus, e.batch.focus + 1
}

// indicesOf returns a list that holds until it is called again.
func (e *Engine) indicesOf(slots []uint32) []uint32 {
	if e.batch == nil {
		return slots
	}
	b := e.batch
	b.picks = b.picks[:0]
	for _, slot := range slots {
		b.picks = append(b.picks, e.indexOf(slot))
	}
	return b.picks
}

// noteOtherSlots follows a change in their number.
func (e *Engine) noteOtherSlots() {
	if b := e.batch; b != nil {
		b.stale, b.source = true, placedSource{}
	}
}

// reserveCopies makes room for the slots in use, which callers have reserved for one copy only.
func (e *Engine) reserveCopies() error {
	return e.Reserve(l.Counts{Bodies: int(e.params.Bodies), Colliders: int(e.params.Colliders), Joints: int(e.params.Joints)})
}

// reserveBatch also holds the counts against what the device can address.
func (e *Engine) reserveBatch(need l.BatchCounts) error {
	if need.Max(e.capacity.Batch) == e.capacity.Batch {
		return nil
	}
	counts := l.Counts{Batch: need.Max(e.capacity.Batch)}
	for _, b := range l.Buffers {
		if records := b.Len(counts); records > maxRecords || int64(records)*e.device.Capabilities().RecordBytes(b) > e.device.MaxBufferBytes() {
			return fmt.Errorf("%w: the copies together need %d %s", device.ErrTooLarge, records, b.Name)
		}
	}
	return e.Reserve(counts)
}

// flushBatch gives the device what the host has changed of the copies.
func (e *Engine) flushBatch() error {
	b := e.batch
	if !b.stale {
		return nil
	}
	for _, flush := range [...]func(*Engine) error{(*Engine).reserveCopies, (*Engine).flushColumns, (*Engine).flushPhases, (*Engine).flushPulls} {
		if err := flush(e); err != nil {
			return err
		}
	}
	b.stale = false
	return e.wakeChosen()
}

// StepsOf is a copy's own step number.
func (e *Engine) StepsOf(which uint32) int { return e.Steps + e.batch.wave.ahead[which] }

// SetStepsOf changes it.
func (e *Engine) SetStepsOf(which uint32, steps int) {
	b := e.batch
	b.wave.ahead[which], b.stale, b.stalePhases = steps-e.Steps, true, true
}

func (e *Engine) flushPhases() error {
	b := e.batch
	if !b.stalePhases {
		return nil
	}
	b.words, b.checkedSteps = b.words[:0], 0
	for _, ahead := range b.wave.ahead {
		b.words = append(b.words, uint32(ahead))
		b.checkedSteps |= 1 << (uint32(-ahead) % l.SleepCheckInterval)
	}
	err := e.Store.Write(l.Phases, 0, b.words)
	b.stalePhases = err != nil
	return err
}

// writeSources has some copies take from a source, and the others from themselves.
func (e *Engine) writeSources(chosen []uint32, source uint32) error {
	b := e.batch
	for len(b.sources) < int(b.copies) {
		b.sources = append(b.sources, uint32(len(b.sources)))
	}
	for _, which := range chosen {
		b.sources[which] = source
	}
	err := e.Store.Write(l.Sources, 0, b.sources)
	for _, which := range chosen {
		b.sources[which] = which
	}
	return err
}

// WakeCopies is WakeAll for some copies of the wave, at the next flush.
func (e *Engine) WakeCopies(copies []uint32) {
	e.batch.waking, e.batch.stale = append(e.batch.waking, copies...), true
}

// wakeChosen does the WakeAll of many copies at once. That commutes with their edits.
func (e *Engine) wakeChosen() error {
	b := e.batch
	if len(b.waking) == 0 {
		return nil
	}
	err := e.writeSources(b.waking, l.None)
	if err == nil {
		err = e.wakeCopies(l.WakeChosenCopies)
	}
	if b.stale = err != nil; err == nil {
		b.waking = b.waking[:0]
	}
	return err
}

// The kernels that hash each copy.
var (
	HashCopiedSlots = define(device.Kernel{Name: "hash_copied_slots", Stage: stageBatch, Over: l.PerItem, Rare: true,
		Reads: slices.Concat(buffers{l.Bodies, l.Options, l.Poses, l.Velocities, l.Inputs, l.Colliders, l.Substances, l.OptionsOfColliders}, HashJoints.Reads), Writes: buffers{l.CopyDigests}})
	HashCopiedManifolds = define(device.Kernel{Name: "hash_copied_manifolds", Stage: stageBatch, Over: l.PerPooled, Rare: true,
		Reads: buffers{l.Anchors, l.Manifolds, l.Impulses, l.SleepingManifolds}, Writes: buffers{l.CopyDigests}})
)

// HashCopies returns for each copy what Hash does for its world alone, in a list that holds until the next call.
func (e *Engine) HashCopies() ([]l.GroupDigest, error) {
	if err := e.Flush(); err != nil {
		return nil, err
	}
	b, p := e.batch, &e.params
	b.words = extended(b.words[:0], 2*int(b.copies))
	if err := e.Store.Write(l.CopyDigests, 0, b.words); err != nil {
		return nil, err
	}
	p.Items = max(p.Bodies, p.Colliders, p.Joints)
	_, err := e.runAndRead(l.CopyDigests, b.words, e.withWheels(HashCopiedWheels, HashCopiedSlots, HashCopiedManifolds)...)
	return l.Records[l.GroupDigest](b.words), err
}
