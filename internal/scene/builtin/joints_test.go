package builtin_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/scene/builtin"
	"github.com/gpusim/gpusim/scene"
)

func TestTheChainSwingsDownInOnePiece(t *testing.T) {
	s := must(scene.Open("chain:7"))
	if load := s.Bodies[21]; len(s.JointNames()) != 21 || load.Mass != 7 || load.Position != (mgl32.Vec3{20.5, 0, 0}) {
		t.Fatalf("%d joints hold %+v", len(s.JointNames()), load)
	}
	if at := bodyNamed(advance(t, start(t, s), 150), "load").Position; at.Y() > -15 || at.Len() > 21.5 {
		t.Errorf("the load is at %v", at)
	}
}

func TestTheBridgeHoldsAndItsCordSnaps(t *testing.T) {
	run := advance(t, start(t, must(scene.Open("bridge"))), 100)
	if joints := run.World().Stats().Joints; joints != 17 {
		t.Errorf("%d joints are left, want the 17 hinges", joints)
	}
	if plank, weight := bodyNamed(run, "plank8").Position, bodyNamed(run, "weight").Position; plank.Y() < 4.5 || weight.Y() > 0.5 {
		t.Errorf("the middle plank is at %v, and the weight at %v", plank, weight)
	}
}

func TestTheCarDrivesOverItsBumpAndTurns(t *testing.T) {
	run := advance(t, start(t, must(scene.Open("car"))), builtin.SteerStep)
	if car := bodyNamed(run, "car0"); car.Position.X() < 7 || mgl32.Abs(car.Position.Z()) > 0.5 || car.Velocity.X() < 4 {
		t.Errorf("before it steers, the car has %+v", car)
	}
	car, cargo := bodyNamed(advance(t, run, 150), "car0"), bodyNamed(run, "car0 cargo")
	if car.Position.Z() > -3 || car.Velocity.Len() < 3 || cargo.Position.Y()-car.Position.Y() < 0.45 {
		t.Errorf("after it steers, the car has %+v and its cargo %+v", car, cargo)
	}
}

func TestTheWreckingBallBreaksTheWall(t *testing.T) {
	run := start(t, must(scene.Open("wrecking")))
	for _, c := range []struct{ steps, least, most int }{{60, 0, 0}, {100, 15, 80}} {
		moved := 0
		for _, b := range bodiesOf(advance(t, run, c.steps)) {
			if b.Name == "" && mgl32.Abs(b.Position.X()) > 0.5 {
				moved++
			}
		}
		if moved < c.least || moved > c.most {
			t.Errorf("at step %d, %d bricks have left the wall", run.World().StepNumber(), moved)
		}
	}
}

func TestRagdollsComeToRestWithinTheirLimits(t *testing.T) {
	run := advance(t, start(t, must(scene.Open("ragdolls:4"))), 360)
	if rest := must(run.Summary()); rest.MaxY > 0.8 || rest.MeanSpeed > 0.02 {
		t.Errorf("the dolls have %+v", rest)
	}
	const give = 0.1
	for _, id := range run.World().JointIDs() {
		def, state := must(run.World().Joint(id)), must(run.World().JointState(id))
		twist := state.Angular.X()
		if state.Distance > 0.01 || twist < def.Angular[0].Min-give || twist > def.Angular[0].Max+give || state.Cone > def.Cone.Max+give {
			t.Errorf("%v has %+v", id, state)
		}
	}
}

func TestTheNetSwingsInOnePiece(t *testing.T) {
	run := start(t, must(scene.Open("net:6")))
	if stats := run.World().Stats(); stats.Bodies != 36 || stats.Joints != 6+2*6*5 {
		t.Fatalf("it has %+v", stats)
	}
	shoved, other := bodyNamed(advance(t, run, 20), "ball5.5").Position, bodyNamed(run, "ball5.0").Position
	if shoved.Z() < 0.5 || other.Z() > shoved.Z()/2 || run.World().Stats().Manifolds != 0 {
		t.Errorf("its lower corners are at %v and %v", shoved, other)
	}
	for _, state := range must(run.World().JointStates(run.World().JointIDs())) {
		if state.Distance > 0.01 {
			t.Errorf("a joint has %+v", state)
		}
	}
}

func TestAQuadrupedWeighsTwelveKilogramsAndStartsOnItsFeet(t *testing.T) {
	s := must(scene.Open("quadrupeds:1"))
	var mass float32
	feet := 0
	for _, link := range s.Bodies[1:] {
		mass += link.Mass
		if bone, ok := link.Shape.(gpusim.Capsule); ok {
			end := link.Position.Add(link.Rotation.Rotate(mgl32.Vec3{0, -bone.Height / 2, 0}))
			if mgl32.Abs(end.Y()-bone.Radius) < 1e-6 && mgl32.Abs(mgl32.Abs(end.X())-0.18) < 1e-6 {
				feet++
			}
		}
	}
	if mgl32.Abs(mass-12) > 1e-5 || feet != 4 || len(s.JointNames()) != 12 {
		t.Errorf("it has %g kg, %d feet on the ground and %d joints", mass, feet, len(s.JointNames()))
	}
}

// Wheels of radius 0.1 m, 0.3 m apart, at 3 and 6 rad/s.
func TestRoversDriveInCirclesWithTheirBoomsRaised(t *testing.T) {
	run := advance(t, start(t, must(scene.Open("rovers:2"))), 180)
	for _, rover := range []string{"rover0 ", "rover1 "} {
		left, right := bodyNamed(run, rover+"left wheel"), bodyNamed(run, rover+"right wheel")
		speed, turning := left.Velocity.Add(right.Velocity).Len()/2, bodyNamed(run, rover+"chassis").AngularVelocity.Y()
		if mgl32.Abs(speed-0.45) > 0.03 || mgl32.Abs(turning-1) > 0.15 {
			t.Errorf("%sgoes at %g m/s, and turns at %g rad/s", rover, speed, turning)
		}
		boom := bodyNamed(run, rover+"mast").Rotation.Conjugate().Rotate(bodyNamed(run, rover+"boom").Rotation.Rotate(mgl32.Vec3{1, 0, 0}))
		if sineOfLimit := float32(0.5646); mgl32.Abs(boom.Z()-sineOfLimit) > 0.001 {
			t.Errorf("%shas its boom along %v", rover, boom)
		}
	}
}
