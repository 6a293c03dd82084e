package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Which triangles of a mesh a character must look at.

// The known planes in a collider's frame, each with its offset in W. What lies behind one cannot be reached before that
// is, and the inner edges of a floor or a wall do. A ray knows none.
type screens [layout.MostPlanes]f.Vec4

// Whether the box between two corners lies behind a screen.
func isScreened(all *screens, count int, low, high f.Vec3) (screened bool) {
	for k := 0; k < count && !screened; k++ {
		normal := all[k].XYZ()
		screened = f.Snap(sum3(normal.Mul(low).Max(normal.Mul(high)))-all[k].W) <= 0
	}
	return screened
}

func areCornersScreened(all *screens, count int, c *convex) (screened bool) {
	for k := 0; k < count && !screened; k++ {
		normal := all[k].XYZ()
		screened = f.Snap(f.Max(f.Max(normal.Dot(c.corners[0]), normal.Dot(c.corners[1])), normal.Dot(c.corners[2]))-all[k].W) <= 0
	}
	return screened
}

// The core of a capsule or of a ray, as a box in a collider's frame, and how near to that a surface must come.
type vicinity struct {
	low, high f.Vec3
	distance  float32
}

func isWithin(v *vicinity, low, high f.Vec3) bool {
	between := low.Sub(v.high).Max(v.low.Sub(high))
	if between.Greatest() > v.distance {
		return false
	}
	between = between.Max(f.Vec3{}).Snap()
	return between.Dot(between) <= f.Mul(v.distance, v.distance)
}

// A walk over the triangles in a vicinity. That of a few cells of a heightfield goes row by row, and any other down the tree.
type triangleWalk struct {
	mesh, top, node   uint32
	inRows            bool
	grid              field
	first, last, cell gridPoint
}

func (s *State) triangleWalkOf(mesh uint32, v *vicinity) triangleWalk {
	walk := triangleWalk{mesh: mesh, top: s.rootOf(mesh), node: s.rootOf(mesh)}
	if s.isField(mesh) {
		g := s.fieldAt(mesh)
		walk.grid = g
		walk.first, walk.last = cellUnder(&g, v.low.Sub(f.Splat3(v.distance))), cellUnder(&g, v.high.Add(f.Splat3(v.distance)))
		walk.cell, walk.inRows = walk.first, max(walk.last.x-walk.first.x, walk.last.z-walk.first.z) < layout.MostCells
		if walk.inRows {
			walk.node = firstTriangleOf(&g, walk.cell)
		}
	}
	return walk
}

// It passes over all that lies below the present node.
func walkPast(walk *triangleWalk) {
	switch {
	case !walk.inRows:
		walk.node = nodeAfter(walk.node, walk.top)
	case walk.node&1 == 0:
		walk.node++
	case walk.cell == walk.last:
		walk.node = layout.None
	default:
		walk.cell.x++
		if walk.cell.x > walk.last.x {
			walk.cell = gridPoint{walk.first.x, walk.cell.z + 1}
		}
		walk.node = firstTriangleOf(&walk.grid, walk.cell)
	}
}

// Takes the triangle that a walk in rows is at, if it is in the vicinity. Most are told from above, without their heights.
func (s *State) takeFromCell(walk *triangleWalk, v *vicinity, mesh *convex) bool {
	g, cell, odd := walk.grid, walk.cell, walk.node&1
	column, row := f.Whole(2*cell.x+1)-f.Whole(g.columns), f.Whole(2*cell.z+1)-f.Whole(g.rows)
	west, east, north, south := f.Mul(column, g.halfCell), f.Mul(column+2, g.halfCell), f.Mul(row, g.halfCell), f.Mul(row+2, g.halfCell)
	beyondDiagonal := (v.low.X - west) - (v.high.Z - north)
	if odd != 0 {
		beyondDiagonal = (v.low.Z - north) - (v.high.X - west)
	}
	x, z := f.Snap(f.Max(f.Max(west-v.high.X, v.low.X-east), 0)), f.Snap(f.Max(f.Max(north-v.high.Z, v.low.Z-south), 0))
	room := f.Snap(f.Mul(v.distance, v.distance) - (f.Mul(x, x) + f.Mul(z, z)))
	if room < 0 || beyondDiagonal > f.Mul(layout.DiagonalSlack, v.distance) {
		return false
	}
	index := cell.z*g.columns + cell.x
	first, opposite := f.Snap(s.heightAt(&g, index)-g.middle), f.Snap(s.heightAt(&g, index+g.columns+1)-g.middle)
	third := f.Snap(s.heightAt(&g, index+odd+(1-odd)*g.columns) - g.middle)
	mesh.triangle, mesh.corners[0] = walk.node, f.Vec3{X: west, Y: first, Z: north}
	if odd == 0 {
		mesh.corners[1], mesh.corners[2] = f.Vec3{X: west, Y: third, Z: south}, f.Vec3{X: east, Y: opposite, Z: south}
	} else {
		mesh.corners[1], mesh.corners[2] = f.Vec3{X: east, Y: opposite, Z: south}, f.Vec3{X: east, Y: third, Z: north}
	}
	y := f.Snap(f.Max(f.Max(f.Min(f.Min(first, opposite), third)-v.high.Y, v.low.Y-f.Max(f.Max(first, opposite), third)), 0))
	return f.Mul(y, y) <= room
}

// Goes on to a triangle that is in the vicinity and behind no screen, and takes it. The node is None if there is no more.
func (s *State) walkToTriangle(walk *triangleWalk, v *vicinity, hidden *screens, known int, mesh *convex) {
	for walk.node != layout.None {
		taken := false
		if walk.inRows {
			taken = s.takeFromCell(walk, v, mesh)
		} else if depthOf(walk.node) == 0 && s.hasTriangle(walk.mesh, walk.node) {
			s.takeTriangle(mesh, walk.node)
			taken = isWithin(v, mesh.corners[0].Min(mesh.corners[1]).Min(mesh.corners[2]), mesh.corners[0].Max(mesh.corners[1]).Max(mesh.corners[2]))
		} else if low, high, exists := s.boundNode(walk.mesh, walk.node); exists && isWithin(v, low, high) && !isScreened(hidden, known, low, high) {
			walk.node = firstChildOf(walk.node)
			continue
		}
		if taken && !areCornersScreened(hidden, known, mesh) {
			break
		}
		walkPast(walk)
	}
}

func (s *State) hasTriangle(mesh, triangle uint32) (exists bool) {
	exists = triangle < indexOf(s.Geometry[mesh].Word)
	if s.isField(mesh) {
		g := s.fieldAt(mesh)
		cell := cellOf(&g, triangle)
		exists = exists && cell.x+1 < g.columns && cell.z+1 < g.rows
	}
	return exists
}
