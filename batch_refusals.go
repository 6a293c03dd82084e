package gpusim

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

// These checks refuse the calls of a World that would not suit every copy of its batch.

// checkAllCopies comes before what, in a batch, only all its copies can do together.
func (w *World) checkAllCopies(what string) error {
	switch {
	case w.batch == nil:
		return nil
	case w.isOneCopy():
		return fmt.Errorf("%w: one copy of a batch cannot %s; all can together, through Batch.World", errors.ErrUnsupported, what)
	case len(w.batch.waves) > 1:
		return fmt.Errorf("%w: a batch of more than %d copies cannot %s", errors.ErrUnsupported, pipeline.LargestWave, what)
	}
	return nil
}

// checkAlike is checkAllCopies for what changes the definitions, which the copies must then have in common.
func (w *World) checkAlike(what string) error {
	if err := w.checkAllCopies(what); err != nil || w.batch == nil {
		return err
	}
	if w.batch.varied > 0 {
		return fmt.Errorf("%w: the copies of this batch differ in their bodies, joints or gravity, and so cannot %s together", errors.ErrUnsupported, what)
	}
	w.batch.common = nil
	return nil
}

// checkOwnOrAlike comes before a change of the definitions that one copy may have too.
func (w *World) checkOwnOrAlike(what string) error {
	if w.isOneCopy() {
		w.batch.focus.edited = true
		return nil
	}
	return w.checkAlike(what)
}

// checkEdit comes before an edit of a body's state, which goes by its properties.
func (w *World) checkEdit(slot uint32) error {
	if !w.standsForAll() {
		return nil
	}
	if w.batch.ownBodies[slot] > 0 {
		return fmt.Errorf("%w: %v differs between the copies, so edit it in each, through Batch.InCopy", errors.ErrUnsupported, w.bodyID(w.tables.BodyID(slot)))
	}
	return w.checkAllCopies("be edited as one")
}

// checkControls comes before a World sets some, which goes by the joints' definitions.
func (w *World) checkControls() error {
	if w.standsForAll() && (w.batch.varied > 0 || len(w.batch.waves) > 1) {
		return fmt.Errorf("%w: the motors of this batch are set through the batch itself, or in each copy", errors.ErrUnsupported)
	}
	return nil
}

// checkSameRole refuses the properties that the copies of a batch must share.
func checkSameRole(old, p *Properties) error {
	const shared = "must be the same in all copies of a batch"
	switch {
	case p.Type != old.Type:
		return fieldErrorf("Type", shared)
	case p.Disabled != old.Disabled:
		return fieldErrorf("Disabled", shared)
	case p.Bullet != old.Bullet:
		return fieldErrorf("Bullet", shared)
	case p.Sensor != old.Sensor:
		return fieldErrorf("Sensor", shared)
	case p.Character != old.Character:
		return fieldErrorf("Character", shared)
	case sameShape(p.Shape, old.Shape):
		return nil
	}
	for _, each := range [...]*Properties{old, p} {
		if _, isBuilt := each.Shape.(builtShape); isBuilt || layout.IsOneOf(each.geometryAt(0).kind, layout.SurfaceShapes) {
			return fieldErrorf("Shape", "a %T %s; only spheres, boxes, capsules and cylinders may differ", each.Shape, shared)
		}
	}
	return nil
}

// checkSettings comes before a change of them.
func (w *World) checkSettings(s Settings) error {
	if w.batch == nil || s.sameAs(w.settings) {
		return nil
	}
	butGravity := s
	butGravity.Gravity = w.settings.Gravity
	switch {
	case s.Solver == Exact && (w.isOneCopy() || w.batch.differsInGravity()):
		return fmt.Errorf("%w: under the exact solver the copies of a batch have the same settings, gravity included", errors.ErrUnsupported)
	case butGravity.sameAs(w.settings):
		return w.checkOwnOrAlike("change gravity")
	case s.Substeps != w.settings.Substeps:
		return w.checkAlike("change the substeps")
	}
	w.batch.fromStart.known = false
	return w.checkAllCopies("change a setting other than gravity")
}

func (b *Batch) differsInGravity() bool {
	return b.varied > 0 && slices.ContainsFunc(b.own, func(o *ownState) bool { return o != nil && o.gravity != nil })
}

// checkPosable comes before PoseJoints, which gives a body that may have manifolds new colliders.
func (w *World) checkPosable() error {
	if w.batch == nil {
		return nil
	}
	if w.hasManifolds() {
		return fmt.Errorf("%w: a copy of a batch can be posed only while it has no contacts: reset it first, to a start that has none", errors.ErrUnsupported)
	}
	if w.isOneCopy() {
		return nil
	}
	return w.checkAlike("be posed")
}

// hasManifolds errs towards true for a copy of a batch.
func (w *World) hasManifolds() bool {
	params := w.engine.Params()
	return params.OldManifolds+params.SleepingManifolds > 0 && (!w.isOneCopy() || w.batch.marks[w.batch.focus.index]&bare == 0)
}
