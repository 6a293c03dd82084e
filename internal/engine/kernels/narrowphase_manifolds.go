package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Turns the points at which a pair touches into its manifold.

// Lays the points out in the plane, which passes through the deepest. Returns their middle.
func flatten(m *layout.Manifold, p *plane, frameA *f.Frame, touches *polygon) f.Vec3 {
	middle, deepest := f.Vec3{}, touches.points[0]
	for k := range touches.count {
		point := touches.points[k]
		middle = middle.Add(point.XYZ())
		if f.Snap(point.W) < f.Snap(deepest.W) {
			deepest = point
		}
	}
	middle = middle.Scale([4]float32{1, 0.5, f.Third, 0.25}[touches.count-1])
	var u, v [4]float32
	gap := f.Splat4(layout.NoGap).Array()
	for k := range touches.count {
		point := touches.points[k]
		offset := frameA.ToWorld(point.XYZ().Sub(middle))
		u[k], v[k], gap[k] = offset.Dot(p.first), offset.Dot(p.second), point.W
	}
	m.U, m.V, m.Gap = f.FromArray(u), f.FromArray(v), f.FromArray(gap)
	toDeepest := frameA.ToWorld(deepest.XYZ().Sub(middle))
	return frameA.ToWorld(middle).Add(p.normal.Scale(toDeepest.Dot(p.normal)))
}

// Adds moments about the patch's middle to its impulses, by least squares, as far as none then pulls.
func withMoments(m *layout.Manifold, impulses f.Vec4, momentU, momentV float32) f.Vec4 {
	scale := f.Inverse(f.Max(m.U.Dot(m.U)+m.V.Dot(m.V), layout.Tiny))
	u, v := m.U.Scale(scale), m.V.Scale(scale)
	uu, uv, vv := u.Dot(m.U)+layout.MomentRidge, u.Dot(m.V), v.Dot(m.V)+layout.MomentRidge
	change := u.Scale(f.Mul(vv, momentU) - f.Mul(uv, momentV)).Add(v.Scale(f.Mul(uu, momentV) - f.Mul(uv, momentU)))
	shifted := impulses.Add(change.Scale(f.Inverse(f.Mul(uu, vv) - f.Mul(uv, uv)))).Max(f.Vec4{}).Snap()
	return shifted.Scale(f.Inverse(f.Max(shifted.Sum(), layout.Tiny))).Scale(impulses.Sum())
}

// Hands each old impulse to the nearest new point, so that the load is kept and turns with the bodies. A pair that is
// too thin for the timestep keeps the load's centre too, since its points leap about.
func (s *State) inherit(m *layout.Manifold, p *plane, count int, old uint32, sunken bool) layout.Impulse {
	if old == layout.None {
		return layout.Impulse{}
	}
	was := &s.Manifolds[old]
	if was.Normal.Dot(m.Normal) <= layout.SameNormal {
		return layout.Impulse{}
	}
	before, given := planeOf(was.Normal), &s.Impulses[old]
	var normal [4]float32
	var momentU, momentV float32
	for from := range 4 {
		point := was.ArmB.Sub(m.ArmB).Add(before.first.Scale(was.U.Array()[from]).Add(before.second.Scale(was.V.Array()[from])))
		du, dv := m.U.Shift(-point.Dot(p.first)), m.V.Shift(-point.Dot(p.second))
		far := du.Mul(du).Add(dv.Mul(dv)).Snap().Array()
		nearest := 0
		for k := 1; k < count; k++ {
			if far[k] < far[nearest] {
				nearest = k
			}
		}
		normal[nearest] += given.Normal.Array()[from]
		momentU -= f.Mul(given.Normal.Array()[from], du.Array()[nearest])
		momentV -= f.Mul(given.Normal.Array()[from], dv.Array()[nearest])
	}
	handed := f.FromArray(normal)
	if sunken {
		handed = withMoments(m, handed, f.Snap(momentU), f.Snap(momentV))
	}
	drag := before.first.Scale(given.DragU).Add(before.second.Scale(given.DragV))
	return layout.Impulse{
		Normal: handed.Snap(), DragU: f.Snap(drag.Dot(p.first)), DragV: f.Snap(drag.Dot(p.second)),
		Twist: given.Twist, Steady: given.Steady,
	}
}

