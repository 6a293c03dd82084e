package layout

import "github.com/gpusim/gpusim/internal/engine/fmath"

// The host cuts the jointed bodies into trees, each of which one thread solves. A joint that is in no
// tree closes a loop: it is solved as a tree of its own, between shares of its two bodies.
const (
	MaxTreeMembers = 64
	// TreeLanes trees lie interleaved, so that neighbouring threads read neighbouring members.
	TreeLanes uint32 = 8
)

// The tuning of trees. A length is a share of the joint's size, where an angle is in radians; a time is in steps or substeps.
const (
	Closing         float32 = 0.4     // share of a hard row's error that a substep takes out
	MostEasing      float32 = 0.85    // of that, where the bodies have lent inertia
	MostShutting    float32 = 1.0 / 3 // a lock closes no more of a gap than this in a step...
	MostClosing     float32 = 1.0 / 6 // ...nor of an angle than this...
	MostPushing     float32 = 0.05    // ...nor a limit more than this...
	CalmClosing     float32 = 1.0 / 6 // ...plus this share of its error...
	WhirlClosing    float32 = 0.25    // ...and a limit this share of the joint's own turning, which carries a link off a curved one
	RoundingFloor   float32 = 1e-6    // compliance of a hard row, as a share of its bodies' greatest response
	LeastFloor      float32 = 1.0 / (1 << 38)
	InverseTreeGain float32 = 1 / 1.5 // see MarkJointed; with this look-ahead, 2 is the edge of stability
	LentDrag        float32 = 4       // share of its spin that lent inertia loses for each radian that it turns through
	BendLending     float32 = 24      // times its own inertia that a loop lends for each radian that it is bent
	LoopLending     float32 = 4       // times the inertia that a loop's geometric stiffness alone would need
	MostArmature    float32 = 1000    // times the drag of a hard row, which keeps its products in range
	MostSlip        float32 = 0.25    // by which a loop's motor may fall behind, and still catch up

	CreditLeak   float32 = 1.0 / 64 // share of a tree's credit that a step forgets
	MostDebt     float32 = 16       // times what a substep can repay; the rest is forgotten
	SuddenGain   float32 = 0.05     // share of its spins' energy that a tree may gain on credit in a substep...
	SuddenStrain float32 = 1e-4     // ...beside its joints' loads over this share of their arms
	BrakingSpin  float32 = 0.975    // share of the spin cap above which a link is braked...
	BrakedSpin   float32 = 0.95     // ...to this share
	BrakeGrowth  float32 = 8        // of a brake that was too weak, in the next pass
	MostBrake    float32 = 1000     // times the link's inertia

	FreePasses    uint32  = 4    // in which a limit or a motor may change either way; later only one way
	MostPasses    uint32  = 12   // in a substep
	LinearSlack   float32 = 2e-5 // by which a limit may be missed in a substep without another pass
	AngularSlack  float32 = 2e-4
	MostSlackRate float32 = 625  // 1/s: a shorter substep is allowed less, since the speed that it misses by would last
	NearLimit     float32 = 1e-3 // within which a limit that held in the last step is taken to hold still
	LeastSpan     float32 = 1e-3 // of a rope, where its stiffness sideways is found
	MotorSlack    float32 = 1e-3 // share of its greatest force, likewise
	TensionSlack  float32 = 2    // factor by which the geometric stiffness may pass the one assumed

	GearSlack    float32 = 1e-6    // by which a gear may slip in a substep without another pass...
	GearRounding float32 = 1e-4    // ...beside this share of its speeds
	GearGrowth   float32 = 16      // of the stride towards its impulse, from one pass to the next
	GearClosing  float32 = 1.0 / 3 // share of its error that a step closes; faster, one that a blow had bent would throw its load
	MostStride   float32 = 1024
	GearPasses   uint32  = MostPasses - 2 // the last pass is left for going back to the best try
)

