package snapshot

import (
	"slices"

	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

// The names of the sections.
const (
	settingsSection          = "settings"
	progressSection          = "progress"
	bodiesSection            = "bodies"
	freeBodiesSection        = "free bodies"
	retiredBodiesSection     = "retired bodies"
	collidersSection         = "colliders"
	freeCollidersSection     = "free colliders"
	retiredCollidersSection  = "retired colliders"
	bodyStatesSection        = "body states"
	manifoldsSection         = "manifolds"
	touchesSection           = "touches"
	sleepingManifoldsSection = "sleeping manifolds"
	jointsSection            = "joints"
	freeJointsSection        = "free joints"
	retiredJointsSection     = "retired joints"
	jointStatesSection       = "joint states"
	controlsSection          = "controls"
	wheelsSection            = "wheels"
)

var knownSections = []string{
	settingsSection, progressSection,
	bodiesSection, freeBodiesSection, retiredBodiesSection,
	collidersSection, freeCollidersSection, retiredCollidersSection,
	bodyStatesSection, manifoldsSection, touchesSection, sleepingManifoldsSection,
	jointsSection, freeJointsSection, retiredJointsSection, jointStatesSection, controlsSection, wheelsSection,
}

// The rows of the host's tables.
type (
	progressRow struct {
		Step  uint64
		Pairs uint32
	}
	bodyRow[P any] struct {
		Generation, Revision uint32
		Properties           P `snap:"inline"`
	}
	jointRow[J any] struct {
		Generation uint32
		Def        J `snap:"inline"`
	}
	indexRow struct{ Index uint32 }
	// Increment is the slot's index less that of the row before. It is mostly 1, and so compresses to nothing.
	colliderRow      struct{ Increment uint32 }
	emptyColliderRow struct{ Index, Body, Generation, Revision uint32 }
)

// The rows of the device's state. A value may move between the records of one row, and keep its name.
// One that the device no longer has goes into the row, beside the records, so that older files still open.
type (
	bodyStateRow struct {
		Pose     layout.Pose          `snap:"inline"`
		Velocity layout.Velocity      `snap:"inline"`
		Input    layout.Input         `snap:"inline"`
		Gait     layout.Gait          // which the device keeps in the input
		Driving  layout.DriveControls // likewise
	}
	manifoldRow struct {
		layout.Contact `snap:"inline"`
	}
	touchRow struct {
		layout.Touch `snap:"inline"`
	}
	jointStateRow struct {
		layout.JointState `snap:"inline"`
	}
	wheelRow struct {
		layout.WheelState `snap:"inline"`
	}
	// Only the axes that have a control are listed.
	controlRow struct {
		Axis           uint32
		layout.Control `snap:"inline"`
	}
)

func bodyStateAt(s *pipeline.State, i int) bodyStateRow {
	row := bodyStateRow{Pose: s.Poses[i], Velocity: s.Velocities[i], Input: s.Inputs[i]}
	if row.Input.HasTarget == layout.Driven {
		row.Driving, row.Input = kernels.ControlsOf(&row.Input), kernels.WithControls(row.Input, &layout.DriveControls{})
	} else if row.Input.HasGait() {
		row.Gait, row.Input = kernels.GaitOf(&row.Input), kernels.WithGait(row.Input, &layout.Gait{})
	}
	return row
}

func putBodyState(s *pipeline.State, i int, row *bodyStateRow) {
	put(&s.Poses, i, &row.Pose)
	put(&s.Velocities, i, &row.Velocity)
	put(&s.Inputs, i, &row.Input)
	if row.Gait.Footing != 0 {
		s.Inputs[i] = kernels.WithGait(row.Input, &row.Gait)
	} else if row.Driving != (layout.DriveControls{}) {
		s.Inputs[i] = kernels.WithControls(row.Input, &row.Driving)
	}
}

func manifoldAt(s *pipeline.State, i int) manifoldRow {
	return manifoldRow{Contact: layout.Contact{Anchor: s.Anchors[i], Manifold: s.Manifolds[i], Impulse: s.Impulses[i]}}
}

func putManifold(s *pipeline.State, i int, row *manifoldRow) {
	put(&s.Anchors, i, &row.Anchor)
	put(&s.Manifolds, i, &row.Manifold)
	put(&s.Impulses, i, &row.Impulse)
}

// put replaces a record, or appends the next. A full list doubles, which copies far less than append does.
func put[T any](list *[]T, i int, record *T) {
	if i == cap(*list) {
		*list = slices.Grow(*list, i+1)
	}
	*list = (*list)[:max(len(*list), i+1)]
	(*list)[i] = *record
}
