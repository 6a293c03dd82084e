package pipeline

import (
	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

// The kernels that only a world with conveyors, or with one-way colliders, runs.
var (
	ConveyManifolds = define(device.Kernel{Name: "convey_manifolds", Stage: stagePrepare, Over: l.PerManifold, Rare: true,
		Reads: buffers{l.Anchors, l.Manifolds, l.Colliders, l.OptionsOfColliders, l.Poses}, Writes: buffers{l.Rollings}})
	PassOneWays = define(device.Kernel{Name: "pass_one_ways", Stage: stageNarrowphase, Over: l.PerPair, Rare: true,
		Reads:  buffers{l.PairsA, l.PairsB, l.PairNodes, l.Verdicts, l.Colliders, l.OptionsOfColliders, l.Poses, l.Placements, l.Owned, l.Anchors, l.Impulses},
		Writes: buffers{l.Contacts}})
)

// WriteColliderOptions is WriteSlots for their buffer, which a world gets only now.
func (e *Engine) WriteColliderOptions(first int, records []l.ColliderOptions) error {
	if err := e.Reserve(l.Counts{Optional: 1}); err != nil {
		return err
	}
	return e.WriteSlots(l.OptionsOfColliders, first, l.Words(records))
}
