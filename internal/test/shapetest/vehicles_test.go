package shapetest

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/gpusim/gpusim"
)

// A car of scale 1, whose tyres have a friction of 1 on a road.
const (
	carMass, wheelbase, track = 1200, 2.6, 1.6
	wheelRadius, wheelTravel  = 0.32, 0.24
	maxSteer, topSpeed        = 0.6, 40
	earth                     = 9.81
)

// build is a size of car. Its speeds go by the root of its scale, so that it drives as the others do.
type build struct {
	name        string
	scale, mass float64
}

var (
	saloon = build{"saloon", 1, carMass}
	builds = []build{saloon, {"toy", 0.01, carMass * 1e-6}, {"lorry", 2, 100 * carMass}}
)

func (b build) pace() float64 { return math.Sqrt(b.scale) }

// steps is as many as a saloon takes for the same, and no fewer than a second has.
func (b build) steps(seconds float64) int { return max(int(seconds*b.pace()*second), second) }

func eachBuild(t *testing.T, test func(*testing.T, build)) {
	for _, b := range builds {
		t.Run(b.name, func(t *testing.T) { test(t, b) })
	}
}

// car stands at its ride height, with its weight evenly on four wheels that drive and brake with up to twice that.
func (b build) car(adjust ...func(*gpusim.Wheel)) body {
	parts := []gpusim.Part{{Shape: gpusim.Box{Size: narrow(vec{4, 0.4, 1.3}.Mul(b.scale))}}}
	for _, place := range []vec{{1, 0, -1}, {1, 0, 1}, {-1, 0, -1}, {-1, 0, 1}} {
		part := gpusim.DefaultWheel(narrow(vec{place[0] * wheelbase / 2, 0, place[2] * track / 2}.Mul(b.scale)), float32(wheelRadius*b.scale), float32(0.2*b.scale))
		w, weight := part.Wheel, float32(b.mass*earth/4*wheelRadius*b.scale)
		w.Torque, w.BrakeTorque, w.TopSpeed, w.RollingResistance = 2*weight, 2*weight, float32(topSpeed*b.pace()), 0
		if w.HandbrakeTorque = 2 * weight; place[0] > 0 {
			w.MaxSteer, w.HandbrakeTorque = maxSteer, 0
		}
		for _, change := range adjust {
			change(w)
		}
		parts = append(parts, part)
	}
	car := dynamic(sure(gpusim.NewCompound(parts))).at(up.Mul((wheelRadius + wheelTravel/2) * b.scale))
	car.Mass = float32(b.mass)
	return car
}

func freewheeling(w *gpusim.Wheel) { w.Torque = 0 }

type driver struct {
	world
	id gpusim.BodyID
}

func driverAmong(t *testing.T, car body, bodies ...body) driver {
	w := worldOn(t, cpu(), bodies...)
	return driver{w, w.add(car)}
}

func (d driver) drive(controls gpusim.Driving) { must(d.T, d.Drive(d.id, controls)) }
func (d driver) wheels() []gpusim.WheelState   { return sure(d.Wheels(d.id)) }
func (d driver) place() vec                    { return widen(d.state(d.id).Position) }
func (d driver) speed() float64                { return float64(d.state(d.id).Velocity.Len()) }

var road = floor.rough(1)

// roads have their tops at y = 0.
func roads(scale float64) map[string]body {
	size := float32(40 * scale)
	return map[string]body{
		"plane": road, "heightfield": static(flatField(81, size/80)).rough(1),
		"box":      block(vec{-20, -1, -20}.Mul(scale), vec{20, 0, 20}.Mul(scale), false).rough(1),
		"mesh":     block(vec{-20, -1, -20}.Mul(scale), vec{20, 0, 20}.Mul(scale), true).rough(1),
		"cylinder": static(gpusim.Cylinder{Radius: size / 2, Height: size / 20}).at(up.Mul(-scale)).rough(1),
		"hull":     static(sure(gpusim.NewHull(boxMesh(size, size/20, size).Vertices()))).at(up.Mul(-scale)).rough(1),
	}
}

