//go:build !purego

package cpuref

import (
	"slices"

	processor "golang.org/x/sys/cpu"

	"github.com/gpusim/gpusim/internal/layout"
)

//go:generate go run ../internal/vectorize

// The busiest kernels also exist for eight threads at once. avx2_amd64.s is generated from their
// Go, so after a change to one of them, or to what it calls, run "go generate ./cpuref".

func placeCollidersAVX2(s *store, first, end int)
func judgePairAVX2(s *store, first, end int)
func startBodiesAVX2(s *store, first, end int)
func weighManifoldsAVX2(s *store, first, end int)
func solveManifoldsAVX2(s *store, first, end int)
func aimJointsAVX2(s *store, first, end int)
func solveJointsAVX2(s *store, first, end int)
func moveBodiesAVX2(s *store, first, end int)

// sumShortLists is sumLinks into s.totals, for each body with at most most links.
func sumShortLists(s *store, first, end int, most uint32)

// vectorKernels replace those of the same name.
var vectorKernels map[string]kernel

func init() {
	if !processor.X86.HasAVX2 {
		return
	}
	vectorKernels = map[string]kernel{
		"place_colliders": byEights(nil, placeCollidersAVX2, (*store).placeColliders),
		"keep_manifolds":  thenListPending(byEights((*store).findOlds, judgePairAVX2, (*store).judgePair)),
		"start_bodies":    overBodies(startBodiesAVX2, (*store).startBodies),
		"weigh_manifolds": byEights(nil, weighManifoldsAVX2, (*store).weighManifolds),
		"solve_manifolds": byEights(nil, solveManifoldsAVX2, (*store).solveManifolds),
		"aim_joints":      byEights(nil, aimJointsAVX2, (*store).aimJoints),
		"solve_joints":    byEights(nil, solveJointsAVX2, (*store).solveJoints),
		"move_bodies":     overBodies(moveBodiesAVX2, (*store).moveBodies),
	}
}

// byEights runs ahead, if any, and then vector on whole groups of eight; and thread on the rest.
func byEights(ahead, vector kernel, thread func(*store, int)) kernel {
	return func(s *store, first, end int) {
		rest := end - (end-first)%8
		if rest > first {
			if ahead != nil {
				ahead(s, first, rest)
			}
			vector(s, first, rest)
		}
		for i := rest; i < end; i++ {
			thread(s, i)
		}
	}
}

// overBodies leaves a chunk with a locked body to thread, since vector knows no locks.
func overBodies(vector kernel, thread func(*store, int)) kernel {
	quick, plain := byEights((*store).gatherAll, vector, thread), each(thread)
	return func(s *store, first, end int) {
		if s.params.AnyLocks != 0 && slices.ContainsFunc(s.habits[first:end], func(h layout.Habit) bool { return h.Locks != 0 }) {
			plain(s, first, end)
		} else {
			quick(s, first, end)
		}
	}
}

func (s *store) findOlds(first, end int) {
	for i := first; i < end; i++ {
		s.olds[i] = s.findOld(i)
	}
}

func (s *store) gatherAll(first, end int) {
	sumShortLists(s, first, end, layout.ShortList)
	for i := first; i < end && s.counters.LongestList > 0; i++ {
		if s.linkStarts[i+1]-s.linkStarts[i] > layout.ShortList {
			s.totals[i] = s.gather(i)
		}
	}
}
