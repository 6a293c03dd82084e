package cpuref

import (
	f "github.com/gpusim/gpusim/internal/fmath"
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) sweepConvex(d *duo, velocity f.Vec3, reach float32) (found parting, when float32, miss bool) {
	var now parting
	apart, bias := d.apart, layout.FaceBias
	if f.Max(d.a.rounding, d.b.rounding) > 0 {
		bias = layout.Converged
	}
	for tries := uint32(0); ; tries++ {
		d.apart = apart.Add(velocity.Scale(when))
		if found = s.separateConvex(d, reach, bias); tries == 0 {
			now = found
		}
		if found.gap <= -layout.Slop || tries == layout.SweepSteps {
			return found, when, false
		}
		closing := -found.normal.Dot(velocity)
		needed := found.gap + f.Mul(2, layout.Slop)
		if needed >= f.Mul(closing, s.params.Timestep-when) || closing < layout.Tiny {
			d.apart = apart
			return now, 0, tries > 0
		}
		when += f.Mul(needed, f.Inverse(closing))
	}
}

func (s *store) outOfReach(a, b *layout.Placed) bool {
	between, velocity := b.Position.Sub(a.Position), b.Linear.Sub(a.Linear).Abs()
	travel := f.Mul((velocity.X+velocity.Y)+velocity.Z, s.params.Timestep)
	reach := ((layout.Margin + travel) + (a.Sweep + b.Sweep)) + (a.Radius + b.Radius)
	return min(a.Shape, b.Shape) != layout.ShapeSphere && a.Shape != layout.ShapePlane && between.Dot(between) > f.Mul(reach, reach)
}

func (s *store) makeConvexManifold(i uint32, a, b *layout.Placed) bool {
	colliderA, colliderB, near := &s.colliders[s.pairsA[i]], &s.colliders[s.pairsB[i]], approachOf(a, b)
	d := duo{
		a:    convexOf(a.Shape, a.HalfSize, colliderA.Form, colliderA.Data),
		b:    convexOf(b.Shape, b.HalfSize, colliderB.Form, colliderB.Data),
		axes: near.axes, apart: near.apart,
	}
	if d.size = f.Min(d.a.size, d.b.size); a.Shape == layout.ShapeMesh {
		d.a = triangleOf(d.a, s.pairNodes[i])
	}
	reach := (layout.Margin + f.Mul(near.velocity.Length(), s.params.Timestep)) + near.sweep
	found, when, miss := s.sweepConvex(&d, near.velocity, reach)
	frameA, possible, witnessed := a.Rotation.Frame(), found.gap < reach, true
	if possible && a.Shape == layout.ShapeMesh {
		if face, turned := s.holdSide(i, &d, &frameA, a.Offset, &found); turned {
			witnessed, miss = false, false
		} else {
			possible, witnessed = s.smoothEdges(&d, colliderA.Data, face, &found)
		}
	}
	if !possible {
		return false
	}
	touches, faceted := s.touchConvex(&d, &found, witnessed, reach)
	if touches.count == 0 {
		return false
	}
	s.storeManifold(i, a, b, &frameA, found.normal, &touches, when, miss, faceted)
	return true
}

func (s *store) makeConvexManifolds(i int) {
	pair := s.pending[i]
	a, b := &s.placements[s.pairsA[pair]], &s.placements[s.pairsB[pair]]
	if max(a.Shape, b.Shape) <= layout.ShapeBox {
		return
	}
	s.verdicts[pair] = layout.PairApart
	if !s.outOfReach(a, b) && s.makeConvexManifold(pair, a, b) {
		s.verdicts[pair] = layout.PairNear
	}
}
