//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/hint"
	"github.com/gpusim/gpusim/internal/format/scenefile"
	"github.com/gpusim/gpusim/internal/scene/model"
)

// addedJoint is the UserData of a joint that the scene does not have. Those that it has are found by theirs.
const addedJoint = 1 << 32

//export goAddJoint
func goAddJoint(handle C.gpusim_world, a, b C.gpusim_body, definition *C.char, out *C.gpusim_joint) C.gpusim_status {
	return changing(handle, func(w *world) error {
		required("joint", out)
		j, err := scenefile.ParseLooseJoint("definition", []byte(text("definition", definition)), b == C.GPUSIM_NONE)
		if err != nil {
			return err
		}
		ends := [2]gpusim.BodyID{w.bodies.id(a), w.bodies.id(b)}
		var states [2]gpusim.BodyState
		if states[0], err = w.Body(ends[0]); err == nil && b != C.GPUSIM_NONE {
			states[1], err = w.Body(ends[1])
		}
		if err != nil {
			return err
		}
		def := j.Define(states[0].Position, states[1].Position)
		def.A, def.B, def.UserData = ends[0], ends[1], addedJoint+uint64(w.Stats().Joints/w.copies)
		id, err := w.AddJoint(def)
		*out = w.joints.code(id)
		return err
	})
}

//export goRemoveJoint
func goRemoveJoint(handle C.gpusim_world, joint C.gpusim_joint) C.gpusim_status {
	return changing(handle, func(w *world) error { return w.RemoveJoint(w.joints.id(joint)) })
}

//export goFindJoint
func goFindJoint(handle C.gpusim_world, name *C.char, out *C.gpusim_joint) C.gpusim_status {
	return reading(handle, func(w *world) error {
		wanted, names := text("name", name), w.scene.JointNames()
		for _, id := range w.JointIDs() {
			def, err := w.Joint(id)
			if err != nil {
				return err
			}
			if wanted != "" && !def.FilterOnly && def.UserData < uint64(len(names)) && names[def.UserData] == wanted {
				*required("joint", out) = w.joints.code(id)
				return nil
			}
		}
		return notFound("joint", wanted, slices.DeleteFunc(names, func(name string) bool { return name == wanted }))
	})
}

//export goFindAxis
func goFindAxis(handle C.gpusim_world, joint C.gpusim_joint, name *C.char, out *C.gpusim_axis) C.gpusim_status {
	return reading(handle, func(w *world) error {
		id := gpusim.AxisID{Joint: w.joints.id(joint)}
		def, err := w.Joint(id.Joint)
		if err == nil {
			id.Axis, err = axisOf(&def, C.GoString(name))
		}
		if err == nil {
			*required("axis", out) = w.axisCode(id)
		}
		return err
	})
}

func axisOf(def *gpusim.JointDef, name string) (gpusim.Axis, error) {
	if row := slices.Index(model.RowKeys[:], name); row >= 0 {
		return gpusim.Axis(row), nil
	}
	if name != "" {
		return 0, fmt.Errorf("unknown axis %s; %s", hint.Quote(name), hint.Suggest(name, model.RowKeys[:]))
	}
	moving := []gpusim.Axis{gpusim.LinearX, gpusim.LinearY, gpusim.LinearZ, gpusim.AngularX, gpusim.AngularY, gpusim.AngularZ}
	all := len(moving)
	moving = slices.DeleteFunc(moving, func(axis gpusim.Axis) bool { return def.Axis(axis).Mode == gpusim.AxisLocked })
	switch {
	case len(moving) == 1:
		return moving[0], nil
	case len(moving) == all && def.Distance.Mode != gpusim.AxisFree:
		return gpusim.DistanceAxis, nil
	}
	return 0, errors.New(`the joint has no single axis; name one, such as "twist"`)
}

//export goReadAxes
func goReadAxes(handle C.gpusim_world, axes *C.gpusim_axis, count C.size_t, values, rates *C.float) C.gpusim_status {
	return reading(handle, func(w *world) error {
		ids := w.axisIDs(axes, count)
		values, rates := floatsOrNil(values, w.copies*len(ids)), floatsOrNil(rates, w.copies*len(ids))
		if w.batch == nil {
			return w.ReadAxes(ids, values, rates)
		}
		if !slices.Equal(ids, w.readings.list.Axes) {
			if err := w.watch(func(list *gpusim.Watchlist) { list.Axes = ids }); err != nil {
				return err
			}
		}
		if err := w.refresh(); err != nil {
			return err
		}
		w.takeAxes(len(w.readings.last.AxisValues)/w.copies-len(ids), len(ids), values, rates)
		return nil
	})
}

// motors are those of a lone world or of a batch.
type motors interface {
	SetMotorForces([]gpusim.AxisID, []float32) error
	SetMotorPositions([]gpusim.AxisID, []float32) error
	SetMotorSpeeds([]gpusim.AxisID, []float32) error
}

//export goSetMotors
func goSetMotors(handle C.gpusim_world, kind C.int32_t, axes *C.gpusim_axis, count C.size_t, values *C.float) C.gpusim_status {
	return changing(handle, func(w *world) error {
		ids := w.axisIDs(axes, count)
		given, m := floats("values", values, w.copies*len(ids)), motors(w.World)
		if w.batch != nil {
			m = w.batch
		}
		switch kind {
		case C.GPUSIM_MOTOR_FORCES:
			return m.SetMotorForces(ids, given)
		case C.GPUSIM_MOTOR_POSITIONS:
			return m.SetMotorPositions(ids, given)
		case C.GPUSIM_MOTOR_SPEEDS:
			return m.SetMotorSpeeds(ids, given)
		}
		return fmt.Errorf("kind must be GPUSIM_MOTOR_FORCES, GPUSIM_MOTOR_POSITIONS or GPUSIM_MOTOR_SPEEDS, not %d", kind)
	})
}