// The normal and the touches are in the frame of A, and were taken so many seconds into the step.
func (s *State) storeManifold(i uint32, a, b *layout.Placed, frameA *f.Frame, normal f.Vec3, touches *polygon, when, slop float32, miss bool, sides *surfaces) {
	indexA, indexB := s.PairsA[i], s.PairsB[i]
	between, velocity := b.Position.Sub(a.Position), b.Linear.Sub(a.Linear)
	colliderA, colliderB := &s.Colliders[indexA], &s.Colliders[indexB]
	p := planeOf(RoundedNormal(frameA.ToWorld(normal)))
	m := layout.Manifold{Normal: p.normal, BodyA: colliderA.Body, BodyB: colliderB.Body}
	m.Friction = combined(colliderA.Friction, colliderB.Friction, colliderA.Rules, colliderB.Rules, layout.CombineGeometric)
	middle := flatten(&m, &p, frameA, touches)
	m.ArmB = middle.Add(b.Offset)
	m.ArmA = m.ArmB.Add(between.Add(velocity.Scale(when)))
	closing := -m.Normal.Dot(velocity)
	m.Gap = m.Gap.Shift(f.Mul(closing, when))
	// If one end of a thin box has sunk deep, the other stops that much short, or the centre would go through.
	sunk := f.Min(m.Gap.Least()+f.Min(a.HalfSize.Least(), b.HalfSize.Least()), 0)
	// Friction would keep thin bodies that have been driven through each other in their tangle.
	if f.Snap(sunk+f.Min(a.HalfSize.Least(), b.HalfSize.Least())) < 0 {
		m.Friction = 0
	}
	m.Gap = m.Gap.Shift(sunk).Max(m.Gap.Min(f.Vec4{}))
	if miss {
		m.Gap = m.Gap.Max(f.Splat4(f.Mul(closing, s.Params.Timestep)))
	}

	flags := uint32(touches.count) | s.closingFlags(&m, &p, a, b, slop)
	if miss {
		flags |= layout.FlagMiss
	}
	old, curves := s.findOld(i), curvesOf(sides, a, b, touches.points[0].W)
	RoundManifold(&m)
	impulse := s.inherit(&m, &p, touches.count, old, s.giveOf(pairSpan(a.HalfSize, b.HalfSize)) > f.Snap(keepLimit(&m, a, b)))
	if s.isTrapped(m.Gap, a, b) {
		impulse.Steady = 0
	}
	if old != layout.None {
		flags |= ageAfter(s.Anchors[old].Flags, impulse.Normal)
	}
	soon := f.Snap(f.Mul(velocity.Abs().Greatest(), when)) <= f.Mul(layout.MarginShare/layout.SlopShare, slop)
	if soon && flags&(layout.FlagImpact|layout.FlagMiss) == 0 && s.needsFollowing(&m, sides, curves, a, b, slop) {
		flags |= layout.FlagFollows
	} else if when == 0 && !miss && sides.faceted {
		flags, curves = flags|layout.FlagKeepable, m.Gap
	}
	if s.Params.AnyRolling != 0 && !sides.faceted && rolls(&s.Substances[indexA], &s.Substances[indexB], curves) {
		rollU, rollV := s.inheritRolling(&p, old)
		flags, curves.Z, curves.W = flags|layout.FlagRolls, f.Snap(rollU), f.Snap(rollV)
	}
	anchor := layout.Anchor{
		A: indexA, B: indexB, Triangle: s.TriangleAt(i), Flags: flags, FirstGap: curves, Apart: between.Snap(),
		Revision: a.Revision + b.Revision, RotationA: a.Rotation, RotationB: b.Rotation,
	}
	s.Contacts[i] = layout.Contact{Anchor: anchor, Manifold: m, Impulse: impulse}
}

