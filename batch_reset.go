package gpusim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/table"
)

// Reset takes copies back to the start, with its step number. Their broken joints are whole again. Each keeps its
// own definitions, as if the start had been restored and then given those by one call each of [World.SetProperties],
// [World.SetJoint], [World.SetGravity] and [World.SetFields]. It does not wait for the device, unless the start has contacts or a body sleeps.
func (b *Batch) Reset(copies []int) error {
	if err := b.begin(); err != nil {
		return err
	}
	defer b.end()
	if err := b.checkCopies("copies", copies); err != nil {
		return err
	}
	return b.reset(copies)
}

// ResetTo is [Batch.Reset], and then gives some bodies a pose and velocities: states[i·len(bodies)+k] to bodies[k] of copies[i].
func (b *Batch) ResetTo(copies []int, bodies []BodyID, states []BodyState) error {
	if err := b.begin(); err != nil {
		return err
	}
	defer b.end()
	if err := cmp.Or(b.checkCopies("copies", copies), b.checkStates(copies, bodies, states)); err != nil {
		return err
	}
	if err := b.reset(copies); err != nil {
		return err
	}
	for number := range b.waves {
		for i, index := range copies {
			if index/b.width != number {
				continue
			}
			if err := b.inFocus(index, func(w *World) error { return w.setStates(bodies, states[i*len(bodies):]) }); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *World) setStates(bodies []BodyID, states []BodyState) error {
	for k, id := range bodies {
		s := &states[k]
		if err := cmp.Or(w.SetPose(id, s.Position, s.Rotation), w.SetVelocity(id, s.Velocity), w.SetAngularVelocity(id, s.AngularVelocity)); err != nil {
			return err
		}
	}
	return nil
}

func (b *Batch) checkStates(copies []int, bodies []BodyID, states []BodyState) error {
	if len(states) != len(copies)*len(bodies) {
		return fieldErrorf("states", "must have %d states, for %d bodies in each of %d copies, not %d", len(copies)*len(bodies), len(bodies), len(copies), len(states))
	}
	for k, id := range bodies {
		body, err := b.world.findBody(id)
		if err != nil {
			return fmt.Errorf("%s: %w", indexed("bodies", k), err)
		}
		for i, index := range copies {
			s := &states[i*len(bodies)+k]
			err := cmp.Or(
				checkPose(s.Position, s.Rotation),
				body.Properties.checkVelocity("Velocity", s.Velocity, layout.MaxSpeed),
				body.Properties.checkVelocity("AngularVelocity", s.AngularVelocity, b.world.settings.MaxAngularSpeed()),
			)
			if err != nil {
				return fmt.Errorf("copy %d, %v: %w", index, id, inField(indexed("states", i*len(bodies)+k), err))
			}
		}
	}
	return nil
}

func (b *Batch) reset(copies []int) error {
	start := &b.fromStart
	if !start.known {
		settings := b.world.settings
		settings.Fields = b.start.saved.Settings.Fields
		start.own, start.err = b.ownOfSnapshot(b.start, settings)
		start.known = true
	}
	if start.err != nil {
		return fmt.Errorf("the start no longer fits the batch, whose world has been edited: %w", start.err)
	}
	otherFields := !slices.Equal(b.start.saved.Settings.Fields.list(), b.world.settings.Fields.list())
	return b.inWavesOf(copies, noFocus, func(first int, targets []uint32) error {
		if err := b.graft(first, targets, b.start); err != nil {
			return err
		}
		if otherFields && b.world.settings.Sleep {
			b.world.engine.WakeCopies(targets)
		}
		for _, target := range targets {
			if index := first + int(target); b.own[index] != nil || start.own != nil {
				if err := b.inFocus(index, b.keepDefinitions); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// inWavesOf calls visit in the turn of each wave that has some of the copies, with their places in it, each once.
func (b *Batch) inWavesOf(copies []int, except int, visit func(first int, targets []uint32) error) error {
	for k, begun := 0, b.current; k < len(b.waves); k++ {
		number := (begun + k) % len(b.waves)
		b.scratch = b.scratch[:0]
		for _, index := range copies {
			if index/b.width == number && index != except {
				b.scratch = append(b.scratch, uint32(index%b.width))
			}
		}
		if len(b.scratch) == 0 {
			continue
		}
		if err := b.turnTo(number); err != nil {
			return err
		}
		slices.Sort(b.scratch)
		if err := visit(number*b.width, slices.Compact(b.scratch)); err != nil {
			return err
		}
	}
	return nil
}

func marksOf(s *Snapshot) copyMarks {
	if state := s.saved.State; len(state.Anchors)+len(state.SleepingManifolds) == 0 {
		return replaced | bare
	}
	return replaced
}

func (b *Batch) graft(first int, targets []uint32, s *Snapshot) error {
	w := b.world
	if err := w.sync(); err != nil {
		return err
	}
	if err := w.engine.Graft(targets, s.saved.State); err != nil {
		return err
	}
	b.mark(first, targets, marksOf(s))
	return nil
}

func (b *Batch) mark(first int, targets []uint32, marks copyMarks) {
	for _, target := range targets {
		b.marks[first+int(target)] = marks
	}
	b.world.placements++
	b.world.lastStep.inside = nil
}

// keepDefinitions takes those of the copy in focus back to the start's, and changes them again as a user would.
func (b *Batch) keepDefinitions(w *World) error {
	own, gravity := b.own[b.focus.index], w.settings.Gravity
	if err := b.adopt(b.fromStart.own); err != nil {
		return err
	}
	for index := range uint32(w.tables.Bodies.Len()) {
		kept, now := cmp.Or(findOwn(own.bodies(), index), b.common.Bodies.At(index)), w.tables.Bodies.At(index)
		if kept.Properties != now.Properties {
			if err := w.SetProperties(w.bodyID(w.tables.BodyID(index)), kept.Properties); err != nil {
				return err
			}
		}
	}
	for index := range uint32(w.tables.Joints.Len()) {
		kept, now := cmp.Or(own.joint(index), b.common.Joints.At(index)), w.tables.Joints.At(index)
		if !kept.Empty() && !now.Empty() && *kept != *now {
			def := kept.Def
			def.A, def.B = w.bodyID(kept.A), w.bodyID(kept.B)
			if err := w.SetJoint(w.jointID(table.ID{Index: index, Generation: now.Generation}), def); err != nil {
				return err
			}
		}
	}
	return w.SetGravity(gravity)
}

// Clone makes copies the same as another in everything: state, definitions and step number. They then have its hash.
func (b *Batch) Clone(from int, to []int) error {
	if err := b.begin(); err != nil {
		return err
	}
	defer b.end()
	if err := cmp.Or(b.checkCopy("from", from), b.checkCopies("to", to)); err != nil {
		return err
	}
	var saved *Snapshot // the way to another wave
	if slices.ContainsFunc(to, func(index int) bool { return index/b.width != from/b.width }) {
		if err := b.inFocus(from, func(w *World) (err error) { saved, err = w.Save(); return err }); err != nil {
			return err
		}
	}
	own := b.own[from]
	return b.inWavesOf(to, from, func(first int, targets []uint32) (err error) {
		if from/b.width != b.current {
			err = b.graft(first, targets, saved)
		} else if err = b.world.engine.GraftCopy(targets, uint32(from-first)); err == nil {
			b.mark(first, targets, replaced|b.marks[from])
		}
		for i := 0; i < len(targets) && err == nil; i++ {
			if index := first + int(targets[i]); b.own[index] != own {
				err = b.inFocus(index, func(*World) error { return b.adopt(own) })
			}
		}
		return err
	})
}

// restoreCopy is Restore for the copy in focus.
func (b *Batch) restoreCopy(s *Snapshot) error {
	common := b.world.settings
	common.Gravity = b.focus.gravity
	own, err := b.ownOfSnapshot(s, common)
	if err != nil {
		return fmt.Errorf("the snapshot does not fit the batch: %w", err)
	}
	target := [...]uint32{uint32(b.focus.index % b.width)}
	if err := b.graft(b.current*b.width, target[:], s); err != nil {
		return err
	}
	return b.adopt(own)
}

// ownOfSnapshot says how a world differs from the batch's, if it does so only as a copy may.
func (b *Batch) ownOfSnapshot(s *Snapshot, common Settings) (*ownState, error) {
	if err := checkFits(s, b.common, common); err != nil {
		return nil, err
	}
	own := ownOf(s.saved.Tables, s.Settings().Gravity, b.common, common.Gravity)
	if own != nil {
		own.step = b.world.engine.Steps
	}
	return own, nil
}

func checkFits(s *Snapshot, common *tables, settings Settings) error {
	t, saved := s.saved.Tables, s.Settings()
	if saved.Events = settings.Events; settings.Solver != Exact {
		saved.Gravity = settings.Gravity
	}
	switch {
	case !saved.sameAs(settings):
		return errors.New("it has other settings")
	case t.Bodies.Len() != common.Bodies.Len() || t.Colliders.Len() != common.Colliders.Len() || t.Joints.Len() != common.Joints.Len():
		return errors.New("it has other bodies, parts or joints")
	}
	for i := range uint32(t.Bodies.Len()) {
		body, shared := t.Bodies.At(i), common.Bodies.At(i)
		if body.Kind != shared.Kind || body.Generation != shared.Generation || body.Collider != shared.Collider || body.Empty() && body.Revision != shared.Revision {
			return fmt.Errorf("it has another body at index %d", i)
		}
		if err := checkSameRole(&shared.Properties, &body.Properties); err != nil {
			return fmt.Errorf("the body at index %d: %w", i, err)
		}
	}
	for i := range uint32(t.Colliders.Len()) {
		collider, shared := *t.Colliders.At(i), *common.Colliders.At(i)
		if !collider.Empty() {
			collider.Revision = shared.Revision
		}
		if collider != shared {
			return errors.New("its bodies have been given other shapes, or been posed while they had contacts")
		}
	}
	for i := range uint32(t.Joints.Len()) {
		if t.Joints.At(i).Generation != common.Joints.At(i).Generation {
			return fmt.Errorf("it has another joint at index %d", i)
		}
	}
	return nil
}

// afterRestore follows one of the whole batch to one world, in the first wave's turn.
func (b *Batch) afterRestore(marks copyMarks) error {
	w := b.world
	w.engine.Level()
	clear(b.own)
	clear(b.ownBodies)
	b.varied, b.common, b.loads = 0, nil, b.loads[:0]
	for i := range b.marks {
		b.marks[i] = marks
	}
	b.waves[0].events.clear()
	if !b.hasWatchedSlots() {
		b.watch = watchlist{}
		if err := w.engine.Watch(nil, 0, 0, false); err != nil {
			return err
		}
	}
	if len(b.waves) > 1 {
		if err := w.sync(); err != nil {
			return err
		}
	}
	for i := 1; i < len(b.waves); i++ {
		fresh, err := w.engine.NewWave()
		if err == nil && b.waves[i] != nil {
			err = b.waves[i].Close()
		}
		if err != nil {
			return err
		}
		b.waves[i] = &wave{Wave: fresh, sleepers: w.engine.Sleepers(), pairs: w.engine.Pairs, manifolds: w.engine.Manifolds()}
		b.waves[i].events.grouped = true // there are none
	}
	return nil
}
