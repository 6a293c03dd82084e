//go:build !purego

package cpuref

import (
	"math"

	"github.com/gpusim/gpusim/internal/engine/kernels"
)

func pushFirstAVX2(s *store, first, end int)
func weighManifoldsPlainAVX2(s *store, first, end int)
func solveManifoldPlainAVX2(s *store, first, end int)
func solveManifoldPlainFollowingAVX2(s *store, first, end int)
func weighManifoldsTallyAVX2(s *store, first, end int)
func solveManifoldTallyAVX2(s *store, first, end int)
func solveManifoldTallyFollowingAVX2(s *store, first, end int)
func weighManifoldsBounceAVX2(s *store, first, end int)
func solveManifoldBounceAVX2(s *store, first, end int)
func solveManifoldBounceFollowingAVX2(s *store, first, end int)
func weighManifoldsRollingAVX2(s *store, first, end int)
func solveManifoldRollingAVX2(s *store, first, end int)
func solveManifoldRollingFollowingAVX2(s *store, first, end int)
func weighManifoldsAllAVX2(s *store, first, end int)
func solveManifoldAllAVX2(s *store, first, end int)
func solveManifoldAllFollowingAVX2(s *store, first, end int)

// manifoldVariant is the solver's kernels for one set of features. A vector kernel reads every buffer that it names,
// and a world has those of bounces and of rolling only if it needs them.
type manifoldVariant struct{ weigh, solve, solveFollowing kernel }

func (s *store) manifoldVariant() manifoldVariant {
	switch p := &s.Params; {
	case p.AnyBounce != 0 && p.AnyRolling != 0:
		return manifoldVariant{weighManifoldsAllAVX2, solveManifoldAllAVX2, solveManifoldAllFollowingAVX2}
	case p.AnyRolling != 0:
		return manifoldVariant{weighManifoldsRollingAVX2, solveManifoldRollingAVX2, solveManifoldRollingFollowingAVX2}
	case p.AnyBounce != 0:
		return manifoldVariant{weighManifoldsBounceAVX2, solveManifoldBounceAVX2, solveManifoldBounceFollowingAVX2}
	case p.Tallying != 0:
		return manifoldVariant{weighManifoldsTallyAVX2, solveManifoldTallyAVX2, solveManifoldTallyFollowingAVX2}
	default:
		return manifoldVariant{weighManifoldsPlainAVX2, solveManifoldPlainAVX2, solveManifoldPlainFollowingAVX2}
	}
}

var pushFirstEights = byEights(nil, pushFirstAVX2, (*kernels.State).PushFirst)

func adoptInEights(s *store, first, end int) {
	firstRow, endRow := s.CopyContacts(first, end)
	pushFirstEights(s, firstRow, endRow)
}

// weighEights also notes the groups that have a manifold which follows the motion.
func weighEights(s *store, first, end int) {
	s.manifoldVariant().weigh(s, first, end)
	for i := first; i < end; i += followingGroup {
		var signs uint32
		for k := i; k < min(i+followingGroup, end); k++ {
			signs |= math.Float32bits(s.Masses[k].PushSpeed)
		}
		s.following[i/followingGroup] = signs >> 31
	}
}

func solveEights(s *store, first, end int) {
	variant := s.manifoldVariant()
	for first < end {
		follows, next := s.following[first/followingGroup], first+followingGroup
		for next < end && s.following[next/followingGroup] == follows {
			next += followingGroup
		}
		if next = min(next, end); follows != 0 {
			variant.solveFollowing(s, first, next)
		} else {
			variant.solve(s, first, next)
		}
		first = next
	}
}
