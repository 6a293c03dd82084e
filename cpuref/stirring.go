package cpuref

import (
	f "github.com/gpusim/gpusim/internal/fmath"
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) stirs(body uint32) bool {
	if s.bodies[body].Kind == layout.BodyDynamic {
		return s.velocities[body].Island == 0
	}
	motion := &s.motions[body]
	return s.velocities[body].Calm == 0 || motion.Linear != f.Vec3{} || motion.Angular != f.Vec3{}
}
