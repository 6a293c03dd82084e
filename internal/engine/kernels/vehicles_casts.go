package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A wheel is a disc that comes down its strut, from where its collider is.

// The axes are the way that it rolls, its axle and its strut.
type disc struct {
	centre        f.Vec3
	axes          f.Frame
	radius, reach float32
}

// A drop of Huge is a miss.
type landing struct {
	normal             f.Vec3
	drop               float32
	collider, triangle uint32
}

// From the hub to the point of the rim that meets a plane.
func rimToward(d *disc, normal f.Vec3) f.Vec3 {
	return unitOr(levelPart(normal, d.axes[1]), d.axes[2]).Scale(-d.radius)
}

func vicinityOfDisc(d *disc) vicinity {
	extent := d.axes.Extent(f.Vec3{X: d.radius, Z: f.Mul(0.5, d.radius+d.reach)})
	middle := d.centre.Sub(d.axes[2].Scale(f.Mul(0.5, d.radius+d.reach)))
	return vicinity{middle.Sub(extent).Snap(), middle.Add(extent).Snap(), f.Mul(middle.Abs().Greatest()+d.radius, layout.Rounding)}
}

// Where an edge crosses the disc's plane. Both triangles of the edge get the same bits.
func planeCrossing(left, right f.Vec3) f.Vec3 {
	return left.Add(right.Sub(left).Scale(f.Mul(left.Y, f.Inverse(f.Max(left.Y-right.Y, layout.Tiny)))))
}

// The disc's plane cuts the triangle in a segment, on which a circle comes down.
func landOnTriangle(d *disc, mesh *convex) (met landing) {
	met.drop = layout.Huge
	lone := d.axes.ToLocal(mesh.corners[0].Sub(d.centre)).Snap()
	a, b := d.axes.ToLocal(mesh.corners[1].Sub(d.centre)).Snap(), d.axes.ToLocal(mesh.corners[2].Sub(d.centre)).Snap()
	for turn := 0; turn < 2 && (a.Y < 0) != (b.Y < 0); turn++ {
		first := lone
		lone = a
		a = b
		b = first
	}
	if (lone.Y < 0) == (a.Y < 0) {
		return met
	}
	from, to := planeCrossing(lone, a), planeCrossing(lone, b)
	if lone.Y < 0 {
		from, to = planeCrossing(a, lone), planeCrossing(b, lone)
	}
	normal := unitOr(a.Sub(lone).Cross(b.Sub(lone)), f.Vec3{Z: 1})
	normal = normal.Scale(f.Sign(normal.Z))
	width := f.Snap(to.X - from.X)
	wanted := f.Mul(-d.radius, unitOr(f.Vec3{X: normal.X, Z: normal.Z}, f.Vec3{Z: 1}).X)
	share := f.Snap(f.Mul(f.Mul(wanted-from.X, f.Sign(width)), f.Inverse(f.Max(f.Abs(width), layout.Tiny))))
	point := from.Add(to.Sub(from).Scale(f.Clamp(share, 0, 1))).Snap()
	height := f.Root(f.Mul(d.radius-point.X, d.radius+point.X))
	if share < 0 || share > 1 { // the rim meets an edge
		edge := a.Sub(lone)
		if share > 1 {
			edge = b.Sub(lone)
		}
		rim := unitOr(f.Vec3{X: height, Z: point.X}, f.Vec3{X: 1})
		normal = unitOr(rim.Cross(unitOr(edge, f.Vec3{})), f.Vec3{X: -rim.Z, Z: rim.X})
		normal = normal.Scale(f.Sign(normal.Z))
	}
	if point.Z < 0 && height > 0 {
		met.normal, met.drop = d.axes.ToWorld(normal), f.Max(-point.Z-height, 0)
	}
	return met
}

// It misses unless the rim comes down within a face of a box, or on a plane.
func landOnFace(d *disc, shape uint32, halfSize f.Vec3) (met landing) {
	met.drop = layout.Huge
	if shape == layout.ShapePlane {
		halfSize = f.Vec3{X: layout.Huge, Z: layout.Huge}
	}
	for k := 0; k < 3; k++ {
		normal := unitAxis(k).Mul(signsOf(d.axes[2]))
		if lean := normal.Dot(d.axes[2]); lean >= layout.LeastLean && normal.Dot(d.centre) > halfSize.At(k) && (shape == layout.ShapeBox || normal.Y > 0) {
			rim := d.centre.Add(rimToward(d, normal))
			drop := f.Mul(normal.Dot(rim)-halfSize.At(k), f.Inverse(lean))
			if !levelPart(rim.Sub(d.axes[2].Scale(drop)), normal).Abs().AnyAbove(halfSize) {
				met.normal, met.drop = normal, f.Max(drop, 0)
			}
		}
	}
	return met
}

