package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// How far a half space reaches along each axis. Only where its normal points along one is that not all the way.
func halfSpaceExtent(normal f.Vec3, turning float32) f.Vec3 {
	tilt := normal.Abs().YZX().Add(normal.Abs().ZXY()).Add(f.Splat3(turning))
	return tilt.Add(tilt).Max(signsOf(normal).Neg()).Min(f.Splat3(1)).Scale(layout.PlaneReach)
}

// A pair's margin is that of its smaller collider, so one padded bound is enough: a static collider or a surface, which
// may be vast, allows only for rounding.
func paddingOf(collider *layout.Collider, kind uint32, centre f.Vec3) float32 {
	padding := f.Mul(0.25*layout.Rounding, centre.Abs().Greatest()+collider.HalfSize.Greatest())
	if kind >= layout.BodyKinematic && !layout.IsOneOf(collider.Shape, layout.SurfaceShapes) {
		padding += f.Mul(layout.MarginShare, f.Root(squaredSpan(collider.HalfSize)))
	}
	return padding
}

// PlaceColliders is stage 3. It bounds each collider over every pose between the present one and the
// predicted one, x⁻ = x + h·v⁻ and q⁻ = normalize(q + (h/2)·(0, ω⁻)⊗q). Acceleration is allowed for in
// all directions, since a contact may cancel or redirect it.
func (s *State) PlaceColliders(i uint32) {
	collider := &s.Colliders[i]
	pose, motion, kind := &s.Poses[collider.Body], &s.Motions[collider.Body], s.Bodies[collider.Body].Kind
	predicted := s.Predictions[collider.Body]
	// A parked body has no prediction.
	if kind != layout.BodyDynamic || motion.LookAhead < 0 {
		predicted = layout.Rates{Linear: motion.Linear, Angular: motion.Angular}
	}
	offset := pose.Rotation.Rotate(collider.Offset)
	rotation := pose.Rotation.Compose(collider.Rotation)

	// No turn moves a point further than twice its radius.
	turning := f.Min(f.Mul(f.Max(motion.Angular.Length(), predicted.Angular.Length()), s.Params.Timestep), 2)
	drift := f.Mul(predicted.Linear.Sub(motion.Linear).Length(), s.Params.Timestep)
	// A ball that is struck in this step must already have a manifold with the next in its row.
	if collider.Shape == layout.ShapeSphere && collider.Restitution > 0 {
		drift += f.Mul(layout.StrikeReach, collider.HalfSize.X)
	}
	orbit, corner, extent := offset.Length(), float32(0), collider.HalfSize
	if collider.Shape != layout.ShapeSphere {
		corner = collider.HalfSize.Length()
		if collider.Shape == layout.ShapeHull {
			corner = collider.Form.Z
		}
		frame := rotation.Frame()
		extent = frame.Extent(collider.HalfSize).Add(f.Splat3(f.Mul(turning, corner))).Min(f.Splat3(corner))
	}
	below, above := extent, extent
	if collider.Shape == layout.ShapePlane {
		frame := rotation.Frame()
		below, above = halfSpaceExtent(frame[1].Neg(), turning), halfSpaceExtent(frame[1], turning)
	}
	// An empty collider may name a body that has other colliders now.
	if collider.HalfSize.X == 0 {
		kind = layout.BodyAbsent
	}
	radius := orbit + corner
	centre, travel := pose.Position.Add(offset), motion.Linear.Scale(s.Params.Timestep)
	padding := f.Splat3((f.Mul(turning, orbit) + drift) + paddingOf(collider, kind, centre))

	s.Placements[i] = layout.Placed{
		Position: pose.Position, Revision: collider.Revision, Rotation: rotation.Snap(),
		Linear: motion.Linear, Turning: f.Snap(turning), Angular: motion.Angular, Radius: f.Snap(radius),
		HalfSize: placedSize(collider), Shape: collider.Shape, Offset: offset.Snap(), Sweep: f.Snap(f.Mul(turning, radius) + drift),
	}
	s.Bounds[i] = layout.Bound{
		Low:  centre.Sub(below.Add(padding)).Add(travel.Min(f.Vec3{})).Snap(),
		High: centre.Add(above.Add(padding)).Add(travel.Max(f.Vec3{})).Snap(),
		Body: collider.Body, Kind: kind, Layer: collider.Layer, Mask: collider.Mask, Traits: collider.Traits &^ layout.TraitWatched,
	}
}

// TightenBounds bounds each hull by its vertices, and each capsule by its two balls. The box around it would give a heap far more pairs.
func (s *State) TightenBounds(i uint32) {
	p := &s.Placements[i]
	if p.Shape != layout.ShapeHull && p.Shape != layout.ShapeCapsule {
		return
	}
	data, frame := s.Colliders[i].Data, p.Rotation.Frame()
	var low, high f.Vec3
	if p.Shape == layout.ShapeCapsule {
		high = frame[1].Abs().Scale(p.HalfSize.Y - p.HalfSize.X).Add(f.Splat3(p.HalfSize.X))
		low = high.Neg()
	} else {
		for k := range s.Geometry[data].Word & 0xffff {
			point := frame.ToWorld(s.Geometry[data+1+k].Vector)
			low, high = low.Min(point), high.Max(point)
		}
	}
	bound, centre, travel := s.Bounds[i], p.Position.Add(p.Offset), p.Linear.Scale(s.Params.Timestep)
	padding := f.Splat3(p.Sweep + paddingOf(&s.Colliders[i], bound.Kind, centre))
	low = centre.Add(low.Sub(padding)).Add(travel.Min(f.Vec3{}))
	high = centre.Add(high.Add(padding)).Add(travel.Max(f.Vec3{}))
	bound.Low, bound.High = bound.Low.Max(low).Snap(), bound.High.Min(high).Snap()
	s.Bounds[i] = bound
}
