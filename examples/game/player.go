package main

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

const (
	walkSpeed, jumpSpeed = 5, 4.5 // m/s
	turnSpeed            = 2.5    // rad/s
	doorReach            = 3      // m from the buggy's middle
)

var figure = gpusim.Capsule{Radius: 0.3, Height: 1.1}

// The player is a character while on foot, and has no body in the buggy.
func (g *game) isOnFoot() bool { return g.score.walker != gpusim.BodyID{} }

func (g *game) facing() mgl32.Quat { return mgl32.QuatRotate(g.score.heading, up) }

func (g *game) addWalker(place vec) (err error) {
	def := gpusim.DefaultCharacter(figure)
	def.Name, def.Position, def.Layer = "player", place, playerLayer
	g.score.walker, err = g.world.AddBody(def)
	return err
}

func (g *game) walk() error {
	g.score.heading += g.held.steering * turnSpeed * g.world.Settings().Timestep
	err := g.world.Walk(g.score.walker, g.facing().Rotate(forward).Mul(walkSpeed*g.held.throttle))
	if g.held.fire {
		err = errors.Join(err, g.world.Jump(g.score.walker, jumpSpeed))
	}
	return err
}

// getIn does nothing unless the buggy is within reach.
func (g *game) getIn() error {
	states, err := g.world.Bodies([]gpusim.BodyID{g.score.walker, g.buggy})
	if err != nil || states[0].Position.Sub(states[1].Position).Len() > doorReach {
		return err
	}
	walker := g.score.walker
	g.score.walker = gpusim.BodyID{}
	return g.world.RemoveBody(walker)
}

// getOut takes the first of the buggy's two sides and its top that has room.
func (g *game) getOut() error {
	buggy, err := g.world.Body(g.buggy)
	if err != nil {
		return err
	}
	side := buggy.Rotation.Rotate(vec{0, 0, 1.8})
	for _, offset := range []vec{side.Mul(-1), side, up} {
		place := buggy.Position.Add(offset).Add(up.Mul(0.7))
		if inTheWay, err := g.world.Overlaps(gpusim.Region{Shape: figure, Position: place}); err != nil {
			return err
		} else if len(inTheWay) == 0 {
			g.score.heading = headingOf(buggy.Rotation.Rotate(forward))
			return g.addWalker(place)
		}
	}
	return nil
}

// useDoor acts as the key goes down.
func (g *game) useDoor() error {
	pressed := g.held.door && !g.score.doorWasHeld
	switch g.score.doorWasHeld = g.held.door; {
	case !pressed:
		return nil
	case g.isOnFoot():
		return g.getIn()
	}
	return g.getOut()
}

// playerPose is where to draw the player, who sits low in the buggy.
func (g *game) playerPose() (gpusim.Pose, error) {
	if g.isOnFoot() {
		pose, err := g.driver.Pose(g.score.walker)
		pose.Rotation = g.facing()
		return pose, err
	}
	pose, err := g.driver.Pose(g.buggy)
	pose.Position = pose.Position.Add(pose.Rotation.Rotate(vec{-0.3, 0.5, 0}))
	return pose, err
}