func TestACarSagsByItsWeightOverItsStiffness(t *testing.T) {
	eachBuild(t, func(t *testing.T, b build) {
		for name, ground := range roads(b.scale) {
			for stiffness, share := range map[float64]float64{0: 0.5, b.mass * earth / (wheelTravel * b.scale): 0.25} {
				d := driverAmong(t, b.car(func(w *gpusim.Wheel) { w.Stiffness = float32(stiffness) }).at(vec{0.1, 0.8, 0.3}.Mul(b.scale)), ground)
				d.Run(b.steps(4))
				near(t, name+": the height", d.place()[1]/b.scale, wheelRadius+wheelTravel*(1-share), 0.001)
				below(t, name+": the speed", d.speed()/b.pace(), 0.002)
				for _, w := range d.wheels() {
					near(t, name+": the compression", float64(w.Compression)/b.scale, wheelTravel*share, 0.001)
					near(t, name+": the load", float64(w.Load)/(b.mass*earth), 0.25, 0.001)
					near(t, name+": the hub's height", (d.place()[1]+float64(w.Pose.Position.Y()))/b.scale, wheelRadius, 0.001)
					if w.Ground != d.BodyIDs()[0] || w.Normal.Y() < 0.9999 {
						t.Errorf("%s: a wheel stands on %v, with the normal %v", name, w.Ground, w.Normal)
					}
				}
			}
		}
	})
}

func TestACarBouncesAtTheFrequencyOfItsSprings(t *testing.T) {
	const damping = 0.1
	d := driverAmong(t, saloon.car(func(w *gpusim.Wheel) { w.DampingRatio = damping }).moving(vec{0, -0.5, 0}), road)
	var crossings []float64
	last := -0.5
	d.Run(2*second, func() {
		now := float64(d.state(d.id).Velocity.Y())
		if now*last < 0 {
			crossings = append(crossings, (float64(d.StepNumber())-now/(now-last))/second)
		}
		last = now
	})
	want := 2 * math.Pi / math.Sqrt(2*earth/wheelTravel*(1-damping*damping))
	near(t, "the period", (crossings[2]-crossings[0])/want, 1, 0.03)
}

func TestACarTurnsInTheCircleOfItsSteering(t *testing.T) {
	eachBuild(t, func(t *testing.T, b build) {
		for _, c := range []struct{ throttle, steering float64 }{{0.03, 1}, {-0.05, -0.5}, {0.25, 0.15}, {0.75, -0.015}} {
			d := driverAmong(t, b.car().moving(vec{c.throttle * topSpeed * b.pace(), 0, 0}), road)
			d.drive(gpusim.Driving{Throttle: float32(c.throttle), Steering: float32(c.steering)})
			d.Run(b.steps(10))
			// The middle of the car is half a wheelbase ahead of the axle that the circle's centre is level with.
			want := math.Hypot(wheelbase/(c.steering*math.Tan(maxSteer)), wheelbase/2) * math.Copysign(b.scale, c.steering*c.throttle)
			near(t, fmt.Sprintf("%v: the radius", c), d.speed()/float64(d.state(d.id).AngularVelocity.Y())/want, 1, 0.04)
			rims := sumOf(d.wheels(), func(w gpusim.WheelState) float32 { return w.Spin }) / 4 * wheelRadius * b.scale
			near(t, fmt.Sprintf("%v: the rims' speed", c), rims/(c.throttle*topSpeed*b.pace()), 1, 0.1)
			left, right := float64(d.wheels()[0].Steer), float64(d.wheels()[1].Steer)
			near(t, "Ackermann's condition", 1/math.Tan(right)-1/math.Tan(left), track/wheelbase, 0.001)
		}
	})
}

