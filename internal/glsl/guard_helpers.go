package glsl

import l "github.com/gpusim/gpusim/internal/layout"

// JoinSwaths is the GPU's own kernel for one level of the tree of obstacles.
var JoinSwaths = helper("join_swaths", l.Once, nil, buffers{l.Swaths})

var guardFloats = []named[float32]{{"SINK_SHARE", l.SinkShare}, {"CLEARANCE_SHARE", l.ClearanceShare}}

var guardIntegers = []named[uint32]{{"DETOURS", l.Detours}, {"GUARD_TRIES", l.GuardTries}, {"GUARD_EFFORT", l.GuardEffort}}
