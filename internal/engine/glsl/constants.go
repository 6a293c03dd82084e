package glsl

import (
	"fmt"
	"strings"

	l "github.com/gpusim/gpusim/internal/engine/layout"
)

// constants are those that only the hand-written shaders need. The rest are generated, in shaders/layout.glsl.
var constants = []struct {
	name  string
	value uint32
}{
	{"SCAN_BLOCK", ScanBlock}, {"MAX_GROUPS", MaxGroups}, {"FIRST_LIST_DISPATCH", FirstListDispatch},
	{"SEARCH_BUDGET", SearchBudget}, {"WIDE_LEAVES", WideLeaves}, {"LANES", Lanes}, {"CUT_FOR_GOOD", CutForGood},
	{"PER_PAIR", uint32(l.PerPair)}, {"PER_PENDING", uint32(l.PerPending)}, {"PER_COARSE", uint32(l.PerCoarse)},
	{"PER_MANIFOLD", uint32(l.PerManifold)}, {"PER_CONSTRAINT", uint32(l.PerConstraint)},
	{"PER_LINK", uint32(l.PerLink)}, {"PER_CHUNK", uint32(l.PerChunk)},
	{"SCAN_PAIR_LISTS", uint32(ScanPairLists)}, {"SCAN_VERDICTS", uint32(ScanVerdicts)}, {"SCAN_OFFSPRING", uint32(ScanOffspring)},
	{"SCAN_LINK_LISTS", uint32(ScanLinkLists)}, {"SCAN_MARKS", uint32(ScanMarks)},
	{"GUARD_DISPATCH", GuardDispatch}, {"JOINT_FILTERS", l.JointFilters},
}

func writeConstants(out *strings.Builder) {
	for _, c := range constants {
		fmt.Fprintf(out, "#define %s %du\n", c.name, c.value)
	}
}
