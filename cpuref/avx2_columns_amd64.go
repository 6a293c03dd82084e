//go:build !purego

package cpuref

import (
	"unsafe"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// prefetch asks for so many bytes from an address on.
func prefetch(address, bytes uintptr)

func (s *store) expectJoint(i uint32, isBall bool) {
	bytes := unsafe.Sizeof(s.Joints[0])
	if isBall {
		bytes = unsafe.Offsetof(s.Joints[0].High)
	}
	prefetch(addressOf(&s.Joints[i]), bytes)
	prefetch(addressOf(&s.JointStates[i]), unsafe.Offsetof(s.JointStates[0].Slip))
}

// gatherRuns turns runs of eight records into columns. It writes four for each, so a short last run spoils some after it.
//
//go:noescape
func gatherRuns(to *column, records *[lanes]uintptr, runs []layout.Run)

// fill goes through the excerpts in order, and those of a whole block end with a whole quad.
func (s *store) fill(columns []column, excerpts []layout.Excerpt, joints *[lanes]uint32) {
	for i := range excerpts {
		e := &excerpts[i]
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
}

// blockAt fills the columns of the eight members from first on, unless an earlier substep has.
func (s *store) blockAt(first int) block {
	b := &s.memberBlocks[first/lanes]
	if b.columns != 0 {
		return *b
	}
	passes := s.passesFor(first, treePasses)
	excerpts := layout.ExcerptsFor(treePasses[passes].rows)
	for _, member := range s.Members[first+lanes : min(first+2*lanes, int(s.Params.FirstLoopMember))] {
		s.expectJoint(member.Joint, passes == 0)
	}
	*b = block{passes: uint16(passes), columns: uint16(layout.ColumnsOf(excerpts)), parent: s.Members[first].Parent}
	var joints [lanes]uint32
	for lane, member := range s.Members[first : first+lanes] {
		joints[lane] = member.Joint
		// A slot that only fills a lane gives nothing to whichever parent it gets.
		if int(member.Parent) != first+lane && member.Parent != s.Members[first].Parent+uint32(lane) {
			b.parent = layout.None
		}
	}
	s.fill(s.memberColumns[first/lanes*layout.MemberColumns:][:layout.MemberColumns], excerpts, &joints)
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
		if s.memberBlocks[b].columns == 0 {
			continue
		}
		var states [lanes]uintptr
		for lane, member := range s.Members[b*lanes:][:lanes] {
			if states[lane] = addressOf(&w.unusedState); member.Rows&layout.AllRows != 0 {
				states[lane] = addressOf(&s.JointStates[member.Joint])
			}
		}
		keep(s.memberColumns[b*layout.MemberColumns:], s.memberBlocks[b].columns, layout.ExcerptsFor(layout.AnyFittedRows), &states)
		s.memberBlocks[b].columns = 0
	}
}

func (s *store) keepPins(first, end int) {
	for b := first / lanes; b < end/lanes; b++ {
		var states [lanes]uintptr
		for lane, joint := range s.BallLoops[b*lanes:][:lanes] {
			states[lane] = addressOf(&s.JointStates[joint])
		}
		keep(s.pinColumns[b*layout.PinColumns:], s.pinBlocks[b].columns, layout.PinExcerpts, &states)
		s.pinBlocks[b].columns = 0
	}
}
