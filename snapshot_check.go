package gpusim

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"

	"github.com/gpusim/gpusim/internal/fmath"
	"github.com/gpusim/gpusim/internal/layout"
	"github.com/gpusim/gpusim/internal/pipeline"
)

// stateChecker keeps out of the kernels whatever they could not have stored themselves: a checksum
// shows only that a file is as somebody wrote it.
type stateChecker struct {
	roster *roster
	state  *pipeline.State
}

// maxArm is beyond the reach of any body's corner, and of its motion in a step.
const maxArm = 4 * layout.MaxSize

// maxTwist is a huge impulse on the longest arm: stopping the heaviest box's spin takes 10²¹ N·m·s.
const maxTwist = layout.Huge * maxArm

func require(holds bool, fault string) error {
	if holds {
		return nil
	}
	return errors.New(fault)
}

// plainWordChecker returns a check that floats are finite and snapped, and that blank words are zero.
func plainWordChecker[T any]() func([]uint32) error {
	fields := layout.Describe(reflect.TypeFor[T]())
	return func(words []uint32) error {
		for i, word := range words {
			size, limit := fmath.Abs(math.Float32frombits(word)), layout.Huge
			if fields[i].Path == ".Twist" {
				limit = maxTwist
			}
			if word != 0 && (fields[i].Path == "" || fields[i].IsFloat && !(size >= layout.Tiny && size <= limit)) {
				return fmt.Errorf("word %d has the impossible value %#x", i, word)
			}
		}
		return nil
	}
}

func isUnit(v fmath.Vec4) bool { return fmath.Abs(v.Dot(v)-1) < 1e-3 }

func within(v fmath.Vec3, limit float32) bool { return v.Abs().Greatest() <= limit }

func checkSlot(s *slot) error {
	if s.generation == 0 {
		return errors.New("its generation is 0")
	}
	if s.empty() {
		return nil
	}
	return s.check()
}

func checkPose(p *layout.Pose) error {
	return require(within(p.Position, layout.MaxCoordinate) && isUnit(p.Rotation), "it is out of range, or its rotation is not of unit length")
}

func (c stateChecker) is(body int, t BodyType) bool {
	s := c.roster.at(uint32(body))
	return !s.empty() && s.Type == t
}

func (c stateChecker) pose(i int) error { return checkPose(&c.state.Poses[i]) }

func (c stateChecker) velocity(i int) error {
	v := &c.state.Velocities[i]
	return cmp.Or(
		require(c.is(i, Dynamic) || c.is(i, Kinematic) || *v == layout.Velocity{}, "its body cannot move"),
		checkLength("Velocity", fromVec(v.Linear), layout.MaxSpeed),
		checkLength("AngularVelocity", fromVec(v.Angular), layout.MaxAngularSpeed),
	)
}

func (c stateChecker) input(i int) error {
	input := c.state.Inputs[i]
	switch {
	case c.is(i, Dynamic):
		input.Force, input.Torque = fmath.Vec3{}, fmath.Vec3{}
	case c.is(i, Kinematic) && input.HasTarget == 1:
		if err := checkPose(&input.Target); err != nil {
			return err
		}
		input.HasTarget, input.Target = 0, layout.Pose{}
	}
	return require(input == layout.Input{}, "it does not suit the type of its body")
}

// checkKey holds a key against the one before it. Spheres and boxes have no triangles.
func (c stateChecker) checkKey(a, b, triangle uint32, first bool, beforeA, beforeB uint32) error {
	return cmp.Or(
		require(int64(max(a, b)) < int64(c.roster.slots) && a != b && triangle == 0, "it names no pair of bodies"),
		require(first || beforeB < b || beforeB == b && beforeA < a, "it is out of order"),
	)
}

func (c stateChecker) anchor(i int) error {
	a, before := &c.state.Anchors[i], &c.state.Anchors[max(i-1, 0)]
	points := a.Flags & layout.FlagPoints
	return cmp.Or(
		c.checkKey(a.A, a.B, a.Triangle, i == 0, before.A, before.B),
		require(points >= 1 && points <= 4 && a.Flags < 2*layout.FlagImpact, "its flags are unknown"),
		require(isUnit(a.RotationA) && isUnit(a.RotationB), "a rotation is not of unit length"),
		require(within(a.Apart, 2*layout.MaxCoordinate) && plausibleGaps(a.FirstGap), "it is out of range"),
	)
}

func plausibleGaps(gaps fmath.Vec4) bool {
	return gaps.X <= maxArm && gaps.Least() >= -maxArm && gaps.Scale(-1).Least() >= -2*layout.NoGap
}

func (c stateChecker) manifold(i int) error {
	m, a := &c.state.Manifolds[i], &c.state.Anchors[i]
	return cmp.Or(
		require(m.BodyA == a.A && m.BodyB == a.B, "its bodies are not those of its colliders"),
		require(isUnit(m.Normal.With(0)), "its normal is not of unit length"),
		require(within(m.ArmA, maxArm) && within(m.ArmB, maxArm) && m.U.Abs().Add(m.V.Abs()).Sum() <= 8*maxArm && plausibleGaps(m.Gap), "it is out of range"),
		checkRange("Friction", m.Friction, 0, maxFriction*maxFriction),
	)
}

func (c stateChecker) impulse(i int) error {
	impulse := &c.state.Impulses[i]
	return require(impulse.Normal.Least() >= 0 && impulse.Steady >= 0, "it pulls")
}

func (c stateChecker) touch(i int) error {
	t, before := &c.state.Touches[i], &c.state.Touches[max(i-1, 0)]
	return cmp.Or(
		c.checkKey(t.A, t.B, t.Triangle, i == 0, before.A, before.B),
		require(t.Couple.BodyA == t.A && t.Couple.BodyB == t.B, "its bodies are not those of its colliders"),
	)
}
