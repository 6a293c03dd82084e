package cpuref

import (
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) commitBodies(i int) {
	body, motion, pose := &s.bodies[i], &s.motions[i], &s.poses[i]
	path := &s.paths[i]
	pathFrom(path, pose)
	if body.Kind < layout.BodyKinematic {
		return
	}
	linear, angular := motion.Linear, motion.Angular
	pose.Position, pose.Rotation = pose.Position.Add(s.seens[i].Moved).Within(layout.MaxCoordinate).Snap(), motion.Rotation
	if body.Kind == layout.BodyKinematic {
		if s.inputs[i].HasTarget != 0 {
			start := startToward(&layout.Pose{Position: path.Position, Rotation: path.Rotation}, pose, &s.inputs[i].Target)
			pathFrom(path, &start)
			*pose = s.inputs[i].Target
		}
	} else {
		if motion.Share > 0 {
			total := s.gather(i)
			dv, dw := s.reactionOf(i, body, motion.Rotation, total.Impulse, total.Torque)
			linear, angular = capped(linear.Add(dv), layout.MaxSpeed).Snap(), capped(angular.Add(dw), layout.MaxAngularSpeed).Snap()
		}
		if s.params.AnyLoads != 0 {
			s.inputs[i] = layout.Input{}
		}
	}
	s.velocities[i] = layout.Velocity{Linear: linear, Angular: angular}
}
