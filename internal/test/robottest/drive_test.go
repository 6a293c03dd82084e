package robottest_test

import (
	"bytes"
	"errors"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/scenetest"
	"github.com/gpusim/gpusim/internal/test/testbed"
	"github.com/gpusim/gpusim/scene"
)

func TestTargetsAreReachedAtTheirSpeedAndHeldByATorque(t *testing.T) {
	r := open(t, "arm.urdf", arm, scene.FixedBase())
	check(t, r.SetTargets([]float32{0, -5, 0.2}))
	r.wait(0.25)
	near(t, "tilt, at 2 rad/s", r.value("tilt"), -0.49, 0.02)
	r.wait(1)
	near(t, "tilt, at its limit", r.value("tilt"), -1, 1e-3)
	check(t, r.SetTarget("tilt", 0.5))
	r.wait(2)
	torques := make([]float32, 3)
	check(t, r.ReadTorques(torques))
	holding := mgl64.Vec3{0, -gravity * (0.25 + 0.75) * math.Cos(0.5), -gravity * math.Sin(0.5)}
	nearPoint(t, "the torques", mgl32.Vec3(torques), holding, 0.01)

	check(t, r.SetTorques(torques))
	r.wait(0.25)
	nearPoint(t, "the values under those torques", mgl32.Vec3(r.values()), mgl64.Vec3{0, 0.5, 0.2}, 1e-3)
}

// Its fingers weigh 15 g, and close with 100 N.
func TestAStrongLightGripperHoldsACube(t *testing.T) {
	finger := func(name, axis, more string) string {
		return link(name, 0.015, "0 0 0", collision(axis, `<box size="0.01 0.02 0.02"/>`)) +
			joint(name, "prismatic", "world", name, `<axis xyz="`+axis+`"/><limit lower="-0.03" upper="0" effort="100" velocity="0.2"/>`+more)
	}
	r := open(t, "g.urdf", urdf(world, finger("left", "0.025 0 0", ""), finger("right", "-0.025 0 0", `<mimic joint="left"/>`)))
	def := gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{0.04, 0.04, 0.04}})
	def.Name, def.Mass = "cube", 0.064
	must(r.run.World().AddBody(def))
	check(t, r.SetTarget("left", -0.03))
	r.wait(0.5)
	near(t, "the depth of a finger", r.value("left"), 0, 0.0025)
	nearPoint(t, "the cube", scenetest.BodyNamed(r.run, "cube").Position, mgl64.Vec3{}, 0.001)
}

func TestSeveralRobotsShareAWorld(t *testing.T) {
	world := testbed.NewRig(t, testbed.CPU(), scenetest.Open(t, "arm.urdf", arm).Settings)
	turned := mgl32.QuatRotate(1, mgl32.Vec3{0, 0, 1})
	// Its finger and thumb start inside each other, and rounding decides how they part.
	everything := strings.Replace(string(must(os.ReadFile("testdata/everything.xml"))), "<default>", `<option><flag contact="disable"/></option><default>`, 1)
	for _, s := range []*scene.Scene{scenetest.Open(t, "arm.urdf", arm, scene.FixedBase(), scene.Ground()), scenetest.Open(t, "e.xml", everything)} {
		s.Settings = world.Settings()
		alone := start(t, s)
		at := mgl32.Vec3{10 * float32(world.Stats().Bodies), 0, 0}
		idle := must(s.AddRobot(world.World, scene.Placement{Position: at.Add(mgl32.Vec3{0, 20, 0})}))
		placed := must(s.AddRobot(world.World, scene.Placement{Position: at, Rotation: turned}))
		controls := []float32{1, -9, 3, 1, 1, 1}[:len(placed.ActuatorNames())]
		check(t, errors.Join(alone.SetControls(controls), placed.SetControls(controls)))
		world.Run(15)
		alone.wait(0.25)
		for i, link := range must(placed.LinkStates()) {
			nearPoint(t, placed.LinkNames()[i], link.Position, wide(at.Add(turned.Rotate(must(alone.LinkStates())[i].Position))), 1e-4)
		}
		values := alone.values()
		if check(t, idle.ReadJoints(values, nil)); math.Abs(float64(values[1]-alone.values()[1])) < 0.01 {
			t.Errorf("the idle robot is at %v, and the driven one at %v", values, alone.values())
		}
	}
}

