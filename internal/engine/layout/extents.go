package layout

// Extent names what a buffer has one record for, or a kernel one thread.
type Extent int

// The extents.
const (
	Once Extent = iota
	PerPair
	PerPending
	PerCoarse // the pairs before a round of refinement
	PerManifold
	PerConstraint // the manifolds, then the joints
	PerLink       // two for each constraint, of which those to dynamic bodies are used
	PerChunk      // one for every ChunkGrid links
	PerBody
	PerCollider
	PerActiveBody // each slot of a group that has an active one
	PerActiveCollider
	PerItem
	PerOldManifold
	PerTouch
	PerOldTouch
	PerReport
	PerMark
	PerEvent
	PerLeaf // of the tree that is being built
	PerNode
	PerQuery
	PerProbe // each subtree, for each query
	PerOverlap
	PerAsked // each probe of a batch
	PerFinding
	PerCharacter
	PerField
	PerWheel
	PerJoint
	PerAxis // each row of each joint
	PerBreak
	PerJointedBody // each body, in a world with joints
	PerMember
	PerTree
	PerLoop
	PerBallLoop
	PerColoured         // each manifold, under Gauss–Seidel
	PerImpact           // each manifold, where bodies bounce
	PerRolling          // each manifold, where bodies have rolling or spinning friction
	PerOptionalCollider // each collider, where one has options
	PerDatum
	PerObstacle
	PerSweptBound
	PerRoused
	PerSleeping
	PerOldSleeping
	PerPooled  // the manifolds of the step before, then the sleeping ones
	PerSorting // two for each of those
	PerBond    // the active bodies, the joints, the manifolds of the step before, then the wheels
	PerSuspect // the active bodies, the joints, then the sleeping manifolds if a support may have moved
	PerCopy
	PerDigestWord // two for each copy
	PerCopiedLeaf // each leaf, for each copy
	PerCopiedObstacle
	PerCopiedGauge
	PerFeeler
	PerReading
	PerLoad
)

// CountedOnDevice reports whether kernels find the extent's count, and the host learns it only later.
func (e Extent) CountedOnDevice() bool { return e >= PerPair && e <= PerChunk }

// Counts holds the numbers that size every buffer.
type Counts struct {
	Bodies, Colliders, Items, Pairs, Manifolds int
	Touches                                    int // with events on, no fewer than Manifolds
	Data                                       int // records of hulls and meshes
	Leaves, Queries, Overlaps                  int
	Characters, Fields, Wheels                 int
	Probes, Findings                           int
	Joints, Members, Obstacles                 int
	Coloured                                   int // above 0 once Gauss–Seidel has been chosen
	Bouncy                                     int // above 0 once a body that bounces has been stepped
	Rolling                                    int // likewise, one with rolling or spinning friction
	Optional                                   int // above 0 once a collider has had options
	SleepingManifolds                          int // above 0 once sleep has been turned on; room for all manifolds, awake or not
	Batch                                      BatchCounts
	// HostBytes is what the host keeps of the same world. It sizes no buffer, but counts against a limit on memory.
	HostBytes int64
}

