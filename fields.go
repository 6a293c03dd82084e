package gpusim

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// FieldKind says how a [ForceField] acts.
type FieldKind uint8

// The kinds of field.
const (
	Fluid  FieldKind = iota // lifts and drags what is below its Level
	Wind                    // pushes with ½·Density·A·u², for the area A that a part turns to it, and its speed u against that
	Radial                  // pushes from its Center
)

// ForceField acts on dynamic bodies in each step, on the device.
type ForceField struct {
	Kind FieldKind // decides which of the values below are used

	Level    float32    // m: the height of a fluid's surface, against gravity
	Density  float32    // kg/m³, of a fluid or a wind
	Drag     float32    // 1/s: the rate at which a body that is wholly under takes the fluid's velocity, and loses its spin
	Velocity mgl32.Vec3 // of a fluid or a wind

	Center mgl32.Vec3 // of a radial field
	Radius float32    // m, at which its force has fallen to 0
	Force  float32    // N at the centre; a negative one pulls

	HasRegion   bool       // whether Min and Max count
	Min, Max    mgl32.Vec3 // it acts only on the parts whose bounding boxes meet this box
	Mask        uint32     // the layers that it acts on; 0 means all
	Step, Until int        // it acts from the first step up to the second, or for good if that is 0
}

// ForceFields holds a world's fields, so that [Settings] stay comparable. A world keeps its own copy.
type ForceFields struct {
	List []ForceField // their loads add up
}

const maxDensity = 1e6 // kg/m³

// Validate returns a [*FieldError] for the first value that is out of range.
func (f ForceField) Validate() error {
	switch {
	case f.Kind > Radial:
		return fieldErrorf("Kind", "must be Fluid, Wind or Radial, not %d", f.Kind)
	case f.Kind == Radial && !(f.Radius >= layout.MinSize):
		return fieldErrorf("Radius", "must be at least %g, not %g", layout.MinSize, f.Radius)
	case !f.HasRegion && f.Min != f.Max:
		return fieldErrorf("HasRegion", "must be set for Min and Max to count")
	case f.Until != 0 && f.Until <= f.Step:
		return fieldErrorf("Until", "must be above the first step, %d, not %d", f.Step, f.Until)
	case f.Step < 0 || max(f.Step, f.Until) > math.MaxInt32:
		return fieldErrorf("Step", "must be between 0 and %d, as must Until", math.MaxInt32)
	case toVec(f.Min).AnyAbove(toVec(f.Max)):
		return fieldErrorf("Min", "%v must not be above Max, %v", f.Min, f.Max)
	}
	return cmp.Or(
		checkRange("Level", f.Level, -layout.MaxCoordinate, layout.MaxCoordinate),
		checkRange("Density", f.Density, 0, maxDensity),
		checkRange("Drag", f.Drag, 0, maxDamping),
		checkLength("Velocity", f.Velocity, layout.MaxSpeed),
		checkPosition("Center", f.Center),
		checkRange("Radius", f.Radius, 0, layout.MaxCoordinate),
		checkRange("Force", f.Force, -layout.MaxLoad, layout.MaxLoad),
		checkPosition("Min", f.Min),
		checkPosition("Max", f.Max),
	)
}

func (f *ForceFields) list() []ForceField {
	if f == nil {
		return nil
	}
	return f.List
}

// clone is nil for an empty list.
func (f *ForceFields) clone() *ForceFields {
	if len(f.list()) == 0 {
		return nil
	}
	return &ForceFields{slices.Clone(f.List)}
}

func (f *ForceFields) check() error {
	if count := len(f.list()); count > layout.MaxFields {
		return fieldErrorf("Fields", "a world has at most %d fields, not %d", layout.MaxFields, count)
	}
	for i, field := range f.list() {
		if err := field.Validate(); err != nil {
			return inField(indexed("Fields", i), err)
		}
	}
	return nil
}

func (f *ForceFields) records() (records []layout.ForceField) {
	for _, field := range f.list() {
		record := layout.ForceField{
			Kind: layout.FieldFluid, Low: fmath.Splat3(-layout.Huge), High: fmath.Splat3(layout.Huge), Mask: cmp.Or(field.Mask, math.MaxUint32),
			Vector: toVec(field.Velocity), Strength: fmath.Snap(field.Density), Level: fmath.Snap(field.Level), Drag: fmath.Snap(field.Drag),
			Step: uint32(field.Step), Until: uint32(field.Until),
		}
		switch field.Kind {
		case Wind:
			record.Kind = layout.FieldWind
		case Radial:
			record.Kind, record.Vector, record.Strength, record.Level = layout.FieldRadial, toVec(field.Center), fmath.Snap(field.Force), field.Radius
		}
		if field.HasRegion {
			record.Low, record.High = toVec(field.Min), toVec(field.Max)
		}
		records = append(records, record)
	}
	return records
}

// SetFields replaces the world's fields. A change wakes every body, as does a field that starts or ends.
func (w *World) SetFields(fields ...ForceField) error {
	settings := w.settings
	settings.Fields = &ForceFields{fields}
	return w.change(settings)
}

// Blast adds a radial field for the next step, and drops the fields that have ended. A body at the centre would
// get the whole impulse, in N·s, and one at the radius gets none.
func (w *World) Blast(center mgl32.Vec3, radius, impulse float32) error {
	if err := w.checkOpen(); err != nil {
		return err
	}
	if w.batch != nil && !w.engine.Alike() {
		return fmt.Errorf("%w: the copies of this batch are at different steps, so no one field acts on the next of each", errors.ErrUnsupported)
	}
	step := w.StepNumber()
	blast := ForceField{Kind: Radial, Center: center, Radius: radius, Force: impulse / w.settings.Timestep, Step: step, Until: step + 1}
	if err := blast.Validate(); err != nil {
		return err
	}
	lasting := slices.DeleteFunc(slices.Clone(w.settings.Fields.list()), func(f ForceField) bool { return f.Until != 0 && f.Until <= step })
	return w.SetFields(append(lasting, blast)...)
}

// sameAs compares the fields by their values.
func (s Settings) sameAs(other Settings) bool {
	sameFields := slices.Equal(s.Fields.list(), other.Fields.list())
	s.Fields, other.Fields = nil, nil
	return sameFields && s == other
}
