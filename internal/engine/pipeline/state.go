package pipeline

import (
	"errors"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// State is the Evolving buffers on the host, in the same form whichever device they came from.
type State struct {
	Steps, Pairs      int
	Colliders         int
	Poses             []layout.Pose
	Velocities        []layout.Velocity
	Inputs            []layout.Input
	Anchors           []layout.Anchor
	Manifolds         []layout.Manifold
	Impulses          []layout.Impulse
	Touches           []layout.Touch
	SleepingManifolds []layout.Contact
	JointStates       []layout.JointState
	Controls          []layout.Control
	WheelStates       []layout.WheelState
}

func read[T any](e *Engine, buffer *layout.Buffer, count int) ([]T, error) {
	records := make([]T, count)
	return records, e.Store.Read(buffer, 0, layout.Words(records))
}

func (s *State) each(visit func(*layout.Buffer, int, []uint32) error) error {
	return errors.Join(
		visit(layout.Poses, 0, layout.Words(s.Poses)),
		visit(layout.Velocities, 0, layout.Words(s.Velocities)),
		visit(layout.Inputs, 0, layout.Words(s.Inputs)),
		visit(layout.Anchors, 0, layout.Words(s.Anchors)),
		visit(layout.Manifolds, 0, layout.Words(s.Manifolds)),
		visit(layout.Impulses, 0, layout.Words(s.Impulses)),
		visit(layout.Touches, 0, layout.Words(s.Touches)),
		visit(layout.SleepingManifolds, 0, layout.Words(s.SleepingManifolds)),
		visit(layout.JointStates, 0, layout.Words(s.JointStates)),
		visit(layout.Controls, 0, layout.Words(s.Controls)),
		visit(layout.WheelStates, 0, layout.Words(s.WheelStates)),
	)
}

// Download reads the state.
func (e *Engine) Download() (*State, error) {
	all, err := e.download()
	if err != nil || e.batch == nil {
		return all, err
	}
	return e.split(all, e.described(), e.described()+1)[0], nil
}

func (e *Engine) download() (*State, error) {
	if err := e.Flush(); err != nil {
		return nil, err
	}
	return download(e.Store.Read, e.progress())
}

// DownloadFrame reads the state that one holds; of a batch, that of its first copy.
func (e *Engine) DownloadFrame(f *Frame) (*State, error) {
	all, err := download(f.store.Read, f.at)
	if err != nil || e.batch == nil {
		return all, err
	}
	first := e.split(all, 0, 1)[0]
	first.Steps = all.Steps
	return first, nil
}

func download(read func(*layout.Buffer, int, []uint32) error, at progress) (*State, error) {
	used := at.used
	s := &State{
		Steps: at.steps, Pairs: at.pairs, Colliders: used.Colliders,
		Poses: make([]layout.Pose, used.Bodies), Velocities: make([]layout.Velocity, used.Bodies), Inputs: make([]layout.Input, used.Bodies),
		Anchors: make([]layout.Anchor, used.Manifolds), Manifolds: make([]layout.Manifold, used.Manifolds),
		Impulses: make([]layout.Impulse, used.Manifolds), Touches: make([]layout.Touch, used.Touches),
		SleepingManifolds: make([]layout.Contact, used.SleepingManifolds), JointStates: make([]layout.JointState, used.Joints),
		Controls: make([]layout.Control, used.Of(layout.PerAxis)), WheelStates: make([]layout.WheelState, used.Wheels),
	}
	return s, s.each(func(b *layout.Buffer, first int, words []uint32) error {
		if len(words) == 0 { // a frame may lack the buffer
			return nil
		}
		return read(b, first, words)
	})
}

// Upload replaces the state, and drops the queued edits. If it does not fit, nothing changes.
func (e *Engine) Upload(s *State) error {
	if e.batch != nil {
		return e.UploadCopies(slices.Repeat([]*State{s}, int(e.batch.copies)), s.Steps)
	}
	return e.upload(s)
}

func (e *Engine) upload(s *State) error {
	used := layout.Counts{Bodies: len(s.Poses), Colliders: s.Colliders, Manifolds: len(s.Anchors), Touches: len(s.Touches), Joints: len(s.JointStates), SleepingManifolds: len(s.SleepingManifolds)}
	used.Wheels = len(s.WheelStates)
	if err := e.Reserve(used); err != nil {
		return err
	}
	if err := s.each(e.Store.Write); err != nil {
		return err
	}
	at := progress{used: used, steps: s.Steps, pairs: s.Pairs, anyLoads: 1, anySupports: 1, wheels: e.collidersOfWheels(s.WheelStates)}
	for i := range s.Velocities {
		at.sleepers += min(s.Velocities[i].Island, 1)
	}
	e.resume(at)
	e.changeAll(true)
	e.changes.sleeping = e.changes.now
	return nil
}

// progress is what the host knows of the Evolving buffers.
type progress struct {
	used                            layout.Counts
	steps, pairs                    int
	anyLoads, anySupports, sleepers uint32
	wheels                          []uint32 // their colliders
}

func (e *Engine) progress() progress {
	p := &e.params
	used := layout.Counts{Bodies: int(p.Bodies), Colliders: int(p.Colliders), Manifolds: int(p.OldManifolds), Touches: int(p.OldTouches), Joints: int(p.Joints), SleepingManifolds: int(p.SleepingManifolds)}
	used.Batch, used.Wheels = e.usedBatch(), int(p.Wheels)
	return progress{used, e.Steps, e.Pairs, p.AnyLoads, p.AnySupports, p.Sleepers, e.wheels.held}
}

func (e *Engine) resume(at progress) {
	p := &e.params
	copies := int(p.Copies())
	e.SetBodySlots(at.used.Bodies/copies, at.used.Colliders/copies)
	p.OldManifolds, p.OldTouches, p.AnyLoads = uint32(at.used.Manifolds), uint32(at.used.Touches), at.anyLoads
	p.SleepingManifolds, p.Sleepers, p.AnySupports = uint32(at.used.SleepingManifolds), at.sleepers, at.anySupports
	e.touches = at.used.Touches
	p.Wheels, e.wheels.held = uint32(at.used.Wheels), at.wheels
	e.SetJointSlots(at.used.Joints / copies)
	e.edits.clear()
	e.indexed, e.obstacles.boxed = false, false
	e.riders.events.held, e.riders.touches.held = 0, 0
	e.outdateReads()
	e.queryTree.age += max(e.Steps-at.steps, at.steps-e.Steps)
	e.Steps, e.Pairs, e.events = at.steps, at.pairs, 0
	e.Outdate()
}
