package apitest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/format/snapfile"
)

// The sample is of the world that everyKindOfRecord makes. It must never be written again.
func TestAVersion1FileStillOpens(t *testing.T) {
	const path = "testdata/version1.snap"
	snapshot, w := must(gpusim.ReadSnapshot(path))(t), newWorld(t, cpu(), weightless())
	check(t, w.Restore(snapshot))
	if snapshot.SimulationVersion() != 1 || w.StepNumber() != 30 || w.Settings().Gravity != (vec{0, -9.81, 0}) || !w.Settings().Events.Enabled {
		t.Errorf("got version %d, step %d and %+v", snapshot.SimulationVersion(), w.StepNumber(), w.Settings())
	}
	ids, box := w.BodyIDs(), crate(vec{})
	box.Name, box.UserData, box.Mass, box.Watched = "café...", 1<<40+1, 5, true
	if stats := w.Stats(); stats.Bodies != 4 || stats.Manifolds != 3 || must(w.Properties(ids[1]))(t) != box.Properties {
		t.Fatalf("got %+v and %+v", stats, must(w.Properties(ids[1]))(t))
	}
	for i, want := range []vec{{0, -1, 0}, {0, 0.5, 0}, {0, 1.5, 0}, {5, 1, 0}} {
		if got := must(w.Body(ids[i]))(t).Position; got.Sub(want).Len() > 1e-3 {
			t.Errorf("body %d is at %v, want %v", i, got, want)
		}
	}
	joints := w.JointIDs()
	if len(joints) != 1 || w.Settings().Solver != gpusim.GaussSeidel {
		t.Fatalf("got the joints %v under %v", joints, w.Settings().Solver)
	}
	def, angle := must(w.Joint(joints[0]))(t), must(w.JointState(joints[0]))(t).Angular[0]
	if def.A != ids[2] || def.Angular[0].Max != 2 || def.UserData != 1<<40+2 || angle < 0.3 || angle > 0.5 {
		t.Errorf("got %+v at the angle %g", def, angle)
	}
	if reused := w.add(ball(vec{9, 9, 9})); reused.String() != "body 4.2" {
		t.Errorf("the next id is %v", reused)
	}
	if ends := only(gpusim.EventEnd, w.steps(1)); !slices.ContainsFunc(ends, func(e gpusim.Event) bool { return e.B.Index() == 5 }) {
		t.Errorf("the removed ball's touch is lost: %+v", ends)
	}
}

// The released version, whose format is 1, wrote the samples in testdata/format1, and beside them what it
// saw in each. Those in testdata/format2 are the same worlds. None must ever be written again.
var samples = []string{"shapes", "sleepers", "run"}

func sampleFile(t testing.TB, format int, name string) []byte {
	return must(os.ReadFile(fmt.Sprintf("testdata/format%d/%s.snap", format, name)))(t)
}

func forEachSample(t *testing.T, test func(t *testing.T, name string, snapshot *gpusim.Snapshot)) {
	for _, name := range samples {
		for format := 1; format <= snapfile.Version; format++ {
			t.Run(fmt.Sprint(name, " in format ", format), func(t *testing.T) { test(t, name, must(parse(sampleFile(t, format, name)))(t)) })
		}
	}
}

// wantLines lets a line have more values than it had, since the types may have gained fields.
func wantLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantedLines := strings.Split(strings.TrimSpace(got), "\n"), strings.Split(strings.TrimSpace(want), "\n")
	if len(gotLines) != len(wantedLines) {
		t.Fatalf("got %d lines, want %d:\n%s", len(gotLines), len(wantedLines), got)
	}
	for i, line := range wantedLines {
		for word := range strings.FieldsSeq(line) {
			if !slices.Contains(strings.Fields(gotLines[i]), word) {
				t.Errorf("%s is not in %s", word, gotLines[i])
			}
		}
	}
}

func TestTheSamplesShowWhatTheReleasedVersionSaw(t *testing.T) {
	forEachSample(t, func(t *testing.T, name string, snapshot *gpusim.Snapshot) {
		recorded := strings.ReplaceAll(string(must(os.ReadFile("testdata/"+name+".txt"))(t)), "\r", "")
		contents, trajectory, _ := strings.Cut(recorded, "\n\n")
		w := newWorld(t, cpu(), weightless())
		check(t, w.Restore(snapshot))
		shown := describe(t, w.World)
		ids, hashes := goOn(t, w.World)
		wantLines(t, shown+ids, contents)
		// The exact solver's bits are promised on one architecture only.
		sameBits := snapshot.Settings().Solver != gpusim.Exact || runtime.GOARCH == "amd64"
		if sameBits && snapshot.SimulationVersion() == gpusim.SimulationVersion {
			wantLines(t, hashes, trajectory)
		}
	})
}

// This covers what no call shows, such as manifolds and queued inputs, whatever becomes of trajectories.
func TestTheSamplesAreSavedAgainWithEveryValue(t *testing.T) {
	forEachSample(t, wantSavedAgain)
	// It has what format 1 could not hold.
	wantSavedAgain(t, "features", must(parse(sampleFile(t, 2, "features")))(t))
}