func (s *State) landOnConvex(d *disc, shape *convex, halfSize f.Vec3) (met landing) {
	met.drop = layout.Huge
	if shape.shape == layout.ShapeBox || shape.shape == layout.ShapePlane {
		met = landOnFace(d, shape.shape, halfSize)
	}
	if met.drop >= layout.Huge && shape.shape != layout.ShapePlane {
		form := f.Vec3{X: d.radius, Y: f.Mul(layout.DiscWidth, d.radius), Z: d.radius}
		pair := convexPair{a: *shape, b: convexOf(layout.ShapeCylinder, form, form, 0), axes: d.axes, apart: d.centre, size: f.Min(shape.size, form.Y)}
		found := s.meetConvex(pair, d.axes[2].Neg(), 0, d.reach, 0)
		met.normal, met.drop = found.normal, found.distance
	}
	return met
}

// Takes a landing in its collider's frame. Of two as near, the earlier collider and then the earlier triangle is the best.
func (s *State) noteLanding(wheel *disc, met *landing, index, triangle uint32, best *landing) {
	drop, earlier := f.Snap(met.drop), index < best.collider || index == best.collider && triangle < best.triangle
	if drop < best.drop || drop == best.drop && earlier {
		frame := s.solidOf(&s.Colliders[index]).Rotation.Frame()
		if normal := frame.ToWorld(met.normal).Snap(); normal.Dot(wheel.axes[2]) >= layout.LeastLean && s.stopsAlong(index, normal) {
			*best = landing{normal, drop, index, triangle}
		}
	}
}

func (s *State) landOnCollider(wheel *disc, index uint32, best *landing) {
	solid := s.solidOf(&s.Colliders[index])
	frame := solid.Rotation.Frame()
	d := disc{
		centre: frame.ToLocal(wheel.centre.Sub(solid.Position)), radius: wheel.radius, reach: wheel.reach,
		axes: f.Frame{frame.ToLocal(wheel.axes[0]).Snap(), frame.ToLocal(wheel.axes[1]).Snap(), frame.ToLocal(wheel.axes[2]).Snap()},
	}
	around, shape := vicinityOfDisc(&d), convexOf(solid.Shape, solid.HalfSize, solid.Form, solid.Data)
	if solid.Shape != layout.ShapePlane && !isWithin(&around, solid.HalfSize.Neg(), solid.HalfSize) {
		return
	}
	if solid.Shape != layout.ShapeMesh { // outside the loop, whose registers the search needs
		met := s.landOnConvex(&d, &shape, solid.HalfSize)
		s.noteLanding(wheel, &met, index, 0, best)
		return
	}
	var hidden screens
	for walk := s.triangleWalkOf(solid.Data, &around); walk.node != layout.None; walkPast(&walk) {
		s.walkToTriangle(&walk, &around, &hidden, 0, &shape)
		if walk.node == layout.None {
			break
		}
		met := landOnTriangle(&d, &shape)
		s.noteLanding(wheel, &met, index, walk.node, best)
	}
}

func (s *State) bearsWheel(wheel *layout.Wheel, layer uint32, collider *layout.Collider) bool {
	bears := collider.Body != wheel.Body && collider.Traits&(layout.TraitSensor|layout.TraitStandIn) == 0 && collider.Mask&layer != 0
	for k := wheel.Excluded.Start; k < wheel.Excluded.End && bears; k++ {
		bears = s.Characters[s.InCopy(k, s.CopyOf(wheel.Body))].Collider != collider.Body
	}
	return bears
}

func (s *State) land(wheel *layout.Wheel, d *disc) landing {
	best, around := landing{drop: d.reach, collider: layout.None}, vicinityOfDisc(d)
	low, high := around.low.Sub(f.Splat3(around.distance)), around.high.Add(f.Splat3(around.distance))
	layer, mask := s.Colliders[wheel.Collider].Layer, s.Colliders[wheel.Collider].Mask
	for home := uint32(0); home < layout.HomeCount; home++ {
		tree := s.BvhOf(home)
		for at := min(tree.Leaves, 1); at != 0; {
			node := &s.Nodes[s.InCopy(at, tree.First+s.CopyOf(wheel.Body))]
			near := node.Layers&mask != 0 && !node.Low.AnyAbove(high) && !low.AnyAbove(node.High)
			if near && at < tree.Leaves {
				at *= 2
				continue
			}
			if near && s.livesIn(node.Collider, home) && s.bearsWheel(wheel, layer, &s.Colliders[node.Collider]) {
				s.landOnCollider(d, node.Collider, &best)
			}
			at = SkipSubtree(at, 1)
		}
	}
	return best
}

