package robottest_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/scenetest"
	"github.com/gpusim/gpusim/internal/test/testbed"
	"github.com/gpusim/gpusim/scene"
)

func startCopies(t testing.TB, s *scene.Scene, copies int) (rig, *scene.RobotBatch) {
	s.Copies = copies
	r := start(t, s)
	return r, must(r.InBatch(r.run.Batch()))
}

func TestEachCopyOfARobotMovesAsItWouldAlone(t *testing.T) {
	const copies = 3
	type drives struct {
		all   func(*scene.RobotBatch, []float32) error
		alone func(*scene.Robot, []float32) error
		count func(*scene.Robot) []string
	}
	byControls := drives{(*scene.RobotBatch).SetControls, (*scene.Robot).SetControls, (*scene.Robot).ActuatorNames}
	byTorques := drives{(*scene.RobotBatch).SetTorques, (*scene.Robot).SetTorques, (*scene.Robot).JointNames}
	byTargets := drives{(*scene.RobotBatch).SetTargets, (*scene.Robot).SetTargets, (*scene.Robot).JointNames}
	everything := func() *scene.Scene { return must(scene.Open("testdata/everything.xml", scene.Keyframe("raised"))) }
	r, robots := startCopies(t, everything(), copies)
	alone, joints := []rig{start(t, everything()), start(t, everything()), start(t, everything())}, len(r.JointNames())
	var seen gpusim.Readings
	compare := func(when string) {
		t.Helper()
		check(t, robots.Read(&seen))
		hashes := must(r.run.Batch().AppendHashes(nil))
		for i, lone := range alone {
			if got := seen.AxisValues[i*joints:][:joints]; !slices.Equal(got, lone.values()) || hashes[i] != must(lone.run.World().Hash()) {
				t.Errorf("%s, copy %d is at %v, and alone at %v", when, i, got, lone.values())
			}
		}
	}
	compare("at the start")
	near(t, "pan, which is on a gimbal and has a ref", float64(seen.AxisValues[0]), 0.5, 1e-6)
	for round, way := range []drives{byControls, byTargets, byTorques, byTorques, byTargets, byControls} {
		if round == 3 { // from now on the copies differ in a definition, and so are changed one by one
			check(t, robots.InCopy(1, func(one *scene.Robot) error { return one.SetTarget("pan", 0.1) }))
			check(t, alone[1].SetTarget("pan", 0.1))
		}
		count := len(way.count(r.Robot))
		given := make([]float32, copies*count)
		for i := range given {
			given[i] = 0.2 * float32(math.Sin(float64(i+round)))
		}
		check(t, way.all(robots, given))
		check(t, r.run.Batch().Steps(10))
		for i, lone := range alone {
			check(t, way.alone(lone.Robot, given[i*count:][:count]))
			scenetest.Advance(t, lone.run, 10)
		}
		compare("after a round")
	}
}

func TestARobotThatWasAddedToAWorldIsDrivenInItsBatch(t *testing.T) {
	r := open(t, "arm.urdf", arm, scene.FixedBase())
	second := must(r.scene.AddRobot(r.run.World(), scene.Placement{Position: [3]float32{5}}))
	batch := must(gpusim.NewBatch(testbed.CPU(), must(r.run.World().Save()), 2))
	defer batch.Close()
	robots := must(second.InBatch(batch))
	check(t, robots.SetTargets([]float32{0, 0.5, 0.2, 0, -0.5, 0.3}))
	check(t, batch.Steps(60))
	check(t, batch.Reset([]int{0}))
	var seen gpusim.Readings
	check(t, robots.Read(&seen))
	for i, want := range []float64{0, 0, 0.1, 0, -0.5, 0.3} {
		near(t, "a value", float64(seen.AxisValues[i]), want, 1e-3)
	}
	numbers := make([]float32, 6)
	if count := testing.AllocsPerRun(10, func() { _, _ = robots.SetControls(numbers), robots.Read(&seen) }); count > 0 {
		t.Errorf("%g allocations", count)
	}
	numbers[4] = float32(math.NaN())
	for want, err := range map[string]error{"copy 1: torques[1] is NaN": robots.SetTorques(numbers), "there are 5 controls": robots.SetControls(numbers[:5])} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
