package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// The points at which two convex shapes touch, as findTouches gives them for boxes. They are found
// in a frame whose z is the normal.

type clipped struct {
	points [16]f.Vec3
	count  int
}

func cutClipped(r *clipped, corner, outward f.Vec3, slack float32) {
	var kept clipped //glsl:unset
	kept.count = 0
	for k := range r.count {
		p, q := r.points[k], r.points[cornerAfter(k, r.count)]
		toP, toQ := p.Sub(corner), q.Sub(corner)
		beyondP, beyondQ := f.Snap(toP.Dot(outward)-slack), f.Snap(toQ.Dot(outward)-slack)
		if beyondP <= 0 && kept.count < 16 {
			kept.points[kept.count] = p
			kept.count++
		}
		if f.Min(beyondP, beyondQ) < 0 && f.Max(beyondP, beyondQ) > 0 && kept.count < 16 && (r.count > 2 || k == 0) {
			kept.points[kept.count] = crossingOf(p, q, beyondP, beyondQ)
			kept.count++
		}
	}
	*r = kept
}

func clipOutline(incident, reference *outline, slack float32) clipped {
	var r clipped //glsl:unset
	for k := range 8 {
		r.points[k] = incident.points[k]
	}
	r.count = incident.count
	toSecond, toThird := reference.points[1].Sub(reference.points[0]), reference.points[2].Sub(reference.points[0])
	winding := f.Sign(toSecond.Cross(toThird).Z)
	for k := range reference.count {
		edge := reference.points[cornerAfter(k, reference.count)].Sub(reference.points[k]).Scale(winding)
		cutClipped(&r, reference.points[k], unitOr(f.Vec3{X: edge.Y, Y: -edge.X}, f.Vec3{}), slack)
	}
	return r
}

// The far end of a capsule that stands on end would share the near one's mass, and a fast one would rebound.
func dropFarEnd(r *clipped, side float32) {
	if r.count == 2 {
		along := r.points[1].Sub(r.points[0]).Snap()
		if f.Abs(along.Z) > f.Mul(2, f.Max(f.Abs(along.X), f.Abs(along.Y))) {
			if f.Mul(side, along.Z) < 0 {
				r.points[0] = r.points[1]
			}
			r.count = 1
		}
	}
}

// The edge that lies furthest towards the other shape.
func ridgeOf(o *outline, side float32) (from, to f.Vec3) {
	highest := -layout.Huge
	for k := range o.count {
		p, q := o.points[k], o.points[cornerAfter(k, o.count)]
		if height := f.Snap(f.Min(f.Mul(p.Z, side), f.Mul(q.Z, side))); height > highest {
			from, to, highest = p, q, height
		}
	}
	return from, to
}

// Two edges or sides that lie along each other touch at both ends of their overlap.
func touchRidges(touches *polygon, a, b *outline, slack float32) {
	fromA, toA := ridgeOf(a, 1)
	fromB, toB := ridgeOf(b, -1)
	edgeA, edgeB, apart := toA.Sub(fromA), toB.Sub(fromB), fromB.Sub(fromA)
	along := unitOr(f.Vec3{X: edgeA.X, Y: edgeA.Y}, f.Vec3{})
	lengthA, start, lengthB := along.Dot(edgeA), along.Dot(apart), along.Dot(edgeB)
	low, high := f.Max(f.Min(start, start+lengthB), 0), f.Min(f.Max(start, start+lengthB), lengthA)
	if overlap := high - low; overlap <= slack {
		return
	}
	at, stray := low, f.Mul(8, slack)
	for range 2 {
		onA := fromA.Add(edgeA.Scale(f.Mul(at, f.Inverse(lengthA))))
		onB := fromB.Add(edgeB.Scale(f.Mul(f.Abs(at-start), f.Inverse(f.Abs(lengthB)))))
		between := onB.Sub(onA)
		if f.Max(f.Abs(between.X), f.Abs(between.Y)) <= stray {
			middle := onA.Add(between.Scale(0.5))
			touches.points[touches.count] = middle.With(between.Z)
			touches.count++
		}
		at = high
	}
}

func addTouch(touches *polygon, point f.Vec4) {
	if touches.count == 8 {
		keepWidestFour(touches)
	}
	touches.points[touches.count] = point
	touches.count++
}

// A disc that lies nearly flat on something no smaller, with its load near its rim, is about to tip over. It gets a
// point at the rim, one on each side of that, and the one opposite. The nearer the load, the closer are the three.
func narrowIfTipping(o *outline, disc, other *convex, direction, pressed f.Vec3) {
	rim := o.points[0]
	radius := f.Vec3{X: rim.X, Z: rim.Z}.Length()
	left := 1 - f.Mul(f.Vec3{X: pressed.X, Z: pressed.Z}.Length(), f.Inverse(f.Max(radius, layout.Tiny)))
	lying := disc.shape == layout.ShapeCylinder && o.count == 8 && f.Abs(direction.Y) > layout.FlatCosine
	if lying && f.Abs(left) < layout.HalfRoot/2 && radius <= f.Max(other.size, other.form.Greatest()) {
		sine := f.Max(left+left, 0.125)
		cosine := f.Root(1 - f.Mul(sine, sine))
		along, across := f.Vec3{X: f.Mul(rim.X, cosine), Y: rim.Y, Z: f.Mul(rim.Z, cosine)}, f.Vec3{X: -rim.Z, Z: rim.X}.Scale(sine)
		o.points[1], o.points[2], o.points[3], o.count = along.Add(across), f.Vec3{X: -rim.X, Y: rim.Y, Z: -rim.Z}, along.Sub(across), 4
	}
}

