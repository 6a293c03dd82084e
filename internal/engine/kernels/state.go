// Package kernels holds the work of one thread of each kernel, in files named by stage. The CPU back end
// runs it as it is, and "go generate" makes its GLSL and its assembly from it.
//
// So it keeps to the part of Go that docs/kernels.md describes. The files that begin with cpu_ are the
// exception: no shader is made of them.
package kernels

//go:generate go run ../../gen/shadergen
//go:generate go run ../../gen/vectorize

import "github.com/gpusim/gpusim/internal/engine/layout"

// State is all that a kernel sees of one world. Each slice holds the buffer of the same name in package layout.
type State struct {
	Params   layout.Params
	Counters layout.Counters

	Bodies     []layout.Body
	Options    []layout.BodyOptions
	Colliders  []layout.Collider
	Substances []layout.Substance
	Geometry   []layout.Datum
	Poses      []layout.Pose
	Velocities []layout.Velocity
	Inputs     []layout.Input

	BodyGroups, ColliderGroups, Homes []uint32
	GroupDigests                      []layout.GroupDigest

	Edits   []layout.Edit
	Picks   []uint32
	States  []layout.State
	Surveys []layout.Survey

	Motions     []layout.Motion
	Predictions []layout.Rates
	Placements  []layout.Placed
	Bounds      []layout.Bound

	PairStarts, PairsA, PairsB []uint32
	PairNodes, Offspring       []uint32
	CoarsePairs                []layout.Coarse

	Verdicts, Ranks, Pending []uint32
	Contacts                 []layout.Contact
	Anchors                  []layout.Anchor
	Manifolds                []layout.Manifold
	Impulses                 []layout.Impulse
	Owned                    []layout.Span

	LinkStarts, Links []uint32
	Colours, Schedule []uint32
	Subtotals         []layout.Total
	SolverBodies      []layout.SolverBody
	Masses            []layout.Mass
	Pushes            []layout.Push
	Tallies           []layout.Tally
	ImpactVelocities  []layout.ImpactVelocity
	Rollings          []layout.Rolling

	OptionsOfColliders []layout.ColliderOptions

	Joints       []layout.Joint
	JointStates  []layout.JointState
	JointMasses  []layout.JointMass
	Fittings     []layout.Fitting
	Controls     []layout.Control
	ControlEdits []layout.ControlEdit
	Breaks       []uint32

	Trees                          []layout.Tree
	Members                        []layout.Member
	ClosesLoop, BallLoops, Jointed []uint32
	Starts                         []layout.Start
	MemberBodies                   []layout.MemberBody
	MemberJoints                   []layout.MemberJoint
	Assemblies                     []layout.Assembly
	Guesses                        []layout.Guess
	SlidingRows, TurningRows       []layout.Row

	Obstacles   []layout.Leaf
	SweptBounds []layout.SweptBound
	Paths       []layout.Path
	Stops       []layout.Stop

	SleepingManifolds                  []layout.Contact
	Labels, WakeFlags, Roused, Sorting []uint32

	Touches        []layout.Touch
	Events         []layout.Event
	Reports, Marks []uint32

	Leaves   []layout.Leaf
	Nodes    []layout.Node
	Rays     []layout.Ray
	Hits     []layout.Hit
	Regions  []layout.Region
	Overlaps []layout.Overlap
	Probes   []layout.Inquiry
	Findings []layout.Finding

	Characters []layout.Character
	Fields     []layout.ForceField
	Strides    []layout.Stride

	Wheels      []layout.Wheel
	WheelStates []layout.WheelState
	Treads      []layout.Tread
	Tyres       []layout.Tyre
	Burdens     []uint32

	Phases, Sources, Grafts, CopyDigests, Readings []uint32
	Pulls                                          []layout.Pull
	Loads                                          []layout.Load
	Gauges                                         []layout.Gauge
	FixedRays                                      []layout.Ray
	Feelings                                       []layout.Felt

	Trials []layout.Trial

	// Only the cpu_ files use these.
	Clearings       []Clearing
	GeometryWrites  uint32
	exclusions      exclusions
	excludingJoints uint32 // how many joints it was made of
	islands         islands
	problem         problem
	fault           error // of the exact solver
}
