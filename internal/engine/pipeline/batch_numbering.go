package pipeline

import (
	"cmp"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/forest"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// numbering takes the indices of one copy among some to those of one among others. A lone world is one among one.
type numbering struct{ from, to, which uint32 }

func (e *Engine) toCopy(which uint32) numbering { return numbering{1, e.params.Copies(), which} }
func (e *Engine) toLone() numbering             { return numbering{e.params.Copies(), 1, 0} }

func (n numbering) of(index uint32) uint32 {
	if index == layout.None {
		return index
	}
	if n.from != 1 {
		index /= n.from
	}
	return index*n.to + n.which
}

func (n numbering) both(a, b *uint32) { *a, *b = n.of(*a), n.of(*b) }

func (n numbering) axis(axis uint32) uint32 {
	return n.of(axis/layout.JointRows)*layout.JointRows + axis%layout.JointRows
}

// gear leaves the two zeros of any other joint.
func (n numbering) gear(follower, leader *uint32) {
	if *follower != *leader {
		*follower, *leader = n.axis(*follower), n.axis(*leader)
	}
}

// record renumbers one slot of a Mirrored buffer.
func (n numbering) record(buffer *layout.Buffer, words []uint32) {
	switch buffer {
	case layout.Colliders:
		collider := &layout.Records[layout.Collider](words)[0]
		collider.Body = n.of(collider.Body)
	case layout.Substances:
		next := &layout.Records[layout.Substance](words)[0].NextPart
		*next = n.of(*next&^layout.LaterPart-1) + 1 | *next&layout.LaterPart
	case layout.Joints:
		joint := &layout.Records[layout.Joint](words)[0]
		if n.both(&joint.BodyA, &joint.BodyB); joint.Collide == layout.JointFilters {
			n.both(&joint.Driven, &joint.Servo)
		}
	case layout.Characters:
		character := &layout.Records[layout.Character](words)[0]
		character.Collider = n.of(character.Collider)
	case layout.Wheels:
		wheel := &layout.Records[layout.Wheel](words)[0]
		n.both(&wheel.Collider, &wheel.Body)
	case layout.FixedRays:
		ray := &layout.Records[layout.Ray](words)[0]
		ray.Ignore = n.of(ray.Ignore)
	case Edges:
		edge := &layout.Records[forest.Edge](words)[0]
		n.both(&edge.A, &edge.B)
		n.gear(&edge.Follower, &edge.Leader)
	case layout.Fittings:
		fitting := &layout.Records[layout.Fitting](words)[0]
		n.gear(&fitting.Follower, &fitting.Leader)
	}
}

func (n numbering) velocity(v layout.Velocity) layout.Velocity {
	v.Island = n.of(v.Island-1) + 1
	return v
}

func (n numbering) contact(c layout.Contact) layout.Contact {
	n.both(&c.Anchor.A, &c.Anchor.B)
	n.both(&c.Manifold.BodyA, &c.Manifold.BodyB)
	return c
}

func (n numbering) touch(t layout.Touch) layout.Touch {
	n.both(&t.A, &t.B)
	n.both(&t.Couple.BodyA, &t.Couple.BodyB)
	return t
}

func (s *State) contactAt(i int) layout.Contact {
	return layout.Contact{Anchor: s.Anchors[i], Manifold: s.Manifolds[i], Impulse: s.Impulses[i]}
}

func (s *State) addContact(c layout.Contact) {
	s.Anchors, s.Manifolds, s.Impulses = append(s.Anchors, c.Anchor), append(s.Manifolds, c.Manifold), append(s.Impulses, c.Impulse)
}

// oneCopyOf picks a copy's records from an interleaved list that has so many in a slot.
func oneCopyOf[T any](list []T, which, copies, inSlot int) []T {
	own := make([]T, 0, len(list)/copies)
	for i := which * inSlot; i < len(list); i += copies * inSlot {
		own = append(own, list[i:i+inSlot]...)
	}
	return own
}

// split returns the states of the copies from first to end, as their worlds would have them alone.
func (e *Engine) split(all *State, first, end uint32) []*State {
	copies, lone, states := int(e.batch.copies), e.toLone(), make([]*State, end-first)
	for i := range states {
		c := int(first) + i
		s := &State{
			Steps: e.StepsOf(uint32(c)), Pairs: all.Pairs / copies, Colliders: all.Colliders / copies,
			Poses: oneCopyOf(all.Poses, c, copies, 1), Velocities: oneCopyOf(all.Velocities, c, copies, 1), Inputs: oneCopyOf(all.Inputs, c, copies, 1),
			JointStates: oneCopyOf(all.JointStates, c, copies, 1), Controls: oneCopyOf(all.Controls, c, copies, layout.JointRows),
			WheelStates: oneCopyOf(all.WheelStates, c, copies, 1),
		}
		for body, v := range s.Velocities {
			s.Velocities[body] = lone.velocity(v)
		}
		states[i] = s
	}
	ownerOf := func(a, b uint32) *State {
		if which := b % uint32(copies); which >= first && which < end && a != b { // see DropManifolds
			return states[which-first]
		}
		return nil
	}
	for i := range all.Anchors {
		if s := ownerOf(all.Anchors[i].A, all.Anchors[i].B); s != nil {
			s.addContact(lone.contact(all.contactAt(i)))
		}
	}
	for _, c := range all.SleepingManifolds {
		if s := ownerOf(c.Anchor.A, c.Anchor.B); s != nil {
			s.SleepingManifolds = append(s.SleepingManifolds, lone.contact(c))
		}
	}
	for _, t := range all.Touches {
		if s := ownerOf(t.A, t.B); s != nil {
			s.Touches = append(s.Touches, lone.touch(t))
		}
	}
	return states
}

func interleaved[T any](states []*State, inSlot int, listOf func(*State) []T) []T {
	all := make([]T, 0, len(states)*len(listOf(states[0])))
	for i := 0; i < len(listOf(states[0])); i += inSlot {
		for _, s := range states {
			all = append(all, listOf(s)[i:i+inSlot]...)
		}
	}
	return all
}

// eachInOrder visits the rows of the copies' lists by their colliders, as the device sorts them.
func eachInOrder(states []*State, length func(*State) int, colliderOf func(*State, int) uint32, visit func(which uint32, row int)) {
	type entry struct{ collider, which, row uint32 }
	var entries []entry
	for which, s := range states {
		for row := range length(s) {
			entries = append(entries, entry{colliderOf(s, row), uint32(which), uint32(row)})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.collider, b.collider), cmp.Compare(a.which, b.which), cmp.Compare(a.row, b.row))
	})
	for _, e := range entries {
		visit(e.which, int(e.row))
	}
}

