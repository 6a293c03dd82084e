//go:build !purego

package cpuref

import (
	"unsafe"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A group of eight trees goes through its passes side by side, and with AVX-512 so does a pair of groups that are
// alike. Another pass changes nothing in a tree that has settled, so all go on until the last has.

// group is the members of eight trees, or of a pair of such.
type group struct {
	first, ranks int
	blocks       [layout.MaxTreeMembers]block
}

func (g *group) passes(rank int) *jointPasses { return &treePasses[g.blocks[rank].passes] }

func (s *store) findGroup(g *group, tree int) {
	g.first, g.ranks = int(s.Trees[tree].First), int(s.Trees[tree].Members)
	for rank := 1; rank < g.ranks; rank++ {
		g.blocks[rank] = s.blockAt(g.first + rank*lanes)
	}
}

// pairWith makes g stand for the group after it too, if their joints take the same passes and AVX-512 has those.
func (g *group) pairWith(next *group) bool {
	for rank := 1; rank < g.ranks; rank++ {
		if passes := g.passes(rank); passes != next.passes(rank) || passes.rows == layout.AnyFittedRows {
			return false
		}
	}
	for rank := 1; rank < g.ranks; rank++ {
		if parent := &g.blocks[rank].parent; next.blocks[rank].parent != *parent+uint32(g.ranks*lanes) {
			*parent = layout.None
		}
	}
	return true
}

func (s *store) appendAwake(trees []uint32, first, end int) []uint32 {
	for i := first; i < min(first+lanes, end); i++ {
		if s.Motions[s.Members[s.Trees[i].First].Body].LookAhead >= 0 {
			trees = append(trees, uint32(i))
		}
	}
	return trees
}

func (s *store) solveTrees(first, end int) {
	w := s.claimWorker()
	defer w.release()
	var g, next group
	for tree := first; tree < end; tree += lanes {
		awake := s.appendAwake(make([]uint32, 0, 2*lanes), tree, end)
		if len(awake) == 0 {
			continue
		}
		s.findGroup(&g, tree)
		w.workOn(s, g.first)
		if both := s.appendAwake(awake, tree+lanes, end); s.evex && len(both) > len(awake) && int(s.Trees[tree+lanes].Members) == g.ranks {
			if s.findGroup(&next, tree+lanes); g.pairWith(&next) {
				awake, tree = both, tree+lanes
				w.firstPaired, w.apart = g.first, g.ranks*lanes
			}
		}
		w.solveGroup(awake, &g)
		w.apart = 0
	}
}

func (w *worker) solveGroup(trees []uint32, g *group) {
	s, first, end := &w.store, g.first, g.first+g.ranks*lanes
	load, finish := loadMemberNoLocksVector, finishMemberNoLocksVector
	if s.Params.AnyLocks != 0 {
		load, finish = loadMemberVector, finishMemberVector
	}
	for _, i := range trees {
		if tree := &s.Trees[i]; tree.Members > 1 && s.Params.Members > mostCached { // its account
			prefetch(addressOf(&s.JointStates[s.Members[tree.First+layout.TreeLanes].Joint]), unsafe.Sizeof(s.JointStates[0]))
		}
	}
	for _, i := range trees {
		s.StartTree(i)
	}
	// The next groups' records are fetched a few at a time, so that the arithmetic hides the wait.
	next, second := end+s.apart, end+2*s.apart
	for pass := range layout.MostPasses {
		load(s, first, end)
		for rank := g.ranks - 1; rank > 0; rank-- {
			s.expectColumns(next+rank*lanes, g.blocks[rank].columns)
			w.attachOrResolve(g.passes(rank).attach, first+rank*lanes, g.blocks[rank].parent, true)
		}
		for rank := 1; rank < g.ranks; rank++ {
			if s.apart != 0 {
				s.expectColumns(second+rank*lanes, g.blocks[rank].columns)
			}
			w.attachOrResolve(g.passes(rank).resolve, first+rank*lanes, g.blocks[rank].parent, false)
		}
		s.runExpecting(finish, first, end, next)
		settled := true
		for _, i := range trees {
			settled = !s.NeedsAnotherPass(i, pass) && settled
		}
		if settled {
			break
		}
	}
	for rank := 1; rank < g.ranks; rank++ {
		g.passes(rank).record(s, first+rank*lanes, first+(rank+1)*lanes)
	}
	for _, i := range trees {
		s.CloseAccount(i)
	}
	s.runExpecting(moveMemberVector, first, end, second)
}

// mostCached is the number of members whose records stay in a core's cache from one substep to the next.
const mostCached = 1024

// The assembly takes these from here.
const (
	memberBytes     = unsafe.Sizeof(layout.Member{})     //nolint:unused // as above
	guessBytes      = unsafe.Sizeof(layout.Guess{})      //nolint:unused // as above
	motionBytes     = unsafe.Sizeof(layout.Motion{})     //nolint:unused // as above
	startBytes      = unsafe.Sizeof(layout.Start{})      //nolint:unused // as above
	solverBodyBytes = unsafe.Sizeof(layout.SolverBody{}) //nolint:unused // as above
)

// prefetchMembers asks for the guesses and the bodies of eight members, and for the members so many further on.
//
//go:noescape
func prefetchMembers(s *store, first, ahead int)

func (s *store) isWorthFetching(first int) bool {
	return s.Params.Members > mostCached && first+lanes <= int(s.Params.Members)
}

func (s *store) expectMembers(first int) {
	if s.isWorthFetching(first) {
		prefetchMembers(s, first, max(2*s.apart, 2*lanes))
	}
}

func (s *store) expectColumns(first int, count uint16) {
	if s.isWorthFetching(first) {
		prefetch(addressOf(&s.memberColumns[first/lanes*layout.MemberColumns]), uintptr(count)*unsafe.Sizeof(column{}))
	}
}

// runExpecting runs a kernel on some members, and fetches as many others.
func (s *store) runExpecting(run kernel, first, end, others int) {
	if !s.isWorthFetching(others) {
		run(s, first, end)
		return
	}
	for at := first; at < end; at += lanes {
		s.expectMembers(others + at - first)
		run(s, at, at+lanes)
	}
}

// placeOf is the record at which the columns begin that have a member's working memory.
func (w *worker) placeOf(member int) int {
	if member &^= lanes - 1; w.apart == 0 {
		return member
	}
	if member >= w.firstPaired+w.apart {
		member -= w.apart
	}
	return 2*member - w.firstPaired
}

// aimAt has the vector kernels take some records for the parents of the members from first on.
func (w *worker) aimAt(first int, bodies *layout.MemberBody, assemblies *layout.Assembly) {
	record := w.placeOf(first)
	w.parentMemberBodies = addressOf(bodies) - uintptr(record)*unsafe.Sizeof(*bodies)
	w.parentAssemblies = addressOf(assemblies) - uintptr(record)*unsafe.Sizeof(*assemblies)
}

// copyLane copies one lane of some records in columns, from a word on.
func copyLane[T any](to, from []T, width, lane, word int) {
	words := int(unsafe.Sizeof(to[0])/4) * width
	into, source := unsafe.Slice((*uint32)(unsafe.Pointer(&to[:width][0])), words), unsafe.Slice((*uint32)(unsafe.Pointer(&from[:width][0])), words)
	for i := uint(word*width + lane); i < uint(len(into)); i += uint(width) {
		into[i] = source[i]
	}
}

// attachOrResolve runs such a kernel on a block. One changes the parents' assemblies, and the other their wrenches.
func (w *worker) attachOrResolve(run kernel, first int, parent uint32, attaches bool) {
	if parent != layout.None {
		record := w.placeOf(int(parent))
		w.aimAt(first, &w.MemberBodies[record], &w.Assemblies[record])
		run(&w.store, first, first+lanes)
		return
	}
	width, places := lanes+min(w.apart, lanes), [2 * lanes]int{}
	for lane := range width {
		places[lane] = w.placeOf(int(w.Members[first+lane/lanes*w.apart+lane%lanes].Parent))
		if copyLane(w.parentBodies[:], w.MemberBodies[places[lane]:], width, lane, 0); attaches {
			copyLane(w.parents[:], w.Assemblies[places[lane]:], width, lane, 0)
		}
	}
	w.aimAt(first, &w.parentBodies[0], &w.parents[0])
	run(&w.store, first, first+lanes)
	for lane, record := range places[:width] {
		if attaches {
			copyLane(w.Assemblies[record:], w.parents[:], width, lane, 0)
		} else {
			copyLane(w.MemberBodies[record:], w.parentBodies[:], width, lane, wrenchColumn)
		}
	}
}
