package kernels

import f "github.com/gpusim/gpusim/internal/engine/fmath"

// Friction takes the slip between two surfaces, each of which may move over its body as a belt does:
//
//	slip = (v_B + ω_B×r_B + u_B) − (v_A + ω_A×r_A + u_A)
//
// Only its part in the contact's plane counts, so a surface velocity u presses on nothing.

// ConveyManifolds finds u_B − u_A for each manifold.
func (s *State) ConveyManifolds(i uint32) {
	anchor, rolling, p := &s.Anchors[i], s.Rollings[i], planeOf(s.Manifolds[i].Normal)
	velocity := s.surfaceVelocityOf(anchor.B).Sub(s.surfaceVelocityOf(anchor.A))
	rolling.ConveyedU, rolling.ConveyedV = f.Snap(velocity.Dot(p.first)), f.Snap(velocity.Dot(p.second))
	s.Rollings[i] = rolling
}
