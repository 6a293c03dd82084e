package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A concave mesh is two colliders: its triangles, and its hull, which stands in for them. Any other collider meets one of the two.
// Triangles cannot meet a surface. Against a floor or a wall the hull gives the same contacts, far fewer of them, and can be swept.

func middleOf(v f.Vec3) float32 { return f.Max(f.Min(v.X, v.Y), f.Min(f.Max(v.X, v.Y), v.Z)) }

// Whether two colliders are the forms in which their shapes meet.
func (s *State) areRightForms(a, b uint32) bool {
	own, other := a, b
	if s.Colliders[a].Traits&layout.TraitForms == 0 {
		own, other = b, a
	}
	form, against := s.Colliders[own].Traits&layout.TraitForms, &s.Colliders[other]
	right := form == 0 || form&against.Traits == layout.TraitStandIn
	if form != 0 && against.Traits&layout.TraitForms == 0 {
		broad := against.Traits&layout.TraitSurface != 0 || middleOf(against.HalfSize) >= s.OptionsOfColliders[own].Broad
		right = broad == (form == layout.TraitStandIn)
	}
	return right
}

// ChooseForms has refinement drop each pair of the wrong forms, as a calm one that has no manifolds.
func (s *State) ChooseForms(i uint32) {
	if !s.areRightForms(s.PairsA[i], s.PairsB[i]) {
		s.PairNodes[i] = s.Params.Refinements*layout.RefineLevels<<layout.LevelShift | layout.CalmNode | (layout.CalmNode - 1)
	}
}
