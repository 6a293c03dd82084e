package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// How B lies and moves in the frame of A.

type approach struct {
	axes            f.Frame
	apart, velocity f.Vec3
	sweep           float32 // how far turning and acceleration can bring the surfaces together
	convoy          float32 // the speed of the slower, if the pair is thin; else 0
	margin, slop    float32
	pressed         float32 // B's pressedDepth, where a seam may come
}

func approachOf(a, b *layout.Placed) approach {
	frameA, between := a.Rotation.Frame(), b.Position.Sub(a.Position)
	sweepA := a.Sweep
	if layout.IsOneOf(a.Shape, layout.SurfaceShapes) { // only the part near B counts
		sweepA = f.Mul(a.Turning, (between.Length()+b.Radius)+b.HalfSize.Greatest())
	}
	apart, velocity := between.Add(b.Offset.Sub(a.Offset)), b.Linear.Sub(a.Linear)
	span := pairSpan(a.HalfSize, b.HalfSize)
	var convoy float32
	if f.Max(a.HalfSize.Least(), b.HalfSize.Least()) < f.Mul(0.5, span) {
		convoy = f.Min(a.Linear.Abs().Greatest(), b.Linear.Abs().Greatest())
	}
	return approach{
		axes: a.Rotation.Conjugate().Compose(b.Rotation).Frame(), apart: frameA.ToLocal(apart), velocity: frameA.ToLocal(velocity),
		sweep: sweepA + b.Sweep, convoy: convoy, margin: f.Mul(layout.MarginShare, span), slop: slopOf(span, apart),
	}
}

// A plane taken now would stop a body that is only going to pass by. So if it predicts a hit,
// follow the straight motion to the first real overlap and take the plane there.

type impactSearch struct {
	when  float32 // seconds into the step at which the plane is taken
	tries uint32
	miss  bool // no overlap came, so the first plane stands
}

// The gap from which a pair needs no manifold. Of thin bodies that travel together one may be stopped, and the
// others would pass it before they had any.
func (s *State) reachOf(near *approach) float32 {
	behind := f.Min(f.Mul(near.convoy, s.Params.Timestep), f.Mul(layout.ConvoySpans/layout.MarginShare, near.margin))
	return (near.margin + f.Mul(near.velocity.Length(), s.Params.Timestep)) + (near.sweep + behind)
}

// Takes the plane that was found, and returns whether to look for another at a later time.
func (s *State) advanceToImpact(p *impactSearch, normal f.Vec3, gap float32, near *approach) bool {
	if gap <= -near.slop || p.tries == layout.SweepSteps {
		return false
	}
	closing, needed := -normal.Dot(near.velocity), gap+f.Mul(2, near.slop)
	possible := f.Mul(closing, s.Params.Timestep-p.when)
	if needed >= possible || closing < layout.Tiny {
		p.when, p.miss = 0, p.tries > 0
		return false
	}
	p.when += f.Mul(needed, f.Inverse(closing))
	p.tries++
	return true
}

// TriangleAt is the pair's triangle, or 0 without a mesh.
func (s *State) TriangleAt(pair uint32) uint32 {
	if s.Params.Refinements == 0 {
		return 0
	}
	return s.PairNodes[pair]
}

func (s *State) findOld(pair uint32) uint32 {
	return s.findManifold(s.PairsA[pair], s.PairsB[pair], s.TriangleAt(pair), s.Params.OldManifolds)
}

// The age that follows from a manifold's flags and its last impulses.
func ageAfter(flags uint32, impulses f.Vec4) (age uint32) {
	age = max(flags&layout.FlagAge, layout.AgeStep) - layout.AgeStep
	if impulses.Sum() > 0 {
		age = min(flags&layout.FlagAge+layout.AgeStep, layout.FlagAge)
	}
	return age
}

// FlagImpact if a point closes fast, and within this step. FlagIdle if none is likely to close at all.
func (s *State) closingFlags(m *layout.Manifold, p *plane, a, b *layout.Placed, slop float32) (flags uint32) {
	opening := openingOf(m, p, relativeTo(m, a.Linear, a.Angular, b.Linear, b.Angular))
	ahead := m.Gap.Add(opening.Scale(s.Params.Timestep))
	fastest := f.Max(a.Linear.Abs().Greatest(), b.Linear.Abs().Greatest())
	if opening.IfBelow(-s.Params.ImpactSpeed, ahead, f.Vec4{}).Least() <= -layout.Tiny {
		flags = layout.FlagImpact
	} else if fastest < s.Params.ReleaseSpeed && f.Snap(ahead.Min(m.Gap).Least()) > f.Mul(layout.IdleSlops, slop) {
		flags = layout.FlagIdle
	}
	return flags
}
