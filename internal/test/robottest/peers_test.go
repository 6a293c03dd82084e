//go:build peers

package robottest_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/gpusim/gpusim/scene"
)

// prefix is the conda environment that has the peers and the public models.
var prefix = os.Getenv("GPUSIM_PEERS")

func ask(t testing.TB, answer any, arguments ...string) {
	t.Helper()
	if prefix == "" {
		t.Fatal("GPUSIM_PEERS must name the peers' environment; run make check-robots")
	}
	var complaints bytes.Buffer
	command := exec.Command(filepath.Join(prefix, "bin", "python"), append([]string{"oracle/oracle.py"}, arguments...)...)
	command.Stderr, command.Env = &complaints, append(os.Environ(), "OMP_NUM_THREADS=1")
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %s", err, complaints.Bytes())
	}
	check(t, json.Unmarshal(out, answer))
}

func gymnasium(pattern string) []string {
	return must(filepath.Glob(filepath.Join(prefix, "lib/python3.12/site-packages/gymnasium/envs/mujoco/assets", pattern)))
}

func exampleRobots() string { return filepath.Join(prefix, "share/example-robot-data") }

// broken has the reason for each file of example-robot-data that is not whole.
var broken = map[string]string{"ur3.urdf": "it has no <link>", "romeo_laas_small.urdf": `.mesh": file does not exist`, "falcon.urdf": `no link is named "Z_propeller"`}

func publicFiles(t testing.TB) (whole []string) {
	whole = gymnasium("*.xml")
	check(t, filepath.WalkDir(exampleRobots(), func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".urdf" && broken[filepath.Base(path)] == "" {
			whole = append(whole, path)
		}
		return err
	}))
	if len(whole) != 14+69 {
		t.Fatalf("%s has %d models", prefix, len(whole))
	}
	return whole
}

func publicFile(t testing.TB, name string) string {
	files := publicFiles(t)
	return files[slices.IndexFunc(files, func(path string) bool { return filepath.Base(path) == name })]
}

func openPublic(t testing.TB, path string, options ...scene.Option) *scene.Scene {
	t.Helper()
	s, err := scene.Open(path, append(options, scene.PackagePath(exampleRobots()))...)
	check(t, err)
	return s
}

func titleOf(path string) string {
	return filepath.Base(filepath.Dir(filepath.Dir(path))) + "," + filepath.Base(path)
}

