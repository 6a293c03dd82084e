package cpuref

import (
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) hashColliders(i int) digest {
	collider := s.colliders[i]
	collider.Watched = 0
	return digest{uint32(i), 2}.mix(layout.WordsOf(&collider))
}
