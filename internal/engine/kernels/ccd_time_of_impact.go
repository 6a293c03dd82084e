package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// When a moving shape B first comes too close to a convex piece of an obstacle A, by conservative
// advancement. A plane that is fixed to A and parts the two can lose at most
//
//     closing·t + bend·t²/2
//
// of its gap in a time t, so the search goes on to where that would use up the gap, and looks again.

type sweptPair struct {
	a, b                 course
	offsetA              f.Vec3
	rotationA, rotationB f.Vec4 // of the colliders in their bodies
	whole                bool   // B is the whole of a collider, and not its core point alone
	offsetB              f.Vec3
	radius               float32 // turning B about its centre moves its surface by at most this much a radian
	size                 float32 // half the collider's thickness
	sink                 float32 // how deep the whole of it may go
	cost                 uint32  // of one probe
	plain                bool    // both colliders are spheres or boxes
	oneWay               bool    // either is
	colliderA, colliderB uint32
}

// The pair at one time, in world space.
type pairPose struct {
	frameA       f.Frame
	arm, between f.Vec3 // to B's centre, from that of its own body and from that of A's
	axisB        f.Vec3
}

// A plane that is fixed to A loses at most closing·t + bend·t²/2 of its gap in a time t.
type closingBound struct{ closing, bend float32 }

func noStop() layout.Stop { return layout.Stop{Time: 1, Obstacle: layout.None} }

func posePair(c *sweptPair, time float32, d *convexPair) (s pairPose) {
	bodyA, bodyB := rotationAt(&c.a, time), rotationAt(&c.b, time)
	turnA := bodyA.Compose(c.rotationA)
	s.frameA, s.arm = turnA.Frame(), bodyB.Rotate(c.offsetB)
	s.between = c.b.position.Sub(c.a.position).Add(c.b.travel.Sub(c.a.travel).Scale(time)).Add(s.arm)
	d.apart = s.frameA.ToLocal(s.between.Sub(bodyA.Rotate(c.offsetA))).Snap()
	d.axes = turnA.Conjugate().Compose(bodyB.Compose(c.rotationB)).Frame()
	s.axisB = s.frameA.ToWorld(d.axes[1])
	return s
}

// A bound on the acceleration of B's centre as A sees it, along a direction that A and B turn so fast.
func bendOf(c *sweptPair, s *pairPose, swingA, swingB float32) float32 {
	orbit := c.offsetB.Length()
	if swingA == 0 && orbit == 0 {
		return 0
	}
	spinA, spinB := c.a.spin.Length(), c.b.spin.Length()
	speed := c.b.travel.Sub(c.a.travel).Length() + f.Mul(spinB, orbit)
	return f.Mul(f.Mul(swingB, spinB), orbit) + f.Mul(swingA, f.Mul(2, speed)+f.Mul(spinA, s.between.Length()+speed))
}

// A round shape's spin about its own axis does not count, so a wheel is cheap.
func closingBoundOf(c *sweptPair, s *pairPose, normal f.Vec3, isRound bool) closingBound {
	velocity := c.b.travel.Sub(c.a.travel).Add(c.b.spin.Cross(s.arm)).Sub(c.a.spin.Cross(s.between))
	swingB := c.b.spin.Cross(normal).Length()
	tilting, swingA := swingB, float32(0)
	if c.a.spin != (f.Vec3{}) {
		spin := c.b.spin.Sub(c.a.spin)
		swingA = c.a.spin.Cross(normal).Length()
		tilting = spin.Cross(normal).Length() + f.Mul(spin.Length(), f.Min(swingA, 1))
		swingB += f.Mul(c.b.spin.Length(), f.Min(swingA, 1))
	}
	if isRound {
		tilting = f.Min(tilting, c.b.spin.Cross(s.axisB).Length()+swingA)
	}
	return closingBound{f.Snap(f.Mul(tilting, c.radius) - normal.Dot(velocity)), f.Snap(bendOf(c, s, swingA, swingB))}
}

// The time in which a threat can use up some room.
func spanOf(t closingBound, room float32) float32 {
	end := f.Root(f.Mul(t.closing, t.closing) + f.Mul(f.Mul(2, t.bend), room))
	if t.closing > 0 {
		return f.Snap(f.Mul(f.Mul(2, room), f.Inverse(end+t.closing)))
	}
	return f.Snap(f.Mul(end-t.closing, f.Inverse(f.Max(t.bend, layout.Tiny))))
}

func (s *State) separatingPlaneOf(d *convexPair, plain bool) separatingPlane {
	if allShapes && !plain {
		return s.separateConvex(d, layout.Huge, layout.Converged)
	}
	p := pairing{halfA: d.a.form, halfB: d.b.form, sphereA: d.a.shape != layout.ShapeBox, sphereB: d.b.shape != layout.ShapeBox, axes: d.axes}
	if p.sphereA {
		p.halfA = f.Splat3(d.a.rounding)
	}
	if p.sphereB {
		p.halfB = f.Splat3(d.b.rounding)
	}
	found := separate(&p, d.apart)
	return separatingPlane{normal: found.normal.Snap(), gap: found.gap}
}

