// Package gpusim is a rigid-body physics engine that gives the same bits in OpenGL compute
// shaders as in pure Go.
//
// Make a [World] on a back end from package gpu or cpuref, add bodies, and call [World.Step].
// Units are metres, kilograms, seconds and radians.
package gpusim

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"

	"github.com/cespare/xxhash/v2"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/engine/table"
	"github.com/gpusim/gpusim/internal/engine/upload"
)

// Backend runs worlds. Get one from gpu.Open or cpuref.New; it cannot be implemented elsewhere.
// One back end serves any number of worlds, from any goroutine.
type Backend interface {
	// Name is "gpu" or "cpu".
	Name() string
	// Device describes the hardware.
	Device() string
	// Software reports whether this is an OpenGL that the CPU emulates.
	Software() bool
	// Close releases the device. Its worlds return [ErrClosed] from then on.
	Close() error

	device.Provider
}

// World holds bodies and moves them in steps of a fixed length. A call that returns an error
// leaves it as it was, except that a step may have changed who sleeps. One goroutine may use a world at a time.
type World struct {
	inspector
	engine   *pipeline.Engine // nil once closed
	settings Settings
	tables   *tables
	uploader *upload.Uploader[Properties, JointDef]

	scope     idScope
	firstMark worldMark // that of its ids before it was first restored

	batch     *Batch // that it stands for, if any
	owed      int    // steps that were submitted, and have not been waited for
	picks     []uint32
	axes      axisScratch
	lastStep  stepEvents
	histories []*History
	// placements rises whenever a body is put somewhere by other means than a step.
	placements uint64
}

type (
	inspector = device.Inspector
	tables    = table.Tables[Properties, JointDef]
	bodySlot  = table.Body[Properties]
	jointSlot = table.Joint[JointDef]
)

var deviceRecords = upload.Records[Properties, JointDef]{
	Body:      (*Properties).bodyRecords,
	Collider:  (*Properties).colliderRecord,
	Substance: (*Properties).substanceRecord,
	Options:   (*Properties).optionsRecord,
	Character: (*Properties).characterRecord,
	Wheel:     (*Properties).wheelRecord,
	Drawing:   (*Properties).supportPoints,
	Joint:     (*JointDef).record,
	Fitting:   (*JointDef).fitting,
}

// NewWorld makes an empty world.
func NewWorld(backend Backend, settings Settings) (*World, error) {
	d := device.Of(backend)
	if err := cmp.Or(d.Err(), settings.Validate()); err != nil {
		return nil, err
	}
	engine, err := pipeline.New(d)
	if err != nil {
		return nil, err
	}
	w := &World{engine: engine, tables: table.New[Properties, JointDef](), scope: idScope{mark: newWorldMark()}}
	w.uploader = upload.New(engine, w.tables, &deviceRecords)
	w.inspector = device.NewInspector(w.contents)
	if err := engine.ReserveFor(settings.forPipeline()); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	w.configure(settings)
	return w, nil
}

// checkOpen fails once the world or its back end is closed. It first waits for any steps that were submitted.
func (w *World) checkOpen() error {
	if w.engine == nil {
		return device.ErrWorldClosed
	}
	switch err := w.engine.Err(); {
	case err != nil:
		return err
	case w.batch != nil:
		return w.batch.rest()
	case w.owed > 0:
		return w.runSteps(w.owed, true)
	}
	return nil
}

// Close frees the world's buffers and its histories. Closing twice does no harm.
func (w *World) Close() error {
	if w.engine == nil {
		return nil
	}
	err := w.engine.Store.Close()
	if w.batch != nil {
		err = errors.Join(err, w.batch.closeWaves())
	}
	for len(w.histories) > 0 {
		err = errors.Join(err, w.histories[0].Close())
	}
	*w = World{settings: w.settings}
	return err
}

// sync brings the device up to date with the tables.
func (w *World) sync() error {
	if err := w.checkOpen(); err != nil {
		return err
	}
	if err := w.uploader.Sync(); err != nil {
		return err
	}
	return w.wakeDisturbedBodies()
}

// StepNumber is the number of steps taken.
func (w *World) StepNumber() int {
	if w.engine == nil {
		return 0
	}
	if w.isOneCopy() {
		return w.engine.StepsOf(uint32(w.batch.focus.index % w.batch.width))
	}
	return w.engine.Steps
}

// Hash digests all that the next steps depend on: bodies, their queued inputs, joints and manifolds with
// their impulses, the settings and the step number. It is computed on the device, and is the
// same on every back end. Names, user data and all that concerns events are no part of it.
func (w *World) Hash() (uint64, error) {
	if w.standsForAll() {
		return inFirstCopy(w.batch, (*World).Hash)
	}
	if err := w.sync(); err != nil {
		return 0, err
	}
	state, err := w.engine.Hash()
	if err != nil {
		return 0, err
	}
	return w.hashOf(state, w.StepNumber(), w.settings), nil
}

// hashOf adds what the host knows to the device's sum.
func (w *World) hashOf(state uint64, steps int, settings Settings) uint64 {
	data := binary.LittleEndian.AppendUint64(make([]byte, 0, 128), state+w.uploader.GeometryHash())
	data = binary.LittleEndian.AppendUint64(data, uint64(steps))
	for _, v := range settings.hashed() {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(v))
	}
	for _, word := range layout.Words(settings.Fields.records()) {
		data = binary.LittleEndian.AppendUint32(data, word)
	}
	return xxhash.Sum64(data)
}
