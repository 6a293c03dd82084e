package gpusim_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// ballOverGround makes a world with a ball of 1 kg whose centre is 2 m above the ground.
func ballOverGround() (*gpusim.World, gpusim.BodyID) {
	world, err := gpusim.NewWorld(cpuref.New(), gpusim.DefaultSettings())
	check(err)
	ground := gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{100, 1, 100}})
	ground.Type, ground.Position = gpusim.Static, mgl32.Vec3{0, -0.5, 0}
	ball := gpusim.DefaultBody(gpusim.Sphere{Radius: 0.5})
	ball.Position = mgl32.Vec3{0, 2, 0}
	ids, err := world.AddBodies([]gpusim.BodyDef{ground, ball})
	check(err)
	return world, ids[1]
}

// A ball falls for a second.
func Example() {
	world, err := gpusim.NewWorld(cpuref.New(), gpusim.DefaultSettings()) // or a back end from gpu.Open
	check(err)
	defer world.Close()

	def := gpusim.DefaultBody(gpusim.Sphere{Radius: 0.5})
	def.Position = mgl32.Vec3{0, 10, 0}
	ball, err := world.AddBody(def)
	check(err)
	for range 60 {
		check(world.Step())
	}
	state, err := world.Body(ball)
	check(err)
	fmt.Printf("at %.1f m, falling at %.2f m/s\n", state.Position.Y(), -state.Velocity.Y())
	// Output: at 5.1 m, falling at 9.81 m/s
}

// News of a kick at step 5 arrives at step 11.
func ExampleHistory_Replay() {
	world, ball := ballOverGround()
	defer world.Close()
	history, err := world.NewHistory(8)
	check(err)
	for range 11 {
		check(world.Step())
		check(history.Save())
	}

	check(history.Replay(5, func(step int) error {
		if step == 5 {
			return world.ApplyImpulse(ball, mgl32.Vec3{10, 0, 0})
		}
		return nil
	}))
	state, err := world.Body(ball)
	check(err)
	fmt.Printf("step %d, x = %.2f m\n", world.StepNumber(), state.Position.X())
	// Output: step 11, x = 1.00 m
}

func ExampleWorld_Events() {
	world, _ := ballOverGround()
	defer world.Close()
	// A resting ball gives 0.16 N·s a step, which this leaves out.
	check(world.SetEvents(gpusim.EventSettings{Enabled: true, MinImpulse: 3}))
	for range 60 {
		check(world.Step())
		events, err := world.Events()
		check(err)
		for _, e := range events {
			fmt.Println(e.Type, "of", e.A, "and", e.B)
		}
	}
	// Output:
	// begin of body 0.1 and body 1.1
	// contact of body 0.1 and body 1.1
}

func ExampleWorld_CastRay() {
	world, ball := ballOverGround()
	defer world.Close()
	ray := gpusim.Ray{Origin: mgl32.Vec3{0, 10, 0}, Direction: mgl32.Vec3{0, -1, 0}}
	hit, found, err := world.CastRay(ray)
	check(err)
	fmt.Printf("%v: the ball is %.1f m away\n", found && hit.Body == ball, hit.Distance)
	// Output: true: the ball is 7.5 m away
}

// Frames of 1/144 s drive steps of 1/60 s.
func ExampleDriver() {
	world, ball := ballOverGround()
	defer world.Close()
	check(world.SetVelocity(ball, mgl32.Vec3{1.44, 0, 0}))
	driver, err := gpusim.NewDriver(world, 5)
	check(err)
	for range 6 {
		frame, err := driver.Advance(1.0 / 144)
		check(err)
		pose, err := driver.Pose(ball)
		check(err)
		fmt.Printf("steps %d, alpha %.2f, x = %.3f m\n", frame.Steps, frame.Alpha, pose.Position.X())
	}
	// Output:
	// steps 0, alpha 0.42, x = 0.000 m
	// steps 0, alpha 0.83, x = 0.000 m
	// steps 1, alpha 0.25, x = 0.006 m
	// steps 0, alpha 0.67, x = 0.016 m
	// steps 1, alpha 0.08, x = 0.026 m
	// steps 0, alpha 0.50, x = 0.036 m
}