// A steered wheel turns about the same point as its neighbour on the other side (Ackermann's condition).
func steerSlopeOf(wheel *layout.Wheel, steering float32) float32 {
	slope := f.Mul(steering, wheel.Steer)
	return f.Snap(f.Mul(slope, f.Inverse(f.Max(1-f.Mul(wheel.Inset, slope), layout.LeastLean))))
}

func (s *State) frictionUnder(wheel *layout.Wheel, ground *layout.Collider, triangle uint32) float32 {
	friction, rules := ground.Friction, ground.Rules
	if ground.Traits&layout.TraitMaterials != 0 {
		material := s.materialOf(ground.Data, triangle)
		friction, rules = material.Vector.X, material.Word
	}
	return combined(wheel.Friction, friction, layout.CombineDefault, rules, layout.CombineGeometric)
}

// The inverse mass of a body at the end of an arm, along each of three axes.
func yieldOf(body *layout.Body, rotation f.Vec4, arm f.Vec3, axes *f.Frame) f.Vec3 {
	frame := rotation.Frame()
	x, y, z := frame.ToLocal(arm.Cross(axes[0])), frame.ToLocal(arm.Cross(axes[1])), frame.ToLocal(arm.Cross(axes[2]))
	turning := f.Vec3{X: weighted(x, body.InverseInertia, x), Y: weighted(y, body.InverseInertia, y), Z: weighted(z, body.InverseInertia, z)}
	return turning.Add(f.Splat3(body.InverseMass)).Within(layout.Huge)
}

// CastWheels finds the ground under each wheel, as far down as it could reach in the step. It changes no state.
func (s *State) CastWheels(i uint32) {
	wheel := s.Wheels[i]
	queued := s.Inputs[wheel.Body]
	tread := layout.Tread{Ground: layout.None, GroundBody: layout.None, Drop: wheel.Travel, Controls: ControlsOf(&queued)}
	tread.SteerSlope = steerSlopeOf(&wheel, tread.Controls.Steering)
	if s.IsAwakeAndDynamic(wheel.Body) {
		solid, predicted := s.solidOf(&s.Colliders[wheel.Collider]), &s.Predictions[wheel.Body]
		frame, hub := solid.Rotation.Frame(), solid.Position.Sub(s.Poses[wheel.Body].Position)
		ahead := unitOr(frame[0].Add(frame[1].Scale(tread.SteerSlope)), frame[0])
		falling := -predicted.Linear.Add(predicted.Angular.Cross(hub)).Dot(frame[2])
		d := disc{solid.Position, f.Frame{ahead, frame[2].Cross(ahead), frame[2]}, wheel.Radius, wheel.Travel + f.Mul(f.Max(falling, 0), s.Params.Timestep)}
		tread.Moves = 1
		if met := s.land(&wheel, &d); met.collider != layout.None {
			ground := &s.Colliders[met.collider]
			motion, offset := &s.Motions[ground.Body], rimToward(&d, met.normal).Sub(frame[2].Scale(met.drop))
			tread.Ground, tread.GroundBody, tread.Triangle, tread.Normal, tread.Drop = met.collider, ground.Body, met.triangle, met.normal.Snap(), f.Snap(met.drop)
			tread.Arm, tread.GroundArm = hub.Add(offset).Snap(), solid.Position.Sub(s.Poses[ground.Body].Position).Add(offset).Snap()
			tread.Along, tread.Lean = unitOr(d.axes[1].Cross(met.normal), ahead).Snap(), f.Snap(met.normal.Dot(frame[2]))
			tread.GroundVelocity = motion.Linear.Add(motion.Angular.Cross(tread.GroundArm)).Within(layout.MaxSpeed).Snap()
			// On a turntable the vehicle ends the step where the ground moves another way.
			travel := s.Motions[wheel.Body].Linear.Sub(motion.Linear).Scale(s.Params.Timestep)
			tread.Carried = met.normal.Cross(travel).Scale(motion.Angular.Dot(met.normal)).Add(s.conveyedAlong(met.collider, met.normal)).Within(layout.MaxSpeed).Snap()
			tread.Conveyor = ground.Traits & layout.TraitConveyor
			tread.Friction = f.Snap(s.frictionUnder(&wheel, ground, met.triangle))
			if body := &s.Bodies[ground.Body]; body.Kind == layout.BodyDynamic {
				rows := treadAxes(tread.Along, tread.Normal)
				tread.Yield = yieldOf(body, motion.Rotation, tread.GroundArm, &rows).Snap()
			}
		}
	}
	s.Treads[i] = tread
	s.clearBurden(&tread)
	s.checkLoopsStillRun()
}
