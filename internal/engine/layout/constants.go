// Package layout defines, once, every record, buffer and constant that kernels share.
// The shaders' declarations are produced from it.
package layout

// SimulationVersion rises whenever a change alters trajectories.
const SimulationVersion = 3

// Limits on what enters a world. Within them no kernel can overflow a float32.
const (
	MinSize         float32 = 1e-3  // m, of an edge or a diameter
	MaxSize         float32 = 1e5   // m
	MinMass         float32 = 1e-6  // kg
	MaxMass         float32 = 1e9   // kg
	MaxCoordinate   float32 = 1e6   // m; a body that reaches it goes no further
	MaxSpeed        float32 = 500   // m/s
	MaxAngularSpeed float32 = 200   // rad/s at UsualRate or below; it grows with the rate
	NearCap         float32 = 0.999 // share of a cap from which a body counts as having met it
	MaxPointSpeed   float32 = 1e6   // m/s of a contact's closing or slip that count; only a vast body that spins has more
	MaxLoad         float32 = 1e15  // N, N·m or N·s
	MaxBodies               = 1 << 24
)

// The speeds of the solver follow the timestep and gravity.
const (
	UsualRate     float32 = 60 // steps a second
	UsualSubsteps float32 = 10
	UsualGravity  float32 = 9.81 // m/s²; it stands in for any less
)

// The solver's tuning. docs/architecture.md says what each part is for.
const (
	Stiffness      float32 = 0.65     // a contact's spring, in mass/substep²; 1 is the edge of stability
	Leak           float32 = 0.025    // share of an impulse forgotten each substep; less means more damping
	Retained       float32 = 0.975    // 1 - Leak
	InverseMaxGain float32 = 1 / 2.5  // its contacts together may over-correct a body 2.5 times
	FrictionGain   float32 = 1.0 / 3  // leaves room for the normal rows, which turn the body too
	PushPull       float32 = 0.25     // overlaps part no faster than √(this · gravity · radius of gyration)
	ImpactFalls    float32 = 3.0625   // an approach is an impact if it is faster than a fall of so many steps
	ReleaseShare   float32 = 0.3      // a contact that parts faster than this share of that sheds its impulse...
	ReleaseGain    float32 = 8        // ...this much more quickly, or the warm start would bounce it
	ReleaseOnset   float32 = 256      // that gain starts at 1, and rises by this times the share of its load that the parting is worth
	AloneSplit     float32 = 1.01     // a body whose split over its look-ahead is less has no other manifold that counts
	SlowSettling   float32 = 0.0005   // share by which the steady load follows the load in a substep, at least...
	FastSettling   float32 = 0.002    // ...and at most
	SettlingByLoad float32 = 60       // between those, it is this over the square of the load in weights of the pair
	Sinking        float32 = 0.02     // that share, once most of the load has gone
	FirstWeights   float32 = 6        // the steady load grows by at most FastSettling of itself and so many weights of the pair...
	GreatDepth     float32 = 1.3      // ...unless it presses deeper than an impact goes in so many steps
	EnmeshedSplit  float32 = 1.25     // that pace is for bodies whose mass is split further, as by four contacts
	Rise           float32 = 0.9      // share of a steady load's depth that the surface makes up for
	IdleSplit      float32 = 32       // an idle manifold claims so many times less of its bodies' masses
	IdleSlops      float32 = 20       // its least gap. Nearer ones would come and go as a wall swings, and pump it
	SettledShare   float32 = 1.0 / 32 // a load with a smaller steady share is an impact's
	FleeShare      float32 = 1.0 / 16 // of its load: what a manifold's speed of parting must be worth, to have been thrown
	ReliefShare    float32 = 0.25     // of the speed of release: the least that a lost load must be worth, to be passed on
	MostDrift      float32 = 0.5      // share of its length by which a normal or an arm may follow the motion
	StrikesInStep  uint32  = 2        // that two balls may exchange; any further approach is an ordinary impact
	StrikeReach    float32 = 0.125    // share of its radius within which a ball that bounces has manifolds
)

