package scene

import "github.com/go-gl/mathgl/mgl32"

// join returns the new joint, to be adjusted before the next is added.
func (s *Scene) join(kind jointType, a, b string) *joint {
	s.joints = append(s.joints, joint{kind: kind, a: a, b: b})
	return &s.joints[len(s.joints)-1]
}

func (s *Scene) atStep(step int, in jointInput) {
	s.inputs = append(s.inputs, input{step: step, until: step + 1, joint: &in})
}

func between(least, most float32) axisPatch { return axisPatch{min: &least, max: &most} }

func offsetBy(point, offset mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{point[0] + offset[0], point[1] + offset[1], point[2] + offset[2]}
}