// Of is the most records that an extent can have.
func (c Counts) Of(extent Extent) int {
	switch extent {
	case PerBody:
		return c.Bodies
	case PerCollider:
		return c.Colliders
	case PerItem:
		return c.Items
	case PerDatum:
		return c.Data
	case PerPair, PerPending, PerCoarse:
		return c.Pairs
	case PerManifold, PerOldManifold:
		return c.Manifolds
	case PerJoint, PerBreak:
		return c.Joints
	case PerAxis:
		return JointRows * c.Joints
	case PerJointedBody:
		return min(c.Joints, 1) * c.Bodies
	case PerMember:
		return c.Members
	case PerConstraint:
		return c.Manifolds + c.Joints
	case PerColoured:
		return min(c.Coloured, 1) * c.Manifolds
	case PerRolling:
		return min(c.Rolling, 1) * c.Manifolds
	case PerOptionalCollider:
		return min(c.Optional, 1) * c.Colliders
	case PerImpact:
		return min(c.Bouncy, 1) * c.Manifolds
	case PerLink:
		return 2 * c.Of(PerConstraint)
	case PerChunk:
		return (c.Of(PerLink) + int(ChunkGrid) - 1) / int(ChunkGrid)
	case PerTouch, PerOldTouch, PerReport:
		return c.Touches
	case PerEvent:
		return 2 * c.Touches
	case PerMark:
		return 3 * c.Touches
	case PerSleeping:
		return c.SleepingManifolds
	case PerSorting:
		return 2 * c.SleepingManifolds
	case PerLeaf:
		return c.Leaves
	case PerNode:
		return 2 * c.Of(PerCopiedLeaf)
	case PerObstacle:
		return c.Obstacles
	case PerSweptBound:
		return (c.Obstacles + InnerBounds(c.Obstacles)) * max(c.Batch.Copies, 1)
	case PerQuery:
		return c.Queries
	case PerOverlap:
		return c.Overlaps
	case PerCharacter:
		return c.Characters
	case PerField:
		return c.Fields
	case PerWheel:
		return c.Wheels
	case PerAsked:
		return c.Probes
	case PerFinding:
		return c.Findings
	case PerCopiedLeaf:
		return c.Leaves * max(c.Batch.Copies, 1)
	case PerCopiedObstacle:
		return c.Obstacles * max(c.Batch.Copies, 1)
	case PerCopy:
		return c.Batch.Copies
	case PerDigestWord:
		return 2 * c.Batch.Copies
	case PerCopiedGauge:
		return c.Batch.Gauges * c.Batch.Copies
	case PerFeeler:
		return c.Batch.Feelers * c.Batch.Copies
	case PerReading:
		return c.Batch.Readings * c.Batch.Copies
	case PerLoad:
		return c.Batch.Loads
	}
	return 1
}

// InUse is the number of records of an extent that a run has filled so far.
func InUse(extent Extent, p *Params, c *Counters) int {
	switch extent {
	case PerActiveBody:
		return int(p.ActiveBodies)
	case PerActiveCollider:
		return int(p.ActiveColliders)
	case PerManifold:
		return int(c.Manifolds)
	case PerRoused:
		return int(min(c.Roused, p.Bodies))
	case PerNode:
		return int(p.FirstNode + 2*p.Leaves*p.Copies())
	case PerPending:
		return int(c.Pending)
	case PerCoarse:
		return int(c.Coarse)
	case PerOldManifold:
		return int(p.OldManifolds)
	case PerOldTouch:
		return int(p.OldTouches)
	case PerReport:
		return int(c.Manifolds)
	case PerMark:
		return int(2*c.Manifolds + p.OldTouches)
	case PerEvent:
		return int(c.Marked - c.Touches)
	case PerBreak:
		return int(c.Broken)
	case PerSleeping:
		return int(c.SleepingManifolds)
	case PerOldSleeping:
		return int(p.SleepingManifolds)
	case PerPooled:
		return int(p.OldManifolds + p.SleepingManifolds)
	case PerSorting:
		return 2 * int(p.OldManifolds+p.SleepingManifolds)
	case PerBond:
		return int(p.ActiveBodies + p.Joints + p.OldManifolds + p.Wheels)
	case PerSuspect:
		return int(p.ActiveBodies + p.Joints + p.AnySupports*p.SleepingManifolds)
	case PerTree:
		return int(p.Trees)
	case PerLoop:
		return int(p.Loops)
	case PerBallLoop:
		return int(p.BallLoops)
	case PerProbe:
		return int(p.Items * p.Subtrees)
	case PerCharacter:
		return int(p.Characters)
	case PerField:
		return int(p.Fields)
	case PerWheel:
		return int(p.Wheels)
	case PerAsked:
		return int(p.Items)
	case PerFinding:
		return int(min(c.Findings, p.FindingCapacity))
	}
	return Counts{
		Bodies: int(p.Bodies), Colliders: int(p.Colliders), Items: int(p.Items), Obstacles: int(p.Obstacles),
		Pairs: int(c.Pairs), Manifolds: int(c.Manifolds), Touches: int(c.Touches), Joints: int(p.Joints), Members: int(p.Members), Coloured: 1, Bouncy: int(p.AnyBounce), Rolling: int(p.AnyRolling),
		Optional: int(p.AnyConveyors | p.AnyOneWays | p.AnyConcave),
		Leaves:   int(p.Leaves), Queries: int(p.Items), Overlaps: int(min(c.Overlaps, p.OverlapCapacity)),
		Batch: BatchCounts{Copies: int(p.Copies()), Loads: int(p.Loads), Gauges: int(p.Gauges), Feelers: int(p.Feelers), Readings: int(p.Readings)},
	}.Of(extent)
}
