package layout

// A GPU's substeps are bound by the bytes that they move, so it keeps their records packed. The bits of these
// fields follow each other without gaps. Kernels round what they store to what the fields can hold, on either back end.

// The bits of each value of a block, sign included, and those of the mantissas of short floats.
const (
	VectorWidth uint32 = 23
	PatchWidth  uint32 = 20

	FineMantissa    uint32 = 15 // gaps, friction and weights
	MassMantissa    uint32 = 12 // a normal row's mass is its stiffness too, so that must not jump
	CoarseMantissa  uint32 = 5  // what only steers how fast the solver converges
	ReleaseMantissa uint32 = 6
)

// PackedVector is a block of three.
type PackedVector struct {
	Exponent uint32 `bits:"8"`
	X, Y, Z  uint32 `bits:"23"`
}

// PackedManifold leaves out the fourth point, since the points' mean is 0.
type PackedManifold struct {
	BodyA, BodyB              uint32 `bits:"24"`
	NormalX, NormalY, NormalZ uint32 `bits:"23"`
	Friction                  uint32 `bits:"21"`
	ArmA, ArmB                PackedVector
	PatchExponent             uint32 `bits:"8"`
	UX, UY, UZ, VX, VY, VZ    uint32 `bits:"20"`
	GapX, GapY, GapZ, GapW    uint32 `bits:"23"`
}

// PackedContact is a Contact on a GPU.
type PackedContact struct {
	Anchor   Anchor
	Manifold PackedManifold
	Impulse  Impulse
}

// PackedMass is a Mass on a GPU.
type PackedMass struct {
	NormalX, NormalY, NormalZ, NormalW uint32 `bits:"19"`
	Drag, Twist, PushSpeed, Release    uint32 `bits:"13"`
}

// PackedPush has a weight or two tensions, since no push has both.
type PackedPush struct {
	TorqueA, Impulse, TorqueB PackedVector
	HasWeight                 uint32 `bits:"1"`
	WeightOrTensions          uint32 `bits:"24"`
}
