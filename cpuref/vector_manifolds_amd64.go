//go:build !purego

package cpuref

import (
	"math"

	"github.com/gpusim/gpusim/internal/engine/kernels"
)

func pushFirstVector(s *store, first, end int)
func weighManifoldsPlainVector(s *store, first, end int)
func solveManifoldPlainVector(s *store, first, end int)
func solveManifoldPlainFollowingVector(s *store, first, end int)
func weighManifoldsTallyVector(s *store, first, end int)
func solveManifoldTallyVector(s *store, first, end int)
func solveManifoldTallyFollowingVector(s *store, first, end int)
func weighManifoldsBounceVector(s *store, first, end int)
func solveManifoldBounceVector(s *store, first, end int)
func solveManifoldBounceFollowingVector(s *store, first, end int)
func weighManifoldsRollingVector(s *store, first, end int)
func solveManifoldRollingVector(s *store, first, end int)
func solveManifoldRollingFollowingVector(s *store, first, end int)
func weighManifoldsAllVector(s *store, first, end int)
func solveManifoldAllVector(s *store, first, end int)
func solveManifoldAllFollowingVector(s *store, first, end int)

// manifoldVariant is the solver's kernels for one set of features. A vector kernel reads every buffer that it names,
// and a world has those of bounces and of rolling only if it needs them.
type manifoldVariant struct{ weigh, solve, solveFollowing kernel }

func (s *store) manifoldVariant() manifoldVariant {
	switch p := &s.Params; {
	case p.AnyBounce != 0 && p.AnyRolling != 0:
		return manifoldVariant{weighManifoldsAllVector, solveManifoldAllVector, solveManifoldAllFollowingVector}
	case p.AnyRolling != 0:
		return manifoldVariant{weighManifoldsRollingVector, solveManifoldRollingVector, solveManifoldRollingFollowingVector}
	case p.AnyBounce != 0:
		return manifoldVariant{weighManifoldsBounceVector, solveManifoldBounceVector, solveManifoldBounceFollowingVector}
	case p.Tallying != 0:
		return manifoldVariant{weighManifoldsTallyVector, solveManifoldTallyVector, solveManifoldTallyFollowingVector}
	default:
		return manifoldVariant{weighManifoldsPlainVector, solveManifoldPlainVector, solveManifoldPlainFollowingVector}
	}
}

var pushFirstEights = byEights(nil, pushFirstVector, (*kernels.State).PushFirst)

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
