//go:build peers

package robottest_test

import (
	"flag"
	"fmt"
	"math"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/scenetest"
	"github.com/gpusim/gpusim/scene"
)

var softLimits = flag.Bool("soft-limits", false, "leave MuJoCo's limits as soft as the files have them")

const (
	// fineSubstep is the oracle's timestep.
	fineSubstep = 1e-4
	// The longest that divide their files' timesteps and keep within 5 mm of the oracle.
	antSubstep, humanoidSubstep = 0.01 / 11, 0.003 / 6
)

// timedSubsteps are those at which a robot's speed is compared.
var timedSubsteps = map[string]float64{"ant.xml": antSubstep, "humanoid.xml": humanoidSubstep}

type motion struct {
	File     string
	Values   map[string]float32
	Interval float64
	AtLimit  int `json:"at_limit"`
	Frames   []struct {
		Controls []float32
		Links    map[string]pose
	}
}

// follow returns the greatest distance of any link from MuJoCo's, and the furthest that a link moves against the first.
func follow(t *testing.T, want *motion, substep float64) (gap, travel float64) {
	var options []scene.Option
	if filepath.Ext(want.File) == ".urdf" {
		options = append(options, scene.FixedBase())
	}
	s := openPublic(t, want.File, options...)
	s.Settings.Timestep, s.Settings.Substeps = float32(want.Interval), int(math.Round(want.Interval/substep))
	r := start(t, s)
	check(t, r.PoseJoints(r.listOf(want.Values), nil))
	began := must(r.LinkStates())
	for _, frame := range want.Frames {
		check(t, r.SetControls(frame.Controls))
		check(t, r.run.Step())
		distance, _ := r.poseError(frame.Links)
		gap = max(gap, distance)
		links := must(r.LinkStates())
		for i := range links {
			travel = max(travel, float64(links[i].Position.Sub(links[0].Position).Sub(began[i].Position.Sub(began[0].Position)).Len()))
		}
	}
	return gap, travel
}

func TestPeersMotionFollowsMuJoCo(t *testing.T) {
	for _, c := range []struct {
		file            string
		strength, limit float64
	}{
		{"ur5_robot.urdf", 5, 0.002}, {"half_cheetah.xml", 0.6, 0.001}, {"humanoid.xml", 0.1, 0.005}, {"ant.xml", 0.1, 0.005}, {"testdata/everything.xml", 1, 0.001},
		{"pusher_v5.xml", 2, 0.001},
	} {
		t.Run(filepath.Base(c.file), func(t *testing.T) {
			t.Parallel()
			if filepath.Dir(c.file) == "." {
				c.file = publicFile(t, c.file)
			}
			var want motion
			arguments := []string{"move", c.file, "--folder", t.TempDir(), "--strength", fmt.Sprint(c.strength)}
			if *softLimits {
				arguments = append(arguments, "--soft-limits")
			}
			ask(t, &want, arguments...)
			for _, substep := range []float64{0.002, antSubstep, humanoidSubstep, fineSubstep} {
				gap, travel := follow(t, &want, substep)
				t.Logf("%s at %.2g ms: %.2f mm apart, on a way of %.0f mm, at a limit in %d%% of it", filepath.Base(c.file), 1000*substep, 1000*gap, 1000*travel, want.AtLimit)
				if substep == fineSubstep && (gap > c.limit || travel < 0.1) || substep == timedSubsteps[filepath.Base(c.file)] && gap > 0.005 {
					t.Fail()
				}
			}
		})
	}
}

var pandaReady = map[string]float32{"panda_joint2": -0.785, "panda_joint4": -2.356, "panda_joint6": 1.571, "panda_joint7": 0.785, "panda_finger_joint1": 0.04}

func TestPeersAPandaHoldsItsPose(t *testing.T) {
	r := start(t, openPublic(t, publicFile(t, "panda.urdf"), scene.FixedBase()))
	pose := r.listOf(pandaReady)
	check(t, r.PoseJoints(pose, nil))
	check(t, r.SetTargets(pose))
	began, drift := r.link("panda_hand_tcp").Position, float32(0)
	r.wait(10, func() { drift = max(drift, r.link("panda_hand_tcp").Position.Sub(began).Len()) })
	if t.Logf("the hand moves by %.4f mm", 1000*drift); drift > 1e-4 {
		t.Fail()
	}
}

func TestPeersAPandaLiftsAndShakesACube(t *testing.T) {
	s := openPublic(t, publicFile(t, "panda.urdf"), scene.FixedBase(), scene.Ground())
	low := map[string]float32{"panda_joint2": 0.5, "panda_joint4": -2.32, "panda_joint6": 2.82, "panda_joint7": 0.785, "panda_finger_joint1": 0.04}
	r := start(t, s)
	check(t, r.PoseJoints(r.listOf(low), nil))
	grip := r.link("panda_hand_tcp").Position
	near(t, "the height of the fingertips", float64(grip.Z()), 0.02, 0.01)
	def := gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{0.04, 0.04, 0.04}})
	def.Name, def.Position, def.Mass = "cube", mgl32.Vec3{grip.X(), grip.Y(), 0.02}, 0.064
	must(r.run.World().AddBody(def))
	inHand := func() mgl32.Vec3 {
		hand := r.link("panda_hand_tcp")
		return hand.Rotation.Conjugate().Rotate(scenetest.BodyNamed(r.run, "cube").Position.Sub(hand.Position))
	}

	targets := r.listOf(map[string]float32{"panda_finger_joint1": 0})
	check(t, r.SetTargets(targets))
	r.wait(1)
	near(t, "the gap between the fingers", r.value("panda_finger_joint1")+r.value("panda_finger_joint2"), 0.04, 0.005)
	held, slip, topSpeed := inHand(), float32(0), float32(0)
	watch := func() {
		slip, topSpeed = max(slip, inHand().Sub(held).Len()), max(topSpeed, scenetest.BodyNamed(r.run, "cube").Velocity.Len())
	}
	targets[1] = -0.2
	check(t, r.SetTargets(targets))
	r.wait(1, watch)
	for shake := range 20 {
		way := float32(shake%2*2 - 1)
		targets[0], targets[3], targets[4] = 0.25*way, -2.1+0.2*way, 0.3*way
		check(t, r.SetTargets(targets))
		r.wait(0.25, watch)
	}
	height := scenetest.BodyNamed(r.run, "cube").Position.Z()
	if t.Logf("the cube is %.2f m up, has reached %.2f m/s, and has slipped by %.3f mm", height, topSpeed, 1000*slip); height < 0.25 || topSpeed < 1 || slip > 0.002 {
		t.Fail()
	}
}

func TestPeersQuadrupedsStandStill(t *testing.T) {
	for _, file := range []string{"go2.urdf", "a1.urdf"} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			r := start(t, openPublic(t, publicFile(t, file), scene.Ground()))
			stance := map[string]float32{}
			for _, leg := range []string{"FL", "FR", "RL", "RR"} {
				stance[leg+"_thigh_joint"], stance[leg+"_calf_joint"] = 0.8, -1.5
			}
			check(t, r.PoseJoints(r.listOf(stance), nil))
			check(t, r.SetTargets(r.values()))
			r.wait(2)
			began, travel := r.link("base").Position, float32(0)
			r.wait(30, func() { travel = max(travel, r.link("base").Position.Sub(began).Len()) })
			if t.Logf("the trunk stands at %.3f m, and moves by %.4f mm", began.Z(), 1000*travel); began.Z() < 0.28 || travel > 0.001 {
				t.Fail()
			}
		})
	}
}
