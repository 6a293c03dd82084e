//go:build !purego

package cpuref

import (
	"unsafe"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// prefetch asks for so many bytes from an address on.
func prefetch(address, bytes uintptr)

func (s *store) expectState(i uint32) {
	prefetch(addressOf(&s.JointStates[i]), unsafe.Offsetof(s.JointStates[0].Slip))
}

// gatherRuns turns runs of eight records into columns. It writes four for each, so a short last run spoils some after it.
//
//go:noescape
func gatherRuns(to *column, records *[lanes]uintptr, runs []layout.Run)

// fill goes through the excerpts in order, and those of a whole block end with a whole quad.
func (s *store) fill(b *block, columns []column, excerpts []layout.Excerpt, joints *[lanes]uint32) {
	for i := range excerpts {
		e := &excerpts[i]
		if e.Of.Role == layout.Mirrored && s.isDefined(b) {
			continue
		}
		var records [lanes]uintptr
		for lane, joint := range joints {
			switch e.Of {
			case layout.Joints:
				records[lane] = addressOf(&s.Joints[joint])
			case layout.JointStates:
				records[lane] = addressOf(&s.JointStates[joint])
			case layout.Fittings:
				records[lane] = addressOf(&s.Fittings[joint])
			default:
				records[lane] = addressOf(&s.JointMasses[joint])
			}
		}
		gatherRuns(&columns[e.First], &records, e.Runs)
	}
	b.defined, b.isFilled, b.columns = s.definitions+1, true, uint16(layout.ColumnsOf(excerpts))
}

func (s *store) isDefined(b *block) bool { return b.defined == s.definitions+1 }

// parentsOf is block.parent for the eight members from first on.
func (s *store) parentsOf(first int) uint32 {
	for lane, member := range s.Members[first : first+lanes] {
		// A slot that only fills a lane gives nothing to whichever parent it gets.
		if int(member.Parent) != first+lane && member.Parent != s.Members[first].Parent+uint32(lane) {
			return layout.None
		}
	}
	return s.Members[first].Parent
}

// blockAt fills the columns of the eight members from first on, unless an earlier substep has.
func (s *store) blockAt(first int) block {
	b := &s.memberBlocks[first/lanes]
	if b.isFilled {
		return *b
	}
	if !s.isDefined(b) {
		b.passes, b.parent = uint8(s.passesFor(first, treePasses)), s.parentsOf(first)
	}
	var joints [lanes]uint32
	for lane, member := range s.Members[first : first+lanes] {
		joints[lane] = member.Joint
		if next := first + lanes + lane; s.Params.Members > mostCached && next < int(s.Params.FirstLoopMember) {
			s.expectState(s.Members[next].Joint)
		}
	}
	s.fill(b, s.memberColumns[first/lanes*layout.MemberColumns:][:layout.MemberColumns], layout.ExcerptsFor(treePasses[b.passes].rows), &joints)
	return *b
}

// scatterRuns turns columns into runs of eight records, and leaves the rest of each quad as it is.
//
//go:noescape
func scatterRuns(from *column, records *[lanes]uintptr, runs []layout.Run)

// keep copies back the excerpts of joints' states. The substeps change no other.
func keep(columns []column, filled uint16, excerpts []layout.Excerpt, states *[lanes]uintptr) {
	for i := range excerpts {
		if e := &excerpts[i]; e.Of == layout.JointStates && e.First < int(filled) {
			scatterRuns(&columns[e.First], states, e.Runs)
		}
	}
}

func (s *store) emptyColumns() {
	s.spread(int(s.Params.FirstLoopMember), (*store).keepMembers)
	s.spread(int(s.Params.BallLoops)/lanes*lanes, (*store).keepPins)
}

func (s *store) keepMembers(first, end int) {
	w := s.claimWorker()
	defer w.release()
	for b := first / lanes; b < end/lanes; b++ {
		if !s.memberBlocks[b].isFilled {
			continue
		}
		var states [lanes]uintptr
		for lane, member := range s.Members[b*lanes:][:lanes] {
			if states[lane] = addressOf(&w.unusedState); member.Rows&layout.AllRows != 0 {
				states[lane] = addressOf(&s.JointStates[member.Joint])
			}
		}
		keep(s.memberColumns[b*layout.MemberColumns:], s.memberBlocks[b].columns, layout.ExcerptsFor(layout.AnyFittedRows), &states)
		s.memberBlocks[b].isFilled = false
	}
}

func (s *store) keepPins(first, end int) {
	for b := first / lanes; b < end/lanes; b++ {
		if !s.pinBlocks[b].isFilled {
			continue
		}
		var states [lanes]uintptr
		for lane, joint := range s.BallLoops[b*lanes:][:lanes] {
			states[lane] = addressOf(&s.JointStates[joint])
		}
		keep(s.pinColumns[b*layout.PinColumns:], s.pinBlocks[b].columns, layout.PinExcerpts, &states)
		s.pinBlocks[b].isFilled = false
	}
}
