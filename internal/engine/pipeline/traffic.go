package pipeline

import (
	"slices"

	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

// traffic estimates the bytes that one run of a kernel moves: each record in use of each of its
// buffers, once, and twice if it is both read and written. It takes the caches to serve repeated
// reads of a body.
func traffic(k *device.Kernel, p *l.Params, c *l.Counters, on device.Capabilities) (bytes int64) {
	bytes = passesTraffic(k, p, c)
	for _, b := range slices.Concat(k.Reads, k.Writes, updated[k]) {
		if !isSkipped(k, b, p) {
			bytes += int64(recordsUsed(k, b, p, c)) * bytesUsed(k, b, p, on)
		}
	}
	return bytes
}

// bytesUsed allows for a kernel that needs one quad of a tiled record, whose others lie elsewhere.
func bytesUsed(k *device.Kernel, b *l.Buffer, p *l.Params, on device.Capabilities) int64 {
	if k == WeighManifolds && b == l.Anchors && p.AnyRolling == 0 {
		return 4 * wordBytes
	}
	return on.RecordBytes(b)
}

// updated holds the buffers that a kernel reads before it writes them.
var updated = map[*device.Kernel]buffers{
	StartBodies:     {l.Motions},
	SolveManifolds:  {l.Impulses, l.Tallies, l.ImpactVelocities, l.Rollings},
	MoveBodies:      {l.Motions, l.SolverBodies},
	BounceManifolds: {l.Tallies},
	CommitBodies:    {l.Poses},
}

func isSkipped(k *device.Kernel, b *l.Buffer, p *l.Params) bool {
	switch b {
	case l.Inputs:
		return p.AnyLoads == 0
	case l.Stops, l.Joints, l.Geometry:
		return k == FindImpacts || k == FindAllImpacts
	case l.BodyGroups, l.ColliderGroups:
		return true
	case l.Homes, l.Nodes:
		return k.Stage != stageQueries && p.StaticLeaves+p.SleeperLeaves == 0
	case l.Options:
		return p.AnyLocks == 0
	case l.WakeFlags, l.SleepingManifolds:
		return p.Sleepers == 0 || b == l.SleepingManifolds && k == WakeDisturbed && p.AnySupports == 0
	case l.Tallies:
		return p.Tallying == 0
	case l.Subtotals:
		return p.ListCapacity <= l.ShortList
	case l.Anchors: // but for the manifolds that follow the motion
		return k == SolveManifolds || k == SweepManifolds && p.AnySensors == 0
	case l.Colliders:
		return k == WeighManifolds && p.AnyBounce+p.AnyRolling == 0 || k == KeepAwake && p.AnyConveyors == 0
	case l.Substances:
		return p.AnyRolling == 0 && (k == WeighManifolds || k.Over == l.PerPending)
	case l.ImpactVelocities:
		return p.AnyBounce == 0
	case l.Rollings:
		return p.AnyRolling == 0
	case l.Links, l.LinkStarts, l.Pushes:
		return (k == CommitBodies || k == WeighManifolds) && p.AnyBounce == 0
	}
	return false
}

// nodesOfASearch is roughly how many nodes of parked colliders an active one visits.
const nodesOfASearch = 40

// recordsUsed allows for kernels that visit only some records.
func recordsUsed(k *device.Kernel, b *l.Buffer, p *l.Params, c *l.Counters) int {
	records := l.InUse(b.Per, p, c)
	// A parked record is read only for a pair.
	switch b.Per {
	case l.PerBody:
		records = min(records, int(p.ActiveBodies+c.Pairs*flag(k.Over.CountedOnDevice()))+b.Extra)
	case l.PerCollider:
		records = min(records, int(p.ActiveColliders+c.Pairs*flag(k.Over.CountedOnDevice())))
	case l.PerNode:
		if k.Stage != stageQueries {
			records = min(2*int(p.StaticLeaves+p.SleeperLeaves), nodesOfASearch*int(p.ActiveColliders))
		}
	}
	switch {
	case k.Over == l.PerPending:
		return min(records, int(c.Pending))
	case k.Over.CountedOnDevice() && (b.Per == l.PerBody || b.Per == l.PerCollider) && b != l.LinkStarts:
		return min(records, 2*int(c.Pairs))
	case k.Over == l.PerObstacle || k.Over == l.PerCopiedObstacle:
		return min(records, l.InUse(k.Over, p, c))
	case k.Over == l.PerJoint && b.Per == l.PerBody:
		return min(records, 2*int(p.Joints))
	case k.Over == l.PerJoint:
		return min(records, int(p.Joints))
	case k == KeepManifolds && b == l.Contacts:
		return records - int(c.Pending)
	case b == l.Contacts:
		return int(c.Manifolds)
	}
	return records
}
