package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// What a character finds around it: the planes in which it touches or soon may, and the ground under a point.

// What a plane is to a character.
const (
	planeWall     uint32 = 0
	planeWalkable uint32 = 1
	planeLedge    uint32 = 2 // too steep, but the edge or the front of a step that it can climb
)

// Points are from the capsule's centre.
type contactPlane struct {
	point, normal      f.Vec3
	gap                float32
	collider, triangle uint32
	onFace             bool // or on an edge that ground goes on beyond
	kind               uint32
	top                float32 // of a ledge, above the foot
	velocity           f.Vec3
	spin               float32 // about the capsule's axis
	inverseMass        float32
}

type walker struct {
	self                      layout.Character
	solid                     layout.Region
	body, mask                uint32
	up                        f.Vec3
	radius, halfHeight, skin  float32
	inverseMass, reach, depth float32 // it looks as far as reach all round, and if need be depth further below
	planes                    [layout.MostPlanes + 1]contactPlane
	count                     int
}

// A search for the capsule's nearest plane that is not known yet; or for the first hit of a ray that points down.
type lookAbout struct {
	ray      bool
	origin   f.Vec3
	distance float32 // of the ray; else how far the capsule looks down, beyond its reach
	foot     float32 // how far along the ray the foot is. A one-way collider above that is being passed through
}

// What a search has found. The first few points tell whether another is needed.
type sighting struct {
	best   contactPlane
	points [layout.MostPlanes]f.Vec3
	count  uint32
}

func (s *State) meetsWalker(w *walker, collider *layout.Collider) bool {
	meets := collider.Body != w.body && collider.Traits&(layout.TraitSensor|layout.TraitStandIn) == 0 && collider.Mask&w.solid.Mask != 0
	for k := w.self.Excluded.Start; k < w.self.Excluded.End && meets; k++ {
		meets = s.Characters[s.InCopy(k, s.CopyOf(w.body))].Collider != collider.Body
	}
	return meets
}

// Of two as near, the earlier collider and then the earlier triangle is the best.
func beats(gap float32, collider, triangle uint32, best *contactPlane) bool {
	return gap < best.gap || gap == best.gap && (collider < best.collider || collider == best.collider && triangle < best.triangle)
}

func screensOf(w *walker, count int, frame *f.Frame, apart f.Vec3) (all screens) {
	for k := range all {
		all[k] = f.Vec4{W: -layout.Huge}
		if k < count {
			normal := frame.ToLocal(w.planes[k].normal).Snap()
			all[k] = normal.With((w.planes[k].normal.Dot(w.planes[k].point) + normal.Dot(apart)) + f.Mul(0.125, w.skin))
		}
	}
	return all
}

func vicinityOf(w *walker, look *lookAbout, start, up f.Vec3) vicinity {
	top, bottom, distance := start, start.Sub(up.Scale(look.distance)), w.skin
	if !look.ray {
		top, bottom, distance = start.Add(up.Scale(w.halfHeight)), bottom.Sub(up.Scale(w.halfHeight)), w.radius+w.reach
	}
	return vicinity{top.Min(bottom).Snap(), top.Max(bottom).Snap(), distance + f.Mul(start.Abs().Greatest(), layout.Rounding)}
}

// A ray needs no search to meet a triangle, which is a little wider to it, so that none slips through a seam.
func (s *State) meetFor(look *lookAbout, d *convexPair, direction f.Vec3) (met meeting) {
	if !look.ray || d.a.shape != layout.ShapeMesh {
		met = s.meetConvex(*d, direction, 0, look.distance, 0)
	} else {
		face := triangleFacet(&d.a, d.apart, 1).normal
		distance := f.Mul(face.Dot(d.apart.Sub(d.a.corners[0])), f.Inverse(f.Max(-face.Dot(direction), layout.GrazingSine)))
		met = meeting{d.apart.Add(direction.Scale(f.Min(distance, look.distance))), face, distance}
		if distance <= look.distance && !isOver(&d.a, met.point) && awayFromRim(&d.a, met.point).Abs().Greatest() > f.Mul(layout.FaceBias, d.size) {
			met.distance = layout.Huge
		}
	}
	return met
}

