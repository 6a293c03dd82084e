package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

const (
	// maxArm is beyond the reach of any body's corner from its centre of mass, and of its motion in a step.
	maxArm = 8 * layout.MaxSize
	// maxReach is the like for a plane, which touches bodies anywhere, and holds them at any depth.
	maxReach = layout.PlaneReach + maxArm
	// maxTwist is a huge impulse on the longest arm: stopping the heaviest box's spin takes 10²¹ N·m·s.
	maxTwist = layout.Huge * maxArm
	// maxFriction is the product of two bodies' greatest, rounded.
	maxFriction = 1e6 * (1 + 1.0/(1<<layout.FineMantissa))
	// normalStep is the spacing of a rounded normal's components.
	normalStep = 1.0 / (1 << (layout.VectorWidth - 2))
)

// floatLimits has the greatest size of each word of a row, or 0 for one that is no float.
type floatLimits[Row any] []float32

var (
	bodyStateFloats  = floatLimitsOf[bodyStateRow]()
	manifoldFloats   = floatLimitsOf[manifoldRow]()
	touchFloats      = floatLimitsOf[touchRow]()
	jointStateFloats = floatLimitsOf[jointStateRow]()
	controlFloats    = floatLimitsOf[controlRow]()
)

func floatLimitsOf[Row any]() floatLimits[Row] {
	words := layout.Describe(reflect.TypeFor[Row]())
	limits := make([]float32, len(words))
	for i, word := range words {
		switch {
		case strings.HasSuffix(word.Path, ".Twist"):
			limits[i] = maxTwist
		case word.IsFloat:
			limits[i] = layout.Huge
		}
	}
	return limits
}

// check holds each float to be finite and snapped, as a kernel stores it.
func (limits floatLimits[Row]) check(row *Row) error {
	for i, word := range layout.WordsOf(row) {
		size := fmath.Abs(math.Float32frombits(word))
		if word != 0 && limits[i] != 0 && !(size >= layout.Tiny && size <= limits[i]) {
			path := layout.Describe(reflect.TypeFor[Row]())[i].Path
			return fmt.Errorf("%s has the impossible value %#x", path[1:], word)
		}
	}
	return nil
}

func isUnit(v fmath.Vec4) bool { return fmath.Abs(v.Dot(v)-1) < 1e-3 }

func within(v fmath.Vec3, limit float32) bool { return v.Abs().Greatest() <= limit }

// isCapped lets a rounding error pass.
func isCapped(v fmath.Vec3, speed float32) bool {
	return geom.Widen(v).Length() <= float64(speed)*1.0001
}

func checkPose(p *layout.Pose) error {
	return require(within(p.Position, layout.MaxCoordinate) && isUnit(p.Rotation), "its pose is out of range, or its rotation is not of unit length")
}

func (l *loader[S, P, J]) addBodyState(i int, row *bodyStateRow) error {
	putBodyState(l.State, i, row)
	kind := l.Tables.Bodies.At(uint32(i)).Kind
	return cmp.Or(bodyStateFloats.check(row), checkPose(&row.Pose), l.checkVelocity(&row.Velocity, kind), checkInput(row.Input, kind), checkGait(row, kind))
}

func (l *loader[S, P, J]) checkVelocity(v *layout.Velocity, kind uint32) error {
	still := v.Linear == fmath.Vec3{} && v.Angular == fmath.Vec3{}
	hasIsland := l.settings.SleepSteps != 0 && int64(v.Island) <= int64(l.Tables.Bodies.Len())
	// A sleeper that has been edited keeps its island until the next step.
	maySleep := hasIsland && (v.Calm == 0 || kind == layout.BodyDynamic && still)
	return cmp.Or(
		require(still || kind > layout.BodyStatic, "its body cannot move"),
		require(v.Calm <= l.settings.SleepSteps, "it has been calm for longer than the settings allow"),
		require(v.Island == 0 || maySleep, "its body cannot be asleep"),
		require(isCapped(v.Linear, layout.MaxSpeed) && isCapped(v.Angular, pipeline.SpinCap(l.settings.Timestep)), "it moves or spins faster than a body can"),
		require(within(v.Remainder, 1) && v.Flags < 2*layout.PlacedByHand, "its remainder or its flags are out of range"),
	)
}

