package cpuref

import (
	f "github.com/gpusim/gpusim/internal/fmath"
	"github.com/gpusim/gpusim/internal/layout"
)

type track struct {
	middle, reach f.Vec3
	padding       float32
}

func trackOf(c *chase, d *duo) track {
	s := sight(c, 0, d)
	start := d.apart
	sight(c, 1, d)
	bulge := f.Mul(0.125, bendOf(c, &s, c.a.spin.Length(), c.b.spin.Length()))
	rounding := f.Mul(start.Abs().Greatest()+d.apart.Abs().Greatest(), layout.Rounding)
	return track{start.Add(d.apart).Scale(0.5), d.apart.Sub(start).Scale(0.5), (bulge + rounding) + f.Mul(layout.ClearanceShare, c.size)}
}

func passesBy(t *track, low, high f.Vec3) bool {
	extent, apart, reach := high.Sub(low).Scale(0.5).Add(f.Splat3(t.padding)), t.middle.Sub(low.Add(high).Scale(0.5)), t.reach.Abs()
	return apart.Abs().Sub(extent.Add(reach)).Greatest() >= layout.Tiny ||
		apart.Cross(t.reach).Abs().Sub(extent.YZX().Mul(reach.ZXY()).Add(extent.ZXY().Mul(reach.YZX()))).Greatest() >= layout.Tiny
}

func (s *store) takeWhole(b *layout.Collider, c *chase, d *duo) float32 {
	d.b, c.whole, c.offsetB = convexOf(b.Shape, b.HalfSize, b.Form, b.Data), true, b.Offset
	if b.Shape == layout.ShapeHull {
		c.radius, c.cost = b.Form.Z, c.cost+s.geometry[b.Data].Word&0xffff/4
	} else if b.Shape != layout.ShapeSphere {
		c.radius = b.HalfSize.Length()
	}
	return f.Max(c.radius, b.HalfSize.X)
}

func (s *store) searchPieces(a *layout.Collider, c *chase, d duo, t *track, first layout.Stop) layout.Stop {
	mesh, effort, top := d.a, uint32(0), uint32(0)
	if a.Shape == layout.ShapeMesh {
		top = s.rootOf(a.Data)
	}
	for node := top; node != layout.None && (effort < layout.GuardEffort || !c.whole); effort++ {
		low, high, near := a.HalfSize.Neg(), a.HalfSize, true
		if a.Shape == layout.ShapeMesh {
			low, high, near = s.boundNode(a.Data, node)
		}
		near = near && (a.Shape == layout.ShapePlane || !passesBy(t, low, high))
		if near && depthOf(node) > 0 {
			node = firstChildOf(node)
			continue
		}
		if near {
			if a.Shape == layout.ShapeMesh {
				d.a = triangleOf(mesh, indexOf(node))
			}
			if now := s.impactOf(c, &d, first.Time, &effort); now.Time < first.Time {
				first = now
			}
		}
		node = nodeAfter(node, top)
	}
	return first
}

func (s *store) firstStop(a, b *layout.Collider, fast bool) layout.Stop {
	size := sizeOf(b)
	c := chase{
		a: restOf(s.courseOf(a.Body), s.paths[b.Body].Begin), b: s.courseOf(b.Body), offsetA: a.Offset, rotationA: a.Rotation, rotationB: b.Rotation,
		offsetB: heartOf(b), size: size, sink: f.Mul(layout.SinkShare, size), cost: 2, plain: max(a.Shape, b.Shape) <= layout.ShapeBox,
	}
	if s.params.Detouring != 0 {
		c.sink = f.Mul(c.sink, 1.5)
	}
	d := duo{a: convexOf(a.Shape, a.HalfSize, a.Form, a.Data), b: convexOf(layout.ShapeSphere, f.Vec3{}, f.Vec3{}, 0)}
	d.size = f.Min(d.a.size, size)
	t := trackOf(&c, &d)
	first := s.searchPieces(a, &c, d, &t, noStop)
	if fast {
		heart := c.offsetB
		radius := s.takeWhole(b, &c, &d)
		if heart != c.offsetB {
			t = trackOf(&c, &d)
		}
		t.padding += radius
		first = s.searchPieces(a, &c, d, &t, first)
	}
	return first
}
