package cpuref

import (
	"time"

	"github.com/gpusim/gpusim/internal/device"
	"github.com/gpusim/gpusim/internal/layout"
)

// kernel does the work of the shader's threads from first to end.
type kernel func(s *store, first, end int)

func each(thread func(*store, int)) kernel {
	return func(s *store, first, end int) {
		for i := first; i < end; i++ {
			thread(s, i)
		}
	}
}

var kernels = map[string]kernel{
	"tighten_bounds":        each((*store).tightenBounds),
	"root_pairs":            each((*store).rootPairs),
	"count_offspring":       each((*store).countOffspring),
	"refine_pairs":          each((*store).refinePairs),
	"shift_starts":          each((*store).shiftStarts),
	"make_convex_manifolds": each((*store).makeConvexManifolds),
	"cast_at_all_shapes":    each((*store).castAtAllShapes),
	"overlap_all_shapes":    each((*store).overlapAllShapes),

	"key_obstacles":     each((*store).keyObstacles),
	"box_obstacles":     each((*store).boxObstacles),
	"guard_colliders":   ifNearObstacles((*store).guardColliders),
	"guard_all_shapes":  ifNearObstacles((*store).guardAllShapes),
	"redirect_bodies":   each((*store).redirectBodies),
	"mark_sensors":      each((*store).markSensors),
	"mark_sleepers":     each((*store).markSleepers),
	"rouse_disturbed":   each((*store).rouseDisturbed),
	"rouse_touched":     each((*store).rouseTouched),
	"keep_awake":        each((*store).keepAwake),
	"fall_asleep":       each((*store).fallAsleep),
	"wake_bodies":       each((*store).wakeBodies),
	"pool_manifolds":    each((*store).poolManifolds),
	"deal_manifolds":    each((*store).dealManifolds),
	"reindex_manifolds": each((*store).reindexManifolds),
	"hash_stowed":       summed((*store).hashStowed),

	"apply_edits":      each((*store).applyEdits),
	"predict":          each((*store).predict),
	"place_colliders":  each((*store).placeColliders),
	"keep_manifolds":   thenListPending((*store).keepManifolds),
	"make_manifolds":   each((*store).makeManifolds),
	"adopt_manifolds":  each((*store).adoptManifolds),
	"index_manifolds":  each((*store).indexManifolds),
	"start_bodies":     each((*store).startBodies),
	"weigh_manifolds":  each((*store).weighManifolds),
	"solve_manifolds":  each((*store).solveManifolds),
	"sum_chunks":       each((*store).sumChunks),
	"move_bodies":      each((*store).moveBodies),
	"bounce_manifolds": each((*store).bounceManifolds),
	"commit_bodies":    each((*store).commitBodies),
	"mark_manifolds":   each((*store).markManifolds),
	"mark_ends":        each((*store).markEnds),
	"list_ends":        each((*store).listEnds),
	"list_events":      each((*store).listEvents),
	"key_leaves":       each((*store).keyLeaves),
	"box_leaves":       each((*store).boxLeaves),
	"cast_rays":        each((*store).castRays),
	"find_overlaps":    each((*store).findOverlaps),
	"claim_joints":     each((*store).claimJoints),
	"weigh_joints":     each((*store).weighJoints),
	"aim_joints":       each((*store).aimJoints),
	"look_ahead":       each((*store).lookAhead),
	"solve_joints":     each((*store).solveJoints),
	"finish_joints":    each((*store).finishJoints),
	"hash_joints":      summed((*store).hashJoints),
	"pick_states":      each((*store).pickStates),
	"hash_bodies":      summed((*store).hashBodies),
	"hash_colliders":   summed((*store).hashColliders),
	"hash_manifolds":   summed((*store).hashManifolds),
}

// byResult holds the kernels that share out their work themselves.
var byResult = map[string]func(*store){
	"find_pairs":         (*store).findPairs,
	"rank_manifolds":     (*store).rankManifolds,
	"rank_offspring":     (*store).rankOffspring,
	"rank_marks":         (*store).rankMarks,
	"sort_leaves":        (*store).sortLeaves,
	"join_nodes":         (*store).joinNodes,
	"sort_obstacles":     (*store).sortObstacles,
	"join_obstacles":     (*store).joinObstacles,
	"colour_constraints": (*store).colourConstraints,
	"sweep_manifolds":    byColour(0, (*store).sweepManifolds),
	"sweep_joints":       byColour(layout.MaxColours, (*store).sweepJoints),
	"find_islands":       (*store).findIslands,
	"solve_exactly":      (*store).solveExactly,
	"link_bodies":        (*store).linkBodies,
	"label_islands":      (*store).labelIslands,
	"rank_pooled":        (*store).rankPooled,
}

func (s *store) Run(job *device.Job) (layout.Counters, error) {
	if err := s.cpu.checkOpen(); err != nil {
		return layout.Counters{}, err
	}
	if s.params = job.Params; !job.Continues {
		s.counters = layout.Counters{}
	}
	defer s.team.dismiss()
	for _, k := range job.Kernels {
		if s.counters.Overflow != 0 {
			break
		}
		if job.Timings == nil {
			s.runKernel(k)
			continue
		}
		start := time.Now()
		s.runKernel(k)
		*job.Timings = append(*job.Timings, device.Timing{Kernel: k, Dispatches: 1, Time: time.Since(start)})
	}
	fault := s.fault
	s.fault = nil
	return s.counters, fault
}

func (s *store) runKernel(k *device.Kernel) {
	s.jointPushes = s.pushes[min(int(s.counters.Manifolds), len(s.pushes)):]
	if k.ByResult || k.ByColour {
		byResult[k.Name](s)
	} else {
		run := s.cpu.kernels[k.Name]
		if s.params.Sleepers > 0 {
			run = s.cpu.whileAsleep[k.Name]
		}
		s.spread(layout.InUse(k.Over, &s.params, &s.counters), run)
	}
	if s.counters.Exceed(&s.params) {
		s.counters.Overflow = 1
	}
}
