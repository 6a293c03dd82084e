package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/layout"
)

// This file and shaders/shapes.glsl hold all that the renderer knows of particular shapes.

// shapeDefines gives shapes.glsl the kinds of shape, and their places in meshes.
var shapeDefines = map[string]uint32{
	"SHAPE_SPHERE": layout.ShapeSphere, "SHAPE_BOX": layout.ShapeBox,
	"MESH_BOX": 0, "MESH_SPHERE": 1,
}

// meshes has the spheres from the coarsest to the finest.
var meshes = []mesh{boxCorner(), sphere(1), sphere(2), sphere(3), sphere(4), sphere(5)}

// mesh has its triangles wound anticlockwise, seen from outside.
type mesh struct {
	vertices []mgl32.Vec3
	indices  []uint32
}

// boxCorner is the three faces of a cube that meet at (1, 1, 1), since no more are ever seen at
// once. Each triangle ends on the vertex that only its face has, from which it takes its normal.
func boxCorner() mesh {
	return mesh{
		vertices: []mgl32.Vec3{{1, 1, 1}, {1, 1, -1}, {-1, 1, 1}, {1, -1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}},
		indices:  []uint32{1, 0, 4, 0, 3, 4, 2, 0, 5, 0, 1, 5, 3, 0, 6, 0, 2, 6},
	}
}

// sphere is an octahedron whose triangles are each split in four, so many times.
func sphere(splits int) mesh {
	m := mesh{
		vertices: []mgl32.Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}},
		indices:  []uint32{0, 1, 2, 1, 3, 2, 3, 4, 2, 4, 0, 2, 1, 0, 5, 3, 1, 5, 4, 3, 5, 0, 4, 5},
	}
	middles := map[[2]uint32]uint32{}
	middle := func(a, b uint32) uint32 {
		edge := [2]uint32{min(a, b), max(a, b)}
		if _, made := middles[edge]; !made {
			middles[edge] = uint32(len(m.vertices))
			m.vertices = append(m.vertices, m.vertices[a].Add(m.vertices[b]).Normalize())
		}
		return middles[edge]
	}
	for range splits {
		coarse := m.indices
		m.indices = nil
		for i := 0; i < len(coarse); i += 3 {
			a, b, c := coarse[i], coarse[i+1], coarse[i+2]
			ab, bc, ca := middle(a, b), middle(b, c), middle(c, a)
			m.indices = append(m.indices, a, ab, ca, b, bc, ab, c, ca, bc, ab, bc, ca)
		}
	}
	return m
}