func wantSavedAgain(t *testing.T, name string, snapshot *gpusim.Snapshot) {
	w := newWorld(t, cpu(), weightless())
	check(t, w.Restore(snapshot))
	got := parseFormat2(t, w.bytes()).values
	stored := parseFormat2(t, sampleFile(t, 2, name)).values
	for path, want := range stored {
		if value, kept := got[path]; !kept {
			t.Fatalf(`%s is no longer saved. A field that was renamed must keep its old name in a tag: snap:"Name"`, path)
		} else if value != want && (snapshot.SimulationVersion() > 2 || !isOnlyRounded(stored, path, value)) {
			t.Errorf("%s is %s, want %s", path, value, want)
		}
	}
}

// isOnlyRounded allows what docs/snapshot-format.md does: a manifold of simulation version 2 or earlier loses its last bits.
func isOnlyRounded(stored map[string]string, path, value string) bool {
	parts := regexp.MustCompile(`^(.*manifolds \d+ )(Normal|ArmA|ArmB|U|V|Gap|Friction)\b`).FindStringSubmatch(path)
	if parts == nil {
		return false
	}
	asFloat := func(word string) float64 {
		bits, _ := strconv.ParseUint(word, 10, 32) // a component that the vector lacks is 0
		return float64(math.Float32frombits(uint32(bits)))
	}
	largestOf := func(vector string) (size float64) {
		for _, axis := range "XYZW" {
			size = max(size, math.Abs(asFloat(stored[parts[1]+vector+"."+string(axis)])))
		}
		return size
	}
	was := asFloat(stored[path])
	allowed := map[string]float64{
		"Normal": 5e-7, "ArmA": 3e-7 * largestOf("ArmA"), "ArmB": 3e-7 * largestOf("ArmB"), "Gap": 3.1e-5 * math.Abs(was), "Friction": 1.6e-5 * was,
		"U": 6e-6 * max(largestOf("U"), largestOf("V")), "V": 6e-6 * max(largestOf("U"), largestOf("V")),
	}
	return math.Abs(asFloat(value)-was) <= allowed[parts[2]]
}

func TestTheSamplesHaveEverySectionAndShape(t *testing.T) {
	found := map[string]bool{}
	for _, name := range append([]string{"features"}, samples...) {
		for path, value := range parseFormat2(t, sampleFile(t, 2, name)).values {
			found[path], found[value] = true, true
		}
	}
	for _, want := range strings.Split("Sphere,Box,Capsule,Cylinder,Plane,Hull,Mesh,Heightfield,Compound,as shape 0,"+
		"free bodies,retired bodies,free colliders,retired colliders,free joints,retired joints,manifolds,touches,sleeping manifolds,joint states,controls,wheels", ",") {
		if !found[want] {
			t.Errorf("no sample has %s", want)
		}
	}
}

// renamed is a file as a later release might have written it: with a name that this one does not know.
func renamed(t *testing.T, file []byte, old, name string) []byte {
	asText := func(text string) []byte {
		return append(binary.LittleEndian.AppendUint32(nil, uint32(len(text))), text...)
	}
	contents := unseal(t, file)
	if !bytes.Contains(contents, asText(old)) {
		t.Fatalf("the file has no %s", old)
	}
	return seal(2, bytes.ReplaceAll(contents, asText(old), asText(name)))
}

func TestWhatALaterReleaseStoredIsNeverLostInSilence(t *testing.T) {
	for old, want := range map[string]string{
		"touches":      `the section "touchez"`,
		"Substeps":     `the field "Substepz" of settings`,
		"GravityScale": `the field "GravityScalz" of bodies`,
		"Name":         `the field "Namz" of bodies`,
		"Steady":       `the field "Steadz" of manifolds`,
		"Material":     `the field "Materiaz" of Compound`,
		"RadiusTop":    `the field "RadiusToz" of Capsule`,
		"Cylinder":     `the shape "Cylindez"`,
	} {
		_, err := parse(renamed(t, sampleFile(t, 2, "shapes"), old, old[:len(old)-1]+"z"))
		wantError(t, err, errors.ErrUnsupported, want)
	}
}

// Each of these has its default throughout the sample. So the file lacks a field, and has one that was never used.
func TestAFieldThatIsMissingOrUnusedDoesNoHarm(t *testing.T) {
	file := seal(2, unseal(t, sampleFile(t, 2, "run"))) // with this simulation version, as renamed gives it
	want := must(must(parse(file))(t).MarshalBinary())(t)
	for _, old := range []string{"SleepTime", "GravityScale", "Mask", "Bullet", "HasTarget"} {
		file = renamed(t, file, old, old[:len(old)-1]+"z")
	}
	if !bytes.Equal(must(must(parse(file))(t).MarshalBinary())(t), want) {
		t.Error("it reads as another world")
	}
}

func TestASnapshotHoldsEveryEvolvingBuffer(t *testing.T) {
	for _, b := range layout.EvolvingBuffers() {
		_, held := reflect.TypeFor[pipeline.State]().FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, b.Name) })
		if !held && b != layout.Feelings { // a batch's last contact forces, which no step reads
			t.Errorf("the buffer %s is not saved", b.Name)
		}
	}
}
