package layout

import (
	"cmp"
	"reflect"
	"slices"
	"sync"
)

// Role says how long a buffer's contents matter.
type Role int

// The roles.
const (
	Scratch  Role = iota // written before it is read, in every run
	Result               // read after the run that wrote it, as a parked body's records are, but no part of the state
	Mirrored             // written by the host alone, which keeps a copy
	Evolving             // carried from step to step by the kernels
)

// Buffer describes an array of records on a device.
type Buffer struct {
	Name   string
	Record reflect.Type
	Per    Extent
	Role   Role
	Extra  int // records beyond the extent
	// Length, if set, gives the number of records in place of Per.
	Length func(Counts) int
	// Tiled buffers interleave the quads of TileSize records on a GPU, so that neighbouring
	// threads read neighbouring memory, whatever the capacity.
	Tiled bool
	// Packed, if set, is the form in which a GPU keeps each record.
	Packed      reflect.Type
	packedBytes int
	// Private buffers are working memory, whose unused records may differ between back ends.
	Private bool
}

// Buffers lists every buffer that both back ends have.
var Buffers []*Buffer

// EvolvingBuffers lists the buffers that a rollback copies.
var EvolvingBuffers = sync.OnceValue(func() []*Buffer {
	return slices.DeleteFunc(slices.Clone(Buffers), func(b *Buffer) bool { return b.Role != Evolving })
})

func define[T any](b Buffer) *Buffer {
	b.Record = reflect.TypeFor[T]()
	Buffers = append(Buffers, &b)
	return &b
}

func definePacked[T, Packed any](b Buffer) *Buffer {
	b.Packed = reflect.TypeFor[Packed]()
	bits := 0
	for _, word := range Describe(b.Packed) {
		bits += word.Bits
	}
	b.packedBytes = bits / 8
	return define[T](b)
}

// The buffers.
var (
	Bodies     = define[Body](Buffer{Name: "bodies", Per: PerBody, Role: Mirrored})
	Options    = define[BodyOptions](Buffer{Name: "options", Per: PerBody, Role: Mirrored})
	Colliders  = define[Collider](Buffer{Name: "colliders", Per: PerCollider, Role: Mirrored})
	Substances = define[Substance](Buffer{Name: "substances", Per: PerCollider, Role: Mirrored})

	Poses      = define[Pose](Buffer{Name: "poses", Per: PerBody, Role: Evolving})
	Velocities = define[Velocity](Buffer{Name: "velocities", Per: PerBody, Role: Evolving})
	Inputs     = define[Input](Buffer{Name: "inputs", Per: PerBody, Role: Evolving, Tiled: true})
	Anchors    = define[Anchor](Buffer{Name: "anchors", Per: PerManifold, Role: Evolving, Tiled: true})
	Manifolds  = definePacked[Manifold, PackedManifold](Buffer{Name: "manifolds", Per: PerManifold, Role: Evolving, Tiled: true})
	Impulses   = define[Impulse](Buffer{Name: "impulses", Per: PerManifold, Role: Evolving, Tiled: true})
	// Owned spans the manifolds whose B is a collider, if there are any.
	Owned = define[Span](Buffer{Name: "owned", Per: PerCollider, Role: Result, Private: true})

	Edits  = define[Edit](Buffer{Name: "edits", Per: PerItem})
	Picks  = define[uint32](Buffer{Name: "picks", Per: PerItem})
	States = define[State](Buffer{Name: "states", Per: PerItem})

	Motions      = define[Motion](Buffer{Name: "motions", Per: PerBody, Role: Result})
	Predictions  = define[Rates](Buffer{Name: "predictions", Per: PerBody})
	SolverBodies = define[SolverBody](Buffer{Name: "solverBodies", Per: PerBody, Role: Result})
	Placements   = define[Placed](Buffer{Name: "placements", Per: PerCollider, Role: Result})
	Bounds       = define[Bound](Buffer{Name: "bounds", Per: PerCollider, Role: Result})

	// Pairs are sorted by B, then A. PairStarts is where a back end places those of each B.
	PairStarts = define[uint32](Buffer{Name: "pairStarts", Per: PerCollider, Extra: 1, Private: true})
	PairsA     = define[uint32](Buffer{Name: "pairsA", Per: PerPair})
	PairsB     = define[uint32](Buffer{Name: "pairsB", Per: PerPair})
	Verdicts   = define[uint32](Buffer{Name: "verdicts", Per: PerPair})
	// Ranks counts the manifolds up to and including each pair.
	Ranks    = define[uint32](Buffer{Name: "ranks", Per: PerPair})
	Contacts = definePacked[Contact, PackedContact](Buffer{Name: "contacts", Per: PerPair, Tiled: true})
	// Pending lists, in no fixed order, the pairs whose verdict is PairPending.
	Pending = define[uint32](Buffer{Name: "pending", Per: PerPending})

	// A link is twice a manifold's index, plus 1 for its body B. A body's links ascend.
	// Under Jacobi, while no list is long, the CPU leaves out the starts of the groups that are not active.
	LinkStarts = define[uint32](Buffer{Name: "linkStarts", Per: PerBody, Extra: 1})
	Links      = define[uint32](Buffer{Name: "links", Per: PerLink})
	Subtotals  = define[Total](Buffer{Name: "subtotals", Per: PerChunk})

	Masses           = definePacked[Mass, PackedMass](Buffer{Name: "masses", Per: PerManifold})
	Pushes           = definePacked[Push, PackedPush](Buffer{Name: "pushes", Per: PerConstraint}) // not tiled, so that a body gathers each from one sector
	Tallies          = define[Tally](Buffer{Name: "tallies", Per: PerManifold})
	ImpactVelocities = define[ImpactVelocity](Buffer{Name: "impactVelocities", Per: PerImpact})
	Rollings         = define[Rolling](Buffer{Name: "rollings", Per: PerRolling})
)

// RecordBytes is the size of one record.
func (b *Buffer) RecordBytes() int { return int(b.Record.Size()) }

// StoredBytes is the size of one record on a GPU.
func (b *Buffer) StoredBytes() int { return cmp.Or(b.packedBytes, b.RecordBytes()) }

// Len is the number of records that the buffer needs for the given counts.
func (b *Buffer) Len(c Counts) int {
	if b.Length != nil {
		return b.Length(c)
	}
	return c.Of(b.Per) + b.Extra
}
