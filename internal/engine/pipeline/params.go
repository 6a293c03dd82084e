package pipeline

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// MinTimestep is the shortest that a world can have, in seconds.
const MinTimestep = 1e-5

// Settings are a world's constants, as kernels take them. Their floats are snapped.
type Settings struct {
	Gravity    fmath.Vec3
	Timestep   float32
	Substeps   int
	Solver     uint32
	Events     uint32 // which pairs give them
	MinImpulse float32
	SleepSteps uint32 // 0 with sleep off
	SleepSpeed float32
	// BounceSpeed is 0 for the speed of an impact.
	BounceSpeed float32
}

// SpinCap is the fastest that a body can spin at a timestep, in rad/s.
func SpinCap(timestep float32) float32 {
	return fmath.Mul(layout.MaxAngularSpeed, max((1/layout.UsualRate)/timestep, 1))
}

// ReserveFor takes the memory that Configure relies on, and refuses what the device cannot do.
func (e *Engine) ReserveFor(s Settings) error {
	if s.Solver == layout.SolverExact && !e.device.Capabilities().ExactSolver {
		return fmt.Errorf("%w: the exact solver runs only on the CPU back end; on a GPU use jacobi or gauss-seidel", errors.ErrUnsupported)
	}
	var need layout.Counts
	if s.Events != layout.EventsOff {
		need.Touches = 1
	}
	if s.SleepSteps != 0 {
		need.SleepingManifolds = 1
	}
	if s.Solver == layout.SolverGaussSeidel {
		need.Coloured = 1
	}
	return e.Reserve(need)
}

// Configure applies settings that ReserveFor has passed.
func (e *Engine) Configure(s Settings) {
	p := &e.params
	e.substeps, e.obstacles.boxed = s.Substeps, false
	p.Gravity = s.Gravity
	p.Timestep = s.Timestep
	p.Substep = s.Timestep / float32(s.Substeps)
	p.InverseTimestep = 1 / p.Timestep
	p.InverseSubstep = 1 / p.Substep

	gravity := max(s.Gravity.Length(), layout.UsualGravity)
	p.SpinCap = SpinCap(s.Timestep)
	p.ImpactSpeed = fmath.Mul(fmath.Mul(layout.ImpactFalls, gravity), s.Timestep)
	p.BounceSpeed = cmp.Or(s.BounceSpeed, p.ImpactSpeed)
	p.ReleaseSpeed = fmath.Mul(layout.ReleaseShare, p.ImpactSpeed)
	// A load rebounds the faster, the longer the substep is.
	p.FleeSpeed = fmath.Mul(p.ReleaseSpeed, max(layout.UsualSubsteps/float32(s.Substeps), 1))
	p.SubstepFall = fmath.Mul(gravity, p.Substep)
	yielding := min(s.Timestep, fmath.Mul(layout.UsualSubsteps, p.Substep))
	p.Give = fmath.Mul(fmath.Mul(gravity, yielding), yielding)
	p.PushScale = fmath.Mul(layout.PushPull, gravity)
	p.PushSpeed = p.ImpactSpeed + p.ImpactSpeed

	p.Solver = s.Solver
	p.InverseMaxGain = 1
	if s.Solver == layout.SolverJacobi {
		p.InverseMaxGain = layout.InverseMaxGain
	}

	p.Events = s.Events
	p.MinImpulse = s.MinImpulse
	if s.Events == layout.EventsOff {
		p.OldTouches = 0
	}

	p.SleepSteps = s.SleepSteps
	p.SleepSpeed = s.SleepSpeed
	if b := e.batch; b != nil {
		b.settings, b.stale, b.stalePulls = s, true, true
	}
	p.CalmChange = fmath.Mul(layout.CalmShare, s.SleepSpeed) / float32(max(s.SleepSteps, 1))
}

// SetJointSlots says how many slots for joints are in use. They must have been reserved.
func (e *Engine) SetJointSlots(slots int) {
	if uint32(slots)*e.params.Copies() != e.params.Joints {
		e.noteOtherSlots()
	}
	e.params.Joints = uint32(slots) * e.params.Copies()
	e.params.JointBuckets = uint32(layout.JointBuckets(int(e.params.Joints)))
}

// Features are what a world's bodies ask of a step. It leaves out the work for the others.
type Features struct {
	Bounce     bool
	Strikes    bool // a sphere bounces
	Rolling    bool // or spinning friction
	Locks      bool
	Sensors    bool
	RareShapes bool // any but spheres and boxes
	Materials  bool
	Conveyors  bool
	OneWays    bool
	Concave    bool
	MeshLevels uint32 // of the deepest mesh's tree
}

// SetFeatures holds until it is called again.
// A batch keeps what any copy has ever asked for.
func (e *Engine) SetFeatures(f Features) {
	p, kept := &e.params, flag(e.batch != nil)
	p.AnyBounce = p.AnyBounce&kept | flag(f.Bounce)
	p.AnyStrikes = p.AnyStrikes&kept | flag(f.Strikes)
	p.AnyRolling = p.AnyRolling&kept | flag(f.Rolling || f.Conveyors) // which share a record
	p.AnyLocks = p.AnyLocks&kept | flag(f.Locks)
	p.AnySensors = p.AnySensors&kept | flag(f.Sensors)
	p.AnyMaterials = p.AnyMaterials&kept | flag(f.Materials)
	p.AnyConveyors = p.AnyConveyors&kept | flag(f.Conveyors)
	p.AnyOneWays = p.AnyOneWays&kept | flag(f.OneWays)
	p.RareShapes = p.RareShapes&kept | flag(f.RareShapes)
	// The copies share their meshes.
	p.AnyConcave = flag(f.Concave)
	p.Refinements = (f.MeshLevels + layout.RefineLevels - 1) / layout.RefineLevels
}

func flag(set bool) uint32 {
	if set {
		return 1
	}
	return 0
}

// noteEdit has the next step look for what an edit may have left.
func (e *Engine) noteEdit(body, kind uint32, dynamic bool) {
	if kind == layout.EditForce || kind == layout.EditForceAt || kind == layout.EditTorque {
		e.params.AnyLoads = 1
	}
	// Nothing sleeps on a new body.
	if !dynamic && kind != layout.EditTarget && kind != layout.EditReset {
		e.params.AnySupports = 1
	}
	if movesNothing := kind >= layout.EditVelocity && kind <= layout.EditStop || kind == layout.EditWake || kind == layout.EditWalk || kind == layout.EditJump || kind == layout.EditDrive; !movesNothing {
		e.queryTree.teleports++
		e.Outdate()
	}
	e.outdateReads()
	e.obstacles.boxed = e.obstacles.boxed && dynamic
	e.unparkBody(body)
	e.changes.stamp(body)
	e.changes.noteEdited(body)
}

// Params returns a copy of what the kernels are told.
func (e *Engine) Params() layout.Params { return e.params }

// Substep is the length of one, in seconds.
func (e *Engine) Substep() float32 { return e.params.Substep }

// Sleepers is the number of bodies asleep.
func (e *Engine) Sleepers() int { return int(e.params.Sleepers) }

// Manifolds is the number that the last step left awake.
func (e *Engine) Manifolds() int { return int(e.params.OldManifolds) }

// Touches is the number that the next step will hold its own against.
func (e *Engine) Touches() int { return int(e.params.OldTouches) }
