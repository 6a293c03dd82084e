package gpusim

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// JointID names a joint of one world, as a [BodyID] does a body. The zero value names no joint.
type JointID struct {
	index, generation uint32
}

// Index is the joint's slot, counted from 0. A slot is used again after its joint is gone.
func (id JointID) Index() int { return int(id.index) }

// String is as in "joint 4.2": its index, and the generation of that slot.
func (id JointID) String() string { return fmt.Sprintf("joint %d.%d", id.index, id.generation) }

// JointFrame is where a joint holds a body.
type JointFrame struct {
	Anchor mgl32.Vec3 // the frame's origin
	Axis   mgl32.Vec3 // the frame's X, of any length but zero
	Across mgl32.Vec3 // towards its Y; zero picks a direction from Axis alone
}

// AxisMode says how far one axis of a joint can move.
type AxisMode uint8

// The modes of an axis.
const (
	AxisFree    AxisMode = iota
	AxisLocked           // at 0
	AxisLimited          // from Min to Max
)

// JointAxis is one way in which a joint can move, in metres or radians.
type JointAxis struct {
	Mode     AxisMode // free, locked or limited
	Min, Max float32  // either may be infinite
	// With a Stiffness (N/m or N·m/rad) or a Damping (N·s/m or N·m·s/rad), a spring takes the place
	// of the hard limits, or of the lock.
	Stiffness, Damping float32
	Motor              Motor // off unless it is set
}

// MotorMode says what a motor holds.
type MotorMode uint8

// The modes of a motor.
const (
	MotorOff      MotorMode = iota
	MotorSpeed              // holds Speed; at 0 it is friction in the joint
	MotorPosition           // goes to Position and holds it, no faster than Speed unless that is 0
	MotorSpring             // gives Stiffness·(Position - value) + Damping·(Speed - rate)
)

// Motor drives an axis that is not locked.
type Motor struct {
	Mode               MotorMode // which of the fields count
	Speed, Position    float32   // m/s and m, or rad/s and rad
	MaxForce           float32   // N or N·m; it may be infinite
	Stiffness, Damping float32   // of a MotorSpring, in the units of [JointAxis]
}

// JointDef describes a joint: how body A's frame may move against body B's. Start from [BallJoint],
// [HingeJoint], [SliderJoint], [DistanceJoint] or [FixedJoint]; with all axes free it holds nothing.
type JointDef struct {
	A, B           BodyID     // a zero B is the world
	FrameA, FrameB JointFrame // on A and on B
	// InWorld says that the frames are in world space, with the bodies where they now are.
	// Otherwise each is in its body's own space.
	InWorld bool

	Linear [3]JointAxis // A's anchor along the axes of B's frame
	// Angular holds the twist about X, which counts whole turns, and the swings about Y and Z, which
	// hold up to about half a turn. So an axle belongs on X.
	Angular  [3]JointAxis
	Distance JointAxis // between the anchors; it cannot be AxisLocked
	Cone     JointAxis // the angle between the two X axes; it cannot be AxisLocked

	Collide bool // whether A and B collide with each other
	// The joint breaks, and is removed, in a step whose mean load on it is greater. 0 means never.
	BreakForce, BreakTorque float32
	UserData                uint64 // for the caller's use
}

// JointState is what the last step measured of a joint. It is zero before the joint's first step.
type JointState struct {
	Force, Torque   mgl32.Vec3 // on A, in world space: the mean over the step, motors included; about the anchor
	Linear, Angular mgl32.Vec3 // the values of the axes
	Distance, Cone  float32    // m between the anchors; rad between the X axes
}

var (
	lockedAxis = JointAxis{Mode: AxisLocked}
	allLocked  = [3]JointAxis{lockedAxis, lockedAxis, lockedAxis}
	freeAlongX = [3]JointAxis{{}, lockedAxis, lockedAxis}
	xAxis      = mgl32.Vec3{1, 0, 0}
)

func jointAt(a, b BodyID, anchor, axis mgl32.Vec3, linear, angular [3]JointAxis) JointDef {
	frame := JointFrame{Anchor: anchor, Axis: axis}
	return JointDef{A: a, B: b, FrameA: frame, FrameB: frame, InWorld: true, Linear: linear, Angular: angular}
}

// BallJoint lets A turn freely about an anchor in world space.
func BallJoint(a, b BodyID, anchor mgl32.Vec3) JointDef {
	return jointAt(a, b, anchor, xAxis, allLocked, [3]JointAxis{})
}

// HingeJoint lets A turn about an axis in world space. Its limits and motor are in Angular[0].
func HingeJoint(a, b BodyID, anchor, axis mgl32.Vec3) JointDef {
	return jointAt(a, b, anchor, axis, allLocked, freeAlongX)
}

// SliderJoint lets A slide along an axis in world space. Its limits and motor are in Linear[0].
func SliderJoint(a, b BodyID, anchor, axis mgl32.Vec3) JointDef {
	return jointAt(a, b, anchor, axis, freeAlongX, allLocked)
}

// FixedJoint holds A as it now lies against B. It is stiffest with its anchor, in world space,
// between the two.
func FixedJoint(a, b BodyID, anchor mgl32.Vec3) JointDef {
	return jointAt(a, b, anchor, xAxis, allLocked, allLocked)
}

// DistanceJoint is a rod between two anchors in world space. Set Distance.Min to 0 for a rope, or
// Distance.Stiffness for a spring.
func DistanceJoint(a, b BodyID, anchorA, anchorB mgl32.Vec3) JointDef {
	def := jointAt(a, b, anchorA, xAxis, [3]JointAxis{}, [3]JointAxis{})
	length := float32(math.Sqrt(sumOfSquares(anchorA[0]-anchorB[0], anchorA[1]-anchorB[1], anchorA[2]-anchorB[2])))
	def.FrameB.Anchor, def.Distance = anchorB, JointAxis{Mode: AxisLimited, Min: length, Max: length}
	return def
}

// rows lists the axes in the order of a joint's rows.
func (d *JointDef) rows() [8]*JointAxis {
	return [...]*JointAxis{&d.Linear[0], &d.Linear[1], &d.Linear[2], &d.Distance, &d.Angular[0], &d.Angular[1], &d.Angular[2], &d.Cone}
}
