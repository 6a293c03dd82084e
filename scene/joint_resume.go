package scene

import (
	"slices"

	"github.com/gpusim/gpusim"
)

// recognizeJoints holds a restored world's joints against the number that the scene has made by
// its step, and expects them all unless something can have taken one away.
func (s *Scene) recognizeJoints(world *gpusim.World) error {
	canBreak := func(t *tuning) bool { return t != nil && (t.breakForce != nil || t.breakTorque != nil) }
	made, canLose := len(s.joints), slices.ContainsFunc(s.joints, func(j joint) bool { return canBreak(&j.tuning) })
	for _, in := range s.inputs {
		switch {
		case in.step >= world.StepNumber():
		case in.joint == nil:
			canLose = canLose || in.remove
		case in.joint.add != nil:
			made, canLose = made+1, canLose || canBreak(&in.joint.add.tuning)
		default:
			canLose = canLose || in.joint.remove || canBreak(in.joint.set)
		}
	}
	if saved := world.Stats().Joints; saved > made || saved < made && !canLose {
		return s.foreignf("it has %d joints at step %d, and the scene has %d", saved, world.StepNumber(), made)
	}
	return nil
}
