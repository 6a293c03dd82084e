package layout

import "github.com/gpusim/gpusim/internal/engine/fmath"

// A record is made of 32-bit words, and is read by shaders in quads of four. Fields that are
// read together share a quad. Blank fields are always zero.

// Pose places a body's centre of mass and principal axes.
type Pose struct {
	Position fmath.Vec3
	_        uint32
	Rotation fmath.Vec4
}

// Rates is a linear and an angular vector in world space: mostly a velocity, or a change in one.
type Rates struct {
	Linear  fmath.Vec3
	_       uint32
	Angular fmath.Vec3
	_       uint32
}

// Velocity is a body's, in world space.
type Velocity struct {
	Linear fmath.Vec3
	// Calm counts the steps since the body was last edited or moved fast, while sleep is on.
	Calm    uint32
	Angular fmath.Vec3
	// Island is 0 for a body that is awake. Those that fell asleep together have one member's index, plus 1.
	Island uint32
	// Remainder is the travel that the rounding of its position has not shown yet.
	Remainder fmath.Vec3
	Flags     uint32
}

// Bits of Velocity.Flags.
const (
	CappedSpeed  uint32 = 1 // some step has left it at the cap
	CappedSpin   uint32 = 2
	PlacedByHand uint32 = 4 // since the last step
)

// State is what a reader gets of one body.
type State struct {
	Pose     Pose
	Velocity Velocity
}

// Body holds the constants of a body's motion. Only a dynamic one has an inverse mass.
type Body struct {
	InverseInertia fmath.Vec3 // about the principal axes
	InverseMass    float32
	LinearLoss     float32 // share of the velocity that damping takes in a substep
	AngularLoss    float32
	GravityScale   float32
	Kind           uint32
}

// BodyOptions holds the constants of a body that few worlds need.
type BodyOptions struct {
	Locks uint32 // a bit for each world axis that it cannot move along; 3 bits up, turn about
	// Extent turns its spin into a speed, for sleep. It is Huge for a body that stays awake.
	Extent float32
}

// Input holds the loads on a body in the coming step, and a kinematic body's target, a character's Gait or a vehicle's DriveControls.
type Input struct {
	Force     fmath.Vec3
	HasTarget uint32
	Torque    fmath.Vec3
	Jump      float32 // the speed at which a character leaves the ground
	Target    Pose
}

// Edit is one change to a body. Those of a body form a chain, in the order they were made.
type Edit struct {
	Kind, Body     uint32
	Next           uint32 // the body's next edit, or None
	First          uint32 // 1 at the head of a chain
	Vector         fmath.Vec3
	InverseMass    float32    // as it was when the edit was made
	Extra          fmath.Vec4 // a rotation, or the point that a load acts at
	InverseInertia fmath.Vec3
	Locks          uint32 // as they were when the edit was made
}

// Collider is a shape fixed to a body.
type Collider struct {
	Offset                fmath.Vec3 // in the frame of the body's Pose
	Body                  uint32
	Rotation              fmath.Vec4
	HalfSize              fmath.Vec3 // of a box that holds the shape; a sphere has its radius in each component
	Shape                 uint32
	Friction, Restitution float32
	Rules                 uint32 // the combine rule of friction, and 8 bits up that of restitution
	Revision              uint32 // rises with each change that outdates a kept manifold
	Layer, Mask           uint32
	Generation            uint32 // of the body's id
	Traits                uint32
	// Form is the lower radius, half the height and the upper radius of a capsule or a cylinder. For a
	// hull, X and Z are the radii of the balls about its centre that just fit inside and around it, and
	// Y counts the corners of all its faces.
	Form fmath.Vec3
	Data uint32 // where a hull or a mesh starts in Geometry; no part of the hash
}

// Substance is what only rolling friction and fields need of a collider.
type Substance struct {
	RollingFriction, SpinningFriction float32 // in the hash only where they are set
	// These two follow from a dynamic body's shape, and are no part of the hash.
	NextPart uint32  // its next collider plus 1, or 0; and LaterPart
	Volume   float32 // 0 for a sensor
}

// Placed is a collider in the world as a step begins.
type Placed struct {
	Position fmath.Vec3 // of the body's centre of mass
	Revision uint32
	Rotation fmath.Vec4
	Linear   fmath.Vec3
	Turning  float32 // the angle that it may turn through in the step
	Angular  fmath.Vec3
	Radius   float32 // turning moves its surface by at most this much a radian
	HalfSize fmath.Vec3
	Shape    uint32
	Offset   fmath.Vec3 // from Position to the shape's centre
	Sweep    float32    // how far turning and acceleration can move its surface in the step
}

// Bound covers a collider throughout a step.
type Bound struct {
	Low         fmath.Vec3
	Body        uint32
	High        fmath.Vec3
	Kind        uint32 // of the body
	Layer, Mask uint32
	Traits      uint32
	_           uint32
}

// Motion is a body's working state during the substeps. The step's last kernel commits it.
type Motion struct {
	Linear    fmath.Vec3
	LookAhead float32 // negative while the body sleeps
	Angular   fmath.Vec3
	Share     float32 // before the substeps, the weight that it splits its mass by; after, its bounces
	Rotation  fmath.Vec4
}

// SolverBody is all that a manifold reads of a body in a substep.
type SolverBody struct {
	Linear, Angular fmath.Vec3 // the velocities, with their look-ahead
	Moved, Turned   fmath.Vec3 // since the step began; Moved starts at the Remainder
}
