package cpuref

import (
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) commitBodies(i int) {
	body, motion, pose := &s.bodies[i], &s.motions[i], &s.poses[i]
	if body.Kind < layout.BodyKinematic {
		return
	}
	linear, angular := motion.Linear, motion.Angular
	pose.Position, pose.Rotation = pose.Position.Add(s.seens[i].Moved).Within(layout.MaxCoordinate).Snap(), motion.Rotation
	if body.Kind == layout.BodyKinematic {
		if s.inputs[i].HasTarget != 0 {
			*pose = s.inputs[i].Target
		}
	} else {
		if motion.Share > 0 {
			total := s.gather(i)
			linear = capped(linear.Add(total.Impulse.Scale(body.InverseMass)), layout.MaxSpeed).Snap()
			angular = capped(angular.Add(spinFrom(motion.Rotation, body.InverseInertia, total.Torque)), layout.MaxAngularSpeed).Snap()
		}
		if s.params.AnyLoads != 0 {
			s.inputs[i] = layout.Input{}
		}
	}
	s.velocities[i] = layout.Velocity{Linear: linear, Angular: angular}
}