func TestACarBrakesWithinTheDistanceOfItsBrakesOrOfItsGrip(t *testing.T) {
	eachBuild(t, func(t *testing.T, b build) {
		for _, c := range []struct{ brake, friction, slowing float64 }{
			{0.2, 1, 0.4 * 32 / 33}, // the wheels' inertia counts too
			{1, 1, 1}, {1, 0.09, 0.3},
		} {
			speed := 30 * b.pace()
			d := driverAmong(t, b.car(freewheeling).moving(vec{speed, 0, 0}), road.rough(float32(c.friction)))
			d.drive(gpusim.Driving{Brake: float32(c.brake)})
			d.Run(b.steps(14))
			near(t, fmt.Sprintf("%v: the distance", c), d.place()[0]/(speed*speed/(2*c.slowing*earth)), 1, 0.03)
			below(t, "the way aside", math.Abs(d.place()[2]/d.place()[0]), 0.01)
			below(t, "the speed", d.speed()/b.pace(), 0.002)
		}
	})
}

func TestATyreSlipsInProportionToItsForceAndSpinsBeyondItsGrip(t *testing.T) {
	for throttle, want := range map[float32]float64{0.2: 0.4 * 32 / 33, 1: 1} {
		d := driverAmong(t, saloon.car(func(w *gpusim.Wheel) { w.TopSpeed = 0 }), road)
		d.drive(gpusim.Driving{Throttle: throttle})
		d.Run(2 * second)
		near(t, "the acceleration", d.speed()/(2*earth*want), 1, 0.03)
		for _, w := range d.wheels() {
			slip := float64(-w.Slip.X() / (w.Spin * wheelRadius))
			if near(t, "the grip", float64(w.Grip.X()/w.Load), min(slip/0.1, 1), 0.02); (slip > 0.5) != (throttle == 1) {
				t.Errorf("at a throttle of %g the slip is %g", throttle, slip)
			}
		}
	}
}

func TestACarStandsOnASlopeOnlyWithItsBrakesOn(t *testing.T) {
	const angle = 0.35
	eachBuild(t, func(t *testing.T, b build) {
		for _, heading := range []float64{0, 1, math.Pi / 2, math.Pi} {
			for _, held := range []gpusim.Driving{{Brake: 1}, {Handbrake: 1}} {
				tilt, car := mgl64.QuatRotate(angle, vec{0, 0, 1}), b.car(freewheeling)
				car = car.at(tilt.Rotate(widen(car.Position))).turned(tilt.Mul(mgl64.QuatRotate(heading, up)))
				d := driverAmong(t, car, road.turned(tilt))
				d.drive(held)
				d.Run(b.steps(5))
				settled := d.place()
				below(t, "the slip while it settles", settled.Sub(widen(car.Position)).Len()/b.scale, 0.15)
				d.Run(10 * second)
				below(t, fmt.Sprintf("%+v, %g: the creep", held, heading), d.place().Sub(settled).Len()/b.scale, 0.001)
				if d.drive(gpusim.Driving{}); heading == 0 {
					d.Run(second)
					near(t, "the speed without brakes", d.speed()/(earth*math.Sin(angle)*32/33), 1, 0.02)
				}
			}
		}
	})
}

func TestABrakedCarHoldsALoadThatHangsFromIt(t *testing.T) {
	d := driverAmong(t, saloon.car(), block(vec{-9, -1, -9}, vec{3, 0, 9}, false).rough(1))
	load := dynamic(gpusim.Sphere{Radius: 0.3}).at(vec{6, -1, 0})
	load.Mass = 100
	weight := d.add(load)
	sure(d.AddJoints([]gpusim.JointDef{
		gpusim.DistanceJoint(weight, d.id, mgl32.Vec3{6, -1, 0}, mgl32.Vec3{0, 0.44, 0}), gpusim.DistanceJoint(weight, gpusim.BodyID{}, mgl32.Vec3{6, -1, 0}, mgl32.Vec3{12, 0.44, 0}),
	}))
	d.drive(gpusim.Driving{Brake: 1})
	d.Run(5 * second)
	settled := d.place()
	d.Run(10 * second)
	below(t, "the creep", d.place().Sub(settled).Len(), 0.001)
	near(t, "the pull on the tyres", sumOf(d.wheels(), func(w gpusim.WheelState) float32 { return -w.Grip.X() })/(100*earth/2*6/1.44), 1, 0.1)
}

