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
	// pairMembers is the most that a pair of groups of trees has.
	pairMembers = 2 * lanes * layout.MaxTreeMembers
)

// treeMemory has the records that each member takes in such a buffer.
var treeMemory = map[*layout.Buffer]int{
	layout.MemberBodies: 1, layout.MemberJoints: 1, layout.Assemblies: 1, layout.SlidingRows: 4, layout.TurningRows: 4,
}

// lengthOf is that of a buffer on this back end.
func (s *store) lengthOf(b *layout.Buffer, counts layout.Counts) int {
	members := counts.Members
	if members > s.cpu.threads*pairMembers/2 {
		members += s.cpu.threads * pairMembers
	}
	return max(b.Len(counts), treeMemory[b]*members)
}

// worker is one thread's view of a store.
type worker struct {
	store
	seat int
	busy atomic.Bool
	// The parents of a block, in columns, where they lie in several.
	parentBodies [2 * lanes]layout.MemberBody
	parents      [2 * lanes]layout.Assembly
	unusedState  layout.JointState // takes the columns of a lane without a joint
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
	own := len(s.Assemblies) - (w.seat+1)*pairMembers
	if len(s.Assemblies) == len(s.Members) {
		return
	}
	shift := own - first
	w.MemberBodies, w.MemberJoints, w.Assemblies = s.MemberBodies[shift:], s.MemberJoints[shift:], s.Assemblies[shift:]
	w.SlidingRows, w.TurningRows = s.SlidingRows[4*shift:], s.TurningRows[4*shift:]
}

func addressOf[T any](record *T) uintptr { return uintptr(unsafe.Pointer(record)) }