// Whether a thin body has been pressed past the middle of another, so that the shortest way out is now on the wrong side.
func (s *State) hasPassed(i uint32, a, b *layout.Placed, normal f.Vec3) (passed bool) {
	if old := s.findOld(i); old != layout.None && s.Manifolds[old].Normal.Dot(normal) < -layout.SameNormal {
		was := &s.Manifolds[old]
		placed := (s.Velocities[was.BodyA].Flags|s.Velocities[was.BodyB].Flags)&layout.PlacedByHand != 0
		passed = !placed && !s.isTrapped(was.Gap, a, b) && a.Turning+b.Turning < layout.MostDrift && s.Anchors[old].Flags&(layout.FlagMiss|layout.FlagSensors) == 0
	}
	return passed
}

func pairingOf(a, b *layout.Placed, near *approach) pairing {
	return pairing{a.HalfSize, b.HalfSize, a.Shape == layout.ShapeSphere, b.Shape == layout.ShapeSphere, near.axes, near.slop}
}

func (s *State) sweepPair(p *pairing, near *approach) (found separation, search impactSearch) {
	var now separation
	for again := true; again; {
		found = separate(p, near.apart.Add(near.velocity.Scale(search.when)))
		if search.tries == 0 {
			now = found
		}
		again = s.advanceToImpact(&search, found.normal, found.gap, near)
	}
	if search.miss {
		found = now
	}
	if face, grazing := s.seamOfBox(p, near, now.normal); grazing {
		found, search = face, impactSearch{}
		if f.Snap(now.gap-f.Max(face.gap, 0)) > near.slop {
			found.gap = layout.NoGap
		}
	}
	return found, search
}

func (s *State) makeManifold(i uint32) bool {
	a, b := &s.Placements[s.PairsA[i]], &s.Placements[s.PairsB[i]]
	near := approachOf(a, b)
	near.pressed = s.pressedDepth(i, &near)
	pair := pairingOf(a, b, &near)
	found, search := s.sweepPair(&pair, &near)
	frameA := a.Rotation.Frame()
	if !pair.sphereA && !pair.sphereB && s.hasPassed(i, a, b, frameA.ToWorld(found.normal)) {
		found.normal, found.gap = found.normal.Neg(), found.gap-f.Mul(2, found.normal.Dot(near.apart.Add(near.velocity.Scale(search.when))))
	}
	var touches polygon //glsl:unset
	findTouches(&touches, &pair, near.apart.Add(near.velocity.Scale(search.when)), found, s.reachOf(&near))
	if touches.count == 0 {
		return false
	}
	sides := surfaces{
		plainSurface(pair.sphereA, pair.halfA, found.normal), plainSurface(pair.sphereB, pair.halfB, pair.axes.ToLocal(found.normal)), !pair.sphereA && !pair.sphereB,
	}
	if pair.sphereA != pair.sphereB && (pair.sphereA && isVast(pair.halfA.X, pair.halfB) || pair.sphereB && isVast(pair.halfB.X, pair.halfA)) {
		found.normal = touchVast(&touches, &pair, near.apart.Add(near.velocity.Scale(search.when)))
		sides = surfaces{facetedSurface(1), facetedSurface(1), true}
	}
	s.storeManifold(i, a, b, &frameA, found.normal, &touches, search.when, near.slop, search.miss, &sides)
	return true
}

// MakeManifolds is the slow half of stage 5: a new manifold for each pending pair of spheres and boxes.
func (s *State) MakeManifolds(i uint32) {
	pair := s.Pending[i]
	if !ArePlain(s.Placements[s.PairsA[pair]].Shape, s.Placements[s.PairsB[pair]].Shape) {
		return
	}
	verdict := layout.PairApart
	if s.makeManifold(pair) {
		verdict = layout.PairNear
	}
	s.Verdicts[pair] = verdict
}

// Most pending pairs are apart, and one or two planes show it without a search.