func sumOf(wheels []gpusim.WheelState, value func(gpusim.WheelState) float32) (sum float64) {
	for _, w := range wheels {
		sum += float64(value(w))
	}
	return sum
}

func TestADynamicGroundGetsTheReaction(t *testing.T) {
	for _, mass := range []float64{300, 30_000} {
		deck := dynamic(gpusim.Box{Size: mgl32.Vec3{30, 0.4, 4}}).at(vec{0, -0.2, 0}).rough(1)
		deck.Mass, deck.FrictionCombine = float32(mass), gpusim.CombineGeometric
		d := driverAmong(t, saloon.car(), deck, floor.at(vec{0, -0.4, 0}).rough(0))
		braked := d.add(saloon.car().at(vec{-6, 0.44, 0}))
		must(t, d.Drive(braked, gpusim.Driving{Brake: 1}))
		d.drive(gpusim.Driving{Throttle: 0.1})
		d.Run(2 * second)
		speedOf := func(id gpusim.BodyID) float64 { return float64(d.state(id).Velocity.X()) }
		raft := d.BodyIDs()[0]
		near(t, "the momentum", (mass*speedOf(raft)+carMass*speedOf(braked))/(carMass*speedOf(d.id)), -1, 0.001)
		near(t, "the braked car against the deck", speedOf(braked)-speedOf(raft), 0, 0.05)
		load := 0.0
		for _, c := range sure(d.Contacts(raft))[0] {
			load += float64(c.NormalImpulse) * second
		}
		near(t, "the load on the floor", load/((mass+2*carMass)*earth), 1, 0.01)
	}
}

func TestACarRestsOnLooseBoardsOfAnyWeight(t *testing.T) {
	eachBuild(t, func(t *testing.T, b build) {
		for _, share := range []float64{0.001, 0.02, 0.3, 10} {
			board := dynamic(gpusim.Box{Size: narrow(vec{4, 0.2, 3}.Mul(b.scale))}).at(vec{0, -0.1 * b.scale, 0}).rough(1)
			board.Mass = float32(share * b.mass)
			d := driverAmong(t, b.car().moving(vec{0.5, -0.5, 0.2}.Mul(b.pace())), board, road.at(vec{0, -0.2 * b.scale, 0}))
			d.drive(gpusim.Driving{Brake: 1})
			d.Run(10 * second)
			fastest := 0.0
			d.Run(second, func() { fastest = max(fastest, d.speed()) })
			below(t, fmt.Sprint(share, ": the speed"), fastest/b.pace(), 0.01)
			near(t, fmt.Sprint(share, ": the compression"), float64(d.wheels()[0].Compression)/b.scale, wheelTravel/2, 0.005)
		}
	})
}

func TestACarCrossesAHangingBridge(t *testing.T) {
	d := driverAmong(t, saloon.car().at(vec{-4, 0.44, 0}), block(vec{-9, -1, -3}, vec{-0.05, 0, 3}, false).rough(1), block(vec{12.05, -1, -3}, vec{90, 0, 3}, false).rough(1))
	var last gpusim.BodyID
	for k := range 12 {
		plank := dynamic(gpusim.Box{Size: mgl32.Vec3{0.95, 0.1, 3}}).at(vec{float64(k) + 0.5, -0.05, 0}).rough(1)
		plank.Mass = 60
		id := d.add(plank)
		sure(d.AddJoint(gpusim.HingeJoint(id, last, mgl32.Vec3{float32(k), -0.05, 0}, mgl32.Vec3{0, 0, 1})))
		last = id
	}
	sure(d.AddJoint(gpusim.HingeJoint(last, gpusim.BodyID{}, mgl32.Vec3{12, -0.05, 0}, mgl32.Vec3{0, 0, 1})))
	d.drive(gpusim.Driving{Throttle: 0.1})
	d.Run(4 * second)
	d.drive(gpusim.Driving{Brake: 1})
	d.Run(8 * second)
	near(t, "where it stops", d.place()[0], 6, 3)
	below(t, "the speed there", d.speed(), 0.02)
	d.drive(gpusim.Driving{Throttle: 0.2})
	d.Run(6 * second)
	below(t, "the way left", 20-d.place()[0], 0)
	near(t, "the height", d.place()[1], 0.44, 0.01)
}

