package selftest

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

type vector = mgl32.Vec3

func cube(edge float32) gpusim.Box { return gpusim.Box{Size: vector{edge, edge, edge}} }

func body(shape gpusim.Shape, position vector) gpusim.BodyDef {
	def := gpusim.DefaultBody(shape)
	def.Position = position
	return def
}

func static(shape gpusim.Shape, position vector) gpusim.BodyDef {
	def := body(shape, position)
	def.Type = gpusim.Static
	return def
}

// thrown is a body that comes down fast and askew. Its index sets it apart from the others.
func thrown(shape gpusim.Shape, position vector, index int) gpusim.BodyDef {
	def, k := body(shape, position), float32(index)
	def.Rotation = mgl32.Quat{W: 0.8, V: vector{0.36, 0.48, 0}}
	def.Velocity, def.AngularVelocity = vector{0.5, -3, k / 8}, vector{k, -2, 1}
	def.Restitution, def.AngularDamping = float32(index%3)/4, 0.1
	return def
}

func (t Trial) build(world *gpusim.World) error {
	if _, err := world.AddBodies(pile()); err != nil || !t.everything {
		return err
	}
	return errors.Join(addShapes(world), addMechanism(world), addRobot(world), addCrowd(world), addWalker(world), addFields(world), addRollers(world),
		addBelt(world), addCart(world), addFunnel(world))
}

// pile has boxes and spheres that land on each other, a stack, and a pellet that a ball drives at a thin wall.
func pile() []gpusim.BodyDef {
	defs := []gpusim.BodyDef{static(gpusim.Box{Size: vector{40, 1, 40}}, vector{0, -0.5, 0})}
	for i := range 12 {
		var shape gpusim.Shape = gpusim.Box{Size: vector{0.8, 0.3, 0.5}}
		if i%4 == 0 {
			shape = gpusim.Sphere{Radius: 0.3}
		}
		defs = append(defs, thrown(shape, vector{float32(i%2) / 2, float32(i+1) / 2, float32(i%3) / 4}, i))
	}
	for i := range 8 { // only bodies with several lasting contacts are over-corrected
		def := body(gpusim.Box{Size: vector{1, 0.25, 0.75}}, vector{float32(i%3-64) / 16, float32(2*i+1) / 8, 4})
		def.Mass, def.Velocity = float32(1+i%3), vector{float32(i) / 64, 0, 0.01}
		defs = append(defs, def)
	}
	for i := range 8 { // with these posts, the obstacles need a tree
		defs = append(defs, static(cube(0.2), vector{float32(i%4) - 1.5, 0.1, float32(i/4*2) - 1}))
	}
	ball := body(gpusim.Sphere{Radius: 0.2}, vector{4, 2, 0})
	ball.Velocity, ball.Mass, ball.Restitution = vector{200, 0, 0}, 20, 0.5
	return append(defs, ball, body(cube(0.05), vector{5, 2, 0}), static(gpusim.Box{Size: vector{0.02, 4, 4}}, vector{6, 2, 0}))
}

// addShapes throws the other convex shapes on a mesh, through a sensor.
func addShapes(world *gpusim.World) error {
	hull, hullErr := gpusim.NewHull([]vector{{0.4, 0, 0}, {-0.3, 0.1, 0.3}, {-0.2, 0, -0.4}, {0, 0.5, 0}, {0.1, -0.3, 0.1}})
	hills, hillsErr := gpusim.NewHeightfield([][]float32{{0.3, 0.1, 0.2, 0.4}, {0.1, 0, 0.1, 0.2}, {0.2, 0.1, 0, 0.1}, {0.4, 0.2, 0.1, 0.3}}, 1)
	mat, matErr := gpusim.NewMesh([]vector{{-1, 0, -1}, {-1, 0, 2}, {2, 0.25, -1}}, [][3]uint32{{0, 1, 2}})
	if err := errors.Join(hullErr, hillsErr, matErr); err != nil {
		return err
	}
	mat, matErr = mat.WithMaterials([]gpusim.Material{{}, {Friction: 0.9, Restitution: 0.5}}, []uint32{1})
	if matErr != nil {
		return matErr
	}
	sensor := static(cube(1), vector{-8, 1.5, 0})
	sensor.Sensor = true
	defs := []gpusim.BodyDef{static(hills, vector{-8, 0.5, 0}), sensor, static(mat, vector{-14, 0.5, 0})}
	for i := range 3 {
		defs = append(defs, thrown(gpusim.Capsule{Height: 0.5, Radius: 0.2}, vector{-14, float32(2+i) / 2, float32(i) / 8}, 3*i))
	}
	for i, shape := range []gpusim.Shape{
		hull, gpusim.Capsule{Height: 0.4, Radius: 0.2, Tapered: true, RadiusTop: 0.15}, gpusim.Cylinder{Height: 0.4, Radius: 0.3},
		gpusim.Sphere{Radius: 0.2}, cube(0.4), hull,
	} {
		defs = append(defs, thrown(shape, vector{float32(i%2-16) / 2, (2.2 + float32(i)) / 2, 0}, i))
	}
	_, err := world.AddBodies(defs)
	return err
}

