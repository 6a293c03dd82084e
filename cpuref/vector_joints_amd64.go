//go:build !purego

package cpuref

import (
	"slices"
	"unsafe"

	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

func claimJointsVector(s *store, first, end int)
func weighJointsVector(s *store, first, end int)
func startMembersVector(s *store, first, end int)
func measureJointVector(s *store, first, end int)
func pushJointedBodiesVector(s *store, first, end int)
func pushJointedBodiesLockedVector(s *store, first, end int)
func moveFreeBodiesVector(s *store, first, end int)
func moveFreeBodiesLockedVector(s *store, first, end int)
func solveBallLoopsVector(s *store, first, end int)
func loadShareVector(s *store, first, end int)
func pushLoopVector(s *store, first, end int)
func finishMemberVector(s *store, first, end int)
func loadMemberVector(s *store, first, end int)
func loadMemberNoLocksVector(s *store, first, end int)
func moveMemberVector(s *store, first, end int)
func finishMemberNoLocksVector(s *store, first, end int)
func attachMemberBallVector(s *store, first, end int)
func resolveMemberBallVector(s *store, first, end int)
func attachMemberHingeVector(s *store, first, end int)
func resolveMemberHingeVector(s *store, first, end int)
func attachMemberMotorVector(s *store, first, end int)
func resolveMemberMotorVector(s *store, first, end int)
func attachMemberConeVector(s *store, first, end int)
func resolveMemberConeVector(s *store, first, end int)
func attachMemberRobotVector(s *store, first, end int)
func resolveMemberRobotVector(s *store, first, end int)
func attachMemberGimbalVector(s *store, first, end int)
func resolveMemberGimbalVector(s *store, first, end int)
func recordMemberFittedVector(s *store, first, end int)
func attachMemberAnyVector(s *store, first, end int)
func resolveMemberAnyVector(s *store, first, end int)
func attachMemberMotorLoopVector(s *store, first, end int)
func resolveMemberMotorLoopVector(s *store, first, end int)
func attachMemberAnyLoopVector(s *store, first, end int)
func resolveMemberAnyLoopVector(s *store, first, end int)
func recordMemberBallVector(s *store, first, end int)
func recordMemberLoopVector(s *store, first, end int)
func recordMemberAnyVector(s *store, first, end int)

func vectorJointKernels() map[string]kernel {
	return map[string]kernel{
		"claim_joints":        byEights(nil, claimJointsVector, (*kernels.State).ClaimJoints),
		"weigh_joints":        byEights(nil, weighJointsVector, (*kernels.State).WeighJoints),
		"start_members":       byEights(nil, startMembersVector, (*kernels.State).StartMembers),
		"finish_joints":       byEights(nil, finishEights, (*kernels.State).FinishJoints),
		"solve_ball_loops":    byEights(nil, (*store).solveBallLoops, (*kernels.State).SolveBallLoops),
		"push_jointed_bodies": whereJointedIs(1, overBodies(pushJointedBodiesVector, pushJointedBodiesLockedVector, (*kernels.State).PushJointedBodies)),
		"move_free_bodies":    whereJointedIs(0, overBodies(moveFreeBodiesVector, moveFreeBodiesLockedVector, (*kernels.State).MoveFreeBodies)),
		"solve_loops":         (*store).solveLoops,
		"solve_trees":         (*store).solveTrees,
	}
}

func finishEights(s *store, first, end int) {
	measureJointVector(s, first, end)
	for i := first; i < end; i++ {
		s.ListIfBroken(uint32(i))
	}
}

// whereJointedIs leaves out each group of eight bodies in which none has the mark.
func whereJointedIs(mark uint32, run kernel) kernel {
	return func(s *store, first, end int) {
		for at := first; at < end; at += lanes {
			if !slices.Contains(s.Jointed[at:min(at+lanes, end)], mark) {
				if first < at {
					run(s, first, at)
				}
				first = at + lanes
			}
		}
		if first < end {
			run(s, first, end)
		}
	}
}

// jointPasses are those for joints that have at most some rows.
type jointPasses struct {
	rows                    uint32
	attach, resolve, record kernel
}

// Each list has the cheapest first.
var (
	treePasses = []jointPasses{
		{layout.BallRows, attachMemberBallVector, resolveMemberBallVector, recordMemberBallVector},
		{layout.HingeRows, attachMemberHingeVector, resolveMemberHingeVector, recordMemberAnyVector},
		{layout.ConeRows, attachMemberConeVector, resolveMemberConeVector, recordMemberAnyVector},
		{layout.MotorRows, attachMemberMotorVector, resolveMemberMotorVector, recordMemberAnyVector},
		{layout.RobotRows, attachMemberRobotVector, resolveMemberRobotVector, recordMemberFittedVector},
		{layout.GimbalRows, attachMemberGimbalVector, resolveMemberGimbalVector, recordMemberFittedVector},
		{layout.AnyFittedRows, attachMemberAnyVector, resolveMemberAnyVector, recordMemberFittedVector},
	}
	loopPasses = []jointPasses{
		{layout.MotorRows, attachMemberMotorLoopVector, resolveMemberMotorLoopVector, recordMemberLoopVector},
		{layout.AnyFittedRows, attachMemberAnyLoopVector, resolveMemberAnyLoopVector, recordMemberLoopVector},
	}
)

// passesFor picks those for the eight members from first on.
func (s *store) passesFor(first int, list []jointPasses) int {
	const kinds = layout.RowsPinned | layout.RowsGimbal // a variant is for joints that are alike in these, but the last
	some, all := uint32(0), kinds
	for _, member := range s.Members[first : first+lanes] {
		if member.Rows&layout.AllRows != 0 {
			some |= member.Rows
			all &= member.Rows
		}
	}
	some &= layout.AnyFittedRows | kinds
	passes := 0
	for passes < len(list)-1 && (some&^list[passes].rows != 0 || list[passes].rows&kinds&^all != 0) {
		passes++
	}
	return passes
}

const (
	wrenchColumn  = int(unsafe.Offsetof(layout.MemberBody{}.Wrench) / 4)
	verdictColumn = wrenchColumn + int(unsafe.Offsetof(layout.Wrench{}.Verdict)/4)
)

func (s *store) areSettled(first int) bool {
	return !slices.ContainsFunc(columnsOf(s.MemberBodies, first)[verdictColumn][:], func(verdict uint32) bool { return verdict&layout.Unsettled != 0 })
}

func (s *store) solveBallLoops(first, end int) {
	for n := first; n < end; n += lanes {
		if s.pinBlocks[n/lanes].isFilled {
			continue
		}
		for lane := range lanes {
			s.expectState(s.BallLoops[min(n+2*lanes+lane, int(s.Params.BallLoops)-1)])
		}
		s.fill(&s.pinBlocks[n/lanes], s.pinColumns[n/lanes*layout.PinColumns:][:layout.PinColumns], layout.PinExcerpts, (*[lanes]uint32)(s.BallLoops[n:]))
	}
	solveBallLoopsVector(s, first, end)
}

func (s *store) solveLoops(first, end int) {
	worker := s.claimWorker()
	defer worker.release()
	for loop := first; loop < end; loop += lanes {
		a := int(s.Params.FirstLoopMember) + 2*loop
		if slices.ContainsFunc(s.Members[a:a+min(lanes, end-loop)], func(m layout.Member) bool { return !s.Sleeps(&s.Joints[m.Joint]) }) {
			worker.workOn(s, a)
			worker.solveLoopGroup(a, a+lanes)
		}
	}
}

func (w *worker) solveLoopGroup(a, b int) {
	s := &w.store
	passes := &loopPasses[s.passesFor(b, loopPasses)]
	w.aimAt(b, &s.MemberBodies[a], &s.Assemblies[a])
	s.expectMembers(b + 2*lanes)
	for range layout.MostPasses {
		loadShareVector(s, a, b+lanes)
		passes.attach(s, b, b+lanes)
		passes.resolve(s, b, b+lanes)
		if s.areSettled(b) {
			break
		}
	}
	passes.record(s, b, b+lanes)
	pushLoopVector(s, b, b+lanes)
}
