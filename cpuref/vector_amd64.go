//go:build !purego

package cpuref

import (
	"maps"
	"unsafe"

	"github.com/gpusim/gpusim/internal/engine/kernels"

	processor "golang.org/x/sys/cpu"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// The busiest kernels also exist for eight threads at once. vector_amd64.s is generated from their
// Go, so after a change to one of them, or to what it calls, run "make generate".

// state gives the assembly the offsets of the fields.
type state kernels.State //nolint:unused // as above

func predictVector(s *store, first, end int)
func commitBodiesVector(s *store, first, end int)
func placeCollidersVector(s *store, first, end int)
func tightenBoundsVector(s *store, first, end int)
func judgePairVector(s *store, first, end int)
func startBodiesVector(s *store, first, end int)
func startBodiesLockedVector(s *store, first, end int)
func moveBodiesVector(s *store, first, end int)
func moveBodiesLockedVector(s *store, first, end int)

// sumShortLists is sumLinks into s.totals, for each body with at most most links. It leaves out those from endLink on.
func sumShortLists(s *store, first, end int, most, endLink uint32)

// vectorKernels replace those of the same name.
var vectorKernels map[string]kernel

// Processors from before VBMI slow their clock for AVX-512.
var hasQuickAVX512 = processor.X86.HasAVX512VL && processor.X86.HasAVX512DQ && processor.X86.HasAVX512VBMI

func init() {
	if !processor.X86.HasAVX2 {
		return
	}
	vectorKernels = map[string]kernel{
		"predict":               vectorUnless(func(p *layout.Params) uint32 { return p.AnyLocks | p.Sleepers }, predictVector, (*kernels.State).Predict),
		"commit_bodies":         vectorUnless(func(p *layout.Params) uint32 { return p.AnyBounce | p.SleepSteps }, commitBodiesVector, (*kernels.State).CommitBodies),
		"place_colliders":       byEights(nil, placeCollidersVector, (*kernels.State).PlaceColliders),
		"keep_manifolds":        thenListPending((*store).judgePairs),
		"tighten_bounds":        byEights(nil, tightenBoundsVector, (*kernels.State).TightenBounds),
		"root_pairs":            byEights(nil, rootPairsVector, (*kernels.State).RootPairs),
		"count_offspring":       (*store).countInEights,
		"refine_pairs":          (*store).refineFromMarks,
		"make_manifolds":        inBatches(true),
		"make_convex_manifolds": inBatches(false),
		"adopt_manifolds":       adoptInEights,
		"start_bodies":          overBodies(startBodiesVector, startBodiesLockedVector, (*kernels.State).StartBodies),
		"weigh_manifolds":       byEights(nil, weighEights, (*kernels.State).WeighManifolds),
		"solve_manifolds":       byEights(nil, solveEights, (*kernels.State).SolveManifolds),
		"guard_colliders":       (*store).findImpactsOfLimbs,
		"guard_all_shapes":      (*store).findImpactsOfLimbs,
		"move_bodies":           overBodies(moveBodiesVector, moveBodiesLockedVector, (*kernels.State).MoveBodies),
	}
	maps.Copy(vectorKernels, vectorJointKernels())
}

// byEights runs ahead, if any, and then vector on whole groups of eight; and thread on the rest.
func byEights(ahead, vector kernel, thread func(*kernels.State, uint32)) kernel {
	return func(s *store, first, end int) {
		rest := end - (end-first)%8
		if rest > first {
			if ahead != nil {
				ahead(s, first, rest)
			}
			vector(s, first, rest)
		}
		for i := rest; i < end; i++ {
			thread(&s.State, uint32(i))
		}
	}
}

// vectorUnless is for a vector kernel that takes some params to be 0.
func vectorUnless(params func(*layout.Params) uint32, vector kernel, thread func(*kernels.State, uint32)) kernel {
	plain, general := byEights(nil, vector, thread), each(thread)
	return func(s *store, first, end int) {
		if params(&s.Params) == 0 {
			plain(s, first, end)
		} else {
			general(s, first, end)
		}
	}
}

// overBodies runs the variant for locks only on a chunk that has some.
func overBodies(free, locked kernel, thread func(*kernels.State, uint32)) kernel {
	return byEights((*store).gatherAll, func(s *store, first, end int) {
		if s.Params.AnyLocks != 0 && s.noteLocks(first, end) {
			locked(s, first, end)
		} else {
			free(s, first, end)
		}
	}, thread)
}

func (s *store) noteLocks(first, end int) (found bool) {
	for i := first; i < end; i++ {
		s.locks[i] = s.Options[i].Locks
		found = found || s.locks[i] != 0
	}
	return found
}

var judgeEights = byEights(nil, judgePairVector, (*kernels.State).JudgePair)

// judgePairs leaves each pair's old manifold in olds, where the making of a new one finds it.
func (s *store) judgePairs(first, end int) {
	s.findKins(first, end)
	if s.anyKeepable(s.olds[first:end]) {
		s.judgeFetchingAhead(first, end)
	} else {
		for i := first; i < end; i++ {
			s.Verdicts[i] = layout.PairPending
		}
	}
	for i, kin := range s.olds[first:end] {
		s.olds[first+i] = kin&^kernels.Leading | -(kin / kernels.Borrowed)
	}
}

// judgeFetchingAhead asks for the old manifolds of the next few pairs, which mostly lie side by side.
func (s *store) judgeFetchingAhead(first, end int) {
	const few = 2 * lanes
	for ; first < end; first += few {
		for _, kin := range s.olds[min(first+few, end):min(first+2*few, end)] {
			if kin < kernels.Borrowed {
				old := uintptr(kin &^ kernels.Leading)
				prefetch(addressOf(&s.Manifolds[old]), uintptr(few)*unsafe.Sizeof(layout.Manifold{}))
				prefetch(addressOf(&s.Impulses[old]), uintptr(few)*unsafe.Sizeof(layout.Impulse{}))
				break
			}
		}
		judgeEights(s, first, min(first+few, end))
	}
}

// anyKeepable is false throughout a heap of round bodies.
func (s *store) anyKeepable(kins []uint32) bool {
	for _, kin := range kins {
		if kin != layout.None && s.Anchors[kin&^(kernels.Leading|kernels.Borrowed)].Flags&layout.FlagKeepable != 0 {
			return true
		}
	}
	return false
}

// findKins walks each collider's manifolds beside its pairs, since both are sorted.
func (s *store) findKins(first, end int) {
	var old, last, kin uint32
	var long bool
	for i := first; i < end; i++ {
		a, b, triangle := s.PairsA[i], s.PairsB[i], s.TriangleAt(uint32(i))
		fresh := i == first || b != s.PairsB[i-1]
		if fresh {
			old, last = s.Owned[b].Start, min(s.Owned[b].End, s.Params.OldManifolds)
			long = last > old+layout.ShortList
		}
		if long { // each chunk would walk it from its start
			s.olds[i] = s.FindKin(uint32(i))
			continue
		}
		if fresh || a != s.PairsA[i-1] {
			for old < last && s.Anchors[old].A < a {
				old++
			}
			if kin = layout.None; old < last && s.Anchors[old].A == a && s.Anchors[old].B == b {
				kin = old | kernels.Leading | kernels.Borrowed
			}
		}
		if s.olds[i] = kin; kin == layout.None {
			continue
		}
		for old < last && s.Anchors[old].A == a && s.Anchors[old].Triangle < triangle {
			old++
		}
		if old < last && s.Anchors[old].A == a && s.Anchors[old].Triangle == triangle {
			if s.olds[i] = old; old|kernels.Leading|kernels.Borrowed == kin {
				s.olds[i] |= kernels.Leading
			}
			old++
		}
	}
}

func (s *store) gatherAll(first, end int) {
	endLink := layout.None
	if s.treesOnly {
		endLink = 2 * s.Counters.Manifolds
	}
	sumShortLists(s, first, end, layout.ShortList, endLink)
	for i := first; i < end && s.Counters.LongestList > 0; i++ {
		if s.LinkStarts[i+1]-s.LinkStarts[i] > layout.ShortList {
			s.totals[i] = s.Gather(uint32(i))
		}
	}
}
