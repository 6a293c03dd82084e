package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A body that slides onto a face from a flush neighbour is a little sunk, and would catch on the edge. So one that only
// grazes the face's plane does not meet the edge: it has no contact until it gets there, and then the face's.

// How far a load may press B into its support by the time that it reaches A: twice as far as in the last step.
// It is 0 unless B slides, and nothing accelerates A.
func (s *State) pressedDepth(i uint32, near *approach) (depth float32) {
	b := s.PairsB[i]
	if s.Placements[s.PairsA[i]].Sweep == 0 && f.Snap(f.Mul(near.velocity.Abs().Greatest(), s.Params.Timestep)) > f.Mul(0.25, near.slop) {
		span := s.Owned[b]
		for old := span.Start; old < min(span.End, s.Params.OldManifolds) && old-span.Start < layout.ShortList; old++ {
			if s.Anchors[old].B == b && s.Impulses[old].Steady > 0 {
				depth = f.Max(depth, -s.Manifolds[old].Gap.Least())
			}
		}
	}
	return f.Min(depth+depth, f.Mul(layout.KeepShare, s.Placements[b].HalfSize.Least()))
}

// Whether B, at a gap from a face of A, grazes that on its way in. The plane that now parts them best has the normal found.
func (s *State) grazes(near *approach, size float32, face, found f.Vec3, gap float32) bool {
	travel, aside := near.velocity.Scale(s.Params.Timestep), found.Sub(face.Scale(found.Dot(face)))
	sag := f.Mul(f.Mul(layout.SeamFalls, s.Params.SubstepFall), s.Params.Substep) + f.Mul(layout.SeamSlope, travel.Abs().Greatest())
	depth := f.Max(f.Mul(layout.SeamSlops, near.slop), f.Min(sag, f.Mul(layout.KeepShare, size))) + near.pressed
	inward := f.Snap(-travel.Dot(unitOr(aside, f.Vec3{}))) > f.Mul(0.25, near.slop) && f.Snap(aside.Dot(aside)) > layout.Rounding
	return inward && f.Snap(f.Abs(gap)) < depth && f.Snap(f.Abs(travel.Dot(face))) < f.Mul(4, depth)
}

// The face of a box whose plane a shape with this extent stays nearest to.
func (s *State) nearestFace(halfSize, extent f.Vec3, near *approach) separation {
	apart := near.apart
	gaps := apart.Abs().Sub(halfSize).Sub(extent)
	face := greatestAxis(gaps.Abs().Add(near.velocity.Abs().Scale(s.Params.Timestep)).Neg().Snap())
	return separation{unitAxis(face).Mul(signsOf(apart)), gaps.At(face), face}
}

// Returns whether the pair, which is at now, only grazes; and then the face.
func (s *State) seamOfBox(p *pairing, near *approach, now f.Vec3) (face separation, grazing bool) {
	extent := p.halfB
	if !p.sphereB {
		extent = p.axes.Extent(p.halfB)
	}
	face = s.nearestFace(p.halfA, extent, near)
	return face, !p.sphereA && s.grazes(near, f.Min(p.halfA.Least(), p.halfB.Least()), face.normal, now, face.gap)
}

// The like for any convex shapes. Of a hull it tries the face that lies along the motion, towards B or upwards.
func (s *State) seamOfConvex(d *convexPair, near *approach, up, now f.Vec3) (face separatingPlane, grazing bool) {
	heading := unitOr(near.velocity, f.Vec3{})
	toward := now.Sub(heading.Scale(heading.Dot(now))).Add(up.Scale(0.125)).Snap()
	if d.a.shape == layout.ShapeBox {
		var extent [3]float32
		for k := range 3 {
			outward := unitAxis(k).Mul(signsOf(d.apart))
			extent[k] = d.b.rounding - outward.Dot(s.lowestOf(d, outward))
		}
		toward = s.nearestFace(d.a.form, f.Vec3{X: extent[0], Y: extent[1], Z: extent[2]}, near).normal
	}
	facing := s.facetOf(&d.a, toward, 0)
	p := s.probeOf(d, facing.normal)
	face = separatingPlane{facing.normal, f.Snap(facing.normal.Dot(p.point)) - d.b.rounding, p.onB.Sub(facing.normal.Scale(d.b.rounding))}
	return face, facing.level && s.grazes(near, d.size, face.normal, now, face.gap)
}
