package layout

import "github.com/gpusim/gpusim/internal/engine/fmath"

// Wheel holds the constants of a part that is one. It rolls along its collider's X, about its Y, and hangs down its Z.
// Those of a vehicle are neighbours in the buffer. All that turns is given as it acts at the rim.
type Wheel struct {
	Collider, Body uint32
	Place, Count   uint32 // among its vehicle's wheels

	Radius, Travel          float32
	Stiffness, DampingRatio float32 // 0 for the stiffness that its share of the weight compresses halfway

	Steer           float32 // the tangent of the greatest angle
	Inset           float32 // how far it lies left of the steered wheels' middle, over how far ahead of the others
	Drive           float32 // N
	InverseTopSpeed float32

	Brake, Handbrake float32 // N
	Mass             float32 // its inertia over the square of its radius; 0 for WheelMassShare
	Rolling          float32

	Friction, PeakSlip float32
	Excluded           Span // of Characters, as a character's is
}

// DriveControls is what a vehicle keeps in its Input.
type DriveControls struct{ Throttle, Steering, Brake, Handbrake float32 }

// Driven is the Input.HasTarget of a vehicle whose controls are not all zero.
const Driven uint32 = 4

// EditDrive has the controls in Extra.
const EditDrive uint32 = 98

// WheelState is what a wheel carries from step to step. Its indices are those of the world alone, in a batch too.
type WheelState struct {
	Collider           uint32 // by which the host finds it again when other wheels come or go
	Ground, GroundBody uint32 // a collider and its body, each plus 1; or 0 in the air
	Triangle           uint32

	Drop       float32 // of the hub below its collider
	Speed      float32 // of the rim, against the hub
	Angle      float32 // that it has rolled through, from -π to π
	SteerSlope float32 // the tangent of the angle by which it is steered

	StrainAlong, StrainAcross float32 // of the tyre, as shares of that at which it slides
	SlipAlong, SlipAcross     float32 // m/s of the tread over the ground

	Force       fmath.Vec3 // on the vehicle: along, across, and out of the ground
	Compression float32    // of the spring, as the last step began
	Drift       fmath.Vec3 // how the last step changed the contact's velocity, beyond what the vehicle's own loads explain
	Flags       uint32
	Normal      fmath.Vec3
	_           uint32
}

// Bits of WheelState.Flags.
const (
	WheelStarted uint32 = 1 // it has been through a step
	WheelBusy    uint32 = 2 // it is driven, lies on a conveyor, or spins too fast for sleep
)

// Tread is where a wheel meets the ground as a step begins.
type Tread struct {
	Arm            fmath.Vec3 // from the vehicle's centre of mass
	Ground         uint32     // a collider, or None
	Normal         fmath.Vec3
	Triangle       uint32
	Along          fmath.Vec3
	Drop           float32 // above Travel if the wheel has yet to land
	GroundArm      fmath.Vec3
	GroundBody     uint32
	GroundVelocity fmath.Vec3
	Friction       float32
	Yield          fmath.Vec3 // the ground's inverse mass: along, across, and down; 0 unless it is dynamic
	Lean           float32    // the cosine between the normal and the strut
	Controls       DriveControls
	Carried        fmath.Vec3 // what the tread must have beyond GroundVelocity, to stay in its place
	SteerSlope     float32
	Moves          uint32 // 1 if the vehicle is dynamic and awake
	Conveyor       uint32 // not 0 if the ground is one
	_              [2]uint32
}

// Tyre is a wheel's three rows in a step: along, across, and out of the ground. Each has the speed
// direction·(the vehicle's velocity at the contact) + Bias + Yield·Impulse.
type Tyre struct {
	Impulse  fmath.Vec3
	Speed    float32 // of the rim
	Bias     fmath.Vec3
	Share    float32 // of the reaction that the ground gets
	Yield    fmath.Vec3
	Most     float32    // the greatest impulse of the suspension
	Response fmath.Vec3 // Yield and the vehicle's inverse mass
	Lag      float32    // the tyre's damping time, in steps
	// Each row's impulse is that which would close the gap to its aim, were it Softness more yielding. Those of the
	// tyre count in units of the grip.
	Aim                    fmath.Vec3
	Brake                  float32 // the greatest impulse
	TyreSoftness, Softness float32
	Momentum, InverseMass  float32    // of the rim, with the engine's share
	Expected               fmath.Vec3 // the vehicle's velocity at the contact, once the step is over
	Weight                 float32    // the impulse of its share of the vehicle's usual weight
}

// The words of Burdens that a body has. Wheels add up their loads on it in whole numbers, whose sum has no order.
const (
	BurdenCount    uint32 = 0
	BurdenFirst    uint32 = 1 // the least wheel on it
	BurdenGreatest uint32 = 2 // the inverted bits of the greatest impulse; then of the greatest angular one
	BurdenSums     uint32 = 4
	BurdenWords    uint32 = 10

	BurdenUnits float32 = 1 << 29 // that the greatest sum could come to
)

// The wheels' tuning.
const (
	MaxWheels              = 32       // of a vehicle
	TyreRounds     uint32  = 6        // over a vehicle's wheels in a step
	LeastLean      float32 = 0.25     // cosine to the strut below which a surface is a wall, which only the collider meets
	WheelMassShare float32 = 1.0 / 32 // of its share of the vehicle's mass
	MostSpring     float32 = 4        // a suspension gives at most so many times the force of its whole travel
	Relaxation     float32 = 0.5      // radii that a tyre rolls to build up its force
	BearingLoad    float32 = 0.25     // share of the usual load below which rolling resistance falls no further
	LightestGround float32 = 1        // timestep²·stiffness/mass above which the ground gets only a share of the reaction
	DiscWidth      float32 = 1.0 / 16 // half the width of a wheel that is cast at a curved shape or a hull, in radii
)

// The buffers of vehicles, which take no memory without them.
var (
	Wheels      = define[Wheel](Buffer{Name: "wheels", Per: PerWheel, Role: Mirrored})
	WheelStates = define[WheelState](Buffer{Name: "wheelStates", Per: PerWheel, Role: Evolving})
	Treads      = define[Tread](Buffer{Name: "treads", Per: PerWheel})
	Tyres       = define[Tyre](Buffer{Name: "tyres", Per: PerWheel})
	Burdens     = define[uint32](Buffer{Name: "burdens", Per: PerBody, Private: true, Length: func(c Counts) int { return int(BurdenWords) * c.Bodies * min(c.Wheels, 1) }})
)
