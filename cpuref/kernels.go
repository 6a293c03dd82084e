package cpuref

import (
	"sync/atomic"

	"github.com/gpusim/gpusim/internal/engine/kernels"
)

// portableKernels holds the kernels that have a thread for each record, by name.
var portableKernels = map[string]kernel{
	"tighten_bounds":        each((*kernels.State).TightenBounds),
	"root_pairs":            each((*kernels.State).RootPairs),
	"count_offspring":       each((*kernels.State).CountOffspring),
	"refine_pairs":          each((*kernels.State).RefinePairs),
	"make_convex_manifolds": each((*kernels.State).MakeConvexManifolds),
	"paint_manifolds":       each((*kernels.State).PaintManifolds),
	"convey_manifolds":      each((*kernels.State).ConveyManifolds),
	"choose_forms":          each((*kernels.State).ChooseForms),
	"pass_one_ways":         each((*kernels.State).PassOneWays),
	"cast_at_all_shapes":    each((*kernels.State).CastAtAllShapes),
	"overlap_all_shapes":    each((*kernels.State).OverlapAllShapes),

	"key_obstacles":         each((*kernels.State).KeyObstacles),
	"box_obstacles":         each((*kernels.State).BoxObstacles),
	"guard_colliders":       (*store).findImpacts,
	"guard_all_shapes":      (*store).findImpacts,
	"redirect_trees":        each((*kernels.State).RedirectTrees),
	"redirect_bodies":       each((*kernels.State).RedirectBodies),
	"mark_sensors":          each((*kernels.State).MarkSensors),
	"mark_sleepers":         each((*kernels.State).MarkSleepers),
	"rouse_disturbed":       each((*kernels.State).WakeDisturbed),
	"rouse_touched":         each((*kernels.State).WakeTouched),
	"keep_awake":            each((*kernels.State).KeepAwake),
	"find_drowsy":           each((*kernels.State).FindDrowsy),
	"apply_loads":           each((*kernels.State).ApplyLoads),
	"sum_contacts":          each((*kernels.State).SumContacts),
	"aim_rays":              each((*kernels.State).AimRays),
	"take_readings":         each((*kernels.State).TakeReadings),
	"graft_bodies":          each((*kernels.State).GraftBodies),
	"graft_joints":          each((*kernels.State).GraftJoints),
	"graft_feelings":        each((*kernels.State).GraftFeelings),
	"drop_manifolds":        each((*kernels.State).DropManifolds),
	"drop_touches":          each((*kernels.State).DropTouches),
	"count_grafts":          each((*kernels.State).CountGrafts),
	"graft_manifolds":       each((*kernels.State).GraftManifolds),
	"hash_copied_slots":     each((*kernels.State).HashCopiedSlots),
	"hash_copied_manifolds": each((*kernels.State).HashCopiedManifolds),
	"next_step":             each((*kernels.State).NextStep),
	"fall_asleep":           each((*kernels.State).FallAsleep),
	"wake_bodies":           each((*kernels.State).WakeBodies),
	"pool_manifolds":        each((*kernels.State).PoolManifolds),
	"deal_manifolds":        each((*kernels.State).DealManifolds),
	"reindex_manifolds":     each((*kernels.State).ReindexManifolds),
	"hash_stowed":           summed((*kernels.State).HashSleeping),

	"apply_edits":         each((*kernels.State).ApplyEdits),
	"predict":             each((*kernels.State).Predict),
	"place_colliders":     each((*kernels.State).PlaceColliders),
	"keep_manifolds":      thenListPending(each((*kernels.State).JudgePair)),
	"make_manifolds":      each((*kernels.State).MakeManifolds),
	"adopt_manifolds":     each((*kernels.State).AdoptManifolds),
	"index_manifolds":     (*store).indexManifolds,
	"start_bodies":        each((*kernels.State).StartBodies),
	"weigh_manifolds":     each((*kernels.State).WeighManifolds),
	"solve_manifolds":     each((*kernels.State).SolveManifolds),
	"sum_chunks":          each((*kernels.State).SumChunks),
	"move_bodies":         each((*kernels.State).MoveBodies),
	"bounce_manifolds":    each((*kernels.State).BounceManifolds),
	"claim_strikes":       each((*kernels.State).ClaimStrikes),
	"strike_bodies":       each((*kernels.State).StrikeBodies),
	"finish_rolling":      each((*kernels.State).FinishRolling),
	"commit_bodies":       each((*kernels.State).CommitBodies),
	"mark_manifolds":      each((*kernels.State).MarkManifolds),
	"mark_ends":           each((*kernels.State).MarkEnds),
	"list_ends":           each((*kernels.State).ListEnds),
	"list_events":         each((*kernels.State).ListEvents),
	"key_leaves":          each((*kernels.State).KeyLeaves),
	"box_leaves":          each((*kernels.State).BoxLeaves),
	"cast_rays":           each((*kernels.State).CastRays),
	"plan_strides":        each((*kernels.State).PlanStrides),
	"steer_characters":    each((*kernels.State).SteerCharacters),
	"brace_characters":    each((*kernels.State).BraceCharacters),
	"keep_gaits":          each((*kernels.State).KeepGaits),
	"cast_wheels":         each((*kernels.State).CastWheels),
	"count_wheels":        each((*kernels.State).CountWheels),
	"wake_under_wheels":   each((*kernels.State).WakeUnderWheels),
	"solve_tyres":         each((*kernels.State).SolveTyres),
	"push_vehicles":       each((*kernels.State).PushVehicles),
	"push_grounds":        each((*kernels.State).PushGrounds),
	"turn_wheels":         each((*kernels.State).TurnWheels),
	"graft_wheels":        each((*kernels.State).GraftWheels),
	"hash_copied_wheels":  each((*kernels.State).HashCopiedWheels),
	"hash_wheels":         summed((*kernels.State).HashWheels),
	"foresee_blasts":      each((*kernels.State).ForeseeBlasts),
	"apply_fields":        each((*kernels.State).ApplyFields),
	"run_probes":          each((*kernels.State).RunProbes),
	"pick_contacts":       each((*kernels.State).PickContacts),
	"find_overlaps":       each((*kernels.State).FindOverlaps),
	"claim_joints":        each((*kernels.State).ClaimJoints),
	"weigh_joints":        each((*kernels.State).WeighJoints),
	"mark_jointed":        each((*kernels.State).MarkJointed),
	"start_members":       each((*kernels.State).StartMembers),
	"solve_ball_loops":    each((*kernels.State).SolveBallLoops),
	"solve_loops":         each((*kernels.State).SolveLoops),
	"push_jointed_bodies": each((*kernels.State).PushJointedBodies),
	"solve_trees":         each((*kernels.State).SolveTrees),
	"move_free_bodies":    each((*kernels.State).MoveFreeBodies),
	"finish_joints":       each((*kernels.State).FinishJoints),
	"set_controls":        each((*kernels.State).SetControls),
	"hash_joints":         summed((*kernels.State).HashJoints),
	"survey_world":        each((*kernels.State).SurveyWorld),
	"rescale_manifolds":   each((*kernels.State).RescaleManifolds),
	"rescale_joints":      each((*kernels.State).RescaleJoints),
	"pick_states":         each((*kernels.State).PickStates),
	"digest_bodies":       each((*kernels.State).DigestBodies),
	"digest_colliders":    each((*kernels.State).DigestColliders),
	"hash_bodies":         summed((*kernels.State).HashBodies),
	"hash_colliders":      summed((*kernels.State).HashColliders),
	"hash_manifolds":      summed((*kernels.State).HashManifolds),
}

