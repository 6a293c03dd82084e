package layout

import "github.com/gpusim/gpusim/internal/engine/fmath"

// Params is what the host tells every kernel.
type Params struct {
	Gravity         fmath.Vec3
	Timestep        float32
	InverseTimestep float32
	Substep         float32
	InverseSubstep  float32
	Rescale         float32 // the new substep over the old, in the run that changes it

	SpinCap      float32 // rad/s
	ImpactSpeed  float32 // a faster approach is an impact
	BounceSpeed  float32 // a slower one does not bounce
	ReleaseSpeed float32 // a contact that parts faster sheds its impulse
	FleeSpeed    float32 // the like for one that bears a steady load
	SubstepFall  float32 // the speed that gravity gives in a substep
	Give         float32 // m: about how deep a light body sinks in a heap
	PushScale    float32 // PushPull times gravity
	PushSpeed    float32 // at which overlaps part where no size is known

	Bodies, Colliders    uint32 // slots, empty ones too
	Joints, JointBuckets uint32
	OldManifolds         uint32 // from the step before
	OldTouches           uint32
	Items                uint32 // in this batch of edits, reads or queries
	Subtrees             uint32 // that the search for overlaps is split into: a power of two

	ActiveBodies, ActiveColliders             uint32 // the slots of the groups that have an active one
	StaticLeaves, SleeperLeaves, ActiveLeaves uint32 // of each home's tree
	Home, FirstNode, Leaves                   uint32 // of the tree that is being built

	PairCapacity     uint32
	ManifoldCapacity uint32
	ListCapacity     uint32 // the longest list that the kernels in this run can sort and sum
	PairLimit        uint32 // the most that the device could hold; past it the search gives up

	OverlapCapacity, OverlapLimit uint32 // as for pairs
	FindingCapacity               uint32

	Solver         uint32
	InverseMaxGain float32
	// Gauss–Seidel sweeps so many colours. A GPU finds them in so many rounds.
	ColourCapacity, ColourRounds uint32

	Events     uint32 // which pairs give them
	MinImpulse float32

	SleepSteps                  uint32 // of calm before a body may sleep; 0 with sleep off
	SleepSpeed                  float32
	CalmChange                  float32 // a body whose velocity changes steadily by more in a step is not calm
	Sleepers, SleepingManifolds uint32  // bodies, and their manifolds
	WakeAll                     uint32

	// These let kernels skip memory whose contents would change no bit.
	AnyLoads    uint32
	AnyBounce   uint32
	AnyStrikes  uint32 // 1 if a sphere bounces
	AnyRolling  uint32
	Tallying    uint32
	AnyLocks    uint32
	AnySensors  uint32
	AnySupports uint32 // 1 if a body that is not dynamic may have been edited since the last step

	AnyConveyors, AnyOneWays, AnyConcave uint32

	RareShapes   uint32 // 1 if any collider is neither a sphere nor a box
	AnyMaterials uint32 // 1 if a mesh has them for its triangles
	Refinements  uint32 // rounds that take the deepest mesh from its root to its triangles; 0 without a mesh

	Trees, Loops, BallLoops  uint32
	Members, FirstLoopMember uint32

	Characters, Fields  uint32
	Wheels, SourceWheel uint32

	MoreCopies                       uint32 // of a batch, beside the first
	Focus                            uint32 // the copy that queries search
	Phase                            uint32 // the steps before the job
	OwnPulls                         uint32 // 1 if the copies' gravity differs
	Loads, Gauges, Feelers, Readings uint32
	SourceBody, SourceJoint          uint32 // where the world to be grafted starts
	SourceContact, SourceContacts    uint32

	Obstacles uint32
	Detouring uint32 // 1 in the run that redirects the bodies which continuous collision stopped
}

// Counters is the one block that a step reads back.
type Counters struct {
	Halted                      uint32 // 1 once the run cannot go on, for a reason that Ending names; later kernels then do nothing
	Pairs                       uint32
	Pending                     uint32 // pairs that need a new manifold
	Manifolds                   uint32
	LongestList                 uint32 // of one collider's pairs or one body's links; 0 if none passes ShortList
	CutShort                    uint32 // 1 if the driver ended a loop early
	Touches                     uint32
	Marked                      uint32 // touches and events together
	Findings                    uint32
	Overlaps                    uint32
	Broken                      uint32 // joints
	Colours                     uint32
	Uncoloured                  uint32 // 1 if the rounds were too few
	LargestIsland               uint32
	MustWake                    uint32 // 1 if an island must wake before the step can be taken
	Sleepers, SleepingManifolds uint32
	Roused                      uint32 // bodies that must be active
	HashLow                     uint32
	HashHigh                    uint32
	Coarse                      uint32 // the pairs before the last round of refinement
	Stopped                     uint32 // 1 if continuous collision has stopped a body
	Drowsy                      uint32 // 1 if an island must fall asleep before the step can be taken

	// Of a queue of steps. A counter that NextStep does not clear adds up over them.
	Steps                    uint32 // that it has gone on from
	Paused                   uint32 // 1 if it is halted between two, and so after one that has finished
	OldManifolds, OldTouches uint32 // in the order that Params has
	OldPairs, OldMarked      uint32
}
