package cpuref

import (
	"reflect"
	"strings"
	"unsafe"

	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// store holds one world's buffers, and what this back end needs to run kernels on them.
type store struct {
	kernels.State // first, since the assembly finds its fields from the store's address

	cpu              *cpu
	evex             bool // the vector kernels may use AVX-512
	arrays           map[*layout.Buffer]array
	bytes, hostBytes int64
	team             team
	cancel           <-chan struct{} // of the job that is running
	grid             grid
	palette          palette
	list             []uint32 // of the colour being swept

	active       activeSlots
	activeKernel kernel

	treeKernel   kernel
	treesInChunk int
	workers      []*worker

	olds, locks []uint32
	following   []uint32 // 1 for each group of manifolds of which one follows the motion
	totals      []layout.Total
	jointPushes []layout.Push // the end of Pushes

	memberColumns, pinColumns []column
	memberBlocks, pinBlocks   []block
	inSubsteps                bool   // the columns may be newer than the joints' states
	definitions               uint64 // counts the writes to what the columns keep from step to step
	treesOnly                 bool   // the joints' pushes are all 0, as in the substeps of a world without loops
	// A worker's vector kernels add a member's index to these, to find its parent.
	parentMemberBodies, parentAssemblies uintptr
	// While a worker solves a pair of groups of trees: its first member, and how far the second group lies from the first.
	firstPaired, apart int
}

// followingGroup fills the widest lanes.
const followingGroup = 16

// These hold what the vector kernels cannot compute themselves.
var (
	olds      = &layout.Buffer{Name: "olds", Record: reflect.TypeFor[uint32](), Per: layout.PerPair}
	locks     = &layout.Buffer{Name: "locks", Record: reflect.TypeFor[uint32](), Per: layout.PerBody}
	totals    = &layout.Buffer{Name: "totals", Record: reflect.TypeFor[layout.Total](), Per: layout.PerBody}
	following = &layout.Buffer{Name: "following", Record: reflect.TypeFor[uint32](), Length: func(c layout.Counts) int { return c.Manifolds/followingGroup + 1 }}

	clearings = &layout.Buffer{Name: "clearings", Record: reflect.TypeFor[kernels.Clearing](), Per: layout.PerCollider,
		Length: func(c layout.Counts) int { return c.Colliders * min(c.Data, 1) }}

	allBuffers = append([]*layout.Buffer{following, olds, locks, totals, clearings, memberColumns, pinColumns, memberBlocks, pinBlocks}, layout.Buffers...)
)

// array is a field of the store that is a slice of records.
type array struct{ slice reflect.Value }

func arrayOf[T any](records *[]T) array { return array{reflect.ValueOf(records).Elem()} }

func (a array) words() []uint32 {
	return unsafe.Slice((*uint32)(a.slice.UnsafePointer()), a.slice.Len()*int(a.slice.Type().Elem().Size())/4)
}

func (a array) resize(records int, keep bool) {
	old := a.words()
	a.slice.Set(reflect.MakeSlice(a.slice.Type(), records, records))
	preferHugePages(a.words())
	if keep {
		copy(a.words(), old)
	}
}

func newStore(c *cpu) *store {
	s := &store{cpu: c, evex: c.evex}
	s.arrays = map[*layout.Buffer]array{
		following: arrayOf(&s.following), olds: arrayOf(&s.olds), locks: arrayOf(&s.locks), totals: arrayOf(&s.totals), clearings: arrayOf(&s.Clearings),
		memberColumns: arrayOf(&s.memberColumns), pinColumns: arrayOf(&s.pinColumns), memberBlocks: arrayOf(&s.memberBlocks), pinBlocks: arrayOf(&s.pinBlocks),
	}
	state := reflect.ValueOf(&s.State).Elem()
	for _, b := range layout.Buffers {
		s.arrays[b] = array{state.FieldByName(strings.ToUpper(b.Name[:1]) + b.Name[1:])}
	}
	return s
}
