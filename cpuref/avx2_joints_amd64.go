//go:build !purego

package cpuref

import (
	"slices"
	"unsafe"

	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

func claimJointsAVX2(s *store, first, end int)
func weighJointsAVX2(s *store, first, end int)
func startMembersAVX2(s *store, first, end int)
func measureJointAVX2(s *store, first, end int)
func pushJointedBodiesAVX2(s *store, first, end int)
func pushJointedBodiesLockedAVX2(s *store, first, end int)
func moveFreeBodiesAVX2(s *store, first, end int)
func moveFreeBodiesLockedAVX2(s *store, first, end int)
func solveBallLoopsAVX2(s *store, first, end int)
func loadShareAVX2(s *store, first, end int)
func pushLoopAVX2(s *store, first, end int)
func finishMemberAVX2(s *store, first, end int)
func loadMemberAVX2(s *store, first, end int)
func loadMemberNoLocksAVX2(s *store, first, end int)
func moveMemberAVX2(s *store, first, end int)
func finishMemberNoLocksAVX2(s *store, first, end int)
func attachMemberBallAVX2(s *store, first, end int)
func resolveMemberBallAVX2(s *store, first, end int)
func attachMemberHingeAVX2(s *store, first, end int)
func resolveMemberHingeAVX2(s *store, first, end int)
func attachMemberMotorAVX2(s *store, first, end int)
func resolveMemberMotorAVX2(s *store, first, end int)
func attachMemberConeAVX2(s *store, first, end int)
func resolveMemberConeAVX2(s *store, first, end int)
func attachMemberRobotAVX2(s *store, first, end int)
func resolveMemberRobotAVX2(s *store, first, end int)
func attachMemberGimbalAVX2(s *store, first, end int)
func resolveMemberGimbalAVX2(s *store, first, end int)
func recordMemberFittedAVX2(s *store, first, end int)
func attachMemberAnyAVX2(s *store, first, end int)
func resolveMemberAnyAVX2(s *store, first, end int)
func attachMemberMotorLoopAVX2(s *store, first, end int)
func resolveMemberMotorLoopAVX2(s *store, first, end int)
func attachMemberAnyLoopAVX2(s *store, first, end int)
func resolveMemberAnyLoopAVX2(s *store, first, end int)
func recordMemberBallAVX2(s *store, first, end int)
func recordMemberLoopAVX2(s *store, first, end int)
func recordMemberAnyAVX2(s *store, first, end int)

func vectorJointKernels() map[string]kernel {
	return map[string]kernel{
		"claim_joints":        byEights(nil, claimJointsAVX2, (*kernels.State).ClaimJoints),
		"weigh_joints":        byEights(nil, weighJointsAVX2, (*kernels.State).WeighJoints),
		"start_members":       byEights(nil, startMembersAVX2, (*kernels.State).StartMembers),
		"finish_joints":       byEights(nil, finishEights, (*kernels.State).FinishJoints),
		"solve_ball_loops":    byEights(nil, (*store).solveBallLoops, (*kernels.State).SolveBallLoops),
		"push_jointed_bodies": whereJointedIs(1, overBodies(pushJointedBodiesAVX2, pushJointedBodiesLockedAVX2, (*kernels.State).PushJointedBodies)),
		"move_free_bodies":    whereJointedIs(0, overBodies(moveFreeBodiesAVX2, moveFreeBodiesLockedAVX2, (*kernels.State).MoveFreeBodies)),
		"solve_loops":         (*store).solveLoops,
		"solve_trees":         (*store).solveTrees,
	}
}

func finishEights(s *store, first, end int) {
	measureJointAVX2(s, first, end)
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
		{layout.BallRows, attachMemberBallAVX2, resolveMemberBallAVX2, recordMemberBallAVX2},
		{layout.HingeRows, attachMemberHingeAVX2, resolveMemberHingeAVX2, recordMemberAnyAVX2},
		{layout.ConeRows, attachMemberConeAVX2, resolveMemberConeAVX2, recordMemberAnyAVX2},
		{layout.MotorRows, attachMemberMotorAVX2, resolveMemberMotorAVX2, recordMemberAnyAVX2},
		{layout.RobotRows, attachMemberRobotAVX2, resolveMemberRobotAVX2, recordMemberFittedAVX2},
		{layout.GimbalRows, attachMemberGimbalAVX2, resolveMemberGimbalAVX2, recordMemberFittedAVX2},
		{layout.AnyFittedRows, attachMemberAnyAVX2, resolveMemberAnyAVX2, recordMemberFittedAVX2},
	}
	loopPasses = []jointPasses{
		{layout.MotorRows, attachMemberMotorLoopAVX2, resolveMemberMotorLoopAVX2, recordMemberLoopAVX2},
		{layout.AnyFittedRows, attachMemberAnyLoopAVX2, resolveMemberAnyLoopAVX2, recordMemberLoopAVX2},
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
	solveBallLoopsAVX2(s, first, end)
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
		loadShareAVX2(s, a, b+lanes)
		passes.attach(s, b, b+lanes)
		passes.resolve(s, b, b+lanes)
		if s.areSettled(b) {
			break
		}
	}
	passes.record(s, b, b+lanes)
	pushLoopAVX2(s, b, b+lanes)
}