func TestARobotThatCannotBeAddedLeavesNothing(t *testing.T) {
	world, s := testbed.NewRig(t, testbed.CPU(), gpusim.DefaultSettings()), scenetest.Open(t, "arm.urdf", arm)
	if _, err := s.AddRobot(world.World, scene.Placement{Position: mgl32.Vec3{0, 0, 1e6}}); err == nil || world.Stats().Bodies != 0 {
		t.Errorf("got %v, and %d bodies", err, world.Stats().Bodies)
	}
	if _, err := must(scene.Open("pile:1")).AddRobot(world.World, scene.Placement{}); !errors.Is(err, scene.ErrNoRobot) {
		t.Error(err)
	}
}

func TestBadCallsNameTheirCauseAndChangeNothing(t *testing.T) {
	r, nan := open(t, "arm.urdf", arm), float32(math.NaN())
	before := must(r.run.World().Hash())
	_, linkErr := r.Link("bom")
	for want, err := range map[string]error{
		"there are 2 controls, and the robot has 3 actuators": r.SetControls([]float32{1, 2}),
		"torques[1] is NaN":                            r.SetTorques([]float32{1, nan, 1}),
		"there are 0 values":                           r.SetTargets(nil),
		"rates[0] is NaN":                              r.PoseJoints([]float32{1, 1, 1}, []float32{nan, 0, 0}),
		"room for 1 numbers":                           r.ReadJoints(nil, []float32{0}),
		`no joint named "tilts"; did you mean "tilt"?`: r.SetTarget("tilts", 1),
		`no link named "bom"; did you mean "boom"?`:    linkErr,
		`there is no keyframe "home"`:                  r.Reset("home"),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if must(r.run.World().Hash()) != before {
		t.Error("the world has changed")
	}
}

func TestARobotRunsToTheSameBitsEverywhere(t *testing.T) {
	s := must(scene.Open("testdata/everything.xml", scene.Keyframe("raised")))
	lockstep := must(s.Start(testbed.Lockstep(t)))
	defer lockstep.Close()
	want := must(scenetest.Advance(t, lockstep, 20).World().Hash())

	var glb bytes.Buffer
	check(t, s.WriteGLB(&glb))
	for name, other := range map[string]*scene.Scene{"JSON": scenetest.Parse(t, string(scenetest.JSON(t, s))), "glTF": must(scene.Read("r.glb", glb.Bytes()))} {
		if got := must(scenetest.Advance(t, scenetest.Start(t, other), 20).World().Hash()); got != want {
			t.Errorf("through %s: %x, not %x", name, got, want)
		}
	}
}

// The CPU has a shortcut past continuous collision for limbs above a plane, and the GPU has none.
func TestARobotThatThrashesOnTheGroundKeepsItsBits(t *testing.T) {
	s := must(scene.Open("../../../examples/robot/arm.urdf", scene.Ground()))
	run := must(s.Start(testbed.Lockstep(t)))
	defer run.Close()
	for i := range 12 {
		way := float32(i%2*2 - 1)
		check(t, must(run.Robot()).SetControls([]float32{9, 60 * way, 30, -10 * way, 0}))
		scenetest.Advance(t, run, 4)
	}
}

func TestWhatWasSetIsInASnapshot(t *testing.T) {
	r := open(t, "arm.urdf", arm, scene.FixedBase())
	check(t, errors.Join(r.SetControls([]float32{1, 0, 0}), r.SetTarget("tilt", 0.3)))
	saved := must(r.run.World().Save())
	r.wait(0.5)
	resumed := scenetest.Open(t, "arm.urdf", arm, scene.FixedBase())
	check(t, resumed.Resume(saved))
	again := start(t, resumed)
	again.wait(0.5)
	if must(again.run.World().Hash()) != must(r.run.World().Hash()) || again.value("pan") < 0.1 {
		t.Errorf("the resumed robot is at %v, and the first at %v", again.values(), r.values())
	}
}

func TestDrivingAllocatesNothing(t *testing.T) {
	r, numbers := open(t, "arm.urdf", arm), make([]float32, 3)
	r.wait(0.1)
	if count := testing.AllocsPerRun(10, func() { _, _ = r.SetControls(numbers), r.ReadJoints(numbers, nil) }); count > 0 {
		t.Errorf("%g allocations", count)
	}
}
