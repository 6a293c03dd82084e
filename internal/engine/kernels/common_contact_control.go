package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A collider's options, in world space at the pose that its body has now.

func (s *State) turnedWith(collider *layout.Collider, v f.Vec3) f.Vec3 {
	return s.Poses[collider.Body].Rotation.Rotate(collider.Rotation.Rotate(v))
}

func (s *State) surfaceVelocityOf(index uint32) (velocity f.Vec3) {
	if collider := &s.Colliders[index]; collider.Traits&layout.TraitConveyor != 0 {
		velocity = s.turnedWith(collider, s.OptionsOfColliders[index].SurfaceVelocity)
	}
	return velocity
}

// The part of a collider's surface velocity that lies in the plane of a contact.
func (s *State) conveyedAlong(index uint32, normal f.Vec3) f.Vec3 {
	velocity := s.surfaceVelocityOf(index)
	return velocity.Sub(normal.Scale(velocity.Dot(normal)))
}

// Whether a collider stops what touches it where a normal leads out of it. Only a one-way one may not.
func (s *State) stopsAlong(index uint32, outward f.Vec3) bool {
	stops := true
	if collider := &s.Colliders[index]; collider.Traits&layout.TraitOneWay != 0 {
		stops = s.turnedWith(collider, s.OptionsOfColliders[index].OneWay).Dot(outward) > layout.OneWayCosine
	}
	return stops
}

// The normal leads from a to b.
func (s *State) stopEachOther(a, b uint32, normal f.Vec3) bool {
	return s.stopsAlong(a, normal) && s.stopsAlong(b, normal.Neg())
}
