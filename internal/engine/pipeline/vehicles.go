package pipeline

import (
	"slices"

	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

const stageVehicles = "vehicles"

// The kernels that only a world with wheels runs.
var (
	CastWheels = define(device.Kernel{Name: "cast_wheels", Stage: stageVehicles, Over: l.PerWheel, Rare: true, AllShapes: true,
		Reads:  buffers{l.Wheels, l.Characters, l.Homes, l.Nodes, l.Colliders, l.OptionsOfColliders, l.Geometry, l.Bodies, l.Poses, l.Velocities, l.Inputs, l.Motions, l.Predictions},
		Writes: buffers{l.Treads, l.Burdens}})
	CountWheels = define(device.Kernel{Name: "count_wheels", Stage: stageVehicles, Over: l.PerWheel, Rare: true,
		Reads: buffers{l.Treads}, Writes: buffers{l.Burdens}})
	WakeUnderWheels = define(device.Kernel{Name: "wake_under_wheels", Stage: stageSleep, Over: l.PerWheel, Rare: true, Counts: true,
		Reads: buffers{l.Wheels, l.WheelStates, l.Treads, l.Bodies, l.Velocities, l.Motions}, Writes: buffers{l.WakeFlags}})
	SolveTyres = define(device.Kernel{Name: "solve_tyres", Stage: stageVehicles, Over: l.PerWheel, Rare: true,
		Reads: buffers{l.Wheels, l.WheelStates, l.Treads, l.Bodies, l.Options, l.Motions}, Writes: buffers{l.Tyres, l.Burdens, l.Predictions}})
	PushVehicles = define(device.Kernel{Name: "push_vehicles", Stage: stageVehicles, Over: l.PerWheel, Rare: true,
		Reads: buffers{l.Wheels, l.Treads, l.Tyres}, Writes: buffers{l.Burdens, l.Inputs}})
	PushGrounds = define(device.Kernel{Name: "push_grounds", Stage: stageVehicles, Over: l.PerWheel, Rare: true,
		Reads: buffers{l.Treads}, Writes: buffers{l.Burdens, l.Inputs}})
	TurnWheels = define(device.Kernel{Name: "turn_wheels", Stage: stageVehicles, Over: l.PerWheel, Rare: true,
		Reads: buffers{l.Wheels, l.Treads, l.Tyres, l.Bodies, l.Velocities}, Writes: buffers{l.WheelStates, l.Inputs}})

	HashWheels = define(device.Kernel{Name: "hash_wheels", Stage: stageRead, Over: l.PerWheel, Rare: true, Hashes: true,
		Reads: buffers{l.WheelStates}})
	HashCopiedWheels = define(device.Kernel{Name: "hash_copied_wheels", Stage: stageBatch, Over: l.PerWheel, Rare: true,
		Reads: buffers{l.WheelStates}, Writes: buffers{l.CopyDigests}})
	GraftWheels = define(device.Kernel{Name: "graft_wheels", Stage: stageBatch, Over: l.PerWheel, Rare: true,
		Reads: buffers{l.Sources}, Writes: buffers{l.WheelStates}})
)

// wheelList names wheels by their colliders. The slices are shared with frames, and never change.
type wheelList struct {
	wanted []uint32 // those that the device has records of
	held   []uint32 // those that it has states of, which a restore replaces
}

// withWheels adds a kernel to some others, in a world with wheels.
func (e *Engine) withWheels(kernel *device.Kernel, others ...*device.Kernel) []*device.Kernel {
	if e.params.Wheels == 0 {
		return others
	}
	return append(slices.Clip(others), kernel)
}

// SetWheels replaces their records. FitWheels must follow.
func (e *Engine) SetWheels(records []l.Wheel) error {
	if err := e.Reserve(l.Counts{Wheels: len(records) * int(e.params.Copies())}); err != nil {
		return err
	}
	e.wheels.wanted = make([]uint32, len(records))
	for i := range records {
		e.wheels.wanted[i] = records[i].Collider
	}
	if len(records) == 0 {
		return nil
	}
	return e.WriteSlots(l.Wheels, 0, l.Words(records))
}

// FitWheels moves each wheel's state to where its record is, and gives a new wheel a fresh one. It waits for the
// device only when wheels have come or gone.
func (e *Engine) FitWheels() error {
	w, copies := &e.wheels, int(e.params.Copies())
	if slices.Equal(w.wanted, w.held) {
		return nil
	}
	old, err := e.readWheelStates()
	if err != nil {
		return err
	}
	places := make(map[uint32]int, len(w.held))
	for place, collider := range w.held {
		places[collider] = place
	}
	states := make([]l.WheelState, 0, len(w.wanted)*copies)
	for _, collider := range w.wanted {
		if place, kept := places[collider]; kept {
			states = append(states, old[place*copies:][:copies]...)
		} else {
			states = append(states, slices.Repeat([]l.WheelState{{Collider: collider}}, copies)...)
		}
	}
	if len(states) > 0 {
		if err := e.Store.Write(l.WheelStates, 0, l.Words(states)); err != nil {
			return err
		}
	}
	w.held, e.params.Wheels = w.wanted, uint32(len(states))
	e.noteOtherSlots()
	return nil
}

func (e *Engine) readWheelStates() ([]l.WheelState, error) {
	if e.params.Wheels == 0 {
		return nil, nil
	}
	return read[l.WheelState](e, l.WheelStates, int(e.params.Wheels))
}

// ReadWheels returns the states of the wheels from first to end; in a batch, of the copy that reads describe.
func (e *Engine) ReadWheels(first, end int) ([]l.WheelState, error) {
	copies := int(e.params.Copies())
	if copies > 1 && end-first <= l.MaxWheels {
		states := make([]l.WheelState, end-first)
		return states, e.ReadSlots(l.WheelStates, first, l.Words(states))
	}
	states := make([]l.WheelState, (end-first)*copies)
	if err := e.Store.Read(l.WheelStates, first*copies, l.Words(states)); err != nil || copies == 1 {
		return states, err
	}
	return oneCopyOf(states, int(e.described()), copies, 1), nil
}

// collidersOfWheels lists those of one copy.
func (e *Engine) collidersOfWheels(states []l.WheelState) (colliders []uint32) {
	for i := 0; i < len(states); i += int(e.params.Copies()) {
		colliders = append(colliders, states[i].Collider)
	}
	return colliders
}
