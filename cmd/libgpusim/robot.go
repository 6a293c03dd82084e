//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/gpusim/gpusim/scene"
)

func (w *world) findRobot() (err error) {
	w.robot, err = w.run.Robot()
	if errors.Is(err, scene.ErrNoRobot) {
		return nil
	}
	if err == nil && w.batch != nil {
		w.robots, err = w.robot.InBatch(w.batch)
	}
	return err
}

// checkRobot takes what the caller holds to be the number of its joints, or of its actuators.
func (w *world) checkRobot(count C.size_t, actuators bool) error {
	if w.robot == nil {
		return scene.ErrNoRobot
	}
	names, kind := w.robot.JointNames, "joints"
	if actuators {
		names, kind = w.robot.ActuatorNames, "actuators"
	}
	if has := len(names()); length(count) != has {
		return fmt.Errorf("count is %d, and the robot has %d %s", count, has, kind)
	}
	return nil
}

// limit is null where there is none, since JSON has no infinity.
func limit(value float32) any {
	if math.IsInf(float64(value), 0) {
		return nil
	}
	return value
}

//export goDescribeRobot
func goDescribeRobot(handle C.gpusim_world, out *C.gpusim_buffer) C.gpusim_status {
	return reading(handle, func(w *world) error {
		if w.robot == nil {
			return scene.ErrNoRobot
		}
		// Each name is the robot's own, and so is found.
		joints, actuators, links := []object{}, []object{}, []object{}
		for _, name := range w.robot.JointNames() {
			j, _ := w.robot.Joint(name)
			joints = append(joints, object{"name": name, "min": limit(j.Min), "max": limit(j.Max)})
		}
		for _, name := range w.robot.ActuatorNames() {
			a, _ := w.robot.Actuator(name)
			actuators = append(actuators, object{"name": name, "min": limit(a.Min), "max": limit(a.Max)})
		}
		for _, name := range w.robot.LinkNames() {
			l, _ := w.robot.Link(name)
			links = append(links, object{"name": name, "body": w.bodies.code(l.Body)})
		}
		return giveJSON(out, object{"joints": joints, "actuators": actuators, "links": links})
	})
}

// driven is one robot, or that of each copy.
type driven interface {
	SetControls([]float32) error
	SetTorques([]float32) error
	SetTargets([]float32) error
}

//export goDriveRobot
func goDriveRobot(handle C.gpusim_world, kind C.int32_t, values *C.float, count C.size_t) C.gpusim_status {
	return changing(handle, func(w *world) error {
		if err := w.checkRobot(count, kind == C.GPUSIM_ROBOT_CONTROLS); err != nil {
			return err
		}
		given, robot := floats("values", values, w.copies*length(count)), driven(w.robot)
		if w.robots != nil {
			robot = w.robots
		}
		switch kind {
		case C.GPUSIM_ROBOT_CONTROLS:
			return robot.SetControls(given)
		case C.GPUSIM_ROBOT_TORQUES:
			return robot.SetTorques(given)
		case C.GPUSIM_ROBOT_TARGETS:
			return robot.SetTargets(given)
		}
		return fmt.Errorf("kind must be GPUSIM_ROBOT_CONTROLS, GPUSIM_ROBOT_TORQUES or GPUSIM_ROBOT_TARGETS, not %d", kind)
	})
}

//export goReadRobot
func goReadRobot(handle C.gpusim_world, values, rates *C.float, count C.size_t) C.gpusim_status {
	return reading(handle, func(w *world) error {
		if err := w.checkRobot(count, false); err != nil {
			return err
		}
		values, rates := floatsOrNil(values, w.copies*length(count)), floatsOrNil(rates, w.copies*length(count))
		if w.batch == nil {
			return w.robot.ReadJoints(values, rates)
		}
		if err := w.refresh(); err != nil {
			return err
		}
		w.takeAxes(0, length(count), values, rates)
		return nil
	})
}

//export goPoseRobot
func goPoseRobot(handle C.gpusim_world, first *C.int32_t, chosen C.size_t, values, rates *C.float, count C.size_t) C.gpusim_status {
	return changing(handle, func(w *world) error {
		copies, err := w.chosenCopies(first, chosen)
		if err = cmp.Or(err, w.checkRobot(count, false)); err != nil {
			return err
		}
		joints := length(count)
		values, rates := floats("values", values, len(copies)*joints), floatsOrNil(rates, len(copies)*joints)
		if rates == nil {
			rates = make([]float32, len(values))
		}
		err = cmp.Or(checkWithin("values", values, math.MaxFloat32), checkWithin("rates", rates, math.MaxFloat32))
		for k := 0; k < len(copies) && err == nil; k++ {
			err = w.inCopy(copies[k], func() error { return w.robot.PoseJoints(values[k*joints:][:joints], rates[k*joints:][:joints]) })
		}
		return err
	})
}