func checkGait(row *bodyStateRow, kind uint32) error {
	gait, jump := &row.Gait, row.Input.Jump
	if *gait == (layout.Gait{}) && jump == 0 {
		return nil
	}
	return cmp.Or(
		require(kind == layout.BodyDynamic && (gait.Footing == layout.Airborne || gait.Footing == layout.Standing) && row.Driving == layout.DriveControls{}, "its body cannot have that gait"),
		require(within(gait.Walk, layout.MaxSpeed) && within(gait.Carrier, layout.MaxSpeed) && jump >= 0 && jump <= layout.MaxSpeed, "it walks or jumps faster than a body can"),
		require(gait.Foothold >= 0 && gait.Foothold <= layout.MaxSize, "its foothold is out of range"),
	)
}

func checkInput(input layout.Input, kind uint32) error {
	var allowed layout.Input
	switch {
	case kind == layout.BodyDynamic:
		allowed = input
		allowed.HasTarget = 0
		allowed.Target = layout.Pose{}
	case kind == layout.BodyKinematic && input.HasTarget == 1:
		if err := checkPose(&input.Target); err != nil {
			return err
		}
		allowed.HasTarget = 1
		allowed.Target = input.Target
	}
	return require(input == allowed, "its input does not suit the type of its body")
}

// key orders manifolds and touches: it is B, A and the triangle.
type key [3]uint32

func keyOf(a *layout.Anchor) key { return key{a.B, a.A, a.Triangle} }

func (k key) compare(other key) int { return slices.Compare(k[:], other[:]) }

// checkKey holds the key of row i against the one before it. No kernel looks a triangle up by an old key,
// so it need not be one of the mesh's.
func (l *loader[S, P, J]) checkKey(i int, keyAt func(int) key) error {
	k := keyAt(i)
	return cmp.Or(
		require(int64(max(k[0], k[1])) < int64(l.State.Colliders) && k[0] != k[1] && k[2] < layout.TriangleNumbers, "it names no pair of bodies"),
		require(i == 0 || keyAt(i-1).compare(k) < 0, "it is out of order"),
	)
}

func (l *loader[S, P, J]) checkManifoldKey(i int) error {
	return l.checkKey(i, func(i int) key { return keyOf(&l.State.Anchors[i]) })
}

func (l *loader[S, P, J]) checkBodies(a, b, bodyA, bodyB uint32) error {
	colliders := &l.Tables.Colliders
	inRange := int64(max(a, b)) < int64(colliders.Len())
	return require(inRange && colliders.At(a).Body == bodyA && colliders.At(b).Body == bodyB, "its bodies are not those of its colliders")
}

func (l *loader[S, P, J]) addManifold(i int, row *manifoldRow) error {
	err := l.checkManifold(row, layout.FlagSensors|layout.FlagCrossing)
	roundAsKernelsDo(&row.Manifold)
	putManifold(l.State, i, row)
	return cmp.Or(l.checkManifoldKey(i), err)
}

// roundAsKernelsDo changes nothing that this simulation version has written. An earlier one kept more bits than a GPU now has room for.
func roundAsKernelsDo(m *layout.Manifold) {
	normal := kernels.RoundedNormal(m.Normal)
	if m.Normal.Z < 0 { // at 0 it would have other tangents
		normal.Z = min(normal.Z, -normalStep)
	}
	m.Normal = normal
	kernels.RoundManifold(m)
}

