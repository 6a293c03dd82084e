package cpuref

import (
	f "github.com/gpusim/gpusim/internal/fmath"
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) placeColliders(i int) {
	collider := &s.colliders[i]
	pose, motion, predicted := &s.poses[collider.Body], &s.motions[collider.Body], &s.predictions[collider.Body]
	offset := pose.Rotation.Rotate(collider.Offset)
	rotation := pose.Rotation.Compose(collider.Rotation)

	turning := f.Min(f.Mul(f.Max(motion.Angular.Length(), predicted.Angular.Length()), s.params.Timestep), 2)
	drift := f.Mul(predicted.Linear.Sub(motion.Linear).Length(), s.params.Timestep)
	orbit, corner, extent := offset.Length(), float32(0), collider.HalfSize
	if collider.Shape == layout.ShapeBox {
		corner = collider.HalfSize.Length()
		frame := rotation.Frame()
		extent = frame.Extent(collider.HalfSize).Add(f.Splat3(f.Mul(turning, corner))).Min(f.Splat3(corner))
	}
	extent = extent.Add(f.Splat3((f.Mul(turning, orbit) + drift) + layout.Margin))
	radius := orbit + corner
	centre, travel := pose.Position.Add(offset), motion.Linear.Scale(s.params.Timestep)

	s.placements[i] = layout.Placed{
		Position: pose.Position, Revision: collider.Revision, Rotation: rotation.Snap(),
		Linear: motion.Linear, Turning: f.Snap(turning), Angular: motion.Angular, Radius: f.Snap(radius),
		HalfSize: collider.HalfSize, Shape: collider.Shape, Offset: offset.Snap(), Sweep: f.Snap(f.Mul(turning, radius) + drift),
	}
	s.bounds[i] = layout.Bound{
		Low:  centre.Sub(extent).Add(travel.Min(f.Vec3{})).Snap(),
		High: centre.Add(extent).Add(travel.Max(f.Vec3{})).Snap(),
		Body: collider.Body, Kind: s.bodies[collider.Body].Kind, Layer: collider.Layer, Mask: collider.Mask,
	}
}
