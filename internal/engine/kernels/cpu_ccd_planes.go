package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// staysAbovePlanes holds for a collider that is near nothing but static planes, and for which impactOf would give up at its
// first look at each: the room is more than the motion can use. A robot's limbs are mostly so, fast as they are. A world without joints
// is spared the question.
func (s *State) staysAbovePlanes(i uint32) bool {
	mine := &s.Bounds[i]
	if s.Params.Joints == 0 || s.Params.Detouring != 0 || mine.Kind != layout.BodyDynamic || mine.Traits&(layout.TraitAsleep|layout.TraitSensor) != 0 {
		return false
	}
	look := s.lookoutOf(i)
	for place := uint32(0); place != layout.None; {
		met := s.nextEncounter(i, place, &look)
		if met.obstacle != layout.None && (met.collider != i || s.Bounds[met.obstacle].Kind != layout.BodyStatic ||
			!s.staysAbove(&s.Colliders[met.obstacle], &s.Colliders[i], met.fast)) {
			return false
		}
		place = met.next
	}
	return true
}

// HasFewObstacles holds while they are all at the top of one tree, and the search is a step's first.
func (s *State) HasFewObstacles() bool {
	return s.Params.Obstacles > 0 && s.InnerBounds() == 0 && s.Params.StaticLeaves|s.Params.SleeperLeaves|s.Params.Detouring == 0
}

// isPlainlyClear is staysAbovePlanes for such a world, in a form that can be vectorized.
func (s *State) isPlainlyClear(i uint32) bool { //nolint:unused // the vector kernel is made of it
	mine, look := &s.Bounds[i], s.lookoutOf(i)
	isClear := mine.Traits&layout.TraitAsleep == 0
	for node := uint32(0); node < s.Params.Obstacles && isClear; node++ {
		if leaf := &s.SweptBounds[s.InCopy(node, s.CopyOf(i))]; isNear(&look, leaf.Low, leaf.High, leaf.Stray) {
			obstacle := &s.Colliders[leaf.Collider]
			isClear = obstacle.Shape == layout.ShapePlane && s.Bounds[leaf.Collider].Kind == layout.BodyStatic &&
				s.staysAbove(obstacle, &s.Colliders[i], leaf.Stray > look.slow)
		}
	}
	return isClear
}

func lossByTurn(turn float32, point f.Vec3, radius float32) float32 {
	return f.Mul(turn, f.Mul(1+f.Mul(0.5, turn), point.Length())+radius)
}

// staysAbove bounds closingBoundOf from above, and the gap from below, in the collider's body as its path starts.
func (s *State) staysAbove(plane, c *layout.Collider, whole bool) bool {
	const (
		mostTurn = 1    // rad, up to which the angle is within 2% of twice the change of its quaternion
		furthest = 1e4  // m from the plane's origin
		spare    = 1.05 // covers that, and rounding
	)
	path, end, ground := &s.Paths[c.Body], &s.Poses[c.Body], &s.Poses[plane.Body]
	change := end.Rotation.Sub(path.Rotation)
	turn, between := f.Mul(2*spare, f.Root(change.Dot(change))), path.Position.Sub(ground.Position)
	distance := sum3(between.Abs()) + sum3(plane.Offset.Abs()) + sum3(c.Offset.Abs()) + sum3(c.HalfSize)
	if plane.Shape != layout.ShapePlane || turn > mostTurn || distance > furthest ||
		s.Paths[plane.Body].Rotation != ground.Rotation || s.Paths[plane.Body].Position != ground.Position {
		return false
	}
	upright := plane.Rotation.Rotate(f.Vec3{Y: 1})
	normal := ground.Rotation.Rotate(upright)
	up, travel := path.Rotation.Conjugate().Rotate(normal), end.Position.Sub(path.Position)
	height := normal.Dot(between) - upright.Dot(plane.Offset) - f.Mul(distance+sum3(travel.Abs()), 64*layout.Rounding)
	sinking, size := f.Mul(spare, f.Max(-normal.Dot(travel), 0)), halfThicknessOf(c)
	if core := corePointOf(c); height+up.Dot(core)-f.Mul(layout.ClearanceShare, size) <= sinking+lossByTurn(turn, core, 0) {
		return false
	}
	if !whole {
		return true
	}
	along := c.Rotation.Conjugate().Rotate(up).Abs()
	extent, radius := along.Dot(c.HalfSize), c.HalfSize.Length()
	switch c.Shape {
	case layout.ShapeSphere:
		extent, radius = c.HalfSize.X, 0
	case layout.ShapeCapsule:
		extent = f.Mul(along.Y, c.Form.Y) + c.HalfSize.X
	}
	return height+up.Dot(c.Offset)-extent+f.Mul(layout.SinkShare/spare, size) > sinking+lossByTurn(turn, c.Offset, radius)
}