// byResult holds the kernels that share out their work themselves.
var byResult = map[string]func(*store){
	"find_pairs":         (*store).findPairsCalmly,
	"rank_manifolds":     (*store).rankManifolds,
	"rank_offspring":     (*store).rankOffspring,
	"rank_marks":         (*store).rankMarks,
	"sort_leaves":        (*store).sortLeaves,
	"join_nodes":         (*store).joinNodes,
	"sort_obstacles":     (*store).sortObstacles,
	"join_obstacles":     (*store).joinObstacles,
	"colour_constraints": (*store).colourConstraints,
	"sweep_manifolds":    byColour((*kernels.State).SweepManifolds),
	"find_islands":       func(s *store) { s.FindIslands() },
	"solve_exactly":      func(s *store) { s.SolveExactly(s.isCancelled) },
	"link_bodies":        (*store).linkBodies,
	"label_islands":      (*store).labelIslands,
	"rank_grafts":        func(s *store) { kernels.Accumulate(s.Grafts[:s.Params.Colliders]) },
	"rank_pooled":        (*store).rankPooled,
}

func (s *store) findImpacts(first, end int) { s.FindImpactsNearObstacles(uint32(first), uint32(end)) }

// summed makes a kernel that adds every record's digest to the counters.
func summed(digestOf func(*kernels.State, uint32) kernels.Digest) kernel {
	return func(s *store, first, end int) {
		var sum kernels.Digest
		for i := first; i < end; i++ {
			h := digestOf(&s.State, uint32(i))
			sum.Low += h.Low
			sum.High += h.High
		}
		atomic.AddUint32(&s.Counters.HashLow, sum.Low)
		atomic.AddUint32(&s.Counters.HashHigh, sum.High)
	}
}
