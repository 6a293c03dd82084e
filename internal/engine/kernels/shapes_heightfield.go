package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// The vertices and the tree of a heightfield, from its heights. layout.Datum says how its cells are numbered.

type field struct {
	data             uint32
	columns, rows    uint32
	square           uint32 // the bits that a cell's number takes from each axis in turn
	halfCell, middle float32
}

// A vertex, or the cell of which it is the least corner. Below 0 it wraps round, and so lies outside too.
type gridPoint struct{ x, z uint32 }

func (s *State) isField(mesh uint32) bool { return s.Geometry[mesh].Vector.X > 0 }

func (s *State) fieldAt(mesh uint32) field {
	sizes, rows := s.Geometry[mesh].Vector, s.Geometry[mesh+layout.RowsPlace].Word
	return field{mesh, s.Geometry[mesh+layout.ColumnsPlace].Word, rows & (1<<layout.LevelShift - 1), rows >> layout.LevelShift, sizes.X, sizes.Y}
}

func evenBitsOf(n uint32) uint32 {
	n &= 0x55555555
	n = (n | n>>1) & 0x33333333
	n = (n | n>>2) & 0x0f0f0f0f
	n = (n | n>>4) & 0x00ff00ff
	return (n | n>>8) & 0xffff
}

func cellOf(g *field, triangle uint32) gridPoint {
	beyond := triangle >> (2*g.square + 1)
	mixed := triangle>>1 - beyond<<(2*g.square)
	cell := gridPoint{evenBitsOf(mixed), evenBitsOf(mixed >> 1)}
	if g.columns < g.rows {
		cell.z |= beyond << g.square
	} else {
		cell.x |= beyond << g.square
	}
	return cell
}

func spreadEvenly(n uint32) uint32 {
	n = (n | n<<8) & 0x00ff00ff
	n = (n | n<<4) & 0x0f0f0f0f
	n = (n | n<<2) & 0x33333333
	return (n | n<<1) & 0x55555555
}

// The inverse of cellOf.
func firstTriangleOf(g *field, cell gridPoint) uint32 {
	mask := uint32(1)<<g.square - 1
	return (spreadEvenly(cell.x&mask) | spreadEvenly(cell.z&mask)<<1 | (cell.x|cell.z)>>g.square<<(2*g.square)) << 1
}

// A point beside the field is taken to its rim.
func cellUnder(g *field, point f.Vec3) gridPoint {
	scale := f.Inverse(g.halfCell)
	x := f.Clamp(f.Mul(0.5, f.Mul(point.X, scale)+f.Whole(g.columns-1)), 0, f.Whole(g.columns-2))
	z := f.Clamp(f.Mul(0.5, f.Mul(point.Z, scale)+f.Whole(g.rows-1)), 0, f.Whole(g.rows-2))
	return gridPoint{uint32(f.Floor(f.Snap(x))), uint32(f.Floor(f.Snap(z)))}
}

func hasVertex(g *field, p gridPoint) bool { return p.x < g.columns && p.z < g.rows }

// A point outside is taken to the far rim.
func pointAbove(g *field, p gridPoint, height float32) f.Vec3 {
	x := f.Whole(2*min(p.x, g.columns-1)+1) - f.Whole(g.columns)
	z := f.Whole(2*min(p.z, g.rows-1)+1) - f.Whole(g.rows)
	return f.Vec3{X: f.Mul(x, g.halfCell), Y: f.Snap(height - g.middle), Z: f.Mul(z, g.halfCell)}
}

// The vertices are numbered row by row.
func (s *State) heightAt(g *field, index uint32) float32 {
	four := &s.Geometry[g.data+layout.MeshHeader+index>>2]
	height := f.FromBits(four.Word)
	if index&3 < 3 {
		height = four.Vector.At(int(index & 3))
	}
	return height
}

func (s *State) vertexAt(g *field, p gridPoint) f.Vec3 {
	return pointAbove(g, p, s.heightAt(g, min(p.z, g.rows-1)*g.columns+min(p.x, g.columns-1)))
}

