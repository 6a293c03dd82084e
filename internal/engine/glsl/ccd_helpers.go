package glsl

import l "github.com/gpusim/gpusim/internal/engine/layout"

const (
	// Lanes is the most threads that a software driver runs as one vector.
	Lanes uint32 = 16
	// CutForGood is the bit of Counters.CutShort which says that going on from the resume points is no use.
	CutForGood uint32 = 2
	// GuardDispatch is the indirect dispatch of the search for impacts.
	GuardDispatch = uint32(l.PerActiveCollider)
)

// JoinBounds is the GPU's own kernel for one level of the tree of obstacles.
var JoinBounds = helper("join_bounds", l.Once, nil, buffers{l.SweptBounds})

// Endangered has 1 for each active collider that has come near an obstacle in this step.
var Endangered = private[uint32]("endangered", func(c l.Counts) int { return c.Colliders })

// ScreenColliders fills it.
var ScreenColliders = helper("screen_colliders", l.PerActiveCollider,
	buffers{l.SweptBounds, l.Nodes, l.Homes, l.Bounds, l.Colliders, l.Poses, l.Paths}, buffers{Endangered, Dispatches})