// joined is the inverse of split.
func (e *Engine) joined(states []*State) *State {
	all := &State{
		Pairs: states[0].Pairs * len(states), Colliders: states[0].Colliders * len(states),
		Poses:       interleaved(states, 1, func(s *State) []layout.Pose { return s.Poses }),
		Velocities:  interleaved(states, 1, func(s *State) []layout.Velocity { return s.Velocities }),
		Inputs:      interleaved(states, 1, func(s *State) []layout.Input { return s.Inputs }),
		JointStates: interleaved(states, 1, func(s *State) []layout.JointState { return s.JointStates }),
		Controls:    interleaved(states, layout.JointRows, func(s *State) []layout.Control { return s.Controls }),
		WheelStates: interleaved(states, 1, func(s *State) []layout.WheelState { return s.WheelStates }),
	}
	for i, v := range all.Velocities {
		all.Velocities[i] = e.toCopy(uint32(i % len(states))).velocity(v)
	}
	eachInOrder(states, func(s *State) int { return len(s.Anchors) }, func(s *State, row int) uint32 { return s.Anchors[row].B },
		func(which uint32, row int) { all.addContact(e.toCopy(which).contact(states[which].contactAt(row))) })
	eachInOrder(states, func(s *State) int { return len(s.SleepingManifolds) }, func(s *State, row int) uint32 { return s.SleepingManifolds[row].Anchor.B },
		func(which uint32, row int) {
			all.SleepingManifolds = append(all.SleepingManifolds, e.toCopy(which).contact(states[which].SleepingManifolds[row]))
		})
	eachInOrder(states, func(s *State) int { return len(s.Touches) }, func(s *State, row int) uint32 { return s.Touches[row].B },
		func(which uint32, row int) {
			all.Touches = append(all.Touches, e.toCopy(which).touch(states[which].Touches[row]))
		})
	return all
}

// DownloadCopies reads the state of each.
func (e *Engine) DownloadCopies() ([]*State, error) {
	all, err := e.download()
	if err != nil {
		return nil, err
	}
	return e.split(all, 0, e.batch.copies), nil
}

// UploadCopies is its inverse. The states must have the same slots. steps is the engine's new number of them.
func (e *Engine) UploadCopies(states []*State, steps int) error {
	b, first := e.batch, states[0]
	if most := max(len(first.Poses), first.Colliders, len(first.JointStates)); int64(most)*int64(b.copies) > layout.MaxBodies {
		return e.Reserve(layout.Counts{Bodies: layout.MaxBodies + 1}) // which says so, before the host has made them all
	}
	all := e.joined(states)
	all.Steps = steps
	if err := e.upload(all); err != nil {
		return err
	}
	for which, s := range states {
		e.SetStepsOf(uint32(which), s.Steps)
	}
	return e.clearFeelings()
}

// TouchesOfCopy picks from the device's touches those of the copy that reads describe.
func (e *Engine) TouchesOfCopy(all []layout.Touch) []layout.Touch {
	if e.batch == nil {
		return all
	}
	var own []layout.Touch
	for slot := range uint32(e.active.colliders.slots) {
		b := e.indexOf(slot)
		first, _ := slices.BinarySearchFunc(all, b, func(t layout.Touch, b uint32) int { return cmp.Compare(t.B, b) })
		for ; first < len(all) && all[first].B == b && all[first].A != b; first++ {
			own = append(own, e.toLone().touch(all[first]))
		}
	}
	return own
}
