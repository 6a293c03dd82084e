// Package pipeline holds the order of a step's kernels, and runs them on any device.
package pipeline

import (
	"slices"

	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

// The stages that kernels are timed under.
const (
	stageInputs      = "inputs"
	stagePredict     = "predict"
	stageBroadphase  = "broadphase"
	stageNarrowphase = "narrowphase"
	stagePrepare     = "prepare"
	stageSolve       = "solve"
	stageJoints      = "joints"
	stageCorrect     = "correct_velocity"
	stageWritePose   = "write_pose"
	stageEvents      = "events"
	stageQueries     = "queries"
	stageRead        = "read"
)

// Kernels lists every kernel that a back end must have.
var Kernels []*device.Kernel

func define(k device.Kernel) *device.Kernel {
	k.Reads = slices.Concat(k.Reads, k.Over.Groups())
	Kernels = append(Kernels, &k)
	return &k
}

type buffers = []*l.Buffer

// gathering adds what a kernel reads to sum a body's pushes.
func gathering(more ...*l.Buffer) buffers {
	return append(buffers{l.LinkStarts, l.Links, l.Pushes, l.Subtotals}, more...)
}

// The kernels of a step.
var (
	ApplyEdits = define(device.Kernel{Name: "apply_edits", Stage: stageInputs, Over: l.PerItem,
		Reads: buffers{l.Edits}, Writes: buffers{l.Poses, l.Velocities, l.Inputs}})
	Predict = define(device.Kernel{Name: "predict", Stage: stagePredict, Over: l.PerActiveBody,
		Reads: buffers{l.Bodies, l.Options, l.Poses, l.Velocities, l.Inputs}, Writes: buffers{l.Motions, l.Predictions, l.WakeFlags}})

	PlaceColliders = define(device.Kernel{Name: "place_colliders", Stage: stageBroadphase, Over: l.PerActiveCollider,
		Reads: buffers{l.Colliders, l.Bodies, l.Poses, l.Motions, l.Predictions}, Writes: buffers{l.Placements, l.Bounds}})
	FindPairs = define(device.Kernel{Name: "find_pairs", Stage: stageBroadphase, Over: l.PerActiveCollider, ByResult: true, Counts: true,
		Reads: buffers{l.Bounds, l.Homes, l.Nodes}, Writes: buffers{l.PairStarts, l.PairsB, l.PairsA}})

	KeepManifolds = define(device.Kernel{Name: "keep_manifolds", Stage: stageNarrowphase, Over: l.PerPair, Appends: true,
		Reads:  buffers{l.PairsA, l.PairsB, l.PairNodes, l.Placements, l.Owned, l.Anchors, l.Manifolds, l.Impulses},
		Writes: buffers{l.Verdicts, l.Contacts, l.Pending}})
	MakeManifolds = define(device.Kernel{Name: "make_manifolds", Stage: stageNarrowphase, Over: l.PerPending,
		Reads:  buffers{l.Pending, l.PairsA, l.PairsB, l.PairNodes, l.Placements, l.Velocities, l.Colliders, l.Substances, l.Owned, l.Anchors, l.Manifolds, l.Impulses},
		Writes: buffers{l.Verdicts, l.Contacts}})
	MarkSensors = define(device.Kernel{Name: "mark_sensors", Stage: stageNarrowphase, Over: l.PerPair, Rare: true,
		Reads: buffers{l.PairsA, l.PairsB, l.Verdicts, l.Bounds, l.Placements}, Writes: buffers{l.Contacts}})
	RankManifolds = define(device.Kernel{Name: "rank_manifolds", Stage: stageNarrowphase, Over: l.PerPair, ByResult: true, Counts: true,
		Reads: buffers{l.Verdicts}, Writes: buffers{l.Ranks}})

	LinkBodies = define(device.Kernel{Name: "link_bodies", Stage: stagePrepare, Over: l.PerPair, ByResult: true, Counts: true,
		Reads: buffers{l.Verdicts, l.Ranks, l.PairsA, l.PairsB, l.Bounds}, Writes: buffers{l.LinkStarts, l.Links}})
	AdoptManifolds = define(device.Kernel{Name: "adopt_manifolds", Stage: stagePrepare, Over: l.PerPair,
		Reads: buffers{l.Verdicts, l.Ranks, l.Contacts, l.Bodies}, Writes: buffers{l.Anchors, l.Manifolds, l.Impulses, l.Pushes}})
	IndexManifolds = define(device.Kernel{Name: "index_manifolds", Stage: stagePrepare, Over: l.PerPair,
		Reads: buffers{l.PairsB, l.Ranks}, Writes: buffers{l.Owned}})
	StartBodies = define(device.Kernel{Name: "start_bodies", Stage: stagePrepare, Over: l.PerActiveBody,
		Reads: gathering(l.Bodies, l.Options, l.Inputs, l.Velocities), Writes: buffers{l.Motions, l.SolverBodies}})
	WeighManifolds = define(device.Kernel{Name: "weigh_manifolds", Stage: stagePrepare, Over: l.PerManifold,
		Reads:  buffers{l.Manifolds, l.Anchors, l.Colliders, l.Substances, l.Bodies, l.Motions, l.LinkStarts},
		Writes: buffers{l.Masses, l.Tallies, l.ImpactVelocities, l.Rollings}})

	SolveManifolds = define(device.Kernel{Name: "solve_manifolds", Stage: stageSolve, Over: l.PerManifold,
		Reads:  buffers{l.Manifolds, l.Masses, l.SolverBodies, l.Anchors},
		Writes: buffers{l.Impulses, l.Pushes, l.Tallies, l.ImpactVelocities, l.Rollings}})
	SumChunks = define(device.Kernel{Name: "sum_chunks", Stage: stageCorrect, Over: l.PerChunk,
		Reads: buffers{l.LinkStarts, l.Links, l.Pushes}, Writes: buffers{l.Subtotals}})
	MoveBodies = define(device.Kernel{Name: "move_bodies", Stage: stageCorrect, Over: l.PerActiveBody,
		Reads: gathering(l.Bodies, l.Options, l.Inputs), Writes: buffers{l.Motions, l.SolverBodies}})
	BounceManifolds = define(device.Kernel{Name: "bounce_manifolds", Stage: stageSolve, Over: l.PerManifold,
		Reads: buffers{l.Manifolds, l.Bodies, l.Options, l.Motions, l.ImpactVelocities}, Writes: buffers{l.Impulses, l.Pushes, l.Tallies}})
	CommitBodies = define(device.Kernel{Name: "commit_bodies", Stage: stageWritePose, Over: l.PerActiveBody,
		Reads: gathering(l.Bodies, l.Options, l.Motions, l.SolverBodies), Writes: buffers{l.Poses, l.Velocities, l.Inputs, l.Paths}})
)

// The kernels of balls that bounce, and of rolling friction.
var (
	ClaimStrikes = define(device.Kernel{Name: "claim_strikes", Stage: stageSolve, Over: l.PerManifold, Rare: true,
		Reads: buffers{l.Manifolds, l.Motions, l.SolverBodies}, Writes: buffers{l.ImpactVelocities}})
	StrikeBodies = define(device.Kernel{Name: "strike_bodies", Stage: stageSolve, Over: l.PerActiveBody, Rare: true,
		Reads:  buffers{l.LinkStarts, l.Links, l.Manifolds, l.ImpactVelocities, l.Bodies, l.Options},
		Writes: buffers{l.Motions, l.SolverBodies, l.Tallies}})
	FinishRolling = define(device.Kernel{Name: "finish_rolling", Stage: stageSolve, Over: l.PerManifold, Rare: true,
		Reads: buffers{l.Rollings}, Writes: buffers{l.Anchors}})
)

// The kernels that follow a step while events are on.
var (
	MarkManifolds = define(device.Kernel{Name: "mark_manifolds", Stage: stageEvents, Over: l.PerManifold, Unfinished: l.Marks,
		Reads: buffers{l.Anchors, l.Manifolds, l.Colliders, l.SolverBodies, l.Tallies, l.Touches}, Writes: buffers{l.Reports, l.Marks}})
	MarkEnds = define(device.Kernel{Name: "mark_ends", Stage: stageEvents, Over: l.PerOldTouch,
		Reads: buffers{l.Touches, l.Owned, l.Anchors, l.Reports}, Writes: buffers{l.Marks}})
	RankMarks = define(device.Kernel{Name: "rank_marks", Stage: stageEvents, Over: l.PerMark, ByResult: true,
		Writes: buffers{l.Marks}})
	ListEnds = define(device.Kernel{Name: "list_ends", Stage: stageEvents, Over: l.PerOldTouch, Unfinished: l.Events,
		Reads: buffers{l.Marks, l.Touches}, Writes: buffers{l.Events}})
	ListEvents = define(device.Kernel{Name: "list_events", Stage: stageEvents, Over: l.PerManifold,
		Reads: buffers{l.Reports, l.Marks, l.Anchors, l.Manifolds, l.Colliders, l.Tallies, l.Poses}, Writes: buffers{l.Touches, l.Events}})
)

// The kernels of queries. The first four build a tree, of parked colliders too.
var (
	KeyLeaves = define(device.Kernel{Name: "key_leaves", Stage: stageQueries, Over: l.PerLeaf,
		Reads: buffers{l.Colliders, l.Poses}, Writes: buffers{l.Leaves}})
	SortLeaves = define(device.Kernel{Name: "sort_leaves", Stage: stageQueries, Over: l.PerLeaf, ByResult: true,
		Writes: buffers{l.Leaves}})
	BoxLeaves = define(device.Kernel{Name: "box_leaves", Stage: stageQueries, Over: l.PerCopiedLeaf, Unfinished: l.Nodes,
		Reads: buffers{l.Leaves, l.Colliders, l.Poses, l.Bounds}, Writes: buffers{l.Nodes}})
	JoinNodes = define(device.Kernel{Name: "join_nodes", Stage: stageQueries, Over: l.PerLeaf, ByResult: true,
		Writes: buffers{l.Nodes}})
	CastRays = define(device.Kernel{Name: "cast_rays", Stage: stageQueries, Over: l.PerItem,
		Reads: buffers{l.Rays, l.Homes, l.Nodes, l.Colliders, l.Poses}, Writes: buffers{l.Hits}})
	FindOverlaps = define(device.Kernel{Name: "find_overlaps", Stage: stageQueries, Over: l.PerProbe, Counts: true,
		Reads: buffers{l.Regions, l.Homes, l.Nodes, l.Colliders, l.Poses}, Writes: buffers{l.Overlaps}})
)

// The kernels that read the state between steps.
var (
	PickStates = define(device.Kernel{Name: "pick_states", Stage: stageRead, Over: l.PerItem,
		Reads: buffers{l.Picks, l.Poses, l.Velocities}, Writes: buffers{l.States}})
	HashBodies = define(device.Kernel{Name: "hash_bodies", Stage: stageRead, Over: l.PerActiveBody, Hashes: true,
		Reads: buffers{l.Bodies, l.Options, l.Poses, l.Velocities, l.Inputs}})
	HashColliders = define(device.Kernel{Name: "hash_colliders", Stage: stageRead, Over: l.PerActiveCollider, Hashes: true,
		Reads: buffers{l.Colliders, l.Substances, l.OptionsOfColliders}})
	DigestBodies = define(device.Kernel{Name: "digest_bodies", Stage: stageRead, Over: l.PerItem,
		Reads: buffers{l.Picks, l.Bodies, l.Options, l.Poses, l.Velocities, l.Inputs}, Writes: buffers{l.GroupDigests}})
	DigestColliders = define(device.Kernel{Name: "digest_colliders", Stage: stageRead, Over: l.PerItem,
		Reads: buffers{l.Picks, l.Colliders, l.Substances, l.OptionsOfColliders}, Writes: buffers{l.GroupDigests}})
	HashJoints = define(device.Kernel{Name: "hash_joints", Stage: stageRead, Over: l.PerJoint, Hashes: true,
		Reads: buffers{l.Joints, l.JointStates, l.Fittings, l.Controls}})
	HashManifolds = define(device.Kernel{Name: "hash_manifolds", Stage: stageRead, Over: l.PerOldManifold, Hashes: true,
		Reads: buffers{l.Anchors, l.Manifolds, l.Impulses}})
)
