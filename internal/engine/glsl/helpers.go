package glsl

import (
	"reflect"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/fmath"
	l "github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

// This file defines what only the GPU has: the parts of the kernels that are defined by their
// result, which are written by hand in shaders/parallel, and the self-test.

const (
	// ScanBlock is the numbers that one group of a scan sums.
	ScanBlock = 16 * l.GroupSize
	// MaxGroups is the most that a dispatch has along X.
	MaxGroups uint32 = 32768
	// DispatchWords is the size of one indirect dispatch. Each extent has one, at its own index.
	DispatchWords = 3
	// SearchBudget is the nodes of parked colliders that one thread visits before it leaves the rest to many.
	SearchBudget uint32 = 1024
	// WideLeaves is the leaves of the subtree that each of those takes, which may have up to twice as many.
	WideLeaves uint32 = 256
)

// Scanned says what a scan sums, and so which counters it sets. The first three also plan the dispatches.
type Scanned uint32

// What is scanned.
const (
	ScanPairLists Scanned = iota
	ScanVerdicts
	ScanOffspring
	ScanLinkLists
	ScanMarks
	ScanPlain
)

// Plans reports whether the scan sizes the indirect dispatches.
func (s Scanned) Plans() bool { return s <= ScanOffspring }

// Groups lays out the work groups for a number of threads above 0, as groupIndex in the shaders expects.
func Groups(threads uint32) (x, y uint32) {
	groups := (threads + l.GroupSize - 1) / l.GroupSize
	y = (groups + MaxGroups - 1) / MaxGroups
	return (groups + y - 1) / y, y
}

// Entry is a bound in the grid.
type Entry struct {
	Low      fmath.Vec3
	Collider uint32
	High     fmath.Vec3
	Level    uint32
}

// Listed is a value on its way into an owner's list.
type Listed struct{ Owner, Value uint32 }

// Private lists the buffers that a GPU's store has beyond layout.Buffers.
var Private = []*l.Buffer{l.Exclusions}

func private[T any](name string, length func(l.Counts) int) *l.Buffer {
	b := &l.Buffer{Name: name, Record: reflect.TypeFor[T](), Length: length}
	Private = append(Private, b)
	return b
}

func listed(c l.Counts) int { return max(c.Pairs, c.Of(l.PerLink)) }
func levels(l.Counts) int   { return 3*int(l.AllLevels) + 4 }

func blocks(c l.Counts) int {
	return max(c.Pairs, c.Of(l.PerMark), c.Of(l.PerSorting), c.Bodies+1, buckets(c))/int(ScanBlock) + 1
}

func buckets(c l.Counts) int { return l.GridBuckets(c.Colliders) + 1 }

// The private buffers.
var (
	Dispatches = private[uint32]("dispatches", func(l.Counts) int { return DispatchWords * int(FirstListDispatch+l.MaxColours) })
	// Levels has the bits of each level's three sizes, then three words of a bit a level: see parallel/grid.glsl.
	// A last word counts the searches of parked colliders that were put off.
	Levels       = private[uint32]("levels", levels)
	BucketCounts = private[uint32]("bucketCounts", buckets)
	PairCounts   = private[uint32]("pairCounts", func(c l.Counts) int { return c.Colliders + 1 })
	LinkCounts   = private[uint32]("linkCounts", func(c l.Counts) int { return c.Bodies + 1 })
	Buckets      = private[uint32]("buckets", buckets)
	Entries      = private[Entry]("entries", func(c l.Counts) int { return c.Colliders })
	Found        = private[Listed]("found", listed)
	LinkOwners   = private[uint32]("linkOwners", func(c l.Counts) int { return c.Of(l.PerLink) })
	Spare        = private[uint32]("spare", listed)
	SpareLeaves  = private[l.Leaf]("spareLeaves", func(c l.Counts) int { return max(c.Leaves, c.Obstacles) })
	BlockSums    = private[uint32]("blockSums", blocks)
	// The kernel that begins to fill Levels or BlockSums zeroes one of these, and the two then change places.
	NextLevels = private[uint32]("nextLevels", levels)
	NextSums   = private[uint32]("nextSums", blocks)
)

// StartsZeroed reports whether kernels rely on a new buffer's contents.
func StartsZeroed(b *l.Buffer) bool {
	return b == Levels || b == NextLevels || b == BlockSums || b == NextSums
}

// Stand-ins, for which each dispatch binds a buffer of its choice.
var (
	starts   = standIn[uint32]("starts")
	owners   = standIn[uint32]("owners")
	source   = standIn[uint32]("source")
	target   = standIn[uint32]("target")
	unmerged = standIn[l.Leaf]("unmerged")
	merged   = standIn[l.Leaf]("merged")
	// Trials belongs to the self-test.
	Trials = standIn[l.Trial]("trials")
)

func standIn[T any](name string) *l.Buffer {
	return &l.Buffer{Name: name, Record: reflect.TypeFor[T]()}
}

var helpers []*device.Kernel

func helper(name string, over l.Extent, reads, writes []*l.Buffer) *device.Kernel {
	k := &device.Kernel{Name: name, Over: over, Reads: slices.Concat(reads, over.Groups()), Writes: writes}
	helpers = append(helpers, k)
	return k
}

type buffers = []*l.Buffer

// The GPU's own kernels.
var (
	PlanDispatches = helper("plan_dispatches", l.Once, nil, buffers{Dispatches})
	MeasureLevels  = helper("measure_levels", l.PerActiveCollider, buffers{l.Bounds, l.Homes}, buffers{Levels, NextLevels, BucketCounts, PairCounts, LinkCounts})
	CountBuckets   = helper("count_buckets", l.PerActiveCollider, buffers{l.Bounds, l.Homes, Levels}, buffers{BucketCounts})
	FillBuckets    = helper("fill_buckets", l.PerActiveCollider, buffers{l.Bounds, l.Homes, Levels}, buffers{Buckets, Entries})
	SearchGrid     = helper("search_grid", l.Once, buffers{l.Bounds, Levels, Buckets, Entries, l.Joints, l.Exclusions}, buffers{Found, PairCounts})
	SearchParked   = helper("search_parked", l.PerActiveCollider, buffers{l.Bounds, l.Homes, l.Nodes, l.Joints, l.Exclusions}, buffers{Levels, Entries, Found, PairCounts})
	SearchWide     = helper("search_wide", l.Once, buffers{l.Bounds, l.Homes, l.Nodes, l.Joints, l.Exclusions, Levels, Entries}, buffers{Found, PairCounts})
	CountLinks     = helper("count_links", l.PerPair, buffers{l.Verdicts, l.Ranks, l.PairsA, l.PairsB, l.Bounds}, buffers{Found, LinkCounts})
	SumBlocks      = helper("sum_blocks", l.Once, buffers{source}, buffers{BlockSums})
	ScanBlocks     = helper("scan_blocks", l.Once, buffers{source}, buffers{target, BlockSums, NextSums, Dispatches})
	FillLists      = helper("fill_lists", l.Once, buffers{Found}, buffers{starts, owners, target})
	SortRuns       = helper("sort_runs", l.Once, buffers{starts, owners, source}, buffers{target})
	MergeRuns      = helper("merge_runs", l.Once, buffers{starts, owners, source}, buffers{target})
	MergeLeaves    = helper("merge_leaves", l.Once, buffers{unmerged}, buffers{merged})
	JoinLevel      = helper("join_level", l.Once, nil, buffers{l.Nodes})
	SeedIslands    = helper("seed_islands", l.PerActiveBody, nil, buffers{l.Labels, l.WakeFlags})
	UniteIslands   = helper("unite_islands", l.PerBond, buffers{l.Wheels, l.WheelStates, l.Bodies, l.Velocities, l.Joints, l.Anchors, l.Manifolds}, buffers{l.Labels})
	FlattenIslands = helper("flatten_islands", l.PerActiveBody, nil, buffers{l.Labels})
	SelfTest       = helper("self_test", l.Once, nil, buffers{Trials})
)

// Programs lists every kernel that has a shader.
func Programs() []*device.Kernel {
	generated := slices.DeleteFunc(slices.Clone(pipeline.Kernels), func(k *device.Kernel) bool { return k.ByResult })
	return append(generated, helpers...)
}
