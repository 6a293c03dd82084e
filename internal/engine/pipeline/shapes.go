package pipeline

import (
	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

// The kernels that only a world with more than spheres and boxes runs. The first four replace each
// pair that has a mesh with a pair for each triangle nearby, a few levels of the tree at a time.
var (
	RootPairs = define(device.Kernel{Name: "root_pairs", Stage: stageBroadphase, Over: l.PerPair, Rare: true,
		Reads: buffers{l.PairsA, l.PairsB, l.Colliders, l.Geometry, l.Placements, l.Owned, l.Anchors, l.Manifolds, l.Impulses}, Writes: buffers{l.PairNodes}})
	CountOffspring = define(device.Kernel{Name: "count_offspring", Stage: stageBroadphase, Over: l.PerPair, Rare: true,
		Reads: buffers{l.PairsA, l.PairsB, l.PairNodes, l.Placements, l.Colliders, l.Geometry, l.Owned, l.Anchors}, Writes: buffers{l.CoarsePairs, l.Offspring}})
	RankOffspring = define(device.Kernel{Name: "rank_offspring", Stage: stageBroadphase, Over: l.PerCoarse, ByResult: true, Counts: true,
		Writes: buffers{l.Offspring}})
	RefinePairs = define(device.Kernel{Name: "refine_pairs", Stage: stageBroadphase, Over: l.PerCoarse, Rare: true,
		Reads: buffers{l.CoarsePairs, l.Offspring, l.Placements, l.Colliders, l.Geometry, l.Anchors}, Writes: buffers{l.PairsA, l.PairsB, l.PairNodes}})

	ChooseForms = define(device.Kernel{Name: "choose_forms", Stage: stageBroadphase, Over: l.PerPair, Rare: true,
		Reads: buffers{l.PairsA, l.PairsB, l.Colliders, l.OptionsOfColliders}, Writes: buffers{l.PairNodes}})

	TightenBounds = define(device.Kernel{Name: "tighten_bounds", Stage: stageBroadphase, Over: l.PerActiveCollider, Rare: true,
		Reads: buffers{l.Placements, l.Colliders, l.Geometry}, Writes: buffers{l.Bounds}})
	MakeConvexManifolds = define(device.Kernel{Name: "make_convex_manifolds", Stage: stageNarrowphase, Over: l.PerPending, Rare: true,
		Reads:  buffers{l.Pending, l.PairsA, l.PairsB, l.PairNodes, l.Placements, l.Velocities, l.Colliders, l.Substances, l.Geometry, l.Owned, l.Anchors, l.Manifolds, l.Impulses},
		Writes: buffers{l.Verdicts, l.Contacts}})

	PaintManifolds = define(device.Kernel{Name: "paint_manifolds", Stage: stagePrepare, Over: l.PerManifold, Rare: true,
		Reads: buffers{l.Anchors, l.Colliders, l.Geometry}, Writes: buffers{l.Manifolds, l.ImpactVelocities}})

	CastAtAllShapes = define(device.Kernel{Name: "cast_at_all_shapes", Stage: stageQueries, Over: l.PerItem, Rare: true, AllShapes: true,
		Reads: buffers{l.Rays, l.Homes, l.Nodes, l.Colliders, l.Geometry, l.Poses}, Writes: buffers{l.Hits}})
	OverlapAllShapes = define(device.Kernel{Name: "overlap_all_shapes", Stage: stageQueries, Over: l.PerProbe, Counts: true, Rare: true, AllShapes: true,
		Reads: buffers{l.Regions, l.Homes, l.Nodes, l.Colliders, l.Geometry, l.Poses}, Writes: buffers{l.Overlaps}})
)

// appendCollision appends the kernels that go from bounds to a verdict on each pair.
func appendCollision(list []*device.Kernel, p *l.Params) []*device.Kernel {
	if p.RareShapes != 0 {
		list = append(list, TightenBounds)
	}
	if list = append(list, FindPairs); p.Refinements > 0 {
		list = append(list, RootPairs)
	}
	if p.AnyConcave != 0 {
		list = append(list, ChooseForms)
	}
	for range p.Refinements {
		list = append(list, CountOffspring, RankOffspring, RefinePairs)
	}
	if list = append(list, KeepManifolds, MakeManifolds); p.RareShapes != 0 {
		list = append(list, MakeConvexManifolds)
	}
	return list
}

func (e *Engine) rayKernel() *device.Kernel {
	if e.params.RareShapes != 0 {
		return CastAtAllShapes
	}
	return CastRays
}

func (e *Engine) overlapKernel(regions []l.Region) *device.Kernel {
	rare := e.params.RareShapes != 0
	for i := range regions {
		rare = rare || !l.IsOneOf(regions[i].Shape, l.PlainShapes)
	}
	if rare {
		return OverlapAllShapes
	}
	return FindOverlaps
}

// WriteGeometry uploads the records of a hull or a mesh.
func (e *Engine) WriteGeometry(first int, records []l.Datum) error {
	if err := e.Reserve(l.Counts{Data: first + len(records)}); err != nil {
		return err
	}
	return e.Store.Write(l.Geometry, first, l.Words(records))
}
