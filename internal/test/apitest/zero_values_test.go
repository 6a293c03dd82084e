package apitest

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/lcp"
	"github.com/gpusim/gpusim/scene"
)

// Entities, and the Run and the robots of package scene, only wrap a world, and are of no use without their constructors.
func TestNoMethodOfAZeroValuePanics(t *testing.T) {
	for _, receiver := range []any{
		new(gpusim.World), new(gpusim.History), new(gpusim.Tracker), new(gpusim.Driver), new(gpusim.Clock),
		new(gpusim.Snapshot), new(gpusim.Batch), new(gpusim.BatchSnapshot),
		new(gpusim.Hull), new(gpusim.Mesh), new(gpusim.Heightfield), new(gpusim.Compound),
		new(gpusim.BodyDef), new(gpusim.JointDef), new(gpusim.Settings), new(gpusim.ForceField), new(gpusim.Difference),
		new(scene.Scene), new(scene.Recording),
	} {
		for method, call := range reflect.ValueOf(receiver).Methods() {
			func() {
				defer func() {
					if cause := recover(); cause != nil {
						t.Errorf("%T: %s: %v", receiver, method.Name, cause)
					}
				}()
				callWith(call, nil)
			}()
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
