package builtin

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/fmath"
)

const maxCups, cupTriangles = 10_000, 24

// cup has eight sides, a bottom at y = 0, and its rim at 0.6.
func cup() gpusim.Shape {
	const diagonal = 0.70710678
	rim := [][2]float32{{1, 0}, {diagonal, diagonal}, {0, 1}, {-diagonal, diagonal}, {-1, 0}, {-diagonal, -diagonal}, {0, -1}, {diagonal, -diagonal}}
	var vertices []mgl32.Vec3
	var triangles [][3]uint32
	for i, way := range rim {
		vertices = append(vertices, mgl32.Vec3{fmath.Mul(0.4, way[0]), 0, fmath.Mul(0.4, way[1])}, mgl32.Vec3{fmath.Mul(0.6, way[0]), 0.6, fmath.Mul(0.6, way[1])})
		here, next := uint32(2*i), uint32(2*(i+1)%16)
		triangles = append(triangles, [3]uint32{here, here + 1, next}, [3]uint32{next, here + 1, next + 1}, [3]uint32{here, next, 16})
	}
	return made(made(gpusim.NewMesh(append(vertices, mgl32.Vec3{}), triangles)).(*gpusim.Mesh).AsConcave())
}

// cups drops small bodies into concave meshes. One more cup falls upside down on a post, and hangs there.
func cups(count int) *builder {
	const spacing = 1.6
	side, shape := gridSide(count, 1), cup()
	reach := fmath.Mul(float32(side+1), spacing/2)
	s := grounded(4*count+2, fmath.Mul(2, reach))
	s.Settings.Sleep = true
	s.addStatic(mgl32.Vec3{0.3, 1.2, 0.3}, mgl32.Vec3{reach + 0.5, 0.6, 0}).Name = "post"
	hat := s.add(shape, mgl32.Vec3{reach + 0.55, 2, 0})
	hat.Name, hat.Rotation = "hat", mgl32.Quat{V: mgl32.Vec3{1, 0, 0}}
	loads := []gpusim.Shape{gpusim.Sphere{Radius: 0.17}, gpusim.Box{Size: mgl32.Vec3{0.25, 0.25, 0.25}}, gpusim.Capsule{Radius: 0.08, Height: 0.25}}
	for i := range count {
		x, z := fmath.Mul(float32(2*(i%side)+1-side), spacing/2), fmath.Mul(float32(2*(i/side)+1-side), spacing/2)
		s.add(shape, mgl32.Vec3{x, 0.2, z})
		for k, load := range loads {
			s.add(load, mgl32.Vec3{x + fmath.Mul(0.15, float32(k-1)), float32(2+k) / 2, z + fmath.Mul(0.04, float32(i%5-2))}).Mass = 0.2
		}
	}
	return s
}