// The bits of a pass's verdict on a member.
const (
	Unsettled uint32 = 1 << iota // a limit or a motor has belied its mode
	Misled                       // a limit pulled from afar, so the pass says nothing of tensions or spins
	TooTense                     // it needs more inertia
	TooFast                      // it needs a brake
	Raced                        // a motor or the ground insists on such a spin
	Lending                      // it has lent inertia, which moves with it
	Sprung                       // in a loop, a spring acts, whose work cannot be told from its joint's
)

// The parts of Member.Rows.
const (
	LimitedShift           = 8
	DrivenShift            = 16
	RowsFlipped     uint32 = 1 << 24 // the parent is the joint's B
	MemberIsDynamic uint32 = 1 << 25
	RowsPinned      uint32 = 1 << 27 // the joint pins two points together, which takes no frame
	MemberIsA       uint32 = 1 << 26 // in a loop
	RowsFitted      uint32 = 1 << 28 // its driven rows have passive parts, or a gear
	RowsGimbal      uint32 = 1 << 29
	AllRows         uint32 = 0xff
	AxialRows       uint32 = 0x07 // along the axes of the frame
	LinearRows      uint32 = 0x0f
	AngularRows     uint32 = 0xf0
)

// The rows of the common joints, as in Member.Rows.
const (
	BallRows             = RowsPinned | 0x000007
	HingeRows            = RowsPinned | 0x001077
	MotorRows            = RowsPinned | 0x101077
	ConeRows             = RowsPinned | 0x009097
	RobotRows            = RowsFitted | MotorRows
	GimbalRows           = RowsFitted | RowsGimbal | RowsPinned | 0x707077
	AnyRows       uint32 = 0xffffff
	AnyFittedRows        = RowsFitted | AnyRows
)

// Tree lists its members at First, First + TreeLanes and so on. The root is first, and a parent comes before its children.
// Its gears lie side by side among the members too, each with its follower for a Body and its leader for a Parent.
type Tree struct{ First, Members, FirstGear, Gears uint32 }

// Member is a body in a tree, with the joint to its parent. Each joint to the world, or to a body that is not
// dynamic, has that for a member of its own. A slot that only fills a lane has no body and no rows, and is its own parent.
type Member struct {
	Body, Parent, Joint uint32
	Rows                uint32 // a bit for each row in use; then for each that is limited, and driven
}

// Start is what a jointed body had before the pushes of a substep.
type Start struct {
	Linear  fmath.Vec3
	Tension float32 // from the joints that close loops
	Angular fmath.Vec3
	Locks   uint32
	Mass    SplitMass // all of it
}

// Symmetric is such a 3 × 3 matrix. Off holds yz, zx and xy.
type Symmetric struct{ Diagonal, Off fmath.Vec3 }

// Assembly is a body with some of its subtrees attached, as it answers an impulse p and an angular impulse l:
//
//	v = Linear + ByImpulse·p + Coupling·l
//	ω = Angular + Couplingᵀ·p + ByTorque·l
type Assembly struct {
	Linear, Angular                 fmath.Vec3
	ByImpulse, ByTorque             Symmetric
	CouplingX, CouplingY, CouplingZ fmath.Vec3 // columns
	_                               uint32
}

// Wrench sums what its joints give a member's body.
type Wrench struct {
	Impulse fmath.Vec3
	Verdict uint32
	Torque  fmath.Vec3
	Driving float32    // the work of the motors and springs of the member's own joint
	Tension fmath.Vec4 // substep² × geometric stiffness: about each principal axis, and then along any
}

// Row is one row of a joint, as its elimination left it. The answers are to a unit impulse on it.
type Row struct {
	Axis            fmath.Vec3 // of that impulse on the parent
	Impulse         float32    // if the rows eliminated after it gave none
	ParentLinear    fmath.Vec3
	Mass            float32 // by which that impulse falls as they raise its speed
	ParentAngular   fmath.Vec3
	Speed           float32 // without any of these impulses
	RelativeAngular fmath.Vec3
	Response        float32
	RelativeLinear  fmath.Vec3
	Value           float32
}

