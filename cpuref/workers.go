package cpuref

import (
	"sync/atomic"
	"unsafe"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// The working memory of trees holds nothing between substeps. In a large world each thread therefore
// uses one part of it again and again, which stays in its cache. Those parts lie after the members' own.

const (
	lanes = int(layout.TreeLanes)
	// groupMembers is the most that a group of trees has.
	groupMembers = lanes * layout.MaxTreeMembers
	// upcomingLines is how many cache lines a vector kernel can fetch for a later call.
	upcomingLines = 3*lanes + 2
)

// treeMemory has the records that each member takes in such a buffer.
var treeMemory = map[*layout.Buffer]int{
	layout.MemberBodies: 1, layout.MemberJoints: 1, layout.Assemblies: 1, layout.SlidingRows: 4, layout.TurningRows: 4,
}

// lengthOf is that of a buffer on this back end.
func (s *store) lengthOf(b *layout.Buffer, counts layout.Counts) int {
	members := counts.Members
	if members > s.cpu.threads*groupMembers {
		members += s.cpu.threads * groupMembers
	}
	return max(b.Len(counts), treeMemory[b]*members)
}

// worker is one thread's view of a store.
type worker struct {
	store
	seat int
	busy atomic.Bool
	// The parents of a block, in columns, where they lie in several.
	parentBodies [lanes]layout.MemberBody
	parents      [lanes]layout.Assembly
}

func (s *store) hireWorkers() {
	for len(s.workers) < s.cpu.threads {
		s.workers = append(s.workers, &worker{seat: len(s.workers)})
	}
}

func (s *store) claimWorker() *worker {
	for seat := 0; ; seat++ {
		if w := s.workers[seat%len(s.workers)]; w.busy.CompareAndSwap(false, true) {
			w.State, w.evex, w.jointPushes = s.State, s.evex, s.jointPushes
			w.memberColumns, w.pinColumns, w.memberBlocks, w.pinBlocks = s.memberColumns, s.pinColumns, s.memberBlocks, s.pinBlocks
			return w
		}
	}
}

func (w *worker) release() { w.busy.Store(false) }

// workOn makes the members from first on lie in the worker's own part.
func (w *worker) workOn(s *store, first int) {
	own := len(s.Assemblies) - (w.seat+1)*groupMembers
	if len(s.Assemblies) == len(s.Members) {
		return
	}
	shift := own - first
	w.MemberBodies, w.MemberJoints, w.Assemblies = s.MemberBodies[shift:], s.MemberJoints[shift:], s.Assemblies[shift:]
	w.SlidingRows, w.TurningRows = s.SlidingRows[4*shift:], s.TurningRows[4*shift:]
}

func addressOf[T any](record *T) uintptr { return uintptr(unsafe.Pointer(record)) }

// expectMembers lists what eight members from first on will read, and the members so many further on.
func (s *store) expectMembers(first, ahead int) {
	if first+lanes > int(s.Params.Members) {
		return
	}
	motions, starts, published := addressOf(&s.Motions[0]), addressOf(&s.Starts[0]), addressOf(&s.SolverBodies[0])
	for lane, member := range s.Members[first : first+lanes] {
		lines, body := s.upcoming[3*lane:][:3], uintptr(min(member.Body, s.Params.Bodies-1))
		lines[0], lines[1] = motions+body*unsafe.Sizeof(s.Motions[0]), starts+body*unsafe.Sizeof(s.Starts[0])
		lines[2] = published + body*unsafe.Sizeof(s.SolverBodies[0])
	}
	later := addressOf(&s.Members[first]) + uintptr(ahead)*unsafe.Sizeof(s.Members[0])
	s.upcoming[3*lanes], s.upcoming[3*lanes+1] = later, later+64
	s.upcomingColumns = addressOf(&s.memberColumns[first/lanes*layout.MemberColumns])
}
