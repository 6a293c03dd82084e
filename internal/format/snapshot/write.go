package snapshot

import (
	"slices"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/table"
	"github.com/gpusim/gpusim/internal/format/snapfile"
)

func (c *Codec[S, P, J]) write(w *snapfile.Writer, world *World[S, P, J]) {
	state := world.State
	snapfile.WriteSection(w, settingsSection, c.DefaultSettings, 1, func(_ int, row *S) { *row = world.Settings })
	writeRows(w, progressSection, 1, func(int) progressRow { return progressRow{uint64(state.Steps), uint32(state.Pairs)} })
	c.writeBodies(w, world.Tables)
	writeColliders(w, world.Tables)
	writeRows(w, bodyStatesSection, len(state.Poses), func(i int) bodyStateRow { return bodyStateAt(state, i) })
	writeRows(w, manifoldsSection, len(state.Anchors), func(i int) manifoldRow { return manifoldAt(state, i) })
	writeRows(w, touchesSection, len(state.Touches), func(i int) touchRow { return touchRow{Touch: state.Touches[i]} })
	writeRows(w, sleepingManifoldsSection, len(state.SleepingManifolds), func(i int) manifoldRow {
		return manifoldRow{Contact: state.SleepingManifolds[i]}
	})
	writeJoints(w, &world.Tables.Joints)
	writeRows(w, jointStatesSection, len(state.JointStates), func(i int) jointStateRow { return jointStateRow{JointState: state.JointStates[i]} })
	writeControls(w, state.Controls)
	writeRows(w, wheelsSection, len(state.WheelStates), func(i int) wheelRow { return wheelRow{state.WheelStates[i]} })
	w.EndSections()
}

// writeRows writes a section whose defaults are zero.
func writeRows[Row any](w *snapfile.Writer, name string, count int, rowAt func(i int) Row) {
	var zero Row
	snapfile.WriteSection(w, name, zero, count, func(i int, row *Row) { *row = rowAt(i) })
}

func writeIndices(w *snapfile.Writer, name string, indices []uint32) {
	writeRows(w, name, len(indices), func(i int) indexRow { return indexRow{indices[i]} })
}

func (c *Codec[S, P, J]) writeBodies(w *snapfile.Writer, tables *table.Tables[P, J]) {
	bodies := &tables.Bodies
	snapfile.WriteSection(w, bodiesSection, bodyRow[P]{Properties: c.DefaultProperties}, bodies.Len(), func(i int, row *bodyRow[P]) {
		body := bodies.At(uint32(i))
		row.Generation = body.Generation
		row.Revision = body.Revision
		if !body.Empty() {
			row.Properties = body.Properties
		}
	})
	writeIndices(w, freeBodiesSection, bodies.Free)
	writeIndices(w, retiredBodiesSection, bodies.Retired)
}

// writeColliders writes each body's colliders, then the empty slots with what they last held.
func writeColliders[P, J any](w *snapfile.Writer, tables *table.Tables[P, J]) {
	used := make([]uint32, 0, tables.Colliders.Used())
	for index := range uint32(tables.Bodies.Len()) {
		if body := tables.Bodies.At(index); !body.Empty() {
			used = slices.AppendSeq(used, tables.CollidersOf(body))
		}
	}
	var last uint32
	writeRows(w, collidersSection, len(used), func(i int) colliderRow {
		increment := used[i] - last
		last = used[i]
		return colliderRow{increment}
	})
	writeEmpty := func(name string, indices []uint32) {
		writeRows(w, name, len(indices), func(i int) emptyColliderRow {
			last := tables.Colliders.At(indices[i])
			return emptyColliderRow{indices[i], last.Body, last.Generation, last.Revision}
		})
	}
	writeEmpty(freeCollidersSection, tables.Colliders.Free)
	writeEmpty(retiredCollidersSection, tables.Colliders.Retired)
}

func writeJoints[J any](w *snapfile.Writer, joints *table.Slots[table.Joint[J]]) {
	writeRows(w, jointsSection, joints.Len(), func(i int) jointRow[J] {
		joint := joints.At(uint32(i))
		return jointRow[J]{joint.Generation, joint.Def}
	})
	writeIndices(w, freeJointsSection, joints.Free)
	writeIndices(w, retiredJointsSection, joints.Retired)
}

func writeControls(w *snapfile.Writer, controls []layout.Control) {
	var rows []controlRow
	for axis, control := range controls {
		if control != (layout.Control{}) {
			rows = append(rows, controlRow{uint32(axis), control})
		}
	}
	writeRows(w, controlsSection, len(rows), func(i int) controlRow { return rows[i] })
}
