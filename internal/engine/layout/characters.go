package layout

import "github.com/gpusim/gpusim/internal/engine/fmath"

// Character is the constants of a dynamic capsule that is steered.
type Character struct {
	Collider                uint32
	StepHeight, SlopeCosine float32
	MaxForce                float32
	AirAcceleration         float32
	_                       uint32
	// Excluded spans further records of the buffer. The Collider of each is a body that this one does not collide with.
	Excluded Span
}

// Gait is what a character carries from step to step. It needs no target, and so keeps this in its Input.
type Gait struct {
	Walk     fmath.Vec3 // the velocity that it wants, against its ground
	Footing  uint32
	Carrier  fmath.Vec3 // the velocity of the last ground that it stood on
	Foothold float32    // how far the step that it is climbing lies above its foot
}

// The footings, which stand in Input.HasTarget.
const (
	Airborne uint32 = 2
	Standing uint32 = 3
)

// HasGait reports whether an input is that of a character which has been steered or stepped.
func (in *Input) HasGait() bool { return in.HasTarget == Airborne || in.HasTarget == Standing }

// Edits of a character.
const (
	EditWalk uint32 = 96
	EditJump uint32 = 97 // at the speed in X
)

// Stride is what a character does in a step, and what it stands on as that begins.
type Stride struct {
	Gait     Gait // as the step leaves it
	Linear   fmath.Vec3
	Ground   uint32 // a collider, or None
	Angular  fmath.Vec3
	Triangle uint32
	Brace    fmath.Vec3 // the force that keeps it from sliding
	Body     uint32
	Point    fmath.Vec3
	_        uint32
	Normal   fmath.Vec3
	_        uint32
}

// The character controller. Shares are of the capsule's radius.
const (
	MostPlanes    uint32  = 4        // of contact, that a character steers by
	GroundSkin    float32 = 1.0 / 32 // share within which it touches
	LedgeInset    float32 = 1.0 / 8  // share beyond an edge at which it looks for the top of a step
	LevelShare    float32 = 0.1      // a normal with less along the capsule's axis is a wall's
	ClimbRatio    float32 = 2        // it goes up or down a step so many times as fast as it walks, at most
	CarrierShare  float32 = 0.25     // of its own mass: a lighter body neither carries it nor is a step
	MostCells     uint32  = 6        // along a side, that it looks at without their tree
	DiagonalSlack float32 = 1.42     // √2, rounded up
	SlideRounds   uint32  = 8        // of the search for a velocity that all its planes allow
)

// The buffers of characters, which take no memory without them.
var (
	Characters = define[Character](Buffer{Name: "characters", Per: PerCharacter, Role: Mirrored})
	Strides    = define[Stride](Buffer{Name: "strides", Per: PerCharacter, Role: Result})
)
