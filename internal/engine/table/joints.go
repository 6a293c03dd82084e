package table

// Joint is a slot of the joint table.
type Joint[J any] struct {
	Def        J
	A, B       ID     // its bodies. A is zero while the slot is empty, and B for the world
	Geared     [2]ID  // the joints of a gear, without which it is an orphan too
	Generation uint32 // of the present or the last joint
}

// Empty reports whether the slot holds no joint.
func (j *Joint[J]) Empty() bool { return j.A == ID{} }

// HasBodies is false for an orphan, and for an empty slot.
func (t *Tables[P, J]) HasBodies(joint *Joint[J]) bool {
	return t.FindBody(joint.A) != nil && (joint.B == ID{} || t.FindBody(joint.B) != nil)
}

// IsWhole is HasBodies, and for a gear also asks for its joints.
func (t *Tables[P, J]) IsWhole(joint *Joint[J]) bool {
	for _, id := range joint.Geared {
		if id != (ID{}) && (t.jointAt(id) == nil || !t.HasBodies(t.jointAt(id))) {
			return false
		}
	}
	return t.HasBodies(joint)
}

func (t *Tables[P, J]) jointAt(id ID) *Joint[J] {
	if int64(id.Index) >= int64(t.Joints.Len()) || t.Joints.At(id.Index).Generation != id.Generation {
		return nil
	}
	return t.Joints.At(id.Index)
}

// FindJoint returns nil for an id that names no joint.
func (t *Tables[P, J]) FindJoint(id ID) *Joint[J] {
	if joint := t.jointAt(id); joint != nil && t.IsWhole(joint) {
		return joint
	}
	return nil
}

// AddJoint adds a joint, and gives it its generation.
func (t *Tables[P, J]) AddJoint(joint Joint[J]) ID {
	index := t.Joints.take()
	joint.Generation = nextGeneration(t.Joints.At(index).Generation)
	t.Joints.Set(index, joint)
	t.ResetJoints = append(t.ResetJoints, index)
	t.jointsByBody = nil
	t.disturb(&joint)
	return ID{index, joint.Generation}
}

// ChangeJoint replaces a joint, which keeps its generation, and its state unless it gets other bodies.
func (t *Tables[P, J]) ChangeJoint(index uint32, changed Joint[J], disturbs bool) {
	old := t.Joints.At(index)
	if changed.A != old.A || changed.B != old.B {
		t.jointsByBody = nil
		t.ResetJoints = append(t.ResetJoints, index)
	}
	if disturbs {
		t.disturb(old)
		t.disturb(&changed)
	}
	changed.Generation = old.Generation
	t.Joints.Set(index, changed)
}

// RemoveJoint empties a joint's slot.
func (t *Tables[P, J]) RemoveJoint(index uint32) {
	joint := t.Joints.At(index)
	t.disturb(joint)
	t.Joints.Set(index, Joint[J]{Generation: joint.Generation})
	t.Joints.retire(index)
	t.mayHaveOrphans = true
	t.ResetJoints = append(t.ResetJoints, index)
}

func (t *Tables[P, J]) disturb(joint *Joint[J]) {
	t.DisturbedBodies = append(t.DisturbedBodies, joint.A, joint.B)
}

// RemoveOrphans removes the joints whose bodies were removed, and the gears whose joints were.
func (t *Tables[P, J]) RemoveOrphans() {
	if !t.mayHaveOrphans {
		return
	}
	for index := range uint32(t.Joints.Len()) {
		if joint := t.Joints.At(index); !joint.Empty() && !t.IsWhole(joint) {
			t.RemoveJoint(index)
		}
	}
	t.mayHaveOrphans = false
}

// OutdateJointsOf has a body's joints uploaded again, now and after a restore.
func (t *Tables[P, J]) OutdateJointsOf(body ID) {
	for index := range uint32(t.Joints.Len()) {
		if joint := t.Joints.At(index); joint.A == body || joint.B == body {
			t.Joints.Set(index, *joint)
		}
	}
}

// anyBodyOf tries the bodies of a joint and, for a gear, those of its joints.
func (t *Tables[P, J]) anyBodyOf(joint *Joint[J], is func(ID) bool) bool {
	for _, id := range joint.Geared {
		if id == (ID{}) {
			continue
		}
		if geared := t.jointAt(id); geared != nil && (is(geared.A) || is(geared.B)) {
			return true
		}
	}
	return is(joint.A) || is(joint.B)
}

// IsSuspended holds for a joint that needs a body which is disabled.
func (t *Tables[P, J]) IsSuspended(joint *Joint[J]) bool {
	return t.anyBodyOf(joint, func(id ID) bool {
		body := t.FindBody(id)
		return body != nil && !body.IsInWorld()
	})
}

// DisturbJointsOf has the joints that need a body uploaded again, and their bodies woken.
func (t *Tables[P, J]) DisturbJointsOf(body ID) {
	for index := range uint32(t.Joints.Len()) {
		if joint := t.Joints.At(index); t.anyBodyOf(joint, func(id ID) bool { return id == body }) {
			t.disturb(joint)
			t.Joints.Set(index, *joint)
		}
	}
}
