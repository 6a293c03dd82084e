package kernels

import (
	"math"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Clearing is a box in a mesh's frame that no triangle meets. The CPU back end keeps the last one that each collider
// lay in, until the geometry changes. It is no part of the state, since it only saves time.
type Clearing struct {
	Low    f.Vec3
	Mesh   uint32 // its place, plus 1
	High   f.Vec3
	Writes uint32 // GeometryWrites as it was
}

// isClearOf is the opposite of meetsTriangles, for a box that a collider will be near in the next steps too.
func (s *State) isClearOf(mesh, collider uint32, low, high f.Vec3, room float32) bool {
	known := &s.Clearings[collider]
	if known.Mesh == mesh+1 && known.Writes == s.GeometryWrites && !known.Low.AnyAbove(low) && !high.AnyAbove(known.High) {
		return true
	}
	wider := Clearing{low.Sub(f.Splat3(room)), mesh + 1, high.Add(f.Splat3(room)), s.GeometryWrites}
	if s.meetsTriangles(mesh, wider.Low, wider.High) {
		return !s.meetsTriangles(mesh, low, high)
	}
	*known = wider
	return true
}

// meetsTriangles holds if some triangle meets a box, and may hold if one only comes near.
func (s *State) meetsTriangles(mesh uint32, low, high f.Vec3) bool {
	if s.isField(mesh) {
		g := s.fieldAt(mesh)
		return s.meetsCells(&g, low, high)
	}
	return meetsBelow(s.Geometry[mesh:], depthOf(s.Geometry[mesh].Word)-1, 0, &low, &high)
}

// meetsBelow tries four nodes of a depth.
func meetsBelow(mesh []layout.Datum, depth, first uint32, low, high *f.Vec3) bool {
	for node, end := first, min(first+4, (indexOf(mesh[0].Word)-1)>>(2*depth)+1); node < end; node++ {
		if depth == 0 {
			corners := mesh[layout.MeshHeader+3*node:][:3]
			p, q, r := &corners[0].Vector, &corners[1].Vector, &corners[2].Vector
			if !outside(p.Y, q.Y, r.Y, low.Y, high.Y) && !outside(p.X, q.X, r.X, low.X, high.X) && !outside(p.Z, q.Z, r.Z, low.Z, high.Z) &&
				!isOffPlane(*p, *q, *r, *low, *high) {
				return true
			}
			continue
		}
		bound := mesh[mesh[depth].Word+2*node:][:2]
		if overlaps(&bound[0].Vector, &bound[1].Vector, low, high) && meetsBelow(mesh, depth-1, 4*node, low, high) {
			return true
		}
	}
	return false
}

// isOffPlane holds for a box that lies well to one side of a triangle's plane, as triangleFacet finds that.
func isOffPlane(p, q, r, low, high f.Vec3) bool {
	area, beyond := q.Sub(p).Cross(r.Sub(p)), low.Add(high).Scale(0.5).Sub(p)
	reach := high.Sub(low).Scale(0.5).Add(f.Splat3(f.Mul(sum3(beyond.Abs())+sum3(p.Abs()), 16*layout.Rounding)))
	return area.Dot(area) >= 2*layout.TinySquared && f.Abs(area.Dot(beyond)) > area.Abs().Dot(reach)
}

// overlaps joins signs, since a branch for each axis would often be guessed wrong.
func overlaps(lowA, highA, lowB, highB *f.Vec3) bool {
	signs := func(from, to *f.Vec3) uint32 {
		return math.Float32bits(to.X-from.X) | math.Float32bits(to.Y-from.Y) | math.Float32bits(to.Z-from.Z)
	}
	return (signs(lowA, highB)|signs(lowB, highA))>>31 == 0
}

func outside(p, q, r, low, high float32) bool {
	return p < low && q < low && r < low || p > high && q > high && r > high
}

// meetsCells asks whether the box comes within the heights of the cells under it.
func (s *State) meetsCells(g *field, low, high f.Vec3) bool {
	const spare = 0.25 // of a cell, for rounding
	vertexBefore := func(place float32, count uint32) uint32 {
		return uint32(f.Clamp(f.Mul(place/g.halfCell+float32(count-1), 0.5), 0, float32(count-1)))
	}
	pad := f.Mul(2*spare, g.halfCell)
	first := gridPoint{vertexBefore(low.X-pad, g.columns), vertexBefore(low.Z-pad, g.rows)}
	last := gridPoint{vertexBefore(high.X+pad, g.columns) + 1, vertexBefore(high.Z+pad, g.rows) + 1}
	if int64(last.x-first.x)*int64(last.z-first.z) > int64(layout.ShortList) {
		return true
	}
	least, greatest := layout.Huge, -layout.Huge
	for z := first.z; z <= min(last.z, g.rows-1); z++ {
		for x := first.x; x <= min(last.x, g.columns-1); x++ {
			height := s.heightAt(g, z*g.columns+x)
			least, greatest = min(least, height), max(greatest, height)
		}
	}
	return f.Snap(least-g.middle) <= high.Y && f.Snap(greatest-g.middle) >= low.Y
}
