package scene

import (
	"cmp"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/scene/robot"
)

// SetControls gives each actuator its control, which is kept within its range. Like the other ways to drive a joint, that
// lasts until the joint is driven again, in any of them.
func (r *Robot) SetControls(controls []float32) error {
	return r.drive(robot.ByActuators, "controls", controls)
}

// SetTorques gives each joint a torque, or a slide a force, in place of its actuators. It is kept within the joint's effort.
func (r *Robot) SetTorques(torques []float32) error {
	return r.drive(robot.ByTorque, "torques", torques)
}

// SetTargets has each joint that has an actuator go to a value and hold it, with no more than its effort and its velocity, or
// the force of its actuators. The values of the other joints, and of those that mimic one, are passed over.
func (r *Robot) SetTargets(values []float32) error { return r.drive(robot.ByTarget, "values", values) }

// SetTarget is [Robot.SetTargets] for one joint, which needs no actuator.
func (r *Robot) SetTarget(joint string, value float32) error {
	if r.world == nil {
		return errRobotNotMade
	}
	chosen, err := indexOf("joint", joint, r.JointNames())
	if err = cmp.Or(err, checkList("value", []float32{value}, 1, "")); err != nil {
		return err
	}
	r.places, r.chosen = append(r.places[:0], chosen), append(r.chosen[:0], r.axes[chosen])
	r.numbers = append(r.numbers[:0], r.assembly.Coordinates[chosen].Target(value))
	return r.send(robot.ByTarget)
}

// release leaves every joint as the scene started it.
func (r *Robot) release() error {
	r.choose(robot.ByTorque) // which is all of them
	r.numbers = append(r.numbers[:0], make([]float32, len(r.axes))...)
	return r.send(robot.ByActuators)
}

func (r *Robot) inputsOf(way int) (count int, of string) {
	if way == robot.ByActuators {
		return len(r.assembly.Actuators), "actuators"
	}
	return len(r.axes), "joints"
}

func (r *Robot) drive(way int, what string, given []float32) error {
	if r.world == nil {
		return errRobotNotMade
	}
	count, of := r.inputsOf(way)
	if err := checkList(what, given, count, of); err != nil {
		return err
	}
	r.choose(way)
	r.numbers = r.numbers[:0]
	r.appendControls(way, given)
	return r.send(way)
}

// choose lists the joints that a way of driving concerns.
func (r *Robot) choose(way int) {
	r.places, r.chosen = r.places[:0], r.chosen[:0]
	for i, axis := range r.axes {
		if c := &r.assembly.Coordinates[i]; way == robot.ByTorque || c.Actuated && (way == robot.ByActuators || c.Joint.Leader == nil) {
			r.places, r.chosen = append(r.places, i), append(r.chosen, axis)
		}
	}
}

// appendControls adds what the engine's motors take, for each chosen joint.
func (r *Robot) appendControls(way int, given []float32) {
	if way == robot.ByActuators {
		r.assembly.Forces(r.forces, given)
	}
	for _, i := range r.places {
		switch c := &r.assembly.Coordinates[i]; way {
		case robot.ByActuators:
			r.numbers = append(r.numbers, r.forces[i])
		case robot.ByTorque:
			r.numbers = append(r.numbers, c.Torque(given[i]))
		case robot.ByTarget:
			r.numbers = append(r.numbers, c.Target(given[i]))
		}
	}
}

func (r *Robot) send(way int) error {
	if err := r.fitMotors(way); err != nil {
		return err
	}
	if way == robot.ByTarget {
		return r.world.SetMotorPositions(r.chosen, r.numbers)
	}
	return r.world.SetMotorForces(r.chosen, r.numbers)
}

// fitMotors gives each chosen joint the motor for a way of driving, unless it has one of that kind.
func (r *Robot) fitMotors(way int) error {
	for k, i := range r.places {
		if err := r.fitMotor(r.chosen[k], &r.assembly.Coordinates[i].Motors[way]); err != nil {
			return err
		}
	}
	return nil
}

func (r *Robot) fitMotor(axis gpusim.AxisID, wanted *gpusim.Motor) error {
	def, err := r.world.Joint(axis.Joint)
	motor := &def.Axis(axis.Axis).Motor
	if err != nil || motor.Mode == wanted.Mode {
		return err
	}
	// A spring heeds both controls, so the one that the old motor had must go.
	forget := r.world.SetMotorForces
	if motor.Mode == gpusim.MotorPosition {
		forget = r.world.SetMotorPositions
	}
	if motor.Mode == gpusim.MotorPosition || motor.Mode == gpusim.MotorForce || motor.Mode == gpusim.MotorSpring {
		err = forget([]gpusim.AxisID{axis}, []float32{0})
	}
	if err != nil {
		return err
	}
	*motor = *wanted
	return r.world.SetJoint(axis.Joint, def)
}