// The gap at which B is stopped. What starts deeper than it should be may sink a little further, so
// that it can turn and slide. A core point may not.
func lowestGap(c *sweptPair, start float32) float32 {
	if c.whole {
		return f.Min(-c.sink, start-f.Mul(0.25, c.sink))
	}
	return f.Min(f.Mul(0.5, f.Mul(layout.ClearanceShare, c.size)), start)
}

// A stop at limit or later is none. A plane is kept for as long as it leaves half the room that it did at first.
func (s *State) impactOf(c *sweptPair, d convexPair, limit float32, effort *uint32) layout.Stop {
	wanted := f.Mul(layout.ClearanceShare, c.size)
	band, mostLift := f.Mul(0.5, wanted), wanted
	if c.whole {
		wanted, band, mostLift = 0, f.Mul(0.125, c.sink), c.sink
	}
	lowest, enough := lowestGap(c, layout.Huge), layout.Huge
	time, normal, fresh := float32(0), f.Vec3{}, false
	for tries := uint32(0); time < limit && (*effort < layout.ImpactEffort || !c.whole); tries++ {
		now := posePair(c, time, &d)
		var gap float32
		if fresh {
			found := s.separatingPlaneOf(&d, c.plain)
			normal, gap = found.normal, found.gap
		} else {
			if tries == 0 {
				normal = s.facetOf(&d.a, d.apart, 1).normal
			}
			gap = normal.Dot(s.probeOf(&d, normal).point) - (d.a.rounding + d.b.rounding)
		}
		// Shapes that overlap are searched from several directions.
		deep := -f.Mul(layout.Deep, d.size)
		switch {
		case !fresh || c.plain:
			*effort += c.cost
		case gap < deep:
			*effort += 192 * c.cost
		default:
			*effort += 16 * c.cost
		}
		if tries == 1 {
			if !c.whole && d.a.shape != layout.ShapeMesh && f.Snap(gap) <= 0 {
				break // it was put inside, and its contact will push it out
			}
			if allShapes && (c.oneWay && f.Snap(gap+c.sink) < 0) {
				break // it is partway through
			}
			lowest = lowestGap(c, gap)
		}
		room, outward, left := f.Max(gap-lowest, 0), now.frameA.ToWorld(normal), 1-time
		t := closingBoundOf(c, &now, outward, layout.IsOneOf(d.b.shape, layout.RoundShapes))
		loss := f.Snap(f.Mul(t.closing+f.Mul(f.Mul(0.5, t.bend), left), left))
		if loss <= room && (fresh || room > 0) {
			break
		}
		if fresh {
			enough = f.Max(f.Mul(0.5, room), band)
		}
		// A search that must give up stops a core point, and a shape that it has followed into an overlap.
		weary := tries >= layout.ImpactTries
		if c.whole {
			weary = *effort >= layout.ImpactEffort && gap < deep && time > 0
		}
		if fresh && (weary || room <= band && t.closing >= 0) {
			lift := f.Clamp(wanted-gap, 0, mostLift)
			return layout.Stop{Normal: outward, Lift: lift, Time: time, Obstacle: layout.None}
		}
		fresh = !fresh && (room <= enough || weary)
		if !fresh {
			time += spanOf(t, room)
		}
	}
	return noStop()
}

// The first impact of a collider on one obstacle. Its core point is always followed, and the whole of it
// if the pair is fast. Any obstacle but a mesh is a tree of one leaf.

// The straight line that B's centre keeps near, in the frame of A.
type track struct {
	middle, reach f.Vec3
	low, high     f.Vec3 // of a box around it, with the padding
	padding       float32
}

func trackOf(c *sweptPair, d convexPair, radius float32) track {
	posePair(c, 1, &d)
	end := d.apart
	s := posePair(c, 0, &d)
	bulge := f.Mul(0.125, bendOf(c, &s, c.a.spin.Length(), c.b.spin.Length()))
	rounding := f.Mul(d.apart.Abs().Greatest()+end.Abs().Greatest(), layout.Rounding)
	padding := (bulge + rounding) + (f.Mul(layout.ClearanceShare, c.size) + radius)
	low, high := d.apart.Min(end).Sub(f.Splat3(padding)), d.apart.Max(end).Add(f.Splat3(padding))
	return track{d.apart.Add(end).Scale(0.5), end.Sub(d.apart).Scale(0.5), low, high, padding}
}

// The separating axis test of a line and a box.
func passesBy(t *track, low, high f.Vec3) bool {
	if low.AnyAbove(t.high) || t.low.AnyAbove(high) {
		return true
	}
	extent, apart, reach := high.Sub(low).Scale(0.5).Add(f.Splat3(t.padding)), t.middle.Sub(low.Add(high).Scale(0.5)), t.reach.Abs()
	across := apart.Cross(t.reach).Abs().Sub(extent.YZX().Mul(reach.ZXY()).Add(extent.ZXY().Mul(reach.YZX())))
	return across.Greatest() >= layout.Tiny
}

