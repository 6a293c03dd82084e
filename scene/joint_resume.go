package scene

import (
	"slices"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/scene/model"
)

// recognizeJoints holds a restored world's joints against the number that the scene has made by
// its step, and expects them all unless something can have taken one away.
func (s *Scene) recognizeJoints(world *gpusim.World) error {
	canBreak := func(t *model.JointPatch) bool { return t != nil && (t.BreakForce != nil || t.BreakTorque != nil) }
	made, canLose := len(s.joints)+len(s.ignore), slices.ContainsFunc(s.joints, func(j model.Joint) bool { return canBreak(&j.JointPatch) })
	for _, in := range s.inputs {
		switch {
		case in.Step >= world.StepNumber():
		case in.Joint == nil:
			canLose = canLose || in.Remove || in.RemoveInside
		case in.Joint.Add != nil:
			made, canLose = made+1, canLose || canBreak(&in.Joint.Add.JointPatch)
		default:
			canLose = canLose || in.Joint.Remove || canBreak(in.Joint.Set)
		}
	}
	if saved := world.Stats().Joints; saved > made || saved < made && !canLose {
		return s.foreignf("it has %d joints at step %d, and the scene has %d", saved, world.StepNumber(), made)
	}
	return nil
}
