package layout

import "github.com/gpusim/gpusim/internal/engine/fmath"

// Anchor is the part of a manifold that only collision needs. Manifolds are sorted by B, A and
// Triangle. B is the later collider unless that one cannot move: so the ground owns no list.
type Anchor struct {
	A, B, Triangle uint32
	Flags          uint32
	// These four are as they were when the manifold was made. One that cannot be kept has no use for its first
	// gaps. It has there the radii of curvature of A and B, or Face, and its two rolling impulses.
	FirstGap             fmath.Vec4
	Apart                fmath.Vec3
	Revision             uint32
	RotationA, RotationB fmath.Vec4
}

// Face is the radius of a side whose face gives the normal. It is not -1, for the reason that Asleep is not.
const Face float32 = -2

// Manifold is up to four contact points in one plane. Point i lies at U[i] and V[i] along the
// normal's tangents from where the arms end.
type Manifold struct {
	Normal   fmath.Vec3 // from A to B
	Friction float32
	ArmA     fmath.Vec3
	BodyA    uint32
	ArmB     fmath.Vec3
	BodyB    uint32
	U, V     fmath.Vec4
	Gap      fmath.Vec4 // as the step begins; negative in an overlap
}

// Impulse is Λ: what a manifold gave in its last substep.
type Impulse struct {
	Normal       fmath.Vec4 `snap:"NormalImpulse"`
	DragU, DragV float32
	Twist        float32
	Steady       float32 // the sum of Normal, averaged over many substeps; negative for a substep after a relief
}

// Contact is a new manifold, waiting in its pair's slot until the step is sure to fit.
type Contact struct {
	Anchor   Anchor   `snap:"inline"`
	Manifold Manifold `snap:"inline"`
	Impulse  Impulse  `snap:"inline"`
}

// Mass holds the impulse that changes each row's velocity by 1.
type Mass struct {
	Normal    fmath.Vec4
	Drag      float32 // negative between two bodies that each have several contacts
	Twist     float32 // negative with FlagAged
	PushSpeed float32 // the fastest that an overlap parts; negative with FlagFollows
	Release   float32 // how much more quickly a parting point sheds its impulse
}

// Push is what a manifold gives its bodies. On the CPU, A reads the first two quads, and B the last two.
type Push struct {
	TorqueA  fmath.Vec3
	TensionA float32    // of a joint that closes a loop, as in Wrench
	Impulse  fmath.Vec3 // on B; A gets its opposite
	Weight   float32    // before the substeps, negative for an impact; after, 1 for a bounce, or minus its relief
	TorqueB  fmath.Vec3
	TensionB float32
}

// Total is the sum of the pushes on a body, or on a chunk of its links.
type Total struct {
	Impulse  fmath.Vec3
	Weight   float32
	Torque   fmath.Vec3
	Strict   float32 // the weight of impacts; in the substeps, the relief
	Heaviest float32
	Tension  float32
	_        [2]uint32
}

// Tally sums a manifold over the step, for bounces and events.
type Tally struct {
	Load             float32 // the normal impulse
	MomentU, MomentV float32 // Load times the centre of pressure
	Approach         float32 // the fastest at which it pushed
}

// ImpactVelocity is the motion with which a manifold's bodies met in this step.
type ImpactVelocity struct {
	Closing     fmath.Vec3 // the point (u, v) closed at X + Y·u + Z·v
	Restitution float32
	// Two balls bounce within the substeps.
	Strike      fmath.Vec3 // the velocity of B against A where they meet, if they do in this substep; else zero
	StrikesLeft uint32     // that they may yet exchange in this step
}

// Rolling is a manifold's rolling and spinning friction, and its surface velocity.
type Rolling struct {
	RollU, RollV float32 // the angular impulses about its tangents, in the last substep
	Mass         float32
	RollArm      float32 // the most angular impulse, for a normal impulse of 1
	SpinArm      float32 // likewise, about the normal
	InverseLine  float32 // one over the length of a line of contact, or 0
	// ConveyedU and ConveyedV are how B's surface moves against A's along the tangents, beyond what their bodies do.
	ConveyedU, ConveyedV float32
}

// Span is a run of indices; End is past the last.
type Span struct{ Start, End uint32 }