// checkManifold takes the flags that it may have beyond those of any manifold.
func (l *loader[S, P, J]) checkManifold(row *manifoldRow, flags uint32) error {
	a, m := &row.Anchor, &row.Manifold
	points := a.Flags & layout.FlagPoints
	firstGap, moving := a.FirstGap, layout.FlagFollows|layout.FlagRolls
	flags |= layout.FlagIdle | layout.FlagMiss | layout.FlagAge | layout.FlagPassing | layout.FlagInside
	if a.Flags&moving != 0 {
		firstGap.Z, firstGap.W = 0, 0 // rolling impulses
	}
	armsFit := within(m.ArmA, maxReach) && within(m.ArmB, maxReach) && m.U.Abs().Add(m.V.Abs()).Sum() <= 8*maxArm
	return cmp.Or(
		manifoldFloats.check(row),
		l.checkBodies(a.A, a.B, m.BodyA, m.BodyB),
		require(points >= 1 && points <= 4 && a.Flags&^(flags|moving) < 2*layout.FlagImpact, "its flags are unknown"),
		require(a.Flags&moving == 0 || a.Flags&layout.FlagKeepable == 0 && firstGap.Y <= maxReach, "its curvature is out of range"),
		require(isUnit(a.RotationA) && isUnit(a.RotationB), "a rotation is not of unit length"),
		require(isUnit(m.Normal.With(0)), "its normal is not of unit length"),
		require(armsFit && within(a.Apart, 2*layout.MaxCoordinate) && plausibleGaps(firstGap) && plausibleGaps(m.Gap), "it is out of range"),
		require(m.Friction >= 0 && m.Friction <= maxFriction, "its friction is out of range"),
		require(row.Impulse.Normal.Least() >= 0, "it pulls"),
	)
}

func plausibleGaps(gaps fmath.Vec4) bool {
	return gaps.X <= maxReach && gaps.Least() >= -maxReach && gaps.Scale(-1).Least() >= -2*layout.NoGap
}

func (l *loader[S, P, J]) readTouchesAndSleepers(s sections) {
	mostTouches := len(l.State.Anchors)
	if l.settings.Events == layout.EventsOff {
		mostTouches = 0
	}
	eachRow(l.Reader, s.upTo(touchesSection, mostTouches), touchRow{}, l.addTouch)
	eachRow(l.Reader, s.upTo(sleepingManifoldsSection, math.MaxInt32), manifoldRow{}, l.addSleepingManifold)
	// A new body would forget its slot's island, and that island never wake.
	if l.Err() == nil && slices.ContainsFunc(l.Tables.Bodies.Free, func(index uint32) bool { return l.State.Velocities[index].Island != 0 }) {
		l.Check(freeBodiesSection, errors.New("one is asleep"))
	}
}

func (l *loader[S, P, J]) addTouch(i int, row *touchRow) error {
	put(&l.State.Touches, i, &row.Touch)
	keyAt := func(i int) key {
		t := &l.State.Touches[i]
		return key{t.B, t.A, t.Triangle}
	}
	return cmp.Or(
		touchFloats.check(row),
		l.checkKey(i, keyAt),
		l.checkBodies(row.A, row.B, row.Couple.BodyA, row.Couple.BodyB),
		require(row.Sensors&^layout.FlagSensors == 0, "its flags are unknown"),
	)
}

func (l *loader[S, P, J]) addSleepingManifold(i int, row *manifoldRow) error {
	state, anchor := l.State, &row.Anchor
	var flags uint32
	if l.settings.Events != layout.EventsOff {
		flags = layout.FlagTouching
	}
	keyAt := func(i int) key { return keyOf(&state.SleepingManifolds[i].Anchor) }
	fault := l.checkManifold(row, flags)
	roundAsKernelsDo(&row.Manifold)
	put(&state.SleepingManifolds, i, &row.Contact)
	if err := cmp.Or(l.checkKey(i, keyAt), fault); err != nil {
		return err
	}
	// Waking merges the two lists, so no key may be in both, now or after a step.
	_, twice := slices.BinarySearchFunc(state.Anchors, keyOf(anchor), func(a layout.Anchor, k key) int { return keyOf(&a).compare(k) })
	return cmp.Or(
		require(state.Velocities[row.Manifold.BodyB].Island|state.Velocities[row.Manifold.BodyA].Island != 0, "its body is awake"),
		require(!twice, "it is listed as awake too"),
		require(!l.staysSensor(anchor.A) && !l.staysSensor(anchor.B), "it is a sensor's"),
	)
}

// staysSensor is false for a body that was just edited, since the next step wakes what it touches.
func (l *loader[S, P, J]) staysSensor(index uint32) bool {
	collider := l.Tables.Colliders.At(index)
	if collider.Empty() || l.State.Velocities[collider.Body].Calm == 0 {
		return false
	}
	return l.codec.IsSensor(&l.Tables.Bodies.At(collider.Body).Properties, int(collider.Part))
}
