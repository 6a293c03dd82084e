package cpuref

import (
	"reflect"
	"unsafe"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A block is eight members of one rank, or eight balls that close loops. The first substep that needs
// its joints copies them into columns. What the substeps change goes back before anything else can read it.
// What only the host changes stays in the columns until it does.

// column is one word of eight records.
type column [lanes]uint32

// block says how the vector kernels are to take one.
type block struct {
	defined  uint64 // the store's definitions when it was last filled whole, plus 1
	isFilled bool   // in this step
	passes   uint8  // their index
	columns  uint16 // how many it uses
	parent   uint32 // the first member of its parents' block, or None if they lie in several
}

func perBlock[T any](name string, extent layout.Extent, records int) *layout.Buffer {
	return &layout.Buffer{Name: name, Record: reflect.TypeFor[T](), Length: func(c layout.Counts) int {
		return min(len(vectorKernels), 1) * records * (c.Of(extent) / lanes)
	}}
}

var (
	memberColumns = perBlock[column]("memberColumns", layout.PerMember, layout.MemberColumns)
	pinColumns    = perBlock[column]("pinColumns", layout.PerJoint, layout.PinColumns)
	memberBlocks  = perBlock[block]("memberBlocks", layout.PerMember, 1)
	pinBlocks     = perBlock[block]("pinBlocks", layout.PerJoint, 1)
)

// columnsOf views the eight records from first on, which vector kernels keep in columns.
func columnsOf[T any](records []T, first int) []column {
	return unsafe.Slice((*column)(unsafe.Pointer(&records[first:][:lanes][0])), unsafe.Sizeof(records[0])/4)
}

func (s *store) noteWrite(b *layout.Buffer) {
	if b == layout.Joints || b == layout.Fittings || b == layout.Members || b == layout.BallLoops {
		s.definitions++
	}
}

// keepColumns copies the joints' states back, if a substep has run since it last did.
func (s *store) keepColumns() {
	if !s.inSubsteps || len(s.memberBlocks) == 0 {
		return
	}
	s.inSubsteps = false
	s.emptyColumns()
	if s.isCancelled() {
		clear(s.memberBlocks)
		clear(s.pinBlocks)
	}
}