// Collision detection. A collider's span is the geometric mean of its least and greatest half edge, and a
// pair's is the lesser of the two.
const (
	MarginShare     float32 = 0.04     // of the span: colliders this near get a manifold even at rest
	SlopShare       float32 = 0.0005   // of the span: a sweep that goes no deeper than this is a miss
	TouchShare      float32 = 0.02     // of the span: bodies further apart than this have stopped touching
	ConvoySpans     float32 = 4        // thin colliders that travel together get a manifold up to so many spans apart
	SeamSlops       float32 = 4        // a body that is sunk by fewer slops slides over a seam...
	SeamFalls       float32 = 16       // ...or by fewer times what gravity moves it in a substep, plus...
	SeamSlope       float32 = 0.003    // ...this share of its travel in a step
	TrappedGives    float32 = 4        // a body is trapped once it is so many gives deeper than its middle
	KeepShare       float32 = 0.1      // a manifold is kept while it moves less than this share of the least half edge
	EdgeBias        float32 = 0.05     // share of the gap by which two edges must beat a face
	ParallelSquared float32 = 0.0025   // edges whose angle has a smaller squared sine give no axis
	NearFace        float32 = 0.9      // cosine above which crossing edges also get the points of a face
	FaceCosine      float32 = 0.9999   // above which a normal is that of a face
	SameNormal      float32 = 0.9      // cosine above which a new manifold inherits the old impulses
	FlatRatio       float32 = 128      // a ball so many times as large as what it touches is a plane to it
	SameTurn        float32 = 1.0 / 64 // share by which the spins of a pair that turns together may differ
	MomentRidge     float32 = 1.0 / 64 // share of a patch that is added each way, since a line takes no moment about itself
	SweepSteps      uint32  = 8        // tries at finding where a swept pair first overlaps
)

// Guards of the arithmetic.
const (
	Tiny        float32 = 1.0 / (1 << 40) // stored floats below this become zero
	TinySquared float32 = 1.0 / (1 << 80)
	Huge        float32 = 1e18      // its square is still finite
	NoGap       float32 = 1e9       // the gap of a point that a manifold lacks
	AbsentGap   float32 = 5e8       // any gap above this began as NoGap
	None        uint32  = 1<<32 - 1 // no index
)

// Sizes of parallel work.
const (
	GroupSize uint32 = 128 // threads in a work group
	TileSize  uint32 = 32  // records whose quads are interleaved in a tiled buffer
	ShortList uint32 = 64  // longest list that one thread walks alone
	ChunkGrid uint32 = 32  // spacing of the slots that hold partial sums of longer lists
)

// Kinds of body. A slot that holds no body is BodyAbsent.
const (
	BodyAbsent uint32 = iota
	BodyStatic
	BodyKinematic
	BodyDynamic
	BodyDisabled // only in the host's tables: to the device it is absent
)

// Bits of a collider's Traits. Only its bound has the last two, and only while some body sleeps.
const (
	TraitWatched   uint32 = 1 << iota // chosen for events; no part of the hash
	TraitSensor                       // pushes nothing
	TraitBullet                       // swept against dynamic bodies too
	TraitSurface                      // a mesh or a plane, which can only be a pair's A
	TraitMaterials                    // a mesh whose triangles have their own
	TraitAsleep                       // its body is
	TraitRestless                     // its body could wake a sleeper in this step
)

// Rules that combine two materials. Of two rules, the lower wins.
const (
	CombineAverage uint32 = iota
	CombineMinimum
	CombineMaximum
	CombineMultiply
	CombineGeometric
	CombineDefault
)

// Kinds of edit. Kernels test ranges of them, so their order matters.
const (
	EditPose uint32 = iota
	EditVelocity
	EditAngularVelocity
	EditForce
	EditForceAt
	EditTorque
	EditImpulse
	EditImpulseAt
	EditAngularImpulse
	EditTarget
	EditDropInputs // forgets the loads and the target
	EditStop       // and zeroes the velocities
	EditReset      // and sets the pose, for a new body
)

// EditWake changes nothing but what every edit does: it wakes the body, and applies its locks.
const EditWake uint32 = 65

// Bits of Anchor.Flags.
const (
	FlagPoints   uint32 = 7  // the number of points
	FlagKeepable uint32 = 8  // may outlive the step that made it
	FlagImpact   uint32 = 16 // closes fast in this step
	FlagSensorA  uint32 = 32 // A is a sensor, so that the manifold only measures
	FlagSensorB  uint32 = 64
	FlagSensors         = FlagSensorA | FlagSensorB
	FlagCrossing uint32 = 128  // the motion that the step began with leads into the sensor
	FlagTouching uint32 = 256  // stands in for a sleeping manifold's Touch; no part of the hash
	FlagFollows  uint32 = 512  // its normal and arms follow the motion through the substeps
	FlagRolls    uint32 = 1024 // it has rolling or spinning friction
	FlagIdle     uint32 = 2048 // it is apart, and its bodies are at rest
	FlagMiss     uint32 = 4096 // B is only going to pass by
	AgeStep      uint32 = 8192
	FlagAge             = 63 * AgeStep // rises with each step that leaves it under load, and falls with each other
	FlagAged            = 32 * AgeStep
)

// What the narrowphase knows of a pair. The first two are summed to number the manifolds.
const (
	PairApart uint32 = iota
	PairNear
	PairPending // its manifold has yet to be made afresh
)
