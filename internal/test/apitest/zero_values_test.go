package apitest

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/bench"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/lcp"
	"github.com/gpusim/gpusim/live"
	"github.com/gpusim/gpusim/parity"
	"github.com/gpusim/gpusim/scene"
)

// zeroHandles are of no use without their constructors, so each of their calls must fail.
func zeroHandles() []any {
	return []any{
		new(gpusim.World), new(gpusim.History), new(gpusim.Tracker), new(gpusim.Driver), new(gpusim.Clock), new(gpusim.Batch),
		new(gpusim.Entities[int]), gpusim.NewEntities[int](nil),
		new(scene.Run), new(scene.Robot), new(scene.RobotBatch), new(scene.Recording),
	}
}

func zeroValues() []any {
	return []any{
		new(gpusim.Snapshot), new(gpusim.BatchSnapshot), new(gpusim.Hull), new(gpusim.Mesh), new(gpusim.Heightfield), new(gpusim.Compound),
		new(gpusim.BodyDef), new(gpusim.Properties), new(gpusim.JointDef), new(gpusim.Settings), new(gpusim.ForceField), new(gpusim.Driving),
		new(gpusim.Difference), new(gpusim.Vitals), new(gpusim.FieldError), new(gpusim.BodyID), new(gpusim.JointID), new(gpusim.AxisID),
		new(gpusim.Axis), new(gpusim.AxisMode), new(gpusim.BodyType), new(gpusim.Combine), new(gpusim.EventType), new(gpusim.FieldKind),
		new(gpusim.Locks), new(gpusim.MotorMode), new(gpusim.Solver),
		new(scene.Scene), new(cpuref.Backend), new(gpu.Backend), new(gpu.Device), new(gpu.Options),
		new(lcp.Solver), new(lcp.Method), new(bench.Row), new(live.Options), new(parity.Difference),
	}
}

// functions leaves out those that take no argument.
var functions = map[string]any{
	"gpusim.BallJoint": gpusim.BallJoint, "gpusim.DistanceJoint": gpusim.DistanceJoint, "gpusim.FilterJoint": gpusim.FilterJoint,
	"gpusim.FixedJoint": gpusim.FixedJoint, "gpusim.GearJoint": gpusim.GearJoint, "gpusim.HingeJoint": gpusim.HingeJoint, "gpusim.SliderJoint": gpusim.SliderJoint,
	"gpusim.DefaultBody": gpusim.DefaultBody, "gpusim.DefaultCharacter": gpusim.DefaultCharacter, "gpusim.DefaultWheel": gpusim.DefaultWheel,
	"gpusim.NewBatch": gpusim.NewBatch, "gpusim.NewClock": gpusim.NewClock, "gpusim.NewDriver": gpusim.NewDriver, "gpusim.NewWorld": gpusim.NewWorld,
	"gpusim.NewCompound": gpusim.NewCompound, "gpusim.NewHeightfield": gpusim.NewHeightfield, "gpusim.NewHull": gpusim.NewHull, "gpusim.NewMesh": gpusim.NewMesh,
	"gpusim.NewEntities": gpusim.NewEntities[int], "gpusim.ReadSnapshot": gpusim.ReadSnapshot,
	"scene.Open": scene.Open, "scene.Read": scene.Read, "scene.Keyframe": scene.Keyframe, "scene.PackagePath": scene.PackagePath,
	"cpuref.New": cpuref.New, "cpuref.MemoryLimit": cpuref.MemoryLimit, "cpuref.Threads": cpuref.Threads, "gpu.Borrow": gpu.Borrow,
	"gpu.OpenWith": func(options gpu.Options) error {
		backend, err := gpu.OpenWith(options)
		if err != nil {
			return err
		}
		return backend.Close()
	},
	"bench.Compare": bench.Compare, "bench.CopySpeed": bench.CopySpeed, "bench.Measure": bench.Measure, "bench.ReadRows": bench.ReadRows,
	"bench.WritePlot": bench.WritePlot, "bench.WriteTable": bench.WriteTable,
	"live.Serve": live.Serve, "parity.Check": parity.Check, "parity.Lockstep": parity.Lockstep,
}

type idleListener struct{ net.Listener }

func (idleListener) Close() error { return nil }