// MemberBody is a member's body in a substep.
type MemberBody struct {
	Mass            SplitMass  // with its geometric stiffness
	Linear, Angular fmath.Vec3 // without its joints; with them, once a pass has finished
	Lent            float32    // the inertia that a loop lends it
	Easing          float32    // the share of its greatest inertia that is lent
	Before          Rates      // as the substep began
	Wrench          Wrench
}

// Guess is what a pass assumes of a member. It is all that one substep leaves the next.
type Guess struct {
	Tension fmath.Vec4
	// Modes says which limits hold and which motors are at their greatest force; Next, which will in the next substep.
	Modes, Next, Passes uint32
	Drag                float32 // times its own, the inertia at rest that the body meets
	// These five are what the pass found.
	Found       fmath.Vec4 // the tension
	Verdict     uint32
	Gain        float32 // the energy that joints and lent inertia made of nothing
	Spinning    float32 // ω·I·ω, which is what a Drag of 1 takes
	SpinSquared float32

	Apart  fmath.Vec3 // from its joint's B to its A, as the step began
	Halted float32    // 1 if its lent inertia is to start at rest
	// Sliding says which rows' friction has given way, in the bits of a motor's modes; 16 bits down, which will.
	Sliding uint32
	// Those of the best try of its gears.
	BestModes, BestSliding uint32
	_                      [3]uint32
	Geared                 GearedRow
}

// GearedRow is the row of a joint that gears act on: what they give it, and what a pass made of that.
// A gear keeps its own last try in one: the change in its impulse, the slip before that, the change since the best try,
// the stride, and the energy above the best.
type GearedRow struct {
	Row                    uint32
	Impulse                float32
	Speed, Value, Response float32
	Unit                   float32 // a radian, or the joint's size
}

// MemberJoint is a member's joint in a substep.
type MemberJoint struct {
	ParentArm      fmath.Vec3
	HardestLinear  float32
	ChildArm       fmath.Vec3
	HardestAngular float32
	Held, Driven   Rows // as in JointState
	Force          fmath.Vec3
	Span           float32 // between the anchors
	Torque         fmath.Vec3
	Twist          float32
	Closing        float32 // 1/s at which its errors close; 0 while it sleeps
	Size           float32
	Whirl          float32 // rad/s at which its bodies turn against each other
	LastTurn       float32 // of a gimbal, about Z
	Slip           Rows    // in a loop, as in JointState
	Rates          Rows    // with which the rows that have passive parts end
}

// The buffers of trees.
var (
	Trees   = define[Tree](Buffer{Name: "trees", Per: PerMember, Role: Mirrored})
	Members = define[Member](Buffer{Name: "members", Per: PerMember, Role: Mirrored})
	// ClosesLoop is 1 for each joint that is in no tree.
	ClosesLoop = define[uint32](Buffer{Name: "closesLoop", Per: PerJoint, Role: Mirrored})
	// BallLoops lists those of them that only pin two points together. They have no members.
	BallLoops = define[uint32](Buffer{Name: "ballLoops", Per: PerJoint, Role: Mirrored})
	// Jointed is 1 for each body that a tree moves.
	Jointed = define[uint32](Buffer{Name: "jointed", Per: PerJointedBody})

	Starts       = define[Start](Buffer{Name: "starts", Per: PerJointedBody, Private: true})
	Guesses      = define[Guess](Buffer{Name: "guesses", Per: PerMember, Private: true})
	MemberBodies = define[MemberBody](Buffer{Name: "memberBodies", Per: PerMember, Private: true, Tiled: true})
	Assemblies   = define[Assembly](Buffer{Name: "assemblies", Per: PerMember, Private: true, Tiled: true})

	// A world has up to three members for each joint. The larger records go by joint, so that any joints that fit can be solved.
	MemberJoints = define[MemberJoint](Buffer{Name: "memberJoints", Per: PerJoint, Private: true})
	SlidingRows  = define[Row](Buffer{Name: "slidingRows", Per: PerJoint, Length: fourForEachJoint, Private: true})
	TurningRows  = define[Row](Buffer{Name: "turningRows", Per: PerJoint, Length: fourForEachJoint, Private: true})
)

func fourForEachJoint(c Counts) int { return 4 * c.Joints }
