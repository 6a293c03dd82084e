package kernels

func (s *State) addToCopy(index uint32, h Digest) {
	atomicAdd(&s.CopyDigests[2*s.CopyOf(index)], h.Low)
	atomicAdd(&s.CopyDigests[2*s.CopyOf(index)+1], h.High)
}

// HashCopiedSlots adds a body, a collider and a joint to the hashes of their copies.
func (s *State) HashCopiedSlots(i uint32) {
	if i < s.Params.Bodies {
		s.addToCopy(i, s.HashBodies(i))
	}
	if i < s.Params.Colliders {
		s.addToCopy(i, s.HashColliders(i))
	}
	if i < s.Params.Joints {
		s.addToCopy(i, s.HashJoints(i))
	}
}

// HashCopiedManifolds does the same for a manifold, unless it has been dropped.
func (s *State) HashCopiedManifolds(i uint32) {
	if i >= s.Params.OldManifolds {
		row := i - s.Params.OldManifolds
		s.addToCopy(s.SleepingManifolds[row].Anchor.B, s.HashSleeping(row))
	} else if anchor := &s.Anchors[i]; anchor.A != anchor.B {
		s.addToCopy(anchor.B, s.HashManifolds(i))
	}
}

// HashCopiedWheels does the same for a wheel.
func (s *State) HashCopiedWheels(i uint32) { s.addToCopy(i, s.HashWheels(i)) }
