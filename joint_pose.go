package gpusim

import (
	"cmp"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// JointPose gives the axes of a joint their values, which mean what those of a [JointState] do, and their rates.
// A locked axis is left at 0.
type JointPose struct {
	Joint                   JointID    // the one to set
	Linear, Angular         mgl32.Vec3 // m and rad: a slider's is Linear[0], and a hinge's Angular[0]
	LinearRate, AngularRate mgl32.Vec3 // the time derivative of each value
}

// PoseJoints resets the trees that the given joints belong to. It places their links and sets their velocities, and
// has them forget the impulses of their joints and contacts. Joints that are not listed keep their values and rates.
//
// What a tree hangs on stays: the world, or a static or kinematic body. In a tree that hangs on nothing, the link that
// is no joint's A stays. A joint that closes a loop takes what the others leave it.
//
// Each call waits for the device: pose many trees in one.
func (w *World) PoseJoints(poses []JointPose) error {
	if err := w.sync(); err != nil || len(poses) == 0 {
		return err
	}
	if err := w.checkPosable(); err != nil {
		return err
	}
	m := newMechanism(w.tables)
	for i := range poses {
		if err := w.listPose(m, &poses[i]); err != nil {
			return fmt.Errorf("pose %d: %w", i, err)
		}
	}
	m.gather()
	if err := cmp.Or(w.readLinks(m), w.readTwists(m)); err != nil {
		return err
	}
	m.place()
	if err := cmp.Or(w.checkLinks(m), w.reserveLinks(m)); err != nil {
		return err
	}
	return cmp.Or(w.writeJointStates(m), w.moveLinks(m))
}

func (w *World) listPose(m *mechanism, pose *JointPose) error {
	slot, err := w.findJoint(pose.Joint)
	if err != nil {
		return err
	}
	if slot.Def.FilterOnly {
		return fieldErrorf("Joint", "%v is a FilterJoint, which has no values", pose.Joint)
	}
	if slot.Def.isGear() {
		return fieldErrorf("Joint", "%v is a gear, which has no values; list its two joints", pose.Joint)
	}
	joint, isNew := m.addJoint(pose.Joint.slot.Index)
	switch {
	case !isNew:
		return fieldErrorf("Joint", "%v is listed twice", pose.Joint)
	case !joint.a.dynamic && !joint.b.dynamic:
		return fieldErrorf("Joint", "%v holds no dynamic body; move the others with SetPose", pose.Joint)
	}
	joint.listed = true
	joint.coordinates = geom.JointCoordinates{
		Linear:      widen(pose.Linear),
		Angular:     widen(pose.Angular),
		LinearRate:  widen(pose.LinearRate),
		AngularRate: widen(pose.AngularRate),
		Gimbal:      joint.coordinates.Gimbal,
	}
	return cmp.Or(
		checkPosition("Linear", pose.Linear),
		checkComponents("Angular", pose.Angular, -layout.MaxTwist, layout.MaxTwist),
		checkLoad("LinearRate", pose.LinearRate),
		checkLoad("AngularRate", pose.AngularRate),
		joint.checkLocks(),
		checkSwing(pose.Angular, joint.coordinates.Gimbal),
	)
}

func widen(v mgl32.Vec3) geom.Vec { return geom.Widen(toVec(v)) }

// lockGive is how far a locked axis may be from its lock, in m or rad: a joint under load gives a little, and a
// state that was read can be set again.
const lockGive = 0.1

// checkLocks catches a value that was put on the wrong axis.
func (j *mechanismJoint) checkLocks() error {
	for lock := range j.locks {
		if *lock.value != 0 && math.Abs(*lock.value-lock.at) > lockGive {
			return fieldErrorf(rowNames[lock.row], "is locked at %g, and cannot be %g", float32(lock.at), float32(*lock.value))
		}
	}
	return nil
}

func checkSwing(angular mgl32.Vec3, gimbal bool) error {
	if gimbal {
		return checkRange("Angular[1]", angular[1], -1.57, 1.57)
	}
	if swing := math.Sqrt(sumOfSquares(angular[1], angular[2])); swing > math.Pi*1.0001 {
		return fieldErrorf("Angular", "its two swings together must be at most half a turn, not %g rad", float32(swing))
	}
	return nil
}

func (w *World) readLinks(m *mechanism) error {
	picks := make([]uint32, len(m.links))
	for i, link := range m.links {
		picks[i] = link.body.Index
	}
	return w.engine.ReadStates(picks, func(i int, s *layout.State) {
		frame := geom.FixedAt(&s.Pose)
		frame.Velocity = geom.Widen(s.Velocity.Linear)
		frame.Spin = geom.Widen(s.Velocity.Angular)
		m.links[i].frame = frame
	})
}

// readTwists finds the whole turns of the joints that are not listed, which their bodies do not show.
func (w *World) readTwists(m *mechanism) error {
	for run := range m.neighbours(func(j *mechanismJoint) bool { return !j.listed }) {
		states := make([]layout.JointState, len(run))
		if err := w.engine.ReadSlots(layout.JointStates, int(run[0].index), layout.Words(states)); err != nil {
			return err
		}
		for i, joint := range run {
			joint.coordinates.Angular = geom.Widen(states[i].Values.Angular.XYZ())
		}
	}
	return nil
}

func (w *World) checkLinks(m *mechanism) error {
	for _, link := range m.links {
		if !link.moved {
			continue
		}
		err := cmp.Or(
			checkPosition("Position", fromVec(link.frame.Position.Narrow())),
			checkLength("Velocity", fromVec(link.frame.Velocity.Narrow()), layout.MaxSpeed),
			checkLength("AngularVelocity", fromVec(link.frame.Spin.Narrow()), w.settings.MaxAngularSpeed()),
		)
		if err != nil {
			return fmt.Errorf("the poses put %v out of range: %w", w.bodyID(link.body), err)
		}
	}
	return nil
}

// reserveLinks takes all the memory that moveLinks needs, so that it cannot fail halfway.
func (w *World) reserveLinks(m *mechanism) error {
	parts := 0
	for _, link := range m.links {
		if w.mayHaveManifolds(link) {
			parts += w.tables.FindBody(link.body).Properties.countColliders()
		}
	}
	if err := w.engine.Reserve(layout.Counts{Colliders: w.tables.Colliders.LenAfterAdding(parts)}); err != nil {
		return err
	}
	return w.engine.ReserveEdits(mostEdits * len(m.links))
}

// mayHaveManifolds is false for a body whose colliders are newer than the last step, so that posing it again
// and again takes no more of them.
func (w *World) mayHaveManifolds(link *mechanismLink) bool {
	return link.inTree && w.hasManifolds() && !w.tables.WasReshaped(link.body.Index)
}

// writeJointStates leaves each joint with no impulse and no load.
func (w *World) writeJointStates(m *mechanism) error {
	for run := range m.neighbours(func(*mechanismJoint) bool { return true }) {
		states := make([]layout.JointState, len(run))
		for i, joint := range run {
			states[i].Values, states[i].Rates = joint.coordinates.Rows()
		}
		if err := w.engine.WriteSlots(layout.JointStates, int(run[0].index), layout.Words(states)); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) moveLinks(m *mechanism) error {
	w.placements++
	for _, link := range m.links {
		if w.mayHaveManifolds(link) {
			// Manifolds are keyed by colliders, so new ones inherit no impulse.
			body := w.tables.FindBody(link.body)
			w.tables.ReshapeBody(link.body.Index, *body, body.Properties.countColliders())
			w.engine.SetBodySlots(w.tables.Bodies.Len(), w.tables.Colliders.Len())
		}
		if err := w.queueLink(link); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) queueLink(link *mechanismLink) error {
	body, frame := link.body.Index, &link.frame
	switch {
	case link.moved:
		return cmp.Or(
			w.queue(layout.Edit{Kind: layout.EditPose, Body: body, Vector: frame.Position.Narrow(), Extra: frame.Rotation.Narrow()}),
			w.queue(layout.Edit{Kind: layout.EditVelocity, Body: body, Vector: frame.Velocity.Narrow()}),
			w.queue(layout.Edit{Kind: layout.EditAngularVelocity, Body: body, Vector: frame.Spin.Narrow()}),
		)
	case link.inTree:
		return w.queue(layout.Edit{Kind: layout.EditWake, Body: body})
	}
	return nil
}
