package gpusim

import (
	"fmt"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Axis names one of the ways in which a joint can move.
type Axis uint8

// The axes. A slider moves along LinearX, and a hinge turns about AngularX.
const (
	LinearX Axis = iota
	LinearY
	LinearZ
	DistanceAxis
	AngularX
	AngularY
	AngularZ
	ConeAxis
)

// AxisID names an axis of one joint.
type AxisID struct {
	Joint JointID // the joint that has the axis
	Axis  Axis    // one of its eight
}

// String is as in "Angular[0] of joint 4.2".
func (id AxisID) String() string {
	if id.Axis > ConeAxis {
		return fmt.Sprintf("axis %d of %v", id.Axis, id.Joint)
	}
	return fmt.Sprintf("%v of %v", id.Axis, id.Joint)
}

// number is the axis's on the device.
func (id AxisID) number() uint32 { return layout.JointRows*id.Joint.slot.Index + uint32(id.Axis) }

// Axis returns the field of an axis, or nil for a number that names none.
func (d *JointDef) Axis(axis Axis) *JointAxis {
	if axis > ConeAxis {
		return nil
	}
	return d.rows()[axis]
}

func (w *World) findAxis(id AxisID) (*jointSlot, error) {
	joint, err := w.findJoint(id.Joint)
	if err == nil && id.Axis > ConeAxis {
		return nil, fieldErrorf("Axis", "%d is no axis of a joint", id.Axis)
	}
	return joint, err
}

// axisScratch is used again by each call, which a control loop makes in every step.
type axisScratch struct {
	edits  []layout.ControlEdit
	listed []uint8 // for each joint, a bit for each axis
	states []layout.JointState
}

// control is one of the three numbers that can be added to a motor's definition.
type control struct {
	field uint32
	name  string
	limit float32
	mode  MotorMode // heeds it, as a MotorSpring does
	modes string
}

var (
	forceControl    = control{layout.ControlForce, "Force", layout.MaxLoad, MotorForce, "MotorForce"}
	positionControl = control{layout.ControlPosition, "Position", layout.MaxCoordinate, MotorPosition, "MotorPosition"}
	speedControl    = control{layout.ControlSpeed, "Speed", layout.MaxSpeed, MotorSpeed, "MotorSpeed"}
)

func (c *control) isHeededBy(motor *Motor) bool {
	return (motor.Mode == c.mode || motor.Mode == MotorSpring) && motor.acts()
}

func (c *control) refuse(id AxisID) error {
	return fieldErrorf("Motor", "of %v takes no %s: it must be a %s, or a MotorSpring with some Stiffness or Damping", id, c.name, c.modes)
}

// SetMotorForces gives each axis's MotorForce or MotorSpring a force, in N or N·m, beside what it gives already and within
// its MaxForce. That lasts until it is set again, and is part of the state. The call sets all or none, and wakes the joints' bodies.
func (w *World) SetMotorForces(axes []AxisID, forces []float32) error {
	return w.setControls(&forceControl, axes, forces)
}

// SetMotorPositions sets an offset to the Position of each axis's MotorPosition or MotorSpring. The rules of
// [World.SetMotorForces] apply.
func (w *World) SetMotorPositions(axes []AxisID, positions []float32) error {
	return w.setControls(&positionControl, axes, positions)
}

// SetMotorSpeeds sets an offset to the Speed of each axis's MotorSpeed or MotorSpring. The rules of
// [World.SetMotorForces] apply.
func (w *World) SetMotorSpeeds(axes []AxisID, speeds []float32) error {
	return w.setControls(&speedControl, axes, speeds)
}

func (w *World) setControls(c *control, axes []AxisID, values []float32) error {
	if err := w.sync(); err != nil {
		return err
	}
	if len(values) != len(axes) {
		return fmt.Errorf("there are %d axes and %d values", len(axes), len(values))
	}
	if err := w.checkControls(); err != nil {
		return err
	}
	s := &w.axes
	s.edits = s.edits[:0]
	s.listed = append(s.listed, make([]uint8, max(w.tables.Joints.Len()-len(s.listed), 0))...)
	defer func() {
		for _, edit := range s.edits {
			s.listed[edit.Axis/layout.JointRows] = 0
		}
	}()
	for i, id := range axes {
		if err := w.listControl(c, id, values[i]); err != nil {
			return fmt.Errorf("axis %d: %w", i, err)
		}
	}
	if err := w.engine.SetControls(s.edits); err != nil || !w.settings.Sleep {
		return err
	}
	for _, id := range axes {
		joint := w.tables.Joints.At(id.Joint.slot.Index)
		w.tables.DisturbedBodies = append(w.tables.DisturbedBodies, joint.A, joint.B)
	}
	return nil
}

func (w *World) listControl(c *control, id AxisID, value float32) error {
	joint, err := w.findAxis(id)
	if err != nil {
		return err
	}
	motor, listed := &joint.Def.Axis(id.Axis).Motor, &w.axes.listed[id.Joint.slot.Index]
	switch {
	case !c.isHeededBy(motor):
		return c.refuse(id)
	case *listed>>id.Axis&1 != 0:
		return fieldErrorf("Axis", "%v is listed twice", id)
	}
	if err := checkRange(c.name, value, -c.limit, c.limit); err != nil {
		return err
	}
	*listed |= 1 << id.Axis
	w.axes.edits = append(w.axes.edits, layout.ControlEdit{Axis: id.number(), Field: c.field, Value: fmath.Snap(value)})
	return nil
}

// ReadAxes fills in the value and the rate of each axis, as its [JointState] has them. Either slice may be nil.
// It waits for the device.
func (w *World) ReadAxes(axes []AxisID, values, rates []float32) error {
	if err := w.sync(); err != nil {
		return err
	}
	if values != nil && len(values) != len(axes) || rates != nil && len(rates) != len(axes) {
		return fmt.Errorf("there are %d axes, %d values and %d rates", len(axes), len(values), len(rates))
	}
	first, end := w.tables.Joints.Len(), 0
	for i, id := range axes {
		if _, err := w.findAxis(id); err != nil {
			return fmt.Errorf("axis %d: %w", i, err)
		}
		first, end = min(first, id.Joint.Index()), max(end, id.Joint.Index()+1)
	}
	if len(axes) == 0 {
		return nil
	}
	w.axes.states = slices.Grow(w.axes.states[:0], end-first)[:end-first]
	if err := w.engine.ReadSlots(layout.JointStates, first, layout.Words(w.axes.states)); err != nil {
		return err
	}
	for i, id := range axes {
		state := &w.axes.states[id.Joint.Index()-first]
		if values != nil {
			values[i] = state.Values.Array()[id.Axis]
		}
		if rates != nil {
			rates[i] = state.Rates.Array()[id.Axis]
		}
	}
	return nil
}