func (s *State) convexPairAt(i uint32, a, b *layout.Placed, near *approach) convexPair {
	colliderA, colliderB := &s.Colliders[s.PairsA[i]], &s.Colliders[s.PairsB[i]]
	d := convexPair{
		a:    convexOf(a.Shape, a.HalfSize, colliderA.Form, colliderA.Data),
		b:    convexOf(b.Shape, b.HalfSize, colliderB.Form, colliderB.Data),
		axes: near.axes, apart: near.apart,
	}
	d.size = f.Min(d.a.size, d.b.size)
	if a.Shape == layout.ShapeMesh {
		s.takeTriangle(&d.a, s.PairNodes[i])
		d.a.gentle = layout.IsOneOf(b.Shape, layout.FacetedShapes) && s.isGentle(&d.a)
	}
	return d
}

// It tries the way to B's centre, and a triangle's own plane. For a sphere, one of those is the best.
func (s *State) outOfReach(i uint32) bool {
	a, b := &s.Placements[s.PairsA[i]], &s.Placements[s.PairsB[i]]
	near := approachOf(a, b)
	d := s.convexPairAt(i, a, b, &near)
	nearest, face := d.apart, f.Vec3{}
	if a.Shape == layout.ShapeMesh {
		face = triangleFacet(&d.a, d.apart, 1).normal
		// A capsule that stands on a mesh is nearest at its foot.
		if lean := face.Dot(d.axes[1]); isSegment(&d.b) && f.Abs(lean) > 0.5 {
			nearest = nearest.Sub(d.axes[1].Scale(f.Mul(d.b.form.Y, f.Sign(lean))))
		}
	}
	enough, normal, apart := s.reachOf(&near)+(d.a.rounding+d.b.rounding), s.headingOf(&d.a, nearest), false
	for k := 0; k < 2 && !apart; k++ {
		apart = normal.Dot(s.probeOf(&d, normal).point) >= enough
		if a.Shape != layout.ShapeMesh {
			break
		}
		normal = face
	}
	return apart
}

// It leaves the pair where the plane was taken.
func (s *State) sweepConvex(d *convexPair, near *approach, up f.Vec3, reach float32) (found separatingPlane, search impactSearch) {
	var now separatingPlane
	apart, bias := d.apart, layout.FaceBias
	if f.Max(d.a.rounding, d.b.rounding) > 0 {
		bias = layout.Converged
	}
	for again := true; again; {
		found = s.separateQuickly(d, reach, bias)
		if search.tries == 0 {
			now = found
		}
		again = s.advanceToImpact(&search, found.normal, found.gap, near)
		d.apart = apart.Add(near.velocity.Scale(search.when))
	}
	if search.miss {
		found = now
	}
	if !layout.IsOneOf(d.a.shape, layout.SurfaceShapes) && d.a.rounding == 0 && now.gap < reach && near.velocity.Abs().Greatest() >= layout.Tiny {
		swept := d.apart
		d.apart = apart
		if face, grazing := s.seamOfConvex(d, near, up, now.normal); !grazing {
			d.apart = swept
		} else {
			found, search = face, impactSearch{}
			if f.Snap(now.gap-f.Max(face.gap, 0)) > near.slop {
				found.gap = layout.NoGap
			}
		}
	}
	return found, search
}

// Where the old manifold's load acted, from the centre of B and in the frame of A. Without one it is where the
// weight of B would, or far away.
func (s *State) pressedAt(i uint32, b *layout.Placed, frameA *f.Frame, found *separatingPlane) (point f.Vec3) {
	point = f.Splat3(layout.NoGap)
	if s.Placements[s.PairsA[i]].Shape == layout.ShapeCylinder || b.Shape == layout.ShapeCylinder {
		if old := s.findOld(i); old != layout.None && s.Impulses[old].Normal.Sum() > 0 {
			m := &s.Manifolds[old]
			p, centre := planeOf(m.Normal), pressureOf(m, s.Impulses[old].Normal)
			point = frameA.ToLocal(m.ArmB.Sub(b.Offset).Add(p.first.Scale(centre.u).Add(p.second.Scale(centre.v))))
		} else if down := frameA.ToLocal(s.Params.Gravity).Snap(); f.Snap(down.Dot(found.normal)) < 0 {
			point = down.Scale(f.Mul(-found.onB.Dot(found.normal), f.Inverse(-down.Dot(found.normal)))).Within(layout.NoGap)
		}
	}
	return point
}

