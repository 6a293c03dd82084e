package robottest_test

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/scenetest"
	"github.com/gpusim/gpusim/internal/test/testbed"
	"github.com/gpusim/gpusim/scene"
)

var check = testbed.Check

func must[T any](value T, err error) T { return scenetest.Must(value, err) }

// rig is a robot under way on the CPU.
type rig struct {
	*scene.Robot
	t     testing.TB
	scene *scene.Scene
	run   *scene.Run
}

func start(t testing.TB, s *scene.Scene) rig {
	t.Helper()
	run, err := s.Start(testbed.CPU())
	check(t, err)
	t.Cleanup(func() { check(t, run.Close()) })
	return rig{must(run.Robot()), t, s, run}
}

func open(t testing.TB, name, text string, options ...scene.Option) rig {
	t.Helper()
	return start(t, scenetest.Open(t, name, text, options...))
}

// wait calls each watcher after every step.
func (r rig) wait(seconds float64, watchers ...func()) {
	r.t.Helper()
	for range int(math.Round(seconds / float64(r.scene.Settings.Timestep))) {
		check(r.t, r.run.Step())
		for _, watch := range watchers {
			watch()
		}
	}
}

func (r rig) values() []float32 {
	values := make([]float32, len(r.JointNames()))
	check(r.t, r.ReadJoints(values, nil))
	return values
}

func (r rig) value(joint string) float64 { return float64(r.values()[must(r.Joint(joint)).Index]) }

func (r rig) link(name string) gpusim.BodyState {
	return must(r.LinkStates())[must(r.Link(name)).Index]
}

// listOf keeps the present value of a joint that is not named.
func (r rig) listOf(named map[string]float32) []float32 {
	values := r.values()
	for name, value := range named {
		values[must(r.Joint(name)).Index] = value
	}
	return values
}

func (r rig) body(name string) gpusim.Properties {
	return must(r.run.World().Properties(must(r.Link(name)).Body))
}

func wide(v mgl32.Vec3) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

func matrixOf(q mgl32.Quat) mgl64.Mat3 {
	return mgl64.Quat{W: float64(q.W), V: wide(q.V)}.Normalize().Mat4().Mat3()
}

// inertiaOf is in the body's own frame.
func inertiaOf(p gpusim.Properties) mgl64.Mat3 {
	m := must(p.MassProperties())
	axes := matrixOf(m.InertiaAxes)
	return axes.Mul3(mgl64.Diag3(wide(m.Inertia))).Mul3(axes.Transpose())
}

func greatestEntry(m mgl64.Mat3) (most float64) {
	for _, entry := range m {
		most = max(most, math.Abs(entry))
	}
	return most
}

func near(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %g, and not %g within %g", what, got, want, tolerance)
	}
}

func nearPoint(t testing.TB, what string, got mgl32.Vec3, want mgl64.Vec3, tolerance float64) {
	t.Helper()
	if !(wide(got).Sub(want).Len() <= tolerance) {
		t.Errorf("%s is %v, and not %v within %g", what, got, want, tolerance)
	}
}

// folderOf writes files, given as a name and its contents in turn.
func folderOf(t testing.TB, files ...string) string {
	t.Helper()
	folder := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(folder, files[i])
		check(t, os.MkdirAll(filepath.Dir(path), 0o700))
		check(t, os.WriteFile(path, []byte(files[i+1]), 0o600))
	}
	return folder
}