// The first piece at or after a node that the track comes near, or None.
func (s *State) nextPiece(a *layout.Collider, t *track, top, node uint32, effort *uint32) uint32 {
	if a.Shape != layout.ShapeMesh {
		if a.Shape != layout.ShapePlane && passesBy(t, a.HalfSize.Neg(), a.HalfSize) {
			return layout.None
		}
		return node
	}
	for ; node != layout.None; *effort++ {
		low, high, exists := s.boundNode(a.Data, node)
		if !exists || passesBy(t, low, high) {
			node = nodeAfter(node, top)
		} else if depthOf(node) > 0 {
			node = firstChildOf(node)
		} else {
			break
		}
	}
	return node
}

func (s *State) costOf(c *convex) uint32 {
	if c.shape != layout.ShapeHull {
		return 0
	}
	return s.Geometry[c.data].Word & 0xffff / 4
}

// Makes B the whole of its collider, and returns the radius of a ball that holds that.
func (s *State) takeWhole(b *layout.Collider, c *sweptPair, d *convexPair) float32 {
	d.b, c.whole, c.offsetB = convexOf(b.Shape, b.HalfSize, b.Form, b.Data), true, b.Offset
	c.cost += s.costOf(&d.a) + s.costOf(&d.b)
	if b.Shape == layout.ShapeHull {
		c.radius = b.Form.Z
	} else if b.Shape != layout.ShapeSphere {
		c.radius = b.HalfSize.Length()
	}
	return f.Max(c.radius, b.HalfSize.X)
}

// Only a stop before the one given counts.
func (s *State) searchPieces(a *layout.Collider, c *sweptPair, d *convexPair, radius float32, first layout.Stop) layout.Stop {
	t := trackOf(c, *d, radius)
	effort, top := uint32(0), uint32(0)
	if a.Shape == layout.ShapeMesh {
		top = s.rootOf(a.Data)
	}
	for node := top; node != layout.None && (effort < layout.ImpactEffort || !c.whole); {
		node = s.nextPiece(a, &t, top, node, &effort)
		if node != layout.None {
			piece := *d
			if a.Shape == layout.ShapeMesh {
				s.takeTriangle(&piece.a, indexOf(node))
			}
			now := s.impactOf(c, piece, first.Time, &effort)
			if allShapes && (c.oneWay && !s.stopEachOther(c.colliderA, c.colliderB, now.Normal)) {
				now.Time = 1
			}
			if now.Time < first.Time {
				first = now
			}
			node = nodeAfter(node, top)
		}
	}
	return first
}

// A detour starts as deep as the path before it was allowed to go, so it may go deeper.
func (s *State) firstStop(obstacle, mover uint32, fast bool) layout.Stop {
	a, b := &s.Colliders[obstacle], &s.Colliders[mover]
	size, path := halfThicknessOf(b), &s.Paths[b.Body]
	c := sweptPair{
		a: restOf(s.courseOf(a.Body), path.Begin), offsetA: a.Offset, rotationA: a.Rotation, rotationB: b.Rotation,
		offsetB: corePointOf(b), size: size, sink: f.Mul(layout.SinkShare, size), cost: 4, plain: ArePlain(a.Shape, b.Shape),
	}
	if s.Params.Detouring != 0 {
		c.sink = f.Mul(c.sink, 1.5)
	}
	d := convexPair{a: convexOf(a.Shape, a.HalfSize, a.Form, a.Data), b: convexOf(layout.ShapeSphere, f.Vec3{}, f.Vec3{}, 0)}
	d.size = f.Min(d.a.size, size)
	// The spin does not move a core point at the centre of mass, so a slow pair need not find it.
	end := s.Poses[b.Body]
	if !fast && c.offsetB == (f.Vec3{}) {
		end.Rotation = path.Rotation
	}
	c.b = courseBetween(path.Position, path.Rotation, &end)
	spin := c.b.spin
	if c.offsetB == (f.Vec3{}) {
		c.b.spin = f.Vec3{}
	}
	// One loop for both searches keeps the code small.
	first, firstPass := noStop(), 0
	// A core point cannot tell whether the rest of its shape is partway through.
	if allShapes && (a.Traits|b.Traits)&layout.TraitOneWay != 0 {
		c.oneWay, c.colliderA, c.colliderB, firstPass = true, obstacle, mover, 1
	}
	for pass := firstPass; pass == 0 || pass == 1 && fast; pass++ {
		radius := float32(0)
		if pass == 1 {
			c.b.spin = spin
			radius = s.takeWhole(b, &c, &d)
		}
		first = s.searchPieces(a, &c, &d, radius, first)
	}
	return first
}
