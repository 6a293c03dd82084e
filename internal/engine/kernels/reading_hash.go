package kernels

import (
	"unsafe"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Digest is a record's hash. The world's is the sum of them, so the order of threads cannot matter.
type Digest struct{ Low, High uint32 }

func mixWord(h Digest, word uint32) Digest {
	h.Low = (h.Low ^ word) * 0x9e3779b1
	h.Low ^= h.Low >> 15
	h.High = (h.High + h.Low) * 0x85ebca77
	h.High ^= h.High >> 13
	h.Low += h.High
	return h
}

// A copy has the hash of its world alone, so a word that is an index counts by its slot.
func (s *State) asAlone(word uint32, isIndex bool) uint32 {
	if isIndex {
		return s.SlotOf(word)
	}
	return word
}

// HashBodies hashes a body's constants and state.
func (s *State) HashBodies(i uint32) Digest {
	h := Digest{s.SlotOf(i), 1}
	for k := range wordsIn(s.Bodies) {
		h = mixWord(h, wordOf(s.Bodies, i, k))
	}
	for k := range wordsIn(s.Poses) {
		h = mixWord(h, wordOf(s.Poses, i, k))
	}
	for k := range wordsIn(s.Velocities) {
		h = mixWord(h, s.asAlone(wordOf(s.Velocities, i, k)-1, k == islandWord)+1)
	}
	for k := range wordsIn(s.Inputs) {
		h = mixWord(h, wordOf(s.Inputs, i, k))
	}
	for k := range wordsIn(s.Options) {
		// Later options count only when they are set, so that adding one changes no hash.
		word := wordOf(s.Options, i, k)
		if k < 2 {
			h = mixWord(h, word)
		} else if word != 0 {
			h = mixWord(mixWord(h, k), word)
		}
	}
	return mixWord(h, 0)
}

const (
	followerWord = uint32(unsafe.Offsetof(layout.Fitting{}.Follower) / 4)
	islandWord   = uint32(unsafe.Offsetof(layout.Velocity{}.Island) / 4)
	ownerWord    = uint32(unsafe.Offsetof(layout.Collider{}.Body) / 4)
	drivenWord   = uint32(unsafe.Offsetof(layout.Joint{}.Driven) / 4)
	traitsWord   = uint32(unsafe.Offsetof(layout.Collider{}.Traits) / 4)
	formWord     = uint32(unsafe.Offsetof(layout.Collider{}.Form) / 4)
	dataWord     = uint32(unsafe.Offsetof(layout.Collider{}.Data) / 4)
	slipWord     = uint32(unsafe.Offsetof(layout.JointState{}.Slip) / 4)
	partWord     = uint32(unsafe.Offsetof(layout.Substance{}.NextPart) / 4)
)

// HashColliders hashes a collider. Its geometry counts by its digest, on the host.
func (s *State) HashColliders(i uint32) Digest {
	h, plain := Digest{s.SlotOf(i), 2}, layout.IsOneOf(s.Colliders[i].Shape, layout.PlainShapes)
	for k := range wordsIn(s.Colliders) {
		word := s.asAlone(wordOf(s.Colliders, i, k), k == ownerWord)
		// Peers may watch different bodies, and store shapes in different places, and still agree.
		switch k {
		case traitsWord:
			word &^= layout.TraitWatched
		case dataWord:
			word = 0
		}
		if k < formWord || !plain {
			h = mixWord(h, word)
		}
	}
	for k := range partWord {
		if word := wordOf(s.Substances, i, k); word != 0 {
			h = mixWord(mixWord(h, wordsIn(s.Colliders)+k), word)
		}
	}
	if s.Colliders[i].Traits&layout.TraitOptions != 0 {
		for k := range wordsIn(s.OptionsOfColliders) {
			h = mixWord(h, wordOf(s.OptionsOfColliders, i, k))
		}
	}
	return mixWord(h, 0)
}

// DigestBodies sums the hashes of a picked group, for the host to keep while that is parked.
func (s *State) DigestBodies(i uint32) {
	var sum layout.GroupDigest
	first := s.Picks[i] * layout.GroupSlots
	for slot := first; slot < min(first+layout.GroupSlots, s.Params.Bodies); slot++ {
		h := s.HashBodies(slot)
		sum.Low += h.Low
		sum.High += h.High
	}
	s.GroupDigests[i] = sum
}

// DigestColliders does the same for colliders.
func (s *State) DigestColliders(i uint32) {
	var sum layout.GroupDigest
	first := s.Picks[i] * layout.GroupSlots
	for slot := first; slot < min(first+layout.GroupSlots, s.Params.Colliders); slot++ {
		h := s.HashColliders(slot)
		sum.Low += h.Low
		sum.High += h.High
	}
	s.GroupDigests[i] = sum
}

// HashJoints hashes a joint's definition, state and controls.
func (s *State) HashJoints(i uint32) Digest {
	h := Digest{s.SlotOf(i), 4}
	filters := s.Joints[i].Collide == layout.JointFilters
	for k := range wordsIn(s.Joints) {
		h = mixWord(h, s.asAlone(wordOf(s.Joints, i, k), k < 2 || filters && (k == drivenWord || k == drivenWord+1)))
	}
	for k := range wordsIn(s.JointStates) {
		if word := wordOf(s.JointStates, i, k); k < slipWord {
			h = mixWord(h, word)
		} else if word != 0 {
			h = mixWord(mixWord(h, k), word)
		}
	}
	for k := range wordsIn(s.Fittings) {
		word := wordOf(s.Fittings, i, k)
		if k == followerWord || k == followerWord+1 {
			word = s.SlotOf(word/layout.JointRows)*layout.JointRows + word%layout.JointRows
		}
		if word != 0 {
			h = mixWord(mixWord(h, 1<<8+k), word)
		}
	}
	for k := range 4 * uint32(layout.JointRows) {
		if word := wordOf(s.Controls, layout.JointRows*i+k>>2, k&3); word != 0 {
			h = mixWord(mixWord(h, 2<<8+k), word)
		}
	}
	return mixWord(h, 0)
}

// HashWheels hashes a wheel's state, which names its collider. Its constants count on the host.
func (s *State) HashWheels(i uint32) Digest {
	h := Digest{0, 6}
	for k := range wordsIn(s.WheelStates) {
		h = mixWord(h, wordOf(s.WheelStates, i, k))
	}
	return mixWord(h, 0)
}

func mixVector(h Digest, v f.Vec3) Digest {
	return mixWord(mixWord(mixWord(h, f.BitsOf(v.X)), f.BitsOf(v.Y)), f.BitsOf(v.Z))
}

func mixQuad(h Digest, v f.Vec4) Digest { return mixWord(mixVector(h, v.XYZ()), f.BitsOf(v.W)) }

// A GPU packs these records, so they are read by their fields.
func (s *State) mixContact(h Digest, anchor *layout.Anchor, m *layout.Manifold, impulse *layout.Impulse) Digest {
	h = mixWord(mixWord(h, s.SlotOf(anchor.A)), s.SlotOf(anchor.B))
	h = mixWord(mixWord(h, anchor.Triangle), anchor.Flags&^layout.FlagTouching)
	h = mixWord(mixVector(mixQuad(h, anchor.FirstGap), anchor.Apart), anchor.Revision)
	h = mixQuad(mixQuad(h, anchor.RotationA), anchor.RotationB)

	h = mixQuad(h, m.Normal.With(m.Friction))
	h = mixWord(mixVector(h, m.ArmA), s.SlotOf(m.BodyA))
	h = mixWord(mixVector(h, m.ArmB), s.SlotOf(m.BodyB))
	h = mixQuad(mixQuad(mixQuad(h, m.U), m.V), m.Gap)

	h = mixQuad(mixQuad(h, impulse.Normal), f.Vec4{X: impulse.DragU, Y: impulse.DragV, Z: impulse.Twist, W: impulse.Steady})
	return mixWord(h, 0)
}

// HashManifolds hashes a manifold. Its key is among its words, so its place in the buffer is left out.
func (s *State) HashManifolds(i uint32) Digest {
	return s.mixContact(Digest{0, 3}, &s.Anchors[i], &s.Manifolds[i], &s.Impulses[i])
}

// HashSleeping hashes a sleeping manifold, whether or not events are on.
func (s *State) HashSleeping(i uint32) Digest {
	contact := &s.SleepingManifolds[i]
	return s.mixContact(Digest{0, 5}, &contact.Anchor, &contact.Manifold, &contact.Impulse)
}