func (s *State) makeConvexManifold(i uint32) bool {
	a, b := &s.Placements[s.PairsA[i]], &s.Placements[s.PairsB[i]]
	near := approachOf(a, b)
	d, reach := s.convexPairAt(i, a, b, &near), s.reachOf(&near)
	if !layout.IsOneOf(a.Shape, layout.SurfaceShapes) {
		near.pressed = s.pressedDepth(i, &near)
	}
	frameA := a.Rotation.Frame()
	found, search := s.sweepConvex(&d, &near, frameA.ToLocal(unitOr(s.Params.Gravity.Neg(), f.Vec3{})), reach)
	possible, witnessed := found.gap < reach, true
	if possible && a.Shape == layout.ShapeMesh {
		if face, turnedBack := s.holdSide(i, &d, &frameA, a.Offset, &found); turnedBack {
			witnessed, search.miss = false, false
		} else {
			possible, witnessed = s.smoothEdges(&d, face, near.velocity, &found)
		}
	}
	if possible && !layout.IsOneOf(a.Shape, layout.SurfaceShapes) && d.a.rounding+d.b.rounding == 0 && s.hasPassed(i, a, b, frameA.ToWorld(found.normal)) {
		found.normal, witnessed = found.normal.Neg().Snap(), false
		found.gap = found.normal.Dot(s.probeOf(&d, found.normal).point)
	}
	if !possible {
		return false
	}
	var touches polygon //glsl:unset
	sides := s.touchConvex(&touches, &d, &found, s.pressedAt(i, b, &frameA, &found), witnessed, reach)
	if touches.count == 0 {
		return false
	}
	s.storeManifold(i, a, b, &frameA, found.normal, &touches, search.when, near.slop, search.miss, &sides)
	return true
}

func (s *State) makeSegmentManifold(i uint32) bool {
	a, b := &s.Placements[s.PairsA[i]], &s.Placements[s.PairsB[i]]
	near := approachOf(a, b)
	p := segmentsOf(a, b, &near)
	var now, found separatingPlane
	var search impactSearch
	for again := true; again; {
		found = separateSegments(&p, near.apart.Add(near.velocity.Scale(search.when)))
		if search.tries == 0 {
			now = found
		}
		again = s.advanceToImpact(&search, found.normal, found.gap, &near)
	}
	if search.miss {
		found = now
	}
	if now.gap >= s.reachOf(&near) {
		return false
	}
	var touches polygon //glsl:unset
	touchSegments(&touches, &p, near.apart.Add(near.velocity.Scale(search.when)), &found)
	frameA, sides := a.Rotation.Frame(), surfaces{a: surface{p.radiusA, true}, b: surface{p.radiusB, true}}
	s.storeManifold(i, a, b, &frameA, found.normal, &touches, search.when, near.slop, search.miss, &sides)
	return true
}

// MakeConvexManifolds is stage 5 for every other pending pair. A plane or a mesh is always A.
func (s *State) MakeConvexManifolds(i uint32) {
	pair := s.Pending[i]
	if ArePlain(s.Placements[s.PairsA[pair]].Shape, s.Placements[s.PairsB[pair]].Shape) {
		return
	}
	verdict := layout.PairApart
	if AreSegments(&s.Colliders[s.PairsA[pair]], &s.Colliders[s.PairsB[pair]]) {
		if s.makeSegmentManifold(pair) {
			verdict = layout.PairNear
		}
	} else if !s.outOfReach(pair) && s.makeConvexManifold(pair) {
		verdict = layout.PairNear
	}
	s.Verdicts[pair] = verdict
	s.checkLoopsStillRun()
}
