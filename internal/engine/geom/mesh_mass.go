package geom

import (
	"slices"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

func (m *Mesh) corners() []layout.Datum { return m.records[layout.MeshHeader:][:3*m.Triangles] }

// isClosed holds if each edge is run as often one way as the other.
func (m *Mesh) isClosed() bool {
	open := map[[2]fmath.Vec3]int{}
	for triangle := range slices.Chunk(m.corners(), 3) {
		for k := range triangle {
			from, to := triangle[k].Vector, triangle[(k+1)%3].Vector
			switch back := [2]fmath.Vec3{to, from}; open[back] {
			case 0:
				open[[2]fmath.Vec3{from, to}]++
			case 1:
				delete(open, back)
			default:
				open[back]--
			}
		}
	}
	return len(open) == 0
}

// addSheet counts a triangle's area as its volume.
func (m *Moments) addSheet(a, b, c Vec) {
	area, sum := mul(b.Sub(a).Cross(c.Sub(a)).Length(), 0.5), a.Add(b).Add(c)
	m.volume += area
	m.first = m.first.Add(sum.Scale(area / 3))
	for _, v := range []Vec{a, b, c, sum} {
		m.addOuter(v, area/12)
	}
}

// Mass is that of the solid which a closed mesh bounds, wound either way. Any other is a thin shell, with the volume of its hull.
func (m *Mesh) Mass(hullVolume float32) Mass {
	var solid, inverted, shell Moments
	for triangle := range slices.Chunk(m.corners(), 3) {
		a, b, c := Widen(triangle[0].Vector), Widen(triangle[1].Vector), Widen(triangle[2].Vector)
		solid.addTetrahedron(a, b, c)
		inverted.addTetrahedron(a, c, b)
		shell.addSheet(a, b, c)
	}
	if solid.volume < 0 {
		solid = inverted
	}
	mass := shell.Mass()
	mass.Volume = hullVolume
	// A sheet with two sides is closed too.
	if solid.volume > mul(1e-6, float64(hullVolume)) && m.isClosed() {
		mass = solid.Mass()
	}
	mass.Centre = mass.Centre.Add(m.Centre).Snap()
	return mass
}