func TestPeersBrokenPublicFilesAreRefused(t *testing.T) {
	for name, want := range broken {
		path := must(filepath.Glob(filepath.Join(exampleRobots(), "robots/*/urdf", name)))[0]
		if _, err := scene.Open(path, scene.PackagePath(exampleRobots()), scene.AllowOutsideFiles()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

type pose struct {
	Position mgl64.Vec3
	Rotation [3]mgl64.Vec3
}

type description struct {
	Masses map[string]struct {
		Mass    float64
		Centre  mgl64.Vec3
		Inertia [3]mgl64.Vec3
	}
	Samples []struct {
		Keyframe string
		Values   map[string]float32
		Links    map[string]pose
	}
}

// poseError is the greatest over the links: of the origin in m, and of the axes in rad.
func (r rig) poseError(poses map[string]pose) (distance, angle float64) {
	links := must(r.LinkStates())
	for name, want := range poses {
		got := links[must(r.Link(name)).Index]
		distance = max(distance, wide(got.Position).Sub(want.Position).Len())
		angle = max(angle, greatestEntry(matrixOf(got.Rotation).Sub(mgl64.Mat3FromRows(want.Rotation[0], want.Rotation[1], want.Rotation[2]))))
	}
	return distance, angle
}

// worst keeps the greatest of each figure, over tests that run side by side.
type worst struct {
	sync.Mutex
	figures map[string]float64
}

func newWorst(t *testing.T) *worst {
	w := &worst{figures: map[string]float64{}}
	t.Cleanup(func() {
		for _, name := range slices.Sorted(maps.Keys(w.figures)) {
			t.Logf("%s: %.3g", name, w.figures[name])
		}
	})
	return w
}

func (w *worst) note(t *testing.T, name, where string, value, limit float64) {
	t.Helper()
	w.Lock()
	defer w.Unlock()
	if w.figures[name] = max(w.figures[name], value); !(value <= limit) {
		t.Errorf("%s: %s is %.3g, above %g", where, name, value, limit)
	}
}

func (w *worst) count(name string) {
	w.Lock()
	defer w.Unlock()
	w.figures[name]++
}

func TestPeersPublicModels(t *testing.T) {
	files, descriptions, figures := append(publicFiles(t), "testdata/everything.xml"), map[string]description{}, newWorst(t)
	ask(t, &descriptions, append([]string{"describe"}, files...)...)
	for _, path := range files {
		t.Run(titleOf(path), func(t *testing.T) {
			t.Parallel()
			s := openPublic(t, path)
			comparePoses(t, start(t, s), descriptions[path], figures)
			compareMasses(t, start(t, s), descriptions[path], figures)
			if filepath.Ext(path) != ".urdf" {
				runUncapped(t, start(t, s), "as it is", figures)
				return
			}
			runUncapped(t, start(t, openPublic(t, path, scene.FixedBase())), "on a fixed base", figures)
			runUncapped(t, start(t, openPublic(t, path, scene.Ground())), "on the ground", figures)
		})
	}
}

func comparePoses(t *testing.T, r rig, want description, figures *worst) {
	for _, sample := range want.Samples {
		if check(t, r.Reset(sample.Keyframe)); sample.Values != nil {
			check(t, r.PoseJoints(r.listOf(sample.Values), nil))
		}
		distance, angle := r.poseError(sample.Links)
		figures.note(t, "error of a position, in m", sample.Keyframe, distance, 1e-5)
		figures.note(t, "error of a rotation, in rad", sample.Keyframe, angle, 1e-5)
	}
}

// compareMasses passes over a body whose mass or inertia is none to speak of, which is raised with a warning.
func compareMasses(t *testing.T, r rig, want description, figures *worst) {
	warnings := strings.Join(r.scene.Warnings(), "\n")
	for name, mass := range want.Masses {
		body, inertia := r.body(name), mgl64.Mat3FromRows(mass.Inertia[0], mass.Inertia[1], mass.Inertia[2])
		if name == "world" {
			continue
		}
		if mass.Mass < 1e-6 || greatestEntry(inertia) < 1e-3*mass.Mass*1e-3 {
			if figures.count("bodies whose mass or inertia is raised"); !strings.Contains(warnings, "no mass") && !strings.Contains(warnings, "raised") && !strings.Contains(warnings, "milligram") {
				t.Errorf("%s is given a mass or an inertia without a warning", name)
			}
			continue
		}
		figures.count("bodies whose mass and inertia are compared")
		figures.note(t, "relative error of a mass", name, mgl64.Abs(float64(body.Mass)/mass.Mass-1), 1e-5)
		figures.note(t, "error of a centre of mass, in m", name, wide(body.CenterOfMass).Sub(mass.Centre).Len(), 1e-6)
		figures.note(t, "relative error of an inertia", name, greatestEntry(inertiaOf(body).Sub(inertia))/greatestEntry(inertia), 1e-3)
	}
}

func runUncapped(t *testing.T, r rig, how string, figures *worst) {
	var speed, spin float32
	r.wait(2, func() {
		for _, state := range must(r.run.World().Bodies(r.run.World().BodyIDs())) {
			speed, spin = max(speed, state.Velocity.Len()), max(spin, state.AngularVelocity.Len())
		}
	})
	vitals := must(r.run.World().Vitals())
	figures.note(t, "bodies that met a cap", how, float64(len(vitals.SpeedCapped)+len(vitals.SpinCapped)), 0)
	figures.note(t, "top speed, in m/s", how, float64(speed), 25)
	figures.note(t, "top spin, in rad/s", how, float64(spin), 199)
}
