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
	"pick_states":      each((*store).pickStates),
	"hash_bodies":      summed((*store).hashBodies),
	"hash_colliders":   summed((*store).hashColliders),
	"hash_manifolds":   summed((*store).hashManifolds),
}

// byResult holds the kernels that share out their work themselves.
var byResult = map[string]func(*store){
	"find_pairs":     (*store).findPairs,
	"rank_manifolds": (*store).rankManifolds,
	"rank_marks":     (*store).rankMarks,
	"sort_leaves":    (*store).sortLeaves,
	"join_nodes":     (*store).joinNodes,
	"link_bodies":    (*store).linkBodies,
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
	return s.counters, nil
}

func (s *store) runKernel(k *device.Kernel) {
	if k.ByResult {
		byResult[k.Name](s)
	} else {
		run := s.cpu.vector[k.Name]
		if run == nil {
			run = kernels[k.Name]
		}
		s.spread(layout.InUse(k.Over, &s.params, &s.counters), run)
	}
	if s.counters.Exceed(&s.params) {
		s.counters.Overflow = 1
	}
}