func (s *State) lookAtCollider(w *walker, look *lookAbout, index uint32, seen *sighting) {
	solid := s.solidOf(&s.Colliders[index])
	frame, known, direction := solid.Rotation.Frame(), w.count, f.Vec3{}
	centre, up := frame.ToLocal(w.solid.Position.Sub(solid.Position)), frame.ToLocal(w.up).Snap()
	d := convexPair{
		a: convexOf(solid.Shape, solid.HalfSize, solid.Form, solid.Data), b: convexOf(layout.ShapeCapsule, w.solid.HalfSize, w.solid.Form, 0),
		axes: solid.Rotation.Conjugate().Compose(w.solid.Rotation).Frame(), apart: centre,
	}
	d.size = f.Min(d.a.size, w.radius)
	if look.ray {
		d.b, d.apart = convexOf(layout.ShapeSphere, f.Vec3{}, f.Vec3{}, 0), centre.Add(frame.ToLocal(look.origin))
		direction, known = up.Neg(), 0
	}
	hidden, around := screensOf(w, known, &frame, centre), vicinityOf(w, look, d.apart, up)
	if solid.Shape != layout.ShapePlane && !isWithin(&around, solid.HalfSize.Neg(), solid.HalfSize) {
		return
	}
	var walk triangleWalk // any other shape is a tree of one leaf
	if solid.Shape == layout.ShapeMesh {
		walk = s.triangleWalkOf(solid.Data, &around)
	}
	for ; walk.node != layout.None; walkPast(&walk) {
		if solid.Shape == layout.ShapeMesh {
			s.walkToTriangle(&walk, &around, &hidden, known, &d.a)
			if walk.node == layout.None {
				break
			}
		}
		met := s.meetFor(look, &d, direction)
		gap, limit := f.Snap(met.distance), w.reach
		if look.ray {
			limit = look.distance
		} else if met.normal.Dot(up) > layout.LevelShare {
			limit += look.distance
		}
		if gap > limit || isScreened(&hidden, known, met.point, met.point) {
			continue
		}
		if s.Colliders[index].Traits&layout.TraitOneWay != 0 && (gap < f.Snap(look.foot-w.skin) || !s.stopsAlong(index, frame.ToWorld(met.normal))) {
			continue
		}
		point := frame.ToWorld(met.point.Sub(centre)).Snap()
		seen.points[seen.count%layout.MostPlanes] = point
		seen.count++
		if beats(gap, index, walk.node, &seen.best) {
			facing := s.facetOf(&d.a, met.normal, 0)
			onFace := facing.level && facing.normal.Dot(met.normal) > layout.FaceCosine || solid.Shape == layout.ShapeMesh && s.isGentle(&d.a)
			seen.best = contactPlane{
				point: point, normal: frame.ToWorld(met.normal).Snap(), gap: gap,
				collider: index, triangle: walk.node, onFace: onFace,
			}
		}
	}
}

// The collider of the best plane is None if there is nothing.
func (s *State) lookAround(w *walker, look *lookAbout) (seen sighting) {
	seen.best = contactPlane{gap: layout.Huge, collider: layout.None}
	around := vicinityOf(w, look, w.solid.Position.Add(look.origin), w.up)
	low, high := around.low.Sub(f.Splat3(around.distance)), around.high.Add(f.Splat3(around.distance))
	for home := uint32(0); home < layout.HomeCount; home++ {
		tree := s.BvhOf(home)
		for at := min(tree.Leaves, 1); at != 0; {
			node := &s.Nodes[s.InCopy(at, tree.First+s.CopyOf(w.body))]
			near := node.Layers&w.mask != 0 && !node.Low.AnyAbove(high) && !low.AnyAbove(node.High)
			if near && at < tree.Leaves {
				at *= 2
				continue
			}
			if near && s.livesIn(node.Collider, home) && s.meetsWalker(w, &s.Colliders[node.Collider]) {
				s.lookAtCollider(w, look, node.Collider, &seen)
			}
			at = SkipSubtree(at, 1)
		}
	}
	return seen
}

// Whether the best plane screens all else that a search found.
func screensAll(w *walker, seen *sighting) bool {
	screened := seen.count <= layout.MostPlanes
	for k := range layout.MostPlanes {
		screened = screened && (k >= seen.count || f.Snap(seen.best.normal.Dot(seen.points[k].Sub(seen.best.point))) <= f.Mul(0.125, w.skin))
	}
	return screened
}

// The plane's velocity leads along the chord that its point follows in the step, or a rider would spiral outwards.
func (s *State) addPlane(w *walker, p contactPlane) {
	index := s.Colliders[p.collider].Body
	pose, body := &s.Poses[index], &s.Bodies[index]
	linear, angular := s.Velocities[index].Linear, s.Velocities[index].Angular
	if body.Kind == layout.BodyKinematic && s.Inputs[index].HasTarget != 0 {
		linear, angular = s.towards(pose, &s.Inputs[index].Target)
	}
	swing := angular.Cross(w.solid.Position.Sub(pose.Position).Add(p.point))
	if s.Colliders[p.collider].Traits&layout.TraitConveyor != 0 {
		linear = linear.Add(s.conveyedAlong(p.collider, p.normal))
	}
	p.velocity = linear.Add(swing).Add(angular.Cross(swing).Scale(f.Mul(0.5, s.Params.Timestep))).Within(layout.MaxSpeed).Snap()
	p.spin, p.inverseMass = angular.Dot(w.up), body.InverseMass
	if p.normal.Dot(w.up) >= w.self.SlopeCosine {
		p.kind = planeWalkable
	}
	w.planes[w.count] = p
	w.count++
}