// addMechanism hangs a link with locked axes from an arm on a motor, and closes two loops between them.
func addMechanism(world *gpusim.World) error {
	rod := gpusim.Box{Size: vector{1, 0.1, 0.2}}
	link := body(rod, vector{1.5, 3, 8})
	link.Locks = gpusim.LockZ | gpusim.LockRotationY
	ids, err := world.AddBodies([]gpusim.BodyDef{body(rod, vector{0.5, 3, 8}), link})
	if err != nil {
		return err
	}
	hinge := gpusim.HingeJoint(ids[0], gpusim.BodyID{}, vector{0, 3, 8}, vector{0, 0, 1})
	hinge.Angular[0].Motor = gpusim.Motor{Mode: gpusim.MotorSpeed, Speed: 2, MaxForce: 15}
	knee := gpusim.BallJoint(ids[1], ids[0], vector{1, 3, 8})
	knee.Cone = gpusim.JointAxis{Mode: gpusim.AxisLimited, Max: 0.1}
	strut := gpusim.DistanceJoint(ids[1], ids[0], vector{1.5, 3.1, 8}, vector{0.5, 3.2, 8})
	strut.Distance.Stiffness = 50
	_, err = world.AddJoints([]gpusim.JointDef{hinge, knee, gpusim.BallJoint(ids[1], ids[0], vector{1, 3, 8.1}), strut})
	return err
}

// addRobot gears a wheel to the first hinge of a gimbal, which has passive parts and a given torque.
func addRobot(world *gpusim.World) error {
	ids, err := world.AddBodies([]gpusim.BodyDef{body(gpusim.Box{Size: vector{0.2, 0.1, 1}}, vector{0, 3, 12.5}), body(cube(0.3), vector{2, 3, 12})})
	if err != nil {
		return err
	}
	hip := gpusim.BallJoint(ids[0], gpusim.BodyID{}, vector{0, 3.1, 12})
	hip.Gimbal, hip.Angular[1] = true, gpusim.JointAxis{Mode: gpusim.AxisLimited, Min: -1, Max: 1}
	hip.Angular[0].Motor = gpusim.Motor{Mode: gpusim.MotorForce, MaxForce: 5}
	hip.Angular[2].Passive = gpusim.Passive{Armature: 0.01, Friction: 0.1, Stiffness: 2, Damping: 0.1, Rest: 0.5}
	wheel := gpusim.HingeJoint(ids[1], gpusim.BodyID{}, vector{2, 3, 12}, vector{0, 1, 0})
	wheel.Angular[0].Passive.Friction = 0.05
	joints, err := world.AddJoints([]gpusim.JointDef{hip, wheel})
	if err != nil {
		return err
	}
	leader, follower := gpusim.AxisID{Joint: joints[0], Axis: gpusim.AngularX}, gpusim.AxisID{Joint: joints[1], Axis: gpusim.AngularX}
	_, err = world.AddJoint(gpusim.GearJoint(ids[1], ids[0], gpusim.Gear{Follower: follower, Leader: leader, Ratio: -2}))
	return errors.Join(err, world.SetMotorForces([]gpusim.AxisID{leader}, []float32{3}))
}

// addCrowd loads a tray with more beads than one thread sums, and lets a ball wake a cube that has fallen asleep.
func addCrowd(world *gpusim.World) error {
	defs := []gpusim.BodyDef{
		body(gpusim.Box{Size: vector{5, 0.2, 5}}, vector{0, 0.1, -10}),
		body(cube(1), vector{10, 0.5, 10}), body(gpusim.Sphere{Radius: 0.2}, vector{10, 1.8, 10}),
	}
	defs[0].Mass = 50
	for i := range 72 {
		defs = append(defs, body(gpusim.Sphere{Radius: 0.1}, vector{float32(i%9-4) / 2, 0.3, float32(i/9-24) / 2}))
	}
	_, err := world.AddBodies(defs)
	return err
}

// addRollers has a ball strike a row of two, and one with its mass off centre roll against rolling friction.
func addRollers(world *gpusim.World) error {
	defs := []gpusim.BodyDef{static(gpusim.Box{Size: vector{4, 0.2, 4}}, vector{-12, 0.1, 12})}
	for i := range 4 {
		defs = append(defs, body(gpusim.Sphere{Radius: 0.2}, vector{float32(13*i-400) / 32, 0.4, 12}))
	}
	for i := range defs {
		defs[i].Restitution, defs[i].RollingFriction, defs[i].SpinningFriction = 0.75, 0.05, 0.02
	}
	defs[1].Velocity = vector{2, 0, 0.125}
	defs[4].Position[2], defs[4].AngularVelocity = 13, vector{1, 2, 3}
	defs[4].HasCenterOfMass, defs[4].CenterOfMass = true, vector{0.05, 0, 0}
	_, err := world.AddBodies(defs)
	return err
}

