package kernels

import (
	"github.com/gpusim/gpusim/internal/engine/layout"
)

func isBefore(x, y *layout.Anchor) bool {
	return x.B < y.B || x.B == y.B && (x.A < y.A || x.A == y.A && x.Triangle < y.Triangle)
}

// How many of the other list come before a manifold.
func (s *State) othersBefore(anchor *layout.Anchor, isSleeping bool) uint32 {
	low, high := uint32(0), s.Params.SleepingManifolds
	if isSleeping {
		high = s.Params.OldManifolds
	}
	for low < high {
		if middle := (low + high) >> 1; isSleeping && !isBefore(anchor, &s.Anchors[middle]) || !isSleeping && isBefore(&s.SleepingManifolds[middle].Anchor, anchor) {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

func (s *State) touchingFlag(anchor *layout.Anchor) uint32 {
	first := s.firstTouch(anchor.A, anchor.B, anchor.Triangle)
	if first == s.Params.OldTouches {
		return 0
	}
	if touch := &s.Touches[first]; touch.A == anchor.A && touch.B == anchor.B && touch.Triangle == anchor.Triangle {
		return layout.FlagTouching
	}
	return 0
}

// PoolManifolds merges the active and the sleeping manifolds into one sorted list, in the buffer of contacts,
// and marks what DealManifolds does with each. It runs once bodies have woken or fallen asleep.
func (s *State) PoolManifolds(i uint32) {
	isSleeping := i >= s.Params.OldManifolds
	row := i
	var contact layout.Contact
	if isSleeping {
		row -= s.Params.OldManifolds
		contact = s.SleepingManifolds[row]
	} else {
		contact.Anchor, contact.Manifold, contact.Impulse = s.Anchors[row], s.Manifolds[row], s.Impulses[row]
		contact.Anchor.Flags |= s.touchingFlag(&contact.Anchor)
	}
	if s.Params.Events == layout.EventsOff {
		contact.Anchor.Flags &^= layout.FlagTouching
	}
	place := row + s.othersBefore(&contact.Anchor, isSleeping)
	var awake uint32
	if contact.Anchor.Flags&layout.FlagSensors != 0 || s.Velocities[contact.Manifold.BodyB].Island|s.Velocities[contact.Manifold.BodyA].Island == 0 {
		awake = 1
	}
	s.Contacts[place] = contact
	s.Sorting[place] = awake
	s.Sorting[s.Params.OldManifolds+s.Params.SleepingManifolds+place] = min(awake, contact.Anchor.Flags&layout.FlagTouching)
}

// DealManifolds moves each pooled manifold to the sleeping list, or to the active list and its touches.
func (s *State) DealManifolds(i uint32) {
	pooled := s.Params.OldManifolds + s.Params.SleepingManifolds
	contact, row, awake := &s.Contacts[i], uint32(0), s.Sorting[pooled-1]
	if i == 0 {
		s.Counters.Manifolds, s.Counters.Touches, s.Counters.SleepingManifolds = awake, s.Sorting[2*pooled-1]-awake, pooled-awake
	} else {
		row = s.Sorting[i-1]
	}
	if s.Sorting[i] == row {
		s.SleepingManifolds[i-row] = *contact
		return
	}
	anchor := contact.Anchor
	if anchor.Flags&layout.FlagTouching != 0 {
		couple := layout.Couple{
			BodyA: contact.Manifold.BodyA, BodyB: contact.Manifold.BodyB,
			GenerationA: s.Colliders[anchor.A].Generation, GenerationB: s.Colliders[anchor.B].Generation,
		}
		s.Touches[s.Sorting[pooled+i]-awake-1] = layout.Touch{
			A: anchor.A, B: anchor.B, Triangle: anchor.Triangle, Sensors: anchor.Flags & layout.FlagSensors, Couple: couple,
		}
	}
	anchor.Flags &^= layout.FlagTouching
	s.Anchors[row], s.Manifolds[row], s.Impulses[row] = anchor, contact.Manifold, contact.Impulse
}