// callWithZeros returns the call's error, if it can have one. As in the standard library, a context, a writer and a listener must not be nil.
func callWithZeros(t *testing.T, name string, call reflect.Value) (canFail bool, err error) {
	t.Helper()
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("%s panics: %v", name, cause)
		}
	}()
	results := callWith(call, map[reflect.Type]any{
		reflect.TypeFor[context.Context](): t.Context(), reflect.TypeFor[io.Writer](): io.Discard, reflect.TypeFor[net.Listener](): idleListener{},
	})
	if last := len(results) - 1; last >= 0 && results[last].Type() == reflect.TypeFor[error]() {
		err, _ = results[last].Interface().(error)
		return true, err
	}
	return false, nil
}

func TestNoMethodOfAZeroValuePanics(t *testing.T) {
	handles := zeroHandles()
	for i, receiver := range slices.Concat(handles, zeroValues()) {
		for method, call := range reflect.ValueOf(receiver).Methods() {
			name := fmt.Sprintf("%T: %s", receiver, method.Name)
			if canFail, err := callWithZeros(t, name, call); i < len(handles) && canFail && err == nil && method.Name != "Close" {
				t.Errorf("%s gives no error", name)
			}
		}
	}
}

func TestNoFunctionPanicsOnZeroArguments(t *testing.T) {
	for name, function := range functions {
		_, _ = callWithZeros(t, name, reflect.ValueOf(function))
	}
}

// Each method gets a world of its own, since an earlier one may close it.
func TestNoMethodPanicsOnZeroArguments(t *testing.T) {
	backend := cpu()
	file := must(scene.Open("../../../examples/robot/arm.urdf", scene.FixedBase(), nil))(t)
	batched := *file
	batched.Copies = 2
	receivers := func() (all []any, lone, copies *scene.Run) {
		lone, copies = must(file.Start(backend))(t), must(batched.Start(backend))(t)
		w, own := lone.World(), *file
		history := must(w.NewHistory(2))(t)
		check(t, history.Save())
		check(t, w.Step())
		return []any{
			w, history, must(w.NewTracker())(t), must(gpusim.NewDriver(w, 1))(t), gpusim.NewEntities[int](w), must(w.Save())(t),
			copies.Batch(), copies.World(), must(copies.Batch().Save())(t),
			&own, lone, must(lone.Robot())(t), must(must(copies.Robot())(t).InBatch(copies.Batch()))(t), must(file.Record(lone))(t),
		}, lone, copies
	}
	kinds, _, _ := receivers()
	for i, kind := range kinds {
		for method := range reflect.TypeOf(kind).Methods() {
			all, lone, copies := receivers()
			_, _ = callWithZeros(t, fmt.Sprintf("%T: %s", kind, method.Name), reflect.ValueOf(all[i]).Method(method.Index))
			check(t, lone.Close())
			check(t, copies.Close())
		}
	}
}

func TestARunWithoutCopiesSaysWhyItHasNoBatch(t *testing.T) {
	run := must(must(scene.Open("cartpole"))(t).Start(cpu()))(t)
	for method, err := range callEveryMethod(run.Batch(), nil) {
		if err == nil || !strings.Contains(err.Error(), "Copies") {
			t.Errorf("%s gave %v", method, err)
		}
	}
}

func TestTheTestsOfZerosCoverTheWholeAPI(t *testing.T) {
	covered := map[string]bool{"gpusim.Backend": true} // an interface
	for _, receiver := range slices.Concat(zeroHandles(), zeroValues()) {
		name, _, _ := strings.Cut(reflect.TypeOf(receiver).Elem().String(), "[")
		covered[name] = true
	}
	record := string(must(os.ReadFile("../../../api.txt"))(t))
	for _, match := range regexp.MustCompile(`(?m)^(\w+\.\w+)(\.\w+: (pointer )?method|: func\([^)])`).FindAllStringSubmatch(record, -1) {
		if name := match[1]; !covered[name] && functions[name] == nil {
			covered[name] = true
			t.Errorf("%s is not called with zeros", name)
		}
	}
}

func TestEachEnumHasItsNames(t *testing.T) {
	got := fmt.Sprint(
		gpusim.Kinematic, gpusim.CombineGeometric, gpusim.Exact, gpusim.EventBreak, gpusim.Radial, gpusim.AxisLimited, gpusim.MotorForce, gpusim.AngularX, lcp.PGS,
		gpusim.Locks(0), gpusim.LockZ|gpusim.LockRotationX, gpusim.LockX|128, gpusim.BodyType(9),
	)
	if want := "kinematic geometric exact break radial limited force Angular[0] pgs none z|rotation_x x|0x80 unknown"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
