package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A bound on how far the surface has turned since the manifold was made, and will in this step.
func strayOf(p *layout.Placed, turn f.Vec4) float32 {
	return f.Mul(f.Mul(2, turn.XYZ().Length())+p.Turning, p.Radius)
}

// How far each point, fixed to a body that has turned, has moved along the normal.
func liftOf(m *layout.Manifold, p *plane, arm f.Vec3, turn f.Vec4) f.Vec4 {
	lean := turn.Conjugate().Displacement(p.normal)
	return m.U.Scale(lean.Dot(p.first)).Add(m.V.Scale(lean.Dot(p.second))).Shift(lean.Dot(arm))
}

// Whether a disc's load has left some of its points, which then no longer stand for its rim.
func isTipping(a, b *layout.Placed, impulses f.Vec4) bool {
	return (a.Shape == layout.ShapeCylinder || b.Shape == layout.ShapeCylinder) && impulses.Least() == 0 && impulses.Sum() > 0
}

// The bits that FindKin adds to a manifold's index.
const (
	Leading  uint32 = 1 << 30
	Borrowed uint32 = 1 << 31
)

// FindKin returns the pair's old manifold or else, Borrowed, the Leading one of those that B had with the same
// mesh. That is kept only while it is calm. So until it is made afresh, B has moved by much less than the
// margin since the other triangles were found apart, and they need no second look.
func (s *State) FindKin(i uint32) uint32 {
	old := s.findOld(i)
	if s.Params.Refinements == 0 {
		return old
	}
	first := s.manifoldFrom(s.PairsA[i], s.PairsB[i], 0, s.Params.OldManifolds)
	switch old {
	case layout.None:
		return first | Leading | Borrowed
	case first:
		return old | Leading
	}
	return old
}

// What changes in a manifold that is kept.
type renewal struct {
	gap   f.Vec4
	flags uint32
}

// Returns the verdict on a pair. The rest of a kept manifold is read last, so that it takes no registers until then.
func (s *State) keepManifold(i uint32) uint32 {
	var renewed renewal //glsl:unset
	kin := s.FindKin(i)
	verdict := s.keepKin(kin, &renewed)
	if verdict == layout.PairNear {
		old := kin &^ Leading
		kept := layout.Contact{Anchor: s.Anchors[old], Manifold: s.Manifolds[old], Impulse: s.Impulses[old]}
		kept.Manifold.Gap, kept.Anchor.Flags = renewed.gap, renewed.flags|ageAfter(kept.Anchor.Flags, kept.Impulse.Normal)
		s.Contacts[i] = kept
	}
	return verdict
}

func (s *State) keepKin(kin uint32, result *renewal) uint32 {
	if kin == layout.None {
		return layout.PairPending
	}
	old := kin &^ (Leading | Borrowed)
	anchor := &s.Anchors[old]
	if anchor.Flags&layout.FlagKeepable == 0 {
		return layout.PairPending
	}
	a, b := &s.Placements[anchor.A], &s.Placements[anchor.B]
	turnA := a.Rotation.Compose(anchor.RotationA.Conjugate())
	turnB := b.Rotation.Compose(anchor.RotationB.Conjugate())
	shift := b.Position.Sub(a.Position).Sub(anchor.Apart)
	ahead := shift.Add(b.Linear.Sub(a.Linear).Scale(s.Params.Timestep))
	from := shift
	// Two faces that are pressed together touch where they did, however deep.
	if anchor.Flags&layout.FlagPoints == 4 && a.Shape != layout.ShapeMesh {
		normal := s.Manifolds[old].Normal
		pressed := normal.Scale(f.Min(normal.Dot(shift), 0))
		from, ahead = shift.Sub(pressed), ahead.Sub(normal.Scale(f.Min(normal.Dot(ahead), 0)))
	}
	stray := f.Max(from.Length(), ahead.Length()) + (strayOf(a, turnA) + strayOf(b, turnB))
	// No limit is as great as B. Leaving here spares a GPU the registers for unpacking the patch beside the rest.
	if anchor.Revision != a.Revision+b.Revision || stray > b.HalfSize.Greatest() {
		return layout.PairPending
	}
	span := pairSpan(a.HalfSize, b.HalfSize)
	firm, give := keepLimit(&s.Manifolds[old], a, b), s.giveOf(span)
	limit := f.Max(firm, give)
	slop := slopOf(span, anchor.Apart)
	calm := !ArePlain(a.Shape, b.Shape) && stray < f.Max(f.Mul(layout.FewPointsKeep, span), f.Mul(0.5, give-firm))
	if stray > limit || a.Shape == layout.ShapeMesh && kin != old && !calm {
		return layout.PairPending
	}
	if kin&Borrowed != 0 {
		return layout.PairApart
	}

	m := s.Manifolds[old]
	if s.turnTogether(m.Normal, a, b, slop) || give < firm && isTipping(a, b, s.Impulses[old].Normal) {
		return layout.PairPending
	}
	p := planeOf(m.Normal)
	lift := liftOf(&m, &p, m.ArmB, turnB).Sub(liftOf(&m, &p, m.ArmA, turnA))
	gap := anchor.FirstGap.Add(lift.Shift(shift.Dot(p.normal)))
	// Fewer than four points say too little of a face once they touch. But they are all that
	// hulls at rest have, so those keep them for as long as no other point can come near.
	if anchor.Flags&layout.FlagPoints < 4 && gap.Least() < slop && !calm || s.isTrapped(gap, a, b) {
		return layout.PairPending
	}
	m.Gap = gap
	*result = renewal{roundedGaps(gap), anchor.Flags&^(layout.FlagImpact|layout.FlagIdle|layout.FlagAge) | s.closingFlags(&m, &p, a, b, slop)}
	return layout.PairNear
}

// JudgePair is KeepManifolds without the list, which the CPU fills for many pairs at once.
func (s *State) JudgePair(i uint32) { s.Verdicts[i] = s.keepManifold(i) }

// KeepManifolds is the quick half of stage 5. While two boxes barely move, their manifold keeps its normal
// and arms and only its gaps are refreshed: tall columns buckle otherwise. Other pairs are left pending.
func (s *State) KeepManifolds(i uint32) {
	verdict := s.keepManifold(i)
	s.Verdicts[i] = verdict
	if verdict == layout.PairPending {
		slot := atomicAdd(&s.Counters.Pending, 1)
		s.Pending[slot] = i
		s.planPending(slot)
	}
}
