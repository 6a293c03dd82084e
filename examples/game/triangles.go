package main

import (
	"math"

	"github.com/gpusim/gpusim"
)

// trianglesOf returns three corners for each triangle of the shapes that this game uses.
func trianglesOf(shape gpusim.Shape) (corners []vec) {
	switch s := shape.(type) {
	case *gpusim.Mesh:
		vertices := s.Vertices()
		for _, t := range s.Triangles() {
			corners = append(corners, vertices[t[0]], vertices[t[1]], vertices[t[2]])
		}
	case gpusim.Box:
		const toCorner = 1 / math.Sqrt2
		for _, c := range turned(4, [][2]float32{{0, -0.5}, {toCorner, -0.5}, {toCorner, 0.5}, {0, 0.5}}) {
			corners = append(corners, vec{c.X() * s.Size.X(), c.Y() * s.Size.Y(), c.Z() * s.Size.Z()})
		}
	case gpusim.Cylinder:
		return turned(20, [][2]float32{{0, -s.Height / 2}, {s.Radius, -s.Height / 2}, {s.Radius, s.Height / 2}, {0, s.Height / 2}})
	case gpusim.Capsule:
		var outline [][2]float32
		for k := range 8 { // each end has the equator
			sin, cos := math.Sincos(float64(k-k/4) * math.Pi / 6)
			outline = append(outline, [2]float32{s.Radius * float32(sin), s.Radius*float32(cos) + s.Height*(0.5-float32(k/4))})
		}
		return turned(10, outline)
	}
	return corners
}

// turned sweeps an outline of radii and heights about the Y axis.
func turned(sides int, outline [][2]float32) (corners []vec) {
	at := func(side, k int) vec {
		sin, cos := math.Sincos((float64(side) + 0.5) * 2 * math.Pi / float64(sides))
		return vec{outline[k][0] * float32(cos), outline[k][1], outline[k][0] * float32(sin)}
	}
	for side := range sides {
		for k := range len(outline) - 1 {
			corners = append(corners, at(side, k), at(side+1, k), at(side, k+1), at(side+1, k), at(side+1, k+1), at(side, k+1))
		}
	}
	return corners
}