func TestABrakedCarRidesAMovingPlatform(t *testing.T) {
	d := driverAmong(t, saloon.car().at(vec{5, 0.44, 0}), kinematic(roads(1)["cylinder"]).moving(vec{0, 0.5, 0}).spinning(vec{0, 0.3, 0}))
	d.drive(gpusim.Driving{Brake: 1})
	onPlatform := func() vec {
		platform := d.state(d.BodyIDs()[0])
		return widenQuat(platform.Rotation).Inverse().Rotate(d.place().Sub(widen(platform.Position)))
	}
	d.Run(3 * second)
	settled := onPlatform()
	d.Run(10 * second)
	below(t, "the creep", onPlatform().Sub(settled).Len(), 0.005)
}

// A circle of radius r, whose centre is x before an edge, rests √(r² − x²) above that.
func TestAWheelRollsOverTheEdgeOfAKerb(t *testing.T) {
	boxesAndMeshes(t, func(t *testing.T, asMesh bool) {
		const height = 0.1
		d := driverAmong(t, saloon.car(), road, block(vec{2, -1, -9}, vec{90, height, 9}, asMesh).rough(1))
		d.drive(gpusim.Driving{Throttle: 0.15})
		onEdge := 0
		d.Run(3*second, func() {
			car, w := d.state(d.id), d.wheels()[0]
			hub := widen(car.Position.Add(car.Rotation.Rotate(w.Pose.Position)))
			if before := 2 - hub[0]; before > 0 && before < 0.18 {
				near(t, "the hub's height", hub[1], height+math.Sqrt(wheelRadius*wheelRadius-before*before), 0.01)
				onEdge++
			}
		})
		below(t, "the lack of steps on the edge", 3-float64(onEdge), 0)
		near(t, "the height beyond", d.place()[1], 0.44+height, 0.01)
	})
}

func TestACarThatIsDroppedLandsOnItsWheelsColliders(t *testing.T) {
	eachBuild(t, func(t *testing.T, b build) {
		d := driverAmong(t, b.car().at(up.Mul(20*b.scale)), roads(b.scale)["mesh"])
		lowest, landed, highest := math.Inf(1), false, 0.0
		d.Run(b.steps(8), func() {
			y := d.place()[1] / b.scale
			if lowest, landed = min(lowest, y), landed || y < 0.5; landed {
				highest = max(highest, y)
			}
		})
		near(t, "the lowest", lowest, wheelRadius, 0.1)
		below(t, "the rebound", highest, 1)
		near(t, "the height at rest", d.place()[1]/b.scale, 0.44, 0.002)
	})
}

func TestWheelsFeelATrianglesMaterialAndPassWhatTheyIgnore(t *testing.T) {
	mesh := boxMesh(400, 2, 400)
	icy := sure(mesh.WithMaterials([]gpusim.Material{{Friction: 0.1, FrictionCombine: gpusim.CombineMinimum}}, make([]uint32, len(mesh.Triangles()))))
	hump := block(vec{-50, 0, -9}, vec{50, 0.1, 9}, false)
	sensor, masked := hump, hump
	sensor.Sensor, masked.Mask = true, 2
	d := driverAmong(t, saloon.car().moving(vec{10, 0, 0}), hump, sensor, masked, static(icy).at(vec{0, -1, 0}))
	sure(d.AddJoint(gpusim.FilterJoint(d.id, d.BodyIDs()[0])))
	d.drive(gpusim.Driving{Brake: 1})
	d.Run(2 * second)
	near(t, "the speed", d.speed(), 10-2*0.1*earth, 0.02)
	near(t, "the height", d.place()[1], 0.44, 0.002)
}

