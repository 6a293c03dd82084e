package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

type vec = mgl32.Vec3

// Rays leave out the buggy and the player by their layers.
const levelLayer, buggyLayer, playerLayer = 1, 2, 4

// gatePlaces are on the ground, in the order in which to drive through them.
var gatePlaces = []vec{{20, 0, 0}, {30, 0, 18}, {10, 0, 30}, {-18, 0, 24}, {-28, 0, 0}, {-8, 0, -22}}

// groundHeight has low hills in a bowl, which keeps the buggy in.
func groundHeight(x, z float32) float32 {
	rim := max(math.Hypot(float64(x), float64(z))-44, 0)
	return float32(0.7*math.Sin(float64(x)/6)*math.Sin(float64(z)/7) + rim*rim/12)
}

func groundMesh() (*gpusim.Mesh, error) {
	const cells, cell = 40, 3
	var vertices []vec
	var triangles [][3]uint32
	for i := range uint32((cells + 1) * (cells + 1)) {
		column, row := i%(cells+1), i/(cells+1)
		x, z := (float32(column)-cells/2)*cell, (float32(row)-cells/2)*cell
		if vertices = append(vertices, vec{x, groundHeight(x, z), z}); column < cells && row < cells {
			triangles = append(triangles, [3]uint32{i, i + cells + 1, i + 1}, [3]uint32{i + 1, i + cells + 1, i + cells + 2})
		}
	}
	return gpusim.NewMesh(vertices, triangles)
}

// addLevel adds the ground, a sensor for each gate, and a stack of crates between each two. It returns the gates.
func addLevel(world *gpusim.World) ([]gpusim.BodyID, error) {
	mesh, err := groundMesh()
	if err != nil {
		return nil, err
	}
	var defs []gpusim.BodyDef
	for _, place := range gatePlaces {
		gate := gpusim.DefaultBody(gpusim.Cylinder{Radius: 3, Height: 6})
		gate.Name, gate.Type, gate.Sensor, gate.Mask = "gate", gpusim.Static, true, buggyLayer
		gate.Position = vec{place.X(), 2, place.Z()}
		defs = append(defs, gate)
	}
	ground := gpusim.DefaultBody(mesh)
	ground.Name, ground.Type, ground.Friction = "ground", gpusim.Static, 1
	defs = append(defs, ground)
	for i := 1; i < len(gatePlaces); i++ {
		middle := gatePlaces[i-1].Add(gatePlaces[i]).Mul(0.5)
		for _, offset := range []vec{{-0.6, 0, -0.6}, {0.6, 0, -0.6}, {-0.6, 0, 0.6}, {0.6, 0, 0.6}, {0, 1.1, 0}} {
			crate := gpusim.DefaultBody(gpusim.Box{Size: vec{1, 1, 1}})
			crate.Name, crate.Mass = "crate", 8
			crate.Position = middle.Add(offset).Add(vec{0, groundHeight(middle.X(), middle.Z()) + 0.7, 0})
			defs = append(defs, crate)
		}
	}
	ids, err := world.AddBodies(defs)
	if err != nil {
		return nil, err
	}
	return ids[:len(gatePlaces)], nil
}
