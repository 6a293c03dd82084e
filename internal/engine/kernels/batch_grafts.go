package kernels

import "github.com/gpusim/gpusim/internal/engine/layout"

// A graft gives some copies the state of another, or of a world that the host has put past the records in use. The
// indices within that world are those of copy 0. No source is itself given a state.

// The record that an index is to get. first is where the host's world starts.
func (s *State) sourceOf(index, first uint32) uint32 {
	from := s.Sources[s.CopyOf(index)]
	if from == layout.None {
		return first + s.SlotOf(index)
	}
	return s.InCopy(s.SlotOf(index), from)
}

func (s *State) isGrafted(index uint32) bool { return s.Sources[s.CopyOf(index)] != s.CopyOf(index) }

// The index of the same slot, in the copy of another.
func (s *State) beside(index, other uint32) uint32 { return s.InCopy(s.SlotOf(index), s.CopyOf(other)) }

// GraftBodies also counts those that sleep afterwards in Sleepers.
func (s *State) GraftBodies(i uint32) {
	from := s.sourceOf(i, s.Params.SourceBody)
	if from == i && s.Params.Sleepers == 0 {
		return
	}
	velocity := s.Velocities[from]
	if velocity.Island != 0 {
		velocity.Island = s.beside(velocity.Island-1, i) + 1
		atomicAdd(&s.Counters.Sleepers, 1)
	}
	if from != i {
		pose, queued := s.Poses[from], s.Inputs[from]
		s.Poses[i], s.Velocities[i], s.Inputs[i] = pose, velocity, queued
	}
}

// GraftJoints copies all that a joint carries from step to step.
func (s *State) GraftJoints(i uint32) {
	if from := s.sourceOf(i, s.Params.SourceJoint); from != i {
		state := s.JointStates[from]
		s.JointStates[i] = state
		for row := range uint32(layout.JointRows) {
			control := s.Controls[layout.JointRows*from+row]
			s.Controls[layout.JointRows*i+row] = control
		}
	}
}

// GraftWheels does the same for a wheel.
func (s *State) GraftWheels(i uint32) {
	if from := s.sourceOf(i, s.Params.SourceWheel); from != i {
		state := s.WheelStates[from]
		s.WheelStates[i] = state
	}
}

// GraftFeelings gives a copy the contact forces of its source. The host's world has none.
func (s *State) GraftFeelings(i uint32) {
	var felt layout.Felt
	if s.Sources[s.CopyOf(i)] != layout.None {
		felt = s.Feelings[s.sourceOf(i, 0)]
	}
	if s.isGrafted(i) {
		s.Feelings[i] = felt
	}
}

// DropManifolds serves where the source has no manifolds. It spares moving the others: until the next step drops it,
// one that is gone stays as a sensor's manifold of a collider with itself, which no pair finds and no island follows.
func (s *State) DropManifolds(i uint32) {
	if b := s.Anchors[i].B; s.isGrafted(b) {
		s.Anchors[i] = layout.Anchor{A: b, B: b, Flags: layout.FlagSensorA}
		s.Impulses[i] = layout.Impulse{}
	}
}

// DropTouches does the same for touches, under a key that is no manifold's. The host passes over their ends.
func (s *State) DropTouches(i uint32) {
	if touch := s.Touches[i]; s.isGrafted(touch.B) {
		s.Touches[i] = layout.Touch{A: touch.B, B: touch.B, Triangle: 1, Couple: layout.Couple{BodyA: touch.Couple.BodyB, BodyB: touch.Couple.BodyB}}
	}
}

func (s *State) firstContactFrom(b, first, end uint32) uint32 {
	low, high := first, end
	for low < high {
		if middle := (low + high) >> 1; s.Contacts[middle].Anchor.B < b {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// The manifolds that a collider is to get, among those that PoolManifolds has listed or those of the host's world.
func (s *State) graftsOf(collider uint32) layout.Span {
	b, first, end := s.sourceOf(collider, 0), uint32(0), s.Params.OldManifolds+s.Params.SleepingManifolds
	if s.Sources[s.CopyOf(collider)] == layout.None {
		b, first, end = s.InCopy(b, 0), s.Params.SourceContact, s.Params.SourceContact+s.Params.SourceContacts
	}
	first = s.firstContactFrom(b, first, end)
	end = s.firstContactFrom(b+1, first, end)
	if first < end && s.Contacts[first].Anchor.A == b { // they have been dropped
		end = first
	}
	return layout.Span{Start: first, End: end}
}

// CountGrafts counts them.
func (s *State) CountGrafts(i uint32) {
	span := s.graftsOf(i)
	s.Grafts[i] = span.End - span.Start
}

// GraftManifolds lists every copy's new manifolds as sleeping ones, which the host then has refiled.
func (s *State) GraftManifolds(i uint32) {
	span := s.graftsOf(i)
	for k := span.Start; k < span.End; k++ {
		contact := s.Contacts[k]
		contact.Anchor.A, contact.Anchor.B = s.beside(contact.Anchor.A, i), i
		contact.Manifold.BodyA, contact.Manifold.BodyB = s.beside(contact.Manifold.BodyA, i), s.beside(contact.Manifold.BodyB, i)
		s.SleepingManifolds[s.Grafts[i]-(span.End-k)] = contact
	}
}
