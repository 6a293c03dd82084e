package pipeline

import (
	"math/bits"

	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

// The bytes of what only a GPU's shaders have.
const (
	wordBytes   = 4
	atomicBytes = 2 * wordBytes // it reads and writes
	entryBytes  = 32            // a bound in the grid
	listedBytes = 8             // a value on its way into a list
)

// passesTraffic is what a kernel that takes several passes on a GPU moves beyond one visit to each of its own
// buffers: the later visits, and the buffers that lie between the passes. It follows package gpu.
func passesTraffic(k *device.Kernel, p *l.Params, c *l.Counters) int64 {
	switch k {
	case FindPairs:
		members, buckets := int64(p.ActiveColliders), int64(l.GridBuckets(int(p.ActiveColliders)))
		bound := int64(l.Bounds.RecordBytes())
		zeroing := wordBytes * (buckets + int64(p.Colliders+p.Bodies))
		sorting := members*(2*(bound+atomicBytes)+entryBytes) + 2*wordBytes*buckets
		searching := members*(entryBytes+bound) + wordBytes*buckets
		excluding := int64(min(p.Joints, 1)*p.JointBuckets)*2*wordBytes + int64(p.Joints)*(2*16+atomicBytes) // a joint's first quad, twice
		return zeroing + sorting + searching + excluding + listsTraffic(p, int64(c.Pairs), int64(p.Colliders))
	case FindImpacts, FindAllImpacts: // the screen's marks; few colliders go on to the search
		return wordBytes * int64(p.ActiveColliders)
	case LinkBodies:
		links := int64(l.InUse(l.PerLink, p, c))
		return links*wordBytes + listsTraffic(p, links, int64(p.Bodies)) // its owners are private
	case RankOffspring, RankMarks, RankPooled: // a scan in place first sums its blocks
		return 2 * wordBytes * int64(l.InUse(k.Over, p, c))
	case SortLeaves, SortObstacles:
		leaves := l.InUse(k.Over, p, c)
		passes := (bits.Len(uint(max(leaves, 1)-1)) + 1) &^ 1
		return int64(max(2*passes-1, 0)) * int64(leaves) * int64(l.Leaves.RecordBytes())
	}
	return 0
}

// listsTraffic is for sorting values into lists, but for writing each list's start, and each value with its owner.
func listsTraffic(p *l.Params, values, lists int64) int64 {
	merges := int64(bits.Len32(p.ListCapacity/l.ShortList) - 1)
	finding := values * (listedBytes + atomicBytes)
	filling := values*(listedBytes+atomicBytes+wordBytes) + lists*wordBytes
	sorting := values*2*wordBytes + lists*wordBytes
	return finding + filling + sorting + merges*(sorting+values*wordBytes)
}
