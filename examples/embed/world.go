//go:build cgo && !darwin && !egl

package main

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

const cubes = 125

// newWorld adds the cubes first, so that they take the first slots of the pose buffer.
func newWorld(backend gpusim.Backend) (*gpusim.World, error) {
	var bodies []gpusim.BodyDef
	for i := range cubes {
		cube := gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{1, 1, 1}})
		cube.Position = mgl32.Vec3{float32(i%5 - 2), float32(i/25 + 3), float32(i/5%5 - 2)}.Mul(1.8)
		cube.AngularVelocity = mgl32.Vec3{float32(i % 3), 1, float32(i % 4)}
		bodies = append(bodies, cube)
	}
	ground := gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{100, 1, 100}})
	ground.Type, ground.Position = gpusim.Static, mgl32.Vec3{0, -0.5, 0}

	world, err := gpusim.NewWorld(backend, gpusim.DefaultSettings())
	if err != nil {
		return nil, err
	}
	if _, err := world.AddBodies(append(bodies, ground)); err != nil {
		return nil, errors.Join(err, world.Close())
	}
	return world, nil
}

func advance(world *gpusim.World, clock *gpusim.Clock, seconds float64) error {
	frame, err := clock.Advance(seconds)
	for i := 0; i < frame.Steps && err == nil; i++ {
		err = world.Step()
	}
	return err
}
