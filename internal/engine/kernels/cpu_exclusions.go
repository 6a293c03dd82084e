package kernels

import "github.com/gpusim/gpusim/internal/engine/layout"

// exclusions is a hash set of the pairs of bodies that a joint keeps from colliding. 0 is no pair.
type exclusions []uint64

// find returns the pair's entry, or the empty one where it belongs.
func (e exclusions) find(bodyA, bodyB uint32) (entry *uint64, key uint64) {
	low, high := min(bodyA, bodyB), max(bodyA, bodyB)
	key, mask := uint64(low)<<32|uint64(high), uint32(len(e)-1)
	probe := Scramble(low, high) & mask
	for e[probe] != 0 && e[probe] != key {
		probe = (probe + 1) & mask
	}
	return &e[probe], key
}

// ForgetExclusions is for when the joints are written.
func (s *State) ForgetExclusions() { s.exclusions = s.exclusions[:0] }

// FillExclusions makes the table that IsExcluded reads, unless it has that, and reports whether it may have changed.
func (s *State) FillExclusions() bool {
	if s.excludingJoints == s.Params.Joints && (s.Params.Joints == 0 || len(s.exclusions) == int(s.Params.JointBuckets)) {
		return false
	}
	s.excludingJoints = s.Params.Joints
	s.exclusions = Sized(s.exclusions, int(s.Params.JointBuckets))
	clear(s.exclusions)
	for i := range s.Params.Joints {
		joint := &s.Joints[i]
		bodyA, bodyB := joint.BodyA, joint.BodyB
		if joint.Collide == layout.JointFilters {
			bodyA, bodyB = joint.Driven, joint.Servo
		}
		if joint.Collide != 1 && bodyB != layout.None {
			entry, key := s.exclusions.find(bodyA, bodyB)
			*entry = key
		}
	}
	return true
}

// IsExcluded reports whether a joint keeps two bodies from colliding.
//
//glsl:in parallel/exclusions.glsl
func (s *State) IsExcluded(bodyA, bodyB uint32) bool {
	if s.Params.Joints == 0 {
		return false
	}
	entry, _ := s.exclusions.find(bodyA, bodyB)
	return *entry != 0
}
