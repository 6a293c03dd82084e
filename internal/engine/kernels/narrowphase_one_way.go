package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A body that has entered a one-way collider from an open side goes on passing until the two are apart, though the
// shortest way out has long been the side that stops. So the pair keeps a manifold, which only remembers that.

// Whether a pair's B was inside some other triangle in the last step, and rested on none.
func (s *State) wasInsideMesh(a, b, own uint32) bool {
	first, end := s.manifoldFrom(a, b, 0, s.Params.OldManifolds), min(s.Owned[b].End, s.Params.OldManifolds)
	inside, resting := false, false
	for old := first; old < end && old-first < layout.ShortList && s.Anchors[old].A == a; old++ {
		inside = inside || old != own && s.Anchors[old].Flags&layout.FlagInside != 0
		resting = resting || s.Impulses[old].Normal.Sum() > 0
	}
	return inside && !resting
}

// Whether an overlap began at an open side. One that no contact has followed did, if it is deeper than the last step
// could have made it from the closed side.
func (s *State) cameFromInside(i uint32, normal f.Vec3, depth float32, near *approach) bool {
	closing := f.Max(s.Placements[s.PairsA[i]].Linear.Sub(s.Placements[s.PairsB[i]].Linear).Dot(normal), 0)
	old, allowed := s.findOld(i), f.Snap((near.margin+near.sweep)+f.Mul(closing, s.Params.Timestep))
	if old != layout.None {
		if flags := s.Anchors[old].Flags; flags&layout.FlagInside != 0 {
			allowed = near.slop
		} else if flags&layout.FlagPassing == 0 {
			allowed = layout.Huge
		}
	}
	return depth > allowed || s.wasInsideMesh(s.PairsA[i], s.PairsB[i], old)
}

// PassOneWays empties each manifold that a one-way collider does not stop.
func (s *State) PassOneWays(i uint32) {
	a, b := s.PairsA[i], s.PairsB[i]
	if traits := s.Colliders[a].Traits | s.Colliders[b].Traits; traits&(layout.TraitOneWay|layout.TraitSensor) != layout.TraitOneWay || s.Verdicts[i] == layout.PairApart {
		return
	}
	contact, near := s.Contacts[i], approachOf(&s.Placements[a], &s.Placements[b])
	normal, depth := contact.Manifold.Normal, -contact.Manifold.Gap.Least()
	if s.stopEachOther(a, b, normal) && !s.cameFromInside(i, normal, depth, &near) {
		return
	}
	contact.Anchor.Flags, contact.Anchor.FirstGap = 1|layout.FlagIdle|layout.FlagMiss|layout.FlagPassing, f.Vec4{}
	if depth > near.slop {
		contact.Anchor.Flags |= layout.FlagInside
	}
	contact.Manifold.Gap = f.Vec4{X: layout.MaxCoordinate, Y: layout.NoGap, Z: layout.NoGap, W: layout.NoGap}
	RoundManifold(&contact.Manifold)
	contact.Impulse = layout.Impulse{}
	s.Contacts[i] = contact
}
