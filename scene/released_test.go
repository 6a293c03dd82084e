package scene_test

import (
	"bytes"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/scene"
)

// The releases wrote these files. They stand for its users' files, so they never change, and
// nor do the lists of what each release read from them, which lie beside them.
var releasedFiles = []struct {
	name    string
	options []scene.Option
	hash    uint64 // after releasedSteps
}{
	{"scene.json", nil, 0x62e9dece1fae9984},                                // every shape, property, type of joint and kind of input
	{"scene.glb", nil, 0x75b1ba76d8fea4e7},                                 // the same scene
	{"run.glb", []scene.Option{scene.MeshesAsHulls()}, 0x00137ec94689df31}, // an animation
	{"hulls.glb", nil, 0x00137ec94689df31},                                 // that file, exported again with the physics of its hulls
	{"features.json", nil, 0},                                              // of simulation version 3: characters, a vehicle, fields, gears, emitters and contact control
	{"features.glb", nil, 0},
}

const (
	releasedFolder            = "testdata/released/"
	releasedSteps             = 60
	releasedSimulationVersion = 2
)

func TestReleasedFilesOpenWhole(t *testing.T) {
	for _, file := range releasedFiles {
		got := listContents(must(scene.Open(releasedFolder+file.name, file.options...)))
		want := slices.Collect(strings.Lines(string(must(os.ReadFile(releasedFolder + file.name + ".txt")))))
		for i := range min(len(got), len(want)) {
			if got[i] != want[i] {
				t.Fatalf("%s, line %d:\n got %swant %s", file.name, i+1, got[i], want[i])
			}
		}
		if len(got) != len(want) {
			t.Errorf("%s: got %d lines, want %d", file.name, len(got), len(want))
		}
	}
}

// Once trajectories have been changed on purpose, the files must still run.
func TestReleasedFilesRunToTheirHashes(t *testing.T) {
	for _, file := range releasedFiles {
		hash := hashAfter(must(scene.Open(releasedFolder+file.name, file.options...)), releasedSteps)
		if gpusim.SimulationVersion == releasedSimulationVersion && hash != file.hash {
			t.Errorf("%s: got %#016x, want %#016x", file.name, hash, file.hash)
		}
	}
}

func hashAfter(s *scene.Scene, steps int) uint64 {
	run := must(s.Start(cpuref.New(cpuref.Threads(1))))
	for range steps {
		must(0, run.Step())
	}
	hash := must(run.World().Hash())
	must(0, run.Close())
	return hash
}

// listContents names the fields as Go does, so that it does not rest on the keys of any format. It
// leaves out defaults, so that a new field changes no line. Inputs have no form but the file's.
func listContents(s *scene.Scene) (lines []string) {
	add := func(format string, values ...any) { lines = append(lines, fmt.Sprintf(format+"\n", values...)) }
	add("settings:%s", changedFields(s.Settings, gpusim.DefaultSettings()))
	for _, body := range s.Bodies {
		add("body:%s", changedFields(body, gpusim.DefaultBody(nil)))
	}
	run := must(s.Start(cpuref.New(cpuref.Threads(1))))
	for _, id := range run.World().JointIDs() {
		add("joint:%s", changedFields(must(run.World().Joint(id)), gpusim.JointDef{}))
	}
	must(0, run.Close())
	add("joint names: %q", s.JointNames())

	var file bytes.Buffer
	must(0, s.WriteJSON(&file))
	for line := range strings.Lines(file.String()) {
		if strings.Contains(line, `{"step":`) {
			add("input: %s", strings.Trim(line, " ,\n"))
		}
	}
	return lines
}

func changedFields(value, usual any) (text string) {
	v, u := reflect.ValueOf(value), reflect.ValueOf(usual)
	for _, field := range reflect.VisibleFields(v.Type()) {
		if !field.IsExported() {
			continue
		}
		own := v.FieldByIndex(field.Index).Interface()
		if !field.Anonymous && !reflect.DeepEqual(own, u.FieldByIndex(field.Index).Interface()) {
			text += " " + field.Name + "=" + describe(own)
		}
	}
	return text
}

func describe(value any) string {
	switch v := value.(type) {
	case gpusim.BodyID:
		return fmt.Sprint(v.Index())
	case gpusim.BodyType, gpusim.Combine, gpusim.Locks, gpusim.AxisMode, gpusim.MotorMode:
		return fmt.Sprintf("%d", v) // these had no names then
	case *gpusim.Hull:
		return fmt.Sprint("Hull", v.Points())
	case *gpusim.Mesh:
		return fmt.Sprint("Mesh", v.Vertices(), v.Triangles())
	case *gpusim.Heightfield:
		return fmt.Sprint("Heightfield", v.Heights(), v.Cell())
	case *gpusim.Compound:
		return "Compound" + describe(v.Parts())
	}
	switch v := reflect.Indirect(reflect.ValueOf(value)); v.Kind() {
	case reflect.Struct:
		return v.Type().Name() + "{" + strings.TrimSpace(changedFields(v.Interface(), reflect.Zero(v.Type()).Interface())) + "}"
	case reflect.Array, reflect.Slice:
		var items []string
		for _, item := range v.Seq2() {
			items = append(items, describe(item.Interface()))
		}
		return fmt.Sprint(items)
	}
	return fmt.Sprint(value)
}
