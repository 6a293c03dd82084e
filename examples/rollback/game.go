package main

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

const players = 2

// stick is a player's input: -1, 0 or 1 along X and Z.
type stick struct{ x, z int }

// game has a ball for each player, and a wall of crates between them.
type game struct {
	world *gpusim.World
	balls []gpusim.BodyID
}

func newGame(backend gpusim.Backend) (game, error) {
	var defs []gpusim.BodyDef
	for player := range players {
		ball := gpusim.DefaultBody(gpusim.Sphere{Radius: 0.5})
		ball.Position, ball.Mass = mgl32.Vec3{0, 0.5, float32(4*player - 2)}, 10
		defs = append(defs, ball)
	}
	for i := range 21 {
		crate := gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{1, 1, 1}})
		crate.Position = mgl32.Vec3{float32(i%7 - 3), float32(i/7) + 0.5, 0}
		defs = append(defs, crate)
	}
	ground := gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{200, 2, 200}})
	ground.Type, ground.Position = gpusim.Static, mgl32.Vec3{0, -1, 0}

	world, err := gpusim.NewWorld(backend, gpusim.DefaultSettings())
	if err != nil {
		return game{}, err
	}
	ids, err := world.AddBodies(append(defs, ground))
	if err != nil {
		return game{}, errors.Join(err, world.Close())
	}
	return game{world, ids[:players]}, nil
}

// push gives the world one step's inputs, in the same order on every peer.
func (g game) push(sticks [players]stick) error {
	const force = 150
	for player, s := range sticks {
		if err := g.world.ApplyForce(g.balls[player], mgl32.Vec3{float32(force * s.x), 0, float32(force * s.z)}); err != nil {
			return err
		}
	}
	return nil
}
