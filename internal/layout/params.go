package layout

import "github.com/gpusim/gpusim/internal/fmath"

// Params is what the host tells every kernel.
type Params struct {
	Gravity         fmath.Vec3
	Timestep        float32
	InverseTimestep float32
	Substep         float32
	InverseSubstep  float32

	Bodies, Colliders uint32 // slots, empty ones too
	OldManifolds      uint32 // from the step before
	Items             uint32 // in this batch of edits or reads

	PairCapacity     uint32
	ManifoldCapacity uint32
	ListCapacity     uint32 // the longest list that the kernels in this run can sort and sum
	PairLimit        uint32 // the most that the device could hold; past it the search gives up

	// These let kernels skip memory whose contents would change no bit.
	AnyLoads  uint32
	AnyBounce uint32
	Tallying  uint32
	_         [2]uint32
}

// Counters is the one block that a step reads back.
type Counters struct {
	Overflow    uint32 // 1 once a count passes its capacity; later kernels then do nothing
	Pairs       uint32
	Pending     uint32 // pairs that need a new manifold
	Manifolds   uint32
	LongestList uint32 // of one collider's pairs or one body's links; 0 if none passes ShortList
	CutShort    uint32 // 1 if the driver ended a loop early
	HashLow     uint32
	HashHigh    uint32
}

// Extent names what a buffer has one record for, or a kernel one thread.
type Extent int

// The extents.
const (
	Once Extent = iota
	PerBody
	PerCollider
	PerItem
	PerPair
	PerPending
	PerManifold
	PerOldManifold
	PerLink  // two for each manifold, of which those to dynamic bodies are used
	PerChunk // one for every ChunkGrid links
)

// Counts holds the numbers that size every buffer.
type Counts struct {
	Bodies, Colliders, Items, Pairs, Manifolds int
}

// Of is the number of records in an extent.
func (c Counts) Of(extent Extent) int {
	switch extent {
	case PerBody:
		return c.Bodies
	case PerCollider:
		return c.Colliders
	case PerItem:
		return c.Items
	case PerPair, PerPending:
		return c.Pairs
	case PerManifold, PerOldManifold:
		return c.Manifolds
	case PerLink:
		return 2 * c.Manifolds
	case PerChunk:
		return (2*c.Manifolds + int(ChunkGrid) - 1) / int(ChunkGrid)
	}
	return 1
}

// InUse is the number of records of an extent that a run has filled so far.
func InUse(extent Extent, p *Params, c *Counters) int {
	switch extent {
	case PerPending:
		return int(c.Pending)
	case PerOldManifold:
		return int(p.OldManifolds)
	}
	return Counts{
		Bodies: int(p.Bodies), Colliders: int(p.Colliders), Items: int(p.Items),
		Pairs: int(c.Pairs), Manifolds: int(c.Manifolds),
	}.Of(extent)
}

// CountedOnDevice reports whether kernels find the extent's count, and the host learns it only later.
func (e Extent) CountedOnDevice() bool {
	return e == PerPair || e == PerPending || e == PerManifold || e == PerLink || e == PerChunk
}
