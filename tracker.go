package gpusim

import (
	"errors"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/engine/table"
)

// AskBodies has the states of some bodies come back with the next [World.Step] or [World.Submit]. Reading them
// after that, and before any edit, then needs no wait of its own.
func (w *World) AskBodies(ids []BodyID) error {
	picks, err := w.slotsOf(ids)
	if err == nil {
		w.engine.AskStates(picks...)
	}
	return err
}

// AppendBodies is [World.Bodies] into the caller's slice. After an error it returns that as it was.
func (w *World) AppendBodies(states []BodyState, ids []BodyID) ([]BodyState, error) {
	picks, err := w.slotsOf(ids)
	if err == nil {
		err = w.readyStates()
	}
	if err != nil {
		return states, err
	}
	had := len(states)
	err = w.engine.ReadStates(picks, func(i int, state *layout.State) { states = append(states, w.stateOf(picks[i], state)) })
	if err != nil {
		return states[:had], err
	}
	return states, nil
}

// readyStates comes before a read of them. A batch then cuts its joints into trees, so its tables must be uploaded.
func (w *World) readyStates() error {
	if w.batch == nil {
		return nil
	}
	return w.uploader.Sync()
}

// slotsOf returns a list that holds until it is called again.
func (w *World) slotsOf(ids []BodyID) ([]uint32, error) {
	if err := w.checkOpen(); err != nil {
		return nil, err
	}
	w.picks = w.picks[:0]
	for _, id := range ids {
		if _, err := w.findBody(id); err != nil {
			return nil, err
		}
		w.picks = append(w.picks, id.slot.Index)
	}
	return w.picks, nil
}

func (w *World) stateOf(slot uint32, s *layout.State) BodyState {
	properties := &w.tables.Bodies.At(slot).Properties
	if w.standsForAll() {
		properties = w.batch.propertiesOf(0, slot)
	}
	position, rotation := properties.massFrame().Outward(&s.Pose)
	return BodyState{
		Position:        fromVec(position),
		Rotation:        fromQuat(rotation),
		Velocity:        fromVec(s.Velocity.Linear),
		AngularVelocity: fromVec(s.Velocity.Angular),
		Asleep:          s.Velocity.Island != 0 && s.Velocity.Calm != 0,
	}
}

// MovedBody is a body with its new state.
type MovedBody struct {
	ID    BodyID    // which body
	State BodyState // as it is now
}

// Tracker reads only the bodies that have changed since it last read, at no cost for those that are static or asleep.
// Use it from the goroutine that uses the world.
type Tracker struct {
	world *World
	mark  pipeline.Mark
	known []knownBody // by slot
	picks []uint32
}

type knownBody struct {
	id    table.ID
	state BodyState
}

// NewTracker makes a tracker that knows no body yet.
func (w *World) NewTracker() (*Tracker, error) {
	if err := w.checkOpen(); err != nil {
		return nil, err
	}
	return &Tracker{world: w}, nil
}

func (t *Tracker) checkOpen() error {
	if t.world == nil {
		return errors.New("the tracker has no world: get one from World.NewTracker")
	}
	return t.world.checkOpen()
}

// Ask is [World.AskBodies] for the bodies that the next [Tracker.AppendMoved] must look at.
func (t *Tracker) Ask() error {
	if err := t.checkOpen(); err != nil {
		return err
	}
	t.world.engine.AskChanged(t.mark)
	return nil
}

// AppendMoved appends, by ascending index, each body that is new to the tracker, or whose state is not the one that
// it last gave. That may be through a step, an edit or a restore. It does not list the bodies that are gone.
func (t *Tracker) AppendMoved(moved []MovedBody) ([]MovedBody, error) {
	err := t.visitMoved(func(body *knownBody) { moved = append(moved, MovedBody{t.world.bodyID(body.id), body.state}) })
	return moved, err
}

func (t *Tracker) visitMoved(visit func(*knownBody)) error {
	if err := t.checkOpen(); err != nil {
		return err
	}
	w := t.world
	if err := w.readyStates(); err != nil {
		return err
	}
	t.known = resized(t.known, w.tables.Bodies.Len())
	t.picks = w.engine.AppendChanged(t.picks[:0], t.mark)
	err := w.engine.ReadStates(t.picks, func(i int, state *layout.State) {
		slot := t.picks[i]
		if w.tables.Bodies.At(slot).Empty() {
			t.known[slot] = knownBody{}
		} else if now := (knownBody{w.tables.BodyID(slot), w.stateOf(slot, state)}); now != t.known[slot] {
			t.known[slot] = now
			visit(&t.known[slot])
		}
	})
	if err == nil {
		t.mark = w.engine.Mark()
	}
	return err
}

// resized cuts a list, or appends zeros to it.
func resized[T any](list []T, length int) []T {
	if length <= len(list) {
		return list[:length]
	}
	return append(list, make([]T, length-len(list))...)
}