// The even triangle of a cell goes from its least corner along Z, and the odd one along the diagonal.
func gridCorner(cell gridPoint, triangle, k uint32) gridPoint {
	way := (k + triangle&1) * min(k, 1) // 1 along Z, 2 along both, 3 along X
	return gridPoint{cell.x + way>>1, cell.z + (way^way>>1)&1}
}

func (s *State) fieldCorners(g *field, triangle uint32) (corners [3]f.Vec3) {
	cell := cellOf(g, triangle)
	for k := range uint32(3) {
		corners[k] = s.vertexAt(g, gridCorner(cell, triangle, k))
	}
	return corners
}

// Two triangles that share an edge make a parallelogram.
func (s *State) fieldWing(g *field, triangle, k uint32) (far f.Vec3, joined bool) {
	cell := cellOf(g, triangle)
	from, to, back := gridCorner(cell, triangle, k), gridCorner(cell, triangle, nextCorner(k)), gridCorner(cell, triangle, nextCorner(nextCorner(k)))
	beyond := gridPoint{from.x + to.x - back.x, from.z + to.z - back.z}
	return s.vertexAt(g, beyond), hasVertex(g, beyond)
}

func nextCorner(k uint32) uint32 { return 9 >> (2 * k) & 3 }

// Whether all six vertices around a corner lie in the triangle's plane.
func (s *State) isFieldFlat(g *field, triangle, k uint32, corner, face f.Vec3) bool {
	middle, inPlane := gridCorner(cellOf(g, triangle), triangle, k), true
	for turn := uint32(0); turn < 6 && inPlane; turn++ {
		way, sense := turn>>1+1, 1-2*(turn&1)
		neighbour := gridPoint{middle.x + sense*(way&1), middle.z + sense*(way>>1)}
		toward := s.vertexAt(g, neighbour).Sub(corner)
		level := f.Mul(layout.EdgeSine, toward.Length())
		inPlane = hasVertex(g, neighbour) && f.Abs(f.Snap(face.Dot(toward))) <= level
	}
	return inPlane
}

// Whether the nine vertices around a triangle lie near its plane. An odd triangle is the mirror image of an even one.
func (s *State) isFieldGentle(g *field, c *convex) bool {
	cell, face := cellOf(g, c.triangle), triangleFacet(c, f.Vec3{}, 0).normal
	gentle, limit := f.Abs(face.Y) >= layout.HalfRoot, g.halfCell
	for turn := uint32(0); turn < 9 && gentle; turn++ {
		along, across := layout.RingColumns>>(3*turn)&3, layout.RingRows>>(3*turn)&3
		p := gridPoint{cell.x + along - 1, cell.z + across - 1}
		if c.triangle&1 != 0 {
			p = gridPoint{cell.x + across - 1, cell.z + along - 1}
		}
		gentle = hasVertex(g, p) && f.Abs(f.Snap(face.Dot(s.vertexAt(g, p).Sub(c.corners[0])))) <= limit
	}
	return gentle
}

// A node below LeastRangeLevel has the range of heights of the one above it.
func (s *State) boundCells(g *field, depth, index uint32) (low, high f.Vec3, exists bool) {
	first := index << (2 * depth)
	least, size := cellOf(g, first), cellOf(g, 1<<(2*depth)-1)
	exists = least.x+1 < g.columns && least.z+1 < g.rows && first < s.Geometry[g.data].Word&(1<<layout.LevelShift-1)
	level, node := max(depth, layout.LeastRangeLevel), uint32(0)
	if exists {
		node = first >> (2 * level)
	}
	heights := s.Geometry[g.data+s.Geometry[g.data+level].Word+node].Vector
	return pointAbove(g, least, heights.X), pointAbove(g, gridPoint{least.x + size.x + 1, least.z + size.z + 1}, heights.Y), exists
}
