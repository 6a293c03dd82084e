package physicstest

import (
	"fmt"
	"math"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/test/length"
)

// sizer draws a magnitude from a field's legal range.
type sizer func(low, high float64) float64

func (d dice) signed(size sizer, limit float32) float32 {
	return float32(size(1e-9, float64(limit)) * float64(1-2*d.IntN(2)))
}

func (d dice) orZero(size sizer, limit float64) float32 {
	return float32(size(1e-9, limit) * float64(d.IntN(2)))
}

// jointAxis draws any legal axis. A radial one is a distance or a cone.
func (d dice) jointAxis(size sizer, radial bool) (a gpusim.JointAxis) {
	a.Mode = gpusim.AxisMode(d.IntN(3))
	if radial && a.Mode == gpusim.AxisLocked {
		a.Mode = gpusim.AxisFree
	}
	if a.Mode == gpusim.AxisLimited {
		a.Max = float32(size(1e-9, float64(layout.MaxCoordinate)))
		a.Min = []float32{a.Max, 0, -a.Max, float32(math.Inf(-1))}[d.IntN(4)]
	}
	if a.Mode != gpusim.AxisFree && d.oneIn(3) {
		a.Stiffness, a.Damping = d.orZero(size, 1e12), d.orZero(size, 1e12)
	}
	if a.Mode != gpusim.AxisLocked && d.oneIn(2) {
		a.Motor = gpusim.Motor{
			Mode: gpusim.MotorMode(1 + d.IntN(3)), Speed: d.orZero(size, float64(layout.MaxSpeed)), Position: d.signed(size, layout.MaxCoordinate),
			MaxForce: float32(size(1e-9, 1e30)), Stiffness: d.orZero(size, 1e12), Damping: d.orZero(size, 1e12),
		}
	}
	return a
}

func (d dice) joint(a, b gpusim.BodyID, size sizer) gpusim.JointDef {
	def := gpusim.JointDef{A: a, B: b, Collide: d.oneIn(2), Distance: d.jointAxis(size, true), Cone: d.jointAxis(size, true)}
	for _, frame := range []*gpusim.JointFrame{&def.FrameA, &def.FrameB} {
		frame.Anchor, frame.Axis = narrow(d.direction().Mul(float64(d.orZero(size, float64(layout.MaxCoordinate))))), narrow(d.direction())
	}
	for k := range 3 {
		def.Linear[k], def.Angular[k] = d.jointAxis(size, false), d.jointAxis(size, false)
	}
	if d.oneIn(4) {
		def.BreakForce, def.BreakTorque = d.orZero(size, 1e30), d.orZero(size, 1e30)
	}
	return def
}

// fitExtremely gives the joints passive parts, gimbals and controls of any legal size, and adds three geared wheels.
func (w world) fitExtremely(d dice, size sizer) {
	passive := func() gpusim.Passive {
		return gpusim.Passive{
			Armature: d.orZero(size, 1e12), Friction: d.orZero(size, float64(layout.MaxLoad)),
			Stiffness: d.orZero(size, 1e12), Damping: d.orZero(size, 1e12), Rest: d.signed(size, layout.MaxCoordinate),
		}
	}
	for _, id := range w.JointIDs() {
		var forced []gpusim.AxisID
		w.changeJoint(id, func(def *gpusim.JointDef) {
			if d.oneIn(3) {
				def.Gimbal, def.Cone, def.Angular[1] = true, gpusim.JointAxis{}, gpusim.JointAxis{Mode: gpusim.AxisLimited, Min: -1.45, Max: 1.45}
			}
			for axis := range gpusim.ConeAxis {
				if a := def.Axis(axis); a.Mode != gpusim.AxisLocked && d.oneIn(2) {
					if a.Passive = passive(); a.Motor.Mode == gpusim.MotorOff {
						a.Motor, forced = torqueMotor, append(forced, gpusim.AxisID{Joint: id, Axis: axis})
					}
				}
			}
		})
		for _, axis := range forced {
			w.drive(axis, float64(d.signed(size, layout.MaxLoad)))
		}
	}
	if w.Settings().Solver == gpusim.Exact {
		return
	}
	var axes [3]gpusim.AxisID
	for i := range axes {
		axes[i] = w.addRotor(gpusim.AngularX, size(1e-3, 1e6), gpusim.JointAxis{Motor: torqueMotor, Passive: passive()})
		w.drive(axes[i], float64(d.signed(size, layout.MaxLoad)))
	}
	for _, follower := range axes[1:] {
		w.gear(follower, axes[0], float64(d.signed(size, layout.MaxGearRatio)), float64(d.signed(size, layout.MaxCoordinate)))
	}
}

func runExtremeJoints(t *testing.T, backend gpusim.Backend, solver gpusim.Solver, seed int) {
	d := newDice(seed)
	w := worldOn(t, backend, gpusim.Settings{Timestep: float32(d.extreme(1e-5, 1)), Gravity: narrow(d.extremeVector(1e4)), Substeps: 1 + d.IntN(4), Solver: solver})
	around, ids := d.extremeVector(layout.MaxCoordinate-2e3), []gpusim.BodyID{theWorld}
	size := func(low, high float64) float64 { return d.extreme(float32(low), float32(high)) }
	for i := range 5 {
		ids = append(ids, w.add(d.extremeBody(around)))
		for range 1 + d.IntN(2) {
			w.join(d.joint(ids[i+1], ids[d.IntN(i+1)], size))
		}
	}
	if seed%2 == 1 {
		w.fitExtremely(d, size)
	}
	for step := range 10 {
		w.abuse(d, ids[1+d.IntN(5)])
		if w.Run(1); step%4 != 1 {
			continue
		}
		// Reading refuses any NaN, infinity or value out of range, in bodies and in joints.
		snapshot, err := w.Save()
		must(t, err)
		data, err := snapshot.MarshalBinary()
		must(t, err)
		if err := new(gpusim.Snapshot).UnmarshalBinary(data); err != nil {
			t.Fatalf("after step %d: %v", step+1, err)
		}
	}
}

func TestExtremeJointsStayFinite(t *testing.T) {
	underEach(t, allSolvers, func(t *testing.T, solver gpusim.Solver) {
		seeds := length.Pick(50, 300)
		if solver == gpusim.Exact {
			seeds = length.Pick(8, 30) // joints that contradict each other take its whole budget
		}
		for seed := range seeds {
			t.Run(fmt.Sprint(seed), func(t *testing.T) { runExtremeJoints(t, cpu(), solver, seed) })
		}
	})
}

func TestExtremeJointsAgreeOnBothBackends(t *testing.T) {
	underEach(t, iterativeSolvers, func(t *testing.T, solver gpusim.Solver) {
		for seed := range length.Pick(3, 10) {
			t.Run(fmt.Sprint(seed), func(t *testing.T) { runExtremeJoints(t, lockstep(t), solver, seed) })
		}
	})
}