func isLight(w *walker, p *contactPlane) bool {
	return f.Snap(f.Mul(layout.CarrierShare, p.inverseMass)) > w.inverseMass
}

func levelPart(v, up f.Vec3) f.Vec3 { return v.Sub(up.Scale(v.Dot(up))).Snap() }

func walksInto(p *contactPlane, gait *layout.Gait) bool { return f.Snap(gait.Walk.Dot(p.normal)) < 0 }

// A ray comes down just beyond a steep plane's lowest touch, from the highest step that the character could climb.
// It is of no length if the plane cannot be a ledge.
func lookForLedge(w *walker, p *contactPlane, gait *layout.Gait) lookAbout {
	lean := p.normal.Dot(w.up)
	touch := w.up.Scale(-w.halfHeight).Sub(p.normal.Scale(w.radius + p.gap))
	highest := ((gait.Foothold + w.self.StepHeight) + w.skin) - (w.halfHeight + w.radius)
	inset, above := f.Mul(layout.LedgeInset, w.radius), f.Snap(highest-touch.Dot(w.up))
	look := lookAbout{ray: true, origin: touch.Add(w.up.Scale(above)).Sub(unitOr(levelPart(p.normal, w.up), f.Vec3{}).Scale(inset))}
	wanted := lean > layout.LevelShare || lean > -layout.LevelShare && gait.Footing == layout.Standing && walksInto(p, gait)
	if p.kind == planeWall && wanted && above > 0 && !isLight(w, p) {
		look.distance = above + (inset + inset)
	}
	return look
}

// A character that is not squarely on a face needs to know whether there is a floor within a step below it. On the
// edge of a narrow step it is already over the next but one.
func lookForFloor(w *walker) lookAbout {
	square, look := false, lookAbout{ray: true, origin: w.up.Scale(-w.halfHeight), foot: w.radius}
	for k := 0; k < w.count; k++ {
		square = square || w.planes[k].kind == planeWalkable && w.planes[k].onFace && w.planes[k].gap <= w.skin
		if oneStep := (w.radius + w.skin) + w.self.StepHeight; w.planes[k].kind == planeLedge {
			look.distance = oneStep + w.self.StepHeight
		} else if w.planes[k].kind == planeWalkable {
			look.distance = f.Max(look.distance, oneStep)
		}
	}
	if square {
		look.distance = 0
	}
	return look
}

func hasFooting(w *walker) (found bool) {
	for k := 0; k < w.count; k++ {
		found = found || w.planes[k].kind != planeWall
	}
	return found
}

// What a survey looks for next.
const (
	seekPlane uint32 = 0
	seekLedge uint32 = 1 // of the last plane
	seekFloor uint32 = 2
	seekNone  uint32 = 3
)

// Finds the planes, nearest first, and returns whether there is a floor below. It looks further down only if it finds
// nothing to stand on. The searches take turns in one loop, which keeps the shader small.
func (s *State) survey(w *walker, gait *layout.Gait) (floored bool) {
	below, complete := float32(0), false
	for seek := seekPlane; seek != seekNone; {
		look := lookAbout{distance: below}
		switch seek {
		case seekFloor:
			look = lookForFloor(w)
		case seekLedge:
			look = lookForLedge(w, &w.planes[w.count-1], gait)
		}
		seen := sighting{best: contactPlane{collider: layout.None}}
		if !look.ray || look.distance > 0 {
			seen = s.lookAround(w, &look)
		}
		found := seen.best
		met := found.collider != layout.None
		walkable := met && found.gap > 0 && found.normal.Dot(w.up) >= w.self.SlopeCosine
		switch {
		case seek == seekPlane:
			complete = screensAll(w, &seen)
		case seek == seekLedge && walkable:
			w.planes[w.count-1].kind, w.planes[w.count-1].top = planeLedge, found.point.Dot(w.up)+(w.halfHeight+w.radius)
		case walkable:
			found.gap, found.onFace, floored = f.Snap(f.Mul(found.gap, found.normal.Dot(w.up))-w.radius), true, true
		}
		if floored || seek == seekPlane && met {
			s.addPlane(w, found)
		}
		switch {
		case seek == seekFloor:
			seek = seekNone
		case seek == seekPlane && met:
			seek = seekLedge
		case w.count == int(layout.MostPlanes) || complete && (below == w.depth || hasFooting(w)):
			seek = seekFloor
		case complete:
			seek, below = seekPlane, w.depth
		default:
			seek = seekPlane
		}
	}
	return floored
}