func TestWheelsRideAConveyorAndPassTheBackOfAOneWayShape(t *testing.T) {
	belt, trap := road, block(vec{-9, 0, -9}, vec{9, 0.1, 9}, false)
	belt.SurfaceVelocity, trap.OneWay = mgl32.Vec3{0.01, 0, 0.02}, mgl32.Vec3{0, -1, 0}
	d := driverAmong(t, saloon.car(), belt, trap)
	must(t, d.SetSleep(true))
	d.drive(gpusim.Driving{Brake: 1})
	d.Run(10 * second)
	below(t, "the miss", d.place().Sub(vec{0.1, 0.44, 0.2}).Len(), 0.003)
}

func TestADisabledCarKeepsItsWheelsStates(t *testing.T) {
	d := driverAmong(t, saloon.car().moving(vec{5, 0, 0}), road)
	d.drive(gpusim.Driving{Throttle: 0.2})
	d.Run(10)
	want := d.wheels()
	d.Change(d.id, func(p *gpusim.Properties) { p.Disabled = true })
	d.drive(gpusim.Driving{Brake: 1})
	d.Run(10)
	must(t, new(gpusim.Snapshot).UnmarshalBinary(sure(sure(d.Save()).MarshalBinary())))
	if got := d.wheels(); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestACarSleepsWithItsGroundUntilEitherIsDisturbed(t *testing.T) {
	board := dynamic(gpusim.Box{Size: mgl32.Vec3{6, 0.2, 3}}).at(vec{0, -0.1, 0})
	board.Mass = 500
	for name, disturb := range map[string]func(driver) error{
		"nothing":  func(d driver) error { return d.Drive(d.id, gpusim.Driving{Brake: 1}) },
		"throttle": func(d driver) error { return d.Drive(d.id, gpusim.Driving{Throttle: 0.0005}) },
		"kick":     func(d driver) error { return d.ApplyImpulse(d.BodyIDs()[0], mgl32.Vec3{9000, 0, 0}) },
		"removal":  func(d driver) error { return d.RemoveBody(d.BodyIDs()[1]) },
	} {
		d := driverAmong(t, saloon.car(), board, road.at(vec{0, -0.2, 0}))
		must(t, d.SetSleep(true))
		d.drive(gpusim.Driving{Brake: 1})
		if d.Run(3 * second); d.Stats().Awake != 0 {
			t.Fatalf("%d bodies are awake", d.Stats().Awake)
		}
		must(t, disturb(d))
		steps := map[bool]int{true: 3 * second, false: 1}[name == "throttle"]
		if d.Run(steps); (d.Stats().Awake == 2) == (name == "nothing") {
			t.Errorf("after %s, %d bodies are awake", name, d.Stats().Awake)
		}
	}
}

func TestWheelsKeepTheirStatesWhileOthersComeAndGo(t *testing.T) {
	d := driverAmong(t, saloon.car().at(vec{0, 0.44, 9}), road)
	earlier := d.id
	d.id = d.add(saloon.car())
	d.drive(gpusim.Driving{Throttle: 0.2, Steering: 0.1})
	d.Run(second)
	want := d.wheels()
	must(t, d.RemoveBody(earlier))
	d.add(saloon.car().at(vec{0, 0.44, -9}))
	if got := d.wheels(); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	must(t, d.RemovePart(d.id, 1))
	if want[3].Part = 1; d.wheels()[0].Spin != want[3].Spin || len(d.wheels()) != 3 {
		t.Errorf("got %+v first of %d, want %+v", d.wheels()[0], len(d.wheels()), want[3])
	}
	for range 3 {
		must(t, d.RemovePart(d.id, 1))
	}
	must(t, new(gpusim.Snapshot).UnmarshalBinary(sure(sure(d.Save()).MarshalBinary())))
}

func TestBadVehiclesAreRefusedByName(t *testing.T) {
	nan := float32(math.NaN())
	d := driverAmong(t, saloon.car(), road)
	part := func(edit func(*gpusim.Part)) error {
		p := gpusim.DefaultWheel(mgl32.Vec3{}, 0.3, 0.2)
		edit(&p)
		return failure(gpusim.NewCompound([]gpusim.Part{p}))
	}
	sensor := saloon.car()
	sensor.Sensor = true
	for _, c := range []struct {
		field string
		err   error
	}{
		{"Parts[0].Wheel", part(func(p *gpusim.Part) { p.Shape = gpusim.Capsule{Radius: 1} })},
		{"Parts[0].Wheel", part(func(p *gpusim.Part) { p.Sensor = true })},
		{"Parts[0].Wheel", part(func(p *gpusim.Part) { p.Material = &gpusim.Material{} })},
		{"Parts[0].Wheel.Travel", part(func(p *gpusim.Part) { p.Wheel = &gpusim.Wheel{} })},
		{"Parts[0].Wheel.Stiffness", part(func(p *gpusim.Part) { p.Wheel.Stiffness = nan })},
		{"Parts[0].Wheel.MaxSteer", part(func(p *gpusim.Part) { p.Wheel.MaxSteer = 30 })},
		{"Parts[0].Wheel.TopSpeed", part(func(p *gpusim.Part) { p.Wheel.TopSpeed = -1 })},
		{"Shape", dynamic(sure(gpusim.NewCompound(slices.Repeat([]gpusim.Part{gpusim.DefaultWheel(mgl32.Vec3{}, 1, 1)}, 33)))).Validate()},
		{"Sensor", sensor.Validate()},
		{"Throttle", d.Drive(d.id, gpusim.Driving{Throttle: nan})},
		{"Brake", d.Drive(d.id, gpusim.Driving{Brake: -1})},
	} {
		if fault, isOne := errors.AsType[*gpusim.FieldError](c.err); !isOne || fault.Field != c.field {
			t.Errorf("got %v, want an error in %s", c.err, c.field)
		}
	}
	parked := d.add(kinematic(saloon.car()))
	for _, err := range []error{d.Drive(d.BodyIDs()[0], gpusim.Driving{}), failure(d.Wheels(d.BodyIDs()[0])), d.Drive(parked, gpusim.Driving{})} {
		if err == nil {
			t.Error("a body that cannot be driven was taken")
		}
	}
}

// Each value is at an end of its range, or anywhere between. The snapshot's reader refuses what is not finite.
func TestVehiclesOfAnyMakeStayFinite(t *testing.T) {
	for seed := range 300 {
		dice := newDice(seed)
		within := func(low, high float64) float32 {
			return float32([]float64{low, high, math.Exp(dice.between(math.Log(low), math.Log(high)))}[dice.IntN(3)])
		}
		orNone := func(low, high float64) float32 { return within(low, high) * float32(min(dice.IntN(4), 1)) }
		b := build{scale: float64(within(0.01, 1000)), mass: float64(within(1.1e-6, 1e9))}
		car := b.car(func(w *gpusim.Wheel) {
			*w = gpusim.Wheel{
				Travel: within(1e-5, 1e5), Stiffness: orNone(1e-6, 1e15), DampingRatio: orNone(0.01, 100), MaxSteer: orNone(0.01, 1.4), Torque: orNone(1e-6, 1e12),
				TopSpeed: orNone(1e-3, 500), BrakeTorque: orNone(1e-6, 1e12), Inertia: orNone(1e-13, 1e18), Friction: orNone(0.01, 1000),
				PeakSlip: within(0.001, 10), RollingResistance: orNone(0.01, 10),
			}
		})
		board := dynamic(gpusim.Box{Size: narrow(vec{4, 0.2, 3}.Mul(b.scale))}).at(vec{0, -0.1 * b.scale, 0}).rough(orNone(0.1, 1000))
		board.Mass = within(1.1e-6, 1e9)
		d := driverAmong(t, car.moving(dice.direction().Mul(float64(orNone(0.1, 400)))), board, road.at(vec{0, -0.2 * b.scale, 0}))
		d.drive(gpusim.Driving{Throttle: 1, Steering: float32(dice.between(-1, 1)), Brake: orNone(0.01, 1)})
		d.Run(12)
		if err := new(gpusim.Snapshot).UnmarshalBinary(sure(sure(d.Save()).MarshalBinary())); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}
