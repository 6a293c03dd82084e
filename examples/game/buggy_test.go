package main

import (
	"math"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
)

func TestTheBuggySteersAsWellAtTopSpeedAsAtWalkingPace(t *testing.T) {
	const steering = 0.2
	radius := wheelbase / (steering * math.Tan(fullLock))
	for _, throttle := range []float32{0.1, 1} {
		world, err := gpusim.NewWorld(cpuref.New(), gpusim.DefaultSettings())
		check(t, err)
		t.Cleanup(func() { check(t, world.Close()) })
		ground := gpusim.DefaultBody(gpusim.Box{Size: vec{1000, 1, 1000}})
		ground.Type, ground.Position, ground.Friction = gpusim.Static, vec{0, -0.5, 0}, 1
		_, err = world.AddBody(ground)
		check(t, err)
		buggy, err := addBuggy(world)
		check(t, err)
		for _, turn := range []float32{0, steering} {
			check(t, world.Drive(buggy, gpusim.Driving{Throttle: throttle, Steering: turn}))
			check(t, world.Submit(480))
		}
		state, err := world.Body(buggy)
		check(t, err)
		speed, got := state.Velocity.Len(), float64(state.Velocity.Len()/state.AngularVelocity.Y())
		t.Logf("at %.3g m/s the circle's radius is %.3g m", speed, got)
		if speed < 0.8*throttle*topSpeed || math.Abs(got/radius-1) > 0.05 {
			t.Errorf("want nearly %g m/s, and %.3g m", throttle*topSpeed, radius)
		}
	}
}
