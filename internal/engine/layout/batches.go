package layout

import "github.com/gpusim/gpusim/internal/engine/fmath"

// A batch of N copies interleaves them: slot s of copy c has the index s·N + c, among bodies, colliders, joints and
// the nodes of a tree alike. So a copy's records keep their order, and neighbouring threads do the same work.

// Copies is 1 for a lone world.
func (p *Params) Copies() uint32 { return p.MoreCopies + 1 }

// BatchCounts are the numbers that size the buffers of a batch. They are 0 for a lone world.
type BatchCounts struct {
	Copies, Pulls int
	Loads         int
	// Each copy has so many of these.
	Gauges, Feelers, FixedRays, Readings int
}

// Max returns the greater of each.
func (c BatchCounts) Max(o BatchCounts) BatchCounts {
	return BatchCounts{
		max(c.Copies, o.Copies), max(c.Pulls, o.Pulls), max(c.Loads, o.Loads),
		max(c.Gauges, o.Gauges), max(c.Feelers, o.Feelers), max(c.FixedRays, o.FixedRays), max(c.Readings, o.Readings),
	}
}

// Pull is gravity, and all in Params that follows from it, under the same names. Where the copies' gravity differs,
// a back end puts each thread's own in the place of those, so that kernels need not know.
type Pull struct {
	Gravity                                 fmath.Vec3
	ImpactSpeed, BounceSpeed, ReleaseSpeed  float32
	SubstepFall, Give, PushScale, PushSpeed float32
	FleeSpeed                               float32
	_                                       uint32
}

// Pull returns that of the params.
func (p *Params) Pull() Pull {
	return Pull{
		Gravity: p.Gravity, ImpactSpeed: p.ImpactSpeed, BounceSpeed: p.BounceSpeed, ReleaseSpeed: p.ReleaseSpeed,
		SubstepFall: p.SubstepFall, Give: p.Give, PushScale: p.PushScale, PushSpeed: p.PushSpeed, FleeSpeed: p.FleeSpeed,
	}
}

// SetPull is the inverse of Pull.
func (p *Params) SetPull(pull *Pull) {
	p.Gravity, p.ImpactSpeed, p.BounceSpeed, p.ReleaseSpeed = pull.Gravity, pull.ImpactSpeed, pull.BounceSpeed, pull.ReleaseSpeed
	p.SubstepFall, p.Give, p.PushScale, p.PushSpeed, p.FleeSpeed = pull.SubstepFall, pull.Give, pull.PushScale, pull.PushSpeed, pull.FleeSpeed
}

// PullsHead is the records before the first copy's. A GPU keeps its counters there, so that Pulls takes no binding.
const PullsHead uint32 = 16

// Load acts on a body in each of some steps.
type Load struct {
	Force  fmath.Vec3
	Body   uint32 // None if it does nothing
	Torque fmath.Vec3
	_      uint32
}

// The kinds of gauge.
const (
	GaugeContacts uint32 = iota // these come first
	GaugeBody
	GaugeAxis
	GaugeRay
)

// Gauge is something that is read of every copy.
type Gauge struct {
	Kind  uint32
	Slot  uint32 // of a body or a joint, or a ray's number
	Row   uint32 // of a joint
	First uint32 // of its readings
}

// Felt is the net force of a body's contacts in the last step that it was awake in.
type Felt struct {
	Force fmath.Vec3
	_     uint32
}

// The buffers of batches.
var (
	// Phases has each copy's own step number less the batch's.
	Phases = define[uint32](Buffer{Name: "phases", Per: PerCopy, Role: Mirrored})
	Pulls  = define[Pull](Buffer{Name: "pulls", Role: Mirrored, Length: func(c Counts) int { return c.Batch.Pulls }})
	// Sources has the copy whose state each is to get, or None for the world that lies past the records in use.
	Sources = define[uint32](Buffer{Name: "sources", Per: PerCopy})
	// Grafts counts the manifolds that each collider is to have; then, those up to and including its own.
	Grafts = define[uint32](Buffer{Name: "grafts", Per: PerCollider, Length: func(c Counts) int { return c.Colliders * min(c.Batch.Copies, 1) }})
	// CopyDigests has the low and the high word of each copy's hash.
	CopyDigests = define[uint32](Buffer{Name: "copyDigests", Per: PerDigestWord})

	Loads  = define[Load](Buffer{Name: "loads", Per: PerLoad, Role: Mirrored})
	Gauges = define[Gauge](Buffer{Name: "gauges", Role: Mirrored, Length: func(c Counts) int { return c.Batch.Gauges }})
	// FixedRays lie in the frame of the body that they ignore, if any.
	FixedRays = define[Ray](Buffer{Name: "fixedRays", Role: Mirrored, Length: func(c Counts) int { return c.Batch.FixedRays * c.Batch.Copies }})
	Feelings  = define[Felt](Buffer{Name: "feelings", Per: PerFeeler, Role: Evolving})
	// Readings holds the bits of floats. They are interleaved as slots are.
	Readings = define[uint32](Buffer{Name: "readings", Per: PerReading})
)
