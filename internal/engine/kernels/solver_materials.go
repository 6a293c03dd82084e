package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A triangle's friction and restitution are in X and Y, and their rules in the word.
func (s *State) materialOf(mesh, triangle uint32) layout.Datum {
	number := s.Geometry[mesh+layout.MeshHeader+3*triangle+1].Word >> layout.MaterialShift % layout.MaxMaterials
	return s.Geometry[mesh+s.Geometry[mesh+layout.MaterialsPlace].Word+number]
}

// PaintManifolds gives each manifold on a mesh with materials the friction and the restitution of its triangle.
func (s *State) PaintManifolds(i uint32) {
	anchor := &s.Anchors[i]
	mesh, other := &s.Colliders[anchor.A], &s.Colliders[anchor.B]
	if mesh.Traits&layout.TraitMaterials == 0 {
		return
	}
	material := s.materialOf(mesh.Data, anchor.Triangle)
	m := s.Manifolds[i]
	m.Friction = roundedFriction(combined(material.Vector.X, other.Friction, material.Word, other.Rules, layout.CombineGeometric))
	s.Manifolds[i] = m
	if s.Params.AnyBounce != 0 {
		impact := s.ImpactVelocities[i]
		impact.Restitution = f.Snap(combined(material.Vector.Y, other.Restitution, material.Word>>8, other.Rules>>8, layout.CombineMaximum))
		s.ImpactVelocities[i] = impact
	}
}
