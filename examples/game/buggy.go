package main

import (
	"math"

	"github.com/gpusim/gpusim"
)

var forward, up = vec{1, 0, 0}, vec{0, 1, 0}

const (
	wheelbase = 2.2
	fullLock  = 0.45 // rad
	topSpeed  = 14   // m/s
)

var (
	hull = gpusim.Box{Size: vec{3, 0.6, 1.3}}
	tyre = gpusim.Cylinder{Radius: 0.45, Height: 0.4}
)

// addBuggy adds a hull on four sprung and driven wheels, of which the first two steer.
func addBuggy(world *gpusim.World) (gpusim.BodyID, error) {
	parts := []gpusim.Part{{Shape: hull}}
	for _, place := range []vec{{wheelbase / 2, -0.1, -0.95}, {wheelbase / 2, -0.1, 0.95}, {-wheelbase / 2, -0.1, -0.95}, {-wheelbase / 2, -0.1, 0.95}} {
		part := gpusim.DefaultWheel(place, tyre.Radius, tyre.Height)
		wheel := part.Wheel
		wheel.Torque, wheel.TopSpeed, wheel.BrakeTorque, wheel.Friction = 260, topSpeed, 500, 2
		if place.X() > 0 {
			wheel.MaxSteer = fullLock
		}
		parts = append(parts, part)
	}
	shape, err := gpusim.NewCompound(parts)
	if err != nil {
		return gpusim.BodyID{}, err
	}
	body := gpusim.DefaultBody(shape)
	body.Name, body.Mass, body.Position, body.Layer, body.Watched = "buggy", 280, vec{0, 0.75, 0}, buggyLayer, true
	body.HasCenterOfMass, body.CenterOfMass = true, vec{0, -0.35, 0} // so that it does not roll over
	return world.AddBody(body)
}

// drive turns the steering at a limited rate, since keys are all or nothing. Controls that are set as they were wake nothing.
func (g *game) drive() error {
	const turnInStep = 0.08
	if g.isOnFoot() {
		return g.world.Drive(g.buggy, gpusim.Driving{Steering: g.score.steering, Brake: 1})
	}
	g.score.steering += min(max(g.held.steering-g.score.steering, -turnInStep), turnInStep)
	return g.world.Drive(g.buggy, gpusim.Driving{Throttle: g.held.throttle, Steering: g.score.steering})
}

// headingOf is the angle to the left of the X axis in which a direction points.
func headingOf(direction vec) float32 {
	return float32(math.Atan2(float64(-direction.Z()), float64(direction.X())))
}
