package cpuref

import (
	f "github.com/gpusim/gpusim/internal/fmath"
	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) sweepPair(p *pairing, apart, approach f.Vec3) (found separation, when float32, miss bool) {
	var now separation
	for tries := uint32(0); ; tries++ {
		found = separate(p, apart.Add(approach.Scale(when)))
		if tries == 0 {
			now = found
		}
		if found.gap <= -layout.Slop || tries == layout.SweepSteps {
			return found, when, false
		}
		closing := -found.normal.Dot(approach)
		needed := found.gap + f.Mul(2, layout.Slop)
		if needed >= f.Mul(closing, s.params.Timestep-when) || closing < layout.Tiny {
			return now, 0, tries > 0
		}
		when += f.Mul(needed, f.Inverse(closing))
	}
}

func (s *store) makeManifold(i uint32, a, b *layout.Placed) bool {
	frameA := a.Rotation.Frame()
	pair := pairing{a.HalfSize, b.HalfSize, a.Shape == layout.ShapeSphere, b.Shape == layout.ShapeSphere,
		a.Rotation.Conjugate().Compose(b.Rotation).Frame()}
	between, velocity := b.Position.Sub(a.Position), b.Linear.Sub(a.Linear)
	apart, approach := frameA.ToLocal(between.Add(b.Offset.Sub(a.Offset))), frameA.ToLocal(velocity)
	reach := (layout.Margin + f.Mul(velocity.Length(), s.params.Timestep)) + (a.Sweep + b.Sweep)

	found, when, miss := s.sweepPair(&pair, apart, approach)
	var touches polygon
	findTouches(&touches, &pair, apart.Add(approach.Scale(when)), found, reach)
	if touches.count == 0 {
		return false
	}

	s.storeManifold(i, a, b, &frameA, found.normal, &touches, when, miss, !pair.sphereA && !pair.sphereB)
	return true
}

func (s *store) makeManifolds(i int) {
	pair := s.pending[i]
	a, b := &s.placements[s.pairsA[pair]], &s.placements[s.pairsB[pair]]
	if max(a.Shape, b.Shape) > layout.ShapeBox {
		return
	}
	s.verdicts[pair] = layout.PairApart
	if s.makeManifold(pair, a, b) {
		s.verdicts[pair] = layout.PairNear
	}
}
