package kernels

import (
	"slices"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// FindImpactsNearObstacles is FindImpacts for a run of colliders. It spares those that it would find nothing for, at a
// fraction of its cost. They keep above planes, or are centred on their body and either clear of every obstacle, or slow on a mesh.
func (s *State) FindImpactsNearObstacles(first, end uint32) {
	pairs := pairCursor{s.PairsB[:s.Counters.Pairs], -1}
	for i := first; i < end; i++ {
		c := &s.Colliders[i]
		if s.Params.Detouring != 0 || c.Offset != (f.Vec3{}) ||
			s.Params.Sleepers != 0 && s.Bounds[i].Traits&(layout.TraitAsleep|layout.TraitBullet) != 0 {
			if !s.staysAbovePlanes(i) {
				s.FindImpacts(i)
			}
			continue
		}
		near := s.meetsTop(s.CopyOf(i), &s.Paths[c.Body].Position, &s.Poses[c.Body].Position, boundingRadiusOf(c)) ||
			s.Params.StaticLeaves != 0 && !s.clearsParked(i, &pairs)
		if near && !s.staysOffMeshes(i) && !s.staysAbovePlanes(i) {
			s.FindImpacts(i)
		}
	}
}

// pairCursor finds the pairs of ascending colliders.
type pairCursor struct {
	owners []uint32
	at     int // -1 before the first
}

func (c *pairCursor) pairsOf(collider uint32) (first, end int) {
	if c.at < 0 {
		c.at, _ = slices.BinarySearch(c.owners, collider)
	}
	for c.at < len(c.owners) && c.owners[c.at] < collider {
		c.at++
	}
	for end = c.at; end < len(c.owners) && c.owners[end] == collider; {
		end++
	}
	return c.at, end
}

// clearsParked holds if a collider comes near no parked static one. While it looks no further than its bound,
// any that could stop it is among its pairs, and their tree need not be descended again.
func (s *State) clearsParked(i uint32, pairs *pairCursor) bool {
	mine := &s.Bounds[i]
	if mine.Kind != layout.BodyDynamic {
		return true
	}
	if s.Params.Refinements != 0 {
		return false // a mesh that has no triangle nearby is no pair
	}
	look := s.lookoutOf(i)
	room := f.Splat3(f.Mul(2, look.clearance))
	if look.slow < 0 || room.AnyAbove(look.low.Sub(mine.Low)) || room.AnyAbove(mine.High.Sub(look.high)) {
		return false
	}
	for pair, end := pairs.pairsOf(i); pair < end; pair++ {
		if other := &s.Bounds[s.PairsA[pair]]; other.Kind == layout.BodyStatic && isNear(&look, other.Low, other.High, 0) {
			return false
		}
	}
	return true
}

func (s *State) meetsTop(which uint32, from, to *f.Vec3, reach float32) bool {
	misses := func(from, to, low, high float32) bool {
		return from-high > reach && to-high > reach || low-from > reach && low-to > reach
	}
	for node := range min(s.Params.Obstacles, 8) {
		bound := &s.SweptBounds[s.InCopy(node, which)]
		low, high := &bound.Low, &bound.High
		if !misses(from.Y, to.Y, low.Y, high.Y) && !misses(from.X, to.X, low.X, high.X) && !misses(from.Z, to.Z, low.Z, high.Z) {
			return true
		}
	}
	return false
}

// staysOffMeshes holds for a centred collider that is slow, and near nothing but static meshes whose triangles its core point keeps clear of.
func (s *State) staysOffMeshes(i uint32) bool {
	mine := &s.Bounds[i]
	if s.Params.Refinements == 0 || mine.Kind != layout.BodyDynamic || mine.Traits&(layout.TraitAsleep|layout.TraitSensor) != 0 {
		return false
	}
	look, size := s.lookoutOf(i), halfThicknessOf(&s.Colliders[i])
	reach := sum3(look.high.Sub(look.low)) + look.clearance
	for place := uint32(0); place != layout.None; {
		met := s.nextEncounter(i, place, &look)
		if met.obstacle != layout.None && (met.fast || s.Bounds[met.obstacle].Kind != layout.BodyStatic || !s.clearsTriangles(met.obstacle, i, reach, size)) {
			return false
		}
		place = met.next
	}
	return true
}

// clearsTriangles holds if no triangle comes within reach of a collider's centre, on every axis.
func (s *State) clearsTriangles(mesh, i uint32, reach, size float32) bool {
	a := &s.Placements[mesh]
	between := s.Placements[i].Position.Sub(a.Position)
	reach += f.Mul(sum3(between.Abs())+sum3(a.Offset.Abs()), 16*layout.Rounding)
	if a.Shape != layout.ShapeMesh || f.Mul(2, reach) > size {
		return false
	}
	centre := a.Rotation.Conjugate().Rotate(between.Sub(a.Offset))
	return s.isClearOf(s.Colliders[mesh].Data, i, centre.Sub(f.Splat3(reach)), centre.Add(f.Splat3(reach)), size/8)
}
