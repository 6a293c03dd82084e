package pipeline

import (
	"slices"

	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

// The kernels that only a world with fields runs.
var (
	ForeseeBlasts = define(device.Kernel{Name: "foresee_blasts", Stage: stagePredict, Over: l.PerActiveCollider, Rare: true,
		Reads: buffers{l.Fields, l.Colliders, l.Substances, l.Bodies, l.Poses, l.Velocities, l.Phases}, Writes: buffers{l.Predictions}})
	ApplyFields = define(device.Kernel{Name: "apply_fields", Stage: stagePrepare, Over: l.PerActiveCollider, Rare: true,
		Reads: buffers{l.Fields, l.Colliders, l.Substances, l.Geometry, l.Bodies, l.Poses, l.Velocities, l.Phases}, Writes: buffers{l.Inputs}})
)

// fieldList is all of a world's fields, and those that the device has.
type fieldList struct{ all, acting, scratch []l.ForceField }

// SetFields replaces the fields, and keeps the slice.
func (e *Engine) SetFields(all []l.ForceField) { e.fields.all = all }

// changesFrom reports whether a field starts or ends at a step, and for how many steps, up to most, none does after it.
func (f *fieldList) changesFrom(now, most int) (changes bool, steady int) {
	for _, field := range f.all {
		for _, step := range [...]int{int(field.Step), int(field.Until)} {
			if changes = changes || step == now && step > 0; step > now {
				most = min(most, step-now)
			}
		}
	}
	return changes, most
}

// wakeAtChanges wakes every body of a world, or of a copy, in which a field starts or ends now. It returns how many steps
// can be taken before that is due again, up to most.
func (e *Engine) wakeAtChanges(most int) (int, error) {
	b := e.batch
	if b == nil {
		changes, steady := e.fields.changesFrom(e.Steps, most)
		if changes && e.params.SleepSteps != 0 {
			return steady, e.WakeAll()
		}
		return steady, nil
	}
	if !slices.ContainsFunc(e.fields.all, func(f l.ForceField) bool { return f.Step|f.Until != 0 }) {
		return most, nil
	}
	for which := range b.copies {
		var changes bool
		if changes, most = e.fields.changesFrom(e.StepsOf(which), most); changes && e.params.SleepSteps != 0 {
			b.waking, b.stale = append(b.waking, which), true
		}
	}
	return most, e.Flush()
}

// readyFields gives the device those that act in the next step, and returns for how many steps, up to most, that stays so.
// Several copies get them all.
func (e *Engine) readyFields(most int) (int, error) {
	most, err := e.wakeAtChanges(most)
	if err != nil {
		return 0, err
	}
	f, now := &e.fields, e.Steps
	if e.batch != nil {
		now = e.StepsOf(0)
	}
	f.scratch = f.scratch[:0]
	for _, field := range f.all {
		if e.params.MoreCopies != 0 || int(field.Step) <= now && (field.Until == 0 || now < int(field.Until)) {
			f.scratch = append(f.scratch, field)
		}
	}
	if len(f.scratch) > 0 && !slices.Equal(f.scratch, f.acting) {
		if err := e.Reserve(l.Counts{Fields: len(f.scratch)}); err != nil {
			return 0, err
		}
		if err := e.Store.Write(l.Fields, 0, l.Words(f.scratch)); err != nil {
			return 0, err
		}
	}
	f.acting, f.scratch = f.scratch, f.acting
	e.params.Fields = uint32(len(f.acting))
	e.params.AnyLoads |= e.params.LastingLoads()
	return most, nil
}