// addBelt drops a cube on a one-way conveyor, and throws another up through it.
func addBelt(world *gpusim.World) error {
	belt, rising := static(gpusim.Box{Size: vector{4, 0.1, 2}}, vector{-12, 1, -12}), body(cube(0.4), vector{-13, 0.6, -12})
	belt.SurfaceVelocity, belt.OneWay, rising.Velocity = vector{1, 0, 0.25}, vector{0, 1, 0}, vector{0, 4, 0}
	_, err := world.AddBodies([]gpusim.BodyDef{belt, rising, body(cube(0.4), vector{-12, 1.25, -12})})
	return err
}

// addFunnel drops a concave mesh on the ground and on a peg, with a ball in it.
func addFunnel(world *gpusim.World) error {
	funnel, err := gpusim.NewMesh([]vector{{}, {0.5, 0.5, 0}, {-0.25, 0.5, 0.5}, {-0.25, 0.5, -0.5}}, [][3]uint32{{0, 1, 2}, {0, 2, 3}, {0, 3, 1}})
	if err == nil {
		funnel, err = funnel.AsConcave()
	}
	if err == nil {
		_, err = world.AddBodies([]gpusim.BodyDef{
			body(funnel, vector{12, 0.01, -12}), body(gpusim.Sphere{Radius: 0.1}, vector{12, 0.25, -12}), static(cube(0.125), vector{12.125, 0.125, -11.75}),
		})
	}
	return err
}

// addWalker sends a character up a step, and into a crate.
func addWalker(world *gpusim.World) error {
	walker := gpusim.DefaultCharacter(gpusim.Capsule{Radius: 0.25, Height: 1})
	walker.Position = vector{12, 0.75, -4}
	ids, err := world.AddBodies([]gpusim.BodyDef{walker, static(gpusim.Box{Size: vector{3, 0.25, 2}}, vector{14, 0.125, -4}), body(cube(0.5), vector{13.5, 0.5, -4})})
	if err != nil {
		return err
	}
	return world.Walk(ids[0], vector{3, 0, 0.25})
}

// addCart drives a cart of three wheels off a loose board and a mesh, onto a hull.
func addCart(world *gpusim.World) error {
	parts := []gpusim.Part{{Shape: gpusim.Box{Size: vector{1.5, 0.125, 0.75}}}}
	for i, place := range []vector{{0.75, 0, 0}, {-0.5, 0, -0.5}, {-0.5, 0, 0.5}} {
		wheel := gpusim.DefaultWheel(place, 0.25, 0.125)
		wheel.Wheel.MaxSteer, wheel.Wheel.Torque, wheel.Wheel.TopSpeed, wheel.Wheel.BrakeTorque = float32(1-min(i, 1))/2, float32(8*i), 10, 4
		parts = append(parts, wheel)
	}
	shape, shapeErr := gpusim.NewCompound(parts)
	mat, matErr := gpusim.NewHeightfield([][]float32{{0.06, 0.03, 0.01}, {0.05, 0.07, 0.02}}, 0.5)
	bump, bumpErr := gpusim.NewHull([]vector{{-0.5, 0, -1}, {-0.5, 0, 1}, {0.5, 0, -1}, {0.5, 0, 1}, {0, 0.0625, 0}})
	if err := errors.Join(shapeErr, matErr, bumpErr); err != nil {
		return err
	}
	cart := body(shape, vector{12, 0.375, -12})
	cart.Mass, cart.Velocity = 12, vector{2, 0, 0}
	ids, err := world.AddBodies([]gpusim.BodyDef{
		cart, body(gpusim.Box{Size: vector{1, 0.0625, 0.5}}, vector{11.75, 0.03125, -12.5}), static(mat, vector{11.75, 0, -11.5}), static(bump, vector{13.5, 0, -12}),
	})
	if err != nil {
		return err
	}
	return world.Drive(ids[0], gpusim.Driving{Throttle: 0.75, Steering: 0.25, Brake: 0.125})
}

// addFields floods the hills, and sets a wind and a pull on what is thrown on them.
func addFields(world *gpusim.World) error {
	low, high := vector{-16, 0.5, -2}, vector{-6, 5, 2}
	return world.SetFields(
		gpusim.ForceField{Kind: gpusim.Fluid, Level: 1.5, Density: 5, Drag: 0.5, HasRegion: true, Min: low, Max: high},
		gpusim.ForceField{Kind: gpusim.Wind, Velocity: vector{1, 0, 2}, Density: 1.2, HasRegion: true, Min: low, Max: high},
		gpusim.ForceField{Kind: gpusim.Radial, Center: vector{-8, 0, 0}, Radius: 3, Force: -5},
	)
}
