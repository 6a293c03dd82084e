package pipeline

import (
	"cmp"
	"errors"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

// The kernels that give copies the state of another.
var (
	GraftBodies = define(device.Kernel{Name: "graft_bodies", Stage: stageBatch, Over: l.PerBody, Rare: true,
		Reads: buffers{l.Sources}, Writes: buffers{l.Poses, l.Velocities, l.Inputs}})
	GraftJoints = define(device.Kernel{Name: "graft_joints", Stage: stageBatch, Over: l.PerJoint, Rare: true,
		Reads: buffers{l.Sources}, Writes: buffers{l.JointStates, l.Controls}})
	GraftFeelings = define(device.Kernel{Name: "graft_feelings", Stage: stageBatch, Over: l.PerFeeler, Rare: true,
		Reads: buffers{l.Sources}, Writes: buffers{l.Feelings}})
	DropManifolds = define(device.Kernel{Name: "drop_manifolds", Stage: stageBatch, Over: l.PerOldManifold, Rare: true,
		Reads: buffers{l.Sources}, Writes: buffers{l.Anchors, l.Impulses}})
	DropTouches = define(device.Kernel{Name: "drop_touches", Stage: stageBatch, Over: l.PerOldTouch, Rare: true,
		Reads: buffers{l.Sources}, Writes: buffers{l.Touches}})
	CountGrafts = define(device.Kernel{Name: "count_grafts", Stage: stageBatch, Over: l.PerCollider, Rare: true,
		Reads: buffers{l.Sources, l.Contacts}, Writes: buffers{l.Grafts}})
	RankGrafts = define(device.Kernel{Name: "rank_grafts", Stage: stageBatch, Over: l.PerCollider, ByResult: true,
		Writes: buffers{l.Grafts}})
	GraftManifolds = define(device.Kernel{Name: "graft_manifolds", Stage: stageBatch, Over: l.PerCollider, Rare: true,
		Reads: buffers{l.Sources, l.Contacts, l.Grafts}, Writes: buffers{l.SleepingManifolds}})
)

// placedSource is the world that lies past the records in use.
type placedSource struct {
	state            *State
	trims            int         // of the engine, since one may cut it off
	contacts         []l.Contact // as PoolManifolds would list them
	sleepers, loaded bool
}

func wholeTiles(records uint32) uint32 { return (records + l.TileSize - 1) / l.TileSize * l.TileSize }

func (e *Engine) placeSource(s *State) error {
	b, p := e.batch, &e.params
	p.SourceBody, p.SourceJoint, p.SourceWheel = wholeTiles(p.Bodies), wholeTiles(p.Joints), wholeTiles(p.Wheels)
	if b.source.state == s && b.source.trims == e.trims {
		return nil
	}
	b.source = placedSource{}
	room := l.Counts{Bodies: int(p.SourceBody) + len(s.Poses), Joints: int(p.SourceJoint) + len(s.JointStates), Wheels: int(p.SourceWheel) + len(s.WheelStates)}
	if err := e.Reserve(room); err != nil {
		return err
	}
	source, first := placedSource{state: s, trims: e.trims, contacts: pooledOf(s, e.toCopy(0))}, int(p.SourceBody)
	velocities := make([]l.Velocity, len(s.Velocities))
	for i, v := range s.Velocities {
		velocities[i] = e.toCopy(0).velocity(v)
		source.sleepers, source.loaded = source.sleepers || v.Island != 0, source.loaded || s.Inputs[i] != l.Input{}
	}
	err := errors.Join(
		e.Store.Write(l.Poses, first, l.Words(s.Poses)),
		e.Store.Write(l.Velocities, first, l.Words(velocities)),
		e.Store.Write(l.Inputs, first, l.Words(s.Inputs)),
		e.Store.Write(l.JointStates, int(p.SourceJoint), l.Words(s.JointStates)),
		e.Store.Write(l.Controls, l.JointRows*int(p.SourceJoint), l.Words(s.Controls)),
		e.Store.Write(l.WheelStates, int(p.SourceWheel), l.Words(s.WheelStates)),
	)
	if err == nil {
		b.source = source
	}
	return err
}

func pooledOf(s *State, n numbering) []l.Contact {
	touching := map[[3]uint32]bool{}
	for _, t := range s.Touches {
		touching[[3]uint32{t.A, t.B, t.Triangle}] = true
	}
	pooled := slices.Clone(s.SleepingManifolds)
	for i, anchor := range s.Anchors {
		c := s.contactAt(i)
		c.Anchor.Flags |= l.FlagTouching * flag(touching[[3]uint32{anchor.A, anchor.B, anchor.Triangle}])
		pooled = append(pooled, c)
	}
	for i := range pooled {
		pooled[i] = n.contact(pooled[i])
	}
	slices.SortFunc(pooled, func(x, y l.Contact) int {
		return cmp.Or(cmp.Compare(x.Anchor.B, y.Anchor.B), cmp.Compare(x.Anchor.A, y.Anchor.A), cmp.Compare(x.Anchor.Triangle, y.Anchor.Triangle))
	})
	return pooled
}

// Graft gives copies the state of a lone world with the same slots. It does not wait, unless that has manifolds or some body sleeps.
func (e *Engine) Graft(targets []uint32, s *State) error {
	if err := e.Flush(); err != nil {
		return err
	}
	if err := e.placeSource(s); err != nil {
		return err
	}
	source := &e.batch.source
	e.params.AnyLoads |= flag(source.loaded)
	return e.graft(targets, l.None, s.Steps, source.contacts, len(source.contacts) == 0 && !source.sleepers)
}

// GraftCopy gives copies the state of another, which is not among them.
func (e *Engine) GraftCopy(targets []uint32, from uint32) error {
	if err := e.Flush(); err != nil {
		return err
	}
	return e.graft(targets, from, e.StepsOf(from), nil, e.params.OldManifolds == 0)
}

func (e *Engine) graft(targets []uint32, from uint32, steps int, contacts []l.Contact, bare bool) (err error) {
	p := &e.params
	if bare && p.Sleepers+p.SleepingManifolds == 0 {
		if err = e.writeSources(targets, from); err == nil {
			err = e.launch(e.withWheels(GraftWheels, GraftBodies, GraftJoints, GraftFeelings, DropManifolds, DropTouches)...)
		}
	} else {
		err = e.graftWithManifolds(targets, from, contacts)
	}
	if err != nil {
		return err
	}
	for _, which := range targets {
		e.SetStepsOf(which, steps)
	}
	p.AnySupports, e.riders.touches.held, e.obstacles.boxed, e.batch.wave.observed = 1, 0, false, false
	e.changeAll(true)
	e.Outdate()
	return nil
}

func (e *Engine) graftWithManifolds(targets []uint32, from uint32, contacts []l.Contact) error {
	p := &e.params
	total, err := e.countGrafts(targets, from, contacts)
	if err != nil {
		return err
	}
	counters, err := e.run(e.withWheels(GraftWheels, GraftBodies, GraftJoints, GraftFeelings, GraftManifolds)...)
	if err != nil {
		return err
	}
	p.Sleepers, p.OldManifolds, p.OldTouches, p.SleepingManifolds = counters.Sleepers, 0, 0, total
	err = e.refileManifolds()
	e.touches = int(p.OldTouches)
	return err
}

// countGrafts changes no state, and leaves room for as many manifolds as it counts.
func (e *Engine) countGrafts(targets []uint32, from uint32, contacts []l.Contact) (total uint32, err error) {
	b, p := e.batch, &e.params
	p.SourceContact, p.SourceContacts = wholeTiles(p.OldManifolds+p.SleepingManifolds), uint32(len(contacts))
	for counted := false; ; counted = true {
		had, most := e.capacity, int(max(total, p.OldManifolds+p.SleepingManifolds, 1))
		if err := e.Reserve(l.Counts{Pairs: max(most, int(p.SourceContact+p.SourceContacts)), Manifolds: most, SleepingManifolds: most}); err != nil {
			return 0, err
		}
		if counted && e.capacity == had { // growing loses what is scratch
			return total, nil
		}
		if err := errors.Join(e.writeSources(targets, from), e.Store.Write(l.Contacts, int(p.SourceContact), l.Words(contacts))); err != nil {
			return 0, err
		}
		if err := e.launch(PoolManifolds, CountGrafts, RankGrafts); err != nil || p.Colliders == 0 {
			return 0, err
		}
		b.words = append(b.words[:0], 0)
		if err := e.Store.Read(l.Grafts, int(p.Colliders-1), b.words); err != nil {
			return 0, err
		}
		total = b.words[0]
	}
}