// The normals are those of the two faces, from A to B, or zero for what is no face.
func (s *State) outlinesOf(d *convexPair, found *separatingPlane, pressed f.Vec3, frame *f.Frame) (a, b outline, normalA, normalB f.Vec3) {
	toA := d.axes.ToLocal(found.normal.Neg()).Snap()
	faceA, faceB := s.facetOf(&d.a, found.normal, 0), s.facetOf(&d.b, toA, 0)
	// A disc stands in as a polygon, which must reach the rim where it is about to tip over.
	focusA, focusB := f.Vec3{}, found.onB
	if pressed.X < layout.AbsentGap {
		focusA, focusB = pressed, pressed
	}
	a = s.outlineOf(&d.a, faceA, found.normal, d.apart.Add(focusA))
	b = s.outlineOf(&d.b, faceB, toA, d.axes.ToLocal(focusB))
	narrowIfTipping(&a, &d.a, &d.b, found.normal, d.apart.Add(pressed))
	narrowIfTipping(&b, &d.b, &d.a, toA, d.axes.ToLocal(pressed))
	if faceA.level {
		normalA = frame.ToLocal(faceA.normal).Snap()
	}
	if faceB.level {
		normalB = frame.ToLocal(d.axes.ToWorld(faceB.normal).Neg().Snap()).Snap()
	}
	for k := range 8 {
		fromB := a.points[k].Sub(d.apart)
		a.points[k] = frame.ToLocal(fromB)
		b.points[k] = frame.ToLocal(d.axes.ToWorld(b.points[k]))
	}
	return a, b, normalA, normalB
}

func touchBall(d *convexPair, found *separatingPlane) f.Vec4 {
	halfGap := f.Mul(0.5, found.gap)
	if isBall(&d.b) {
		return found.normal.Scale(-(d.b.rounding + halfGap)).With(found.gap)
	}
	return found.normal.Scale(d.a.rounding + halfGap).Sub(d.apart).With(found.gap)
}

// A ball is taken to lie on a face, if the other shape has any.
func ballCosine(c *convex) (cosine float32) {
	if c.shape != layout.ShapeCapsule {
		cosine = 1
	}
	return cosine
}

func isVastTo(ball, other *convex) bool {
	return isBall(ball) && other.rounding == 0 && isVast(ball.rounding, other.form) && other.size < layout.Huge
}

// The face that lies best across the normal clips the other shape's outline. If the point that the
// search found is witnessed, and nearer than all of those, it is added.
func (s *State) touchConvex(touches *polygon, d *convexPair, found *separatingPlane, pressed f.Vec3, witnessed bool, reach float32) surfaces {
	vastA, vastB := isVastTo(&d.a, &d.b), isVastTo(&d.b, &d.a)
	if vastA || vastB {
		found.normal = unitOr(d.apart, f.Vec3{Y: 1})
		found.gap, witnessed = found.normal.Dot(s.probeOf(d, found.normal).point)-(d.a.rounding+d.b.rounding), false
	}
	toA := d.axes.ToLocal(found.normal.Neg()).Snap()
	if witnessed && (isBall(&d.a) || isBall(&d.b)) {
		touches.points[0], touches.count = touchBall(d, found), 1
		return surfaces{a: convexSurface(&d.a, found.normal, ballCosine(&d.a)), b: convexSurface(&d.b, toA, ballCosine(&d.b))}
	}
	first, second := found.normal.Tangents()
	frame := f.Frame{first, second, found.normal}
	a, b, normalA, normalB := s.outlinesOf(d, found, pressed, &frame)
	if vastA {
		normalA, a.count = f.Vec3{Z: 1}, 0
	} else if vastB {
		normalB, b.count = f.Vec3{Z: 1}, 0
	}
	slack := f.Mul(layout.ClipSlack, d.size)
	touches.count = 0
	if f.Max(normalA.Z, normalB.Z) < layout.NearFace {
		touchRidges(touches, &a, &b, slack)
	} else {
		reference, incident, normal, side := a, b, normalA, float32(1)
		if normalB.Z > normalA.Z && witnessed && d.a.shape != layout.ShapePlane || vastB {
			reference, incident, normal, side = b, a, normalB, -1
		}
		origin := reference.points[0]
		if d.a.shape == layout.ShapePlane {
			origin = f.Vec3{Z: -d.apart.Y}
		}
		slope := normal.Scale(f.Mul(side, f.Inverse(normal.Z)))
		r := clipOutline(&incident, &reference, slack)
		dropFarEnd(&r, side)
		for k := range r.count {
			p := r.points[k]
			offset := p.Sub(origin)
			if gap := f.Max(slope.Dot(offset), found.gap); gap < reach {
				addTouch(touches, f.Vec4{X: p.X, Y: p.Y, Z: p.Z - f.Mul(f.Mul(0.5, side), gap), W: gap})
			}
		}
	}
	nearest := layout.NoGap
	for k := range touches.count {
		touches.points[k].W = f.Max(touches.points[k].W, found.gap)
		nearest = f.Min(nearest, touches.points[k].W)
	}
	matched := found.gap + f.Mul(f.Mul(2, layout.FaceBias), d.size)
	if witnessed && nearest > matched {
		addTouch(touches, frame.ToLocal(found.onB).Sub(f.Vec3{Z: f.Mul(0.5, found.gap)}).With(found.gap))
	}
	if touches.count > 4 {
		keepWidestFour(touches)
	}
	for k := range touches.count {
		p := touches.points[k]
		touches.points[k] = frame.ToWorld(p.XYZ()).With(p.W)
	}
	faceted := f.Min(normalA.Z, normalB.Z) > 0 && (touches.count > 2 || d.a.shape != layout.ShapeCylinder && d.b.shape != layout.ShapeCylinder)
	return surfaces{convexSurface(&d.a, found.normal, normalA.Z), convexSurface(&d.b, toA, normalB.Z), faceted}
}
