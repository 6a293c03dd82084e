package glsl

import l "github.com/gpusim/gpusim/internal/engine/layout"

// FirstListDispatch is the slot of the first list of layout.Schedule among the indirect dispatches. The lists come after all others.
const FirstListDispatch = GuardDispatch + 1

// Ends is the private buffer of Gauss–Seidel.
var Ends = private[uint32]("ends", func(c l.Counts) int { return 2 * c.Of(l.PerColoured) })

// The GPU's own kernels for joints and for Gauss–Seidel.
var (
	ClearExclusions = helper("clear_exclusions", l.Once, nil, buffers{l.Exclusions})
	FillExclusions  = helper("fill_exclusions", l.PerJoint, buffers{l.Joints}, buffers{l.Exclusions})
	CountJointLinks = helper("count_joint_links", l.PerJoint, buffers{l.Joints, l.Bodies, l.Motions}, buffers{Found, LinkCounts})

	ClearColours = helper("clear_colours", l.PerManifold, nil, buffers{l.Schedule, l.Colours, Ends})
	ClaimEnds    = helper("claim_ends", l.PerActiveBody, buffers{l.LinkStarts, l.Links}, buffers{Ends})
	ColourRound  = helper("colour_round", l.PerManifold, buffers{l.LinkStarts, l.Links, Ends}, buffers{l.Colours})
	CountColours = helper("count_colours", l.PerManifold, buffers{l.Colours}, buffers{l.Schedule})
	PlanColours  = helper("plan_colours", l.Once, nil, buffers{l.Schedule, Dispatches})
	FillSchedule = helper("fill_schedule", l.PerManifold, buffers{l.Colours}, buffers{l.Schedule})
)
