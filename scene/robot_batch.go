package scene

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/scene/robot"
)

// RobotBatch drives a robot in every copy of a batch. Each list is flat, and goes copy by copy, in the orders of its [Robot].
type RobotBatch struct {
	robot *Robot
	batch *gpusim.Batch
	// visited holds the copies that may have been driven in another way than the rest.
	visited map[int]bool
}

var errRobotBatchNotMade = errors.New("the robot has no batch: get one from Robot.InBatch")

// InBatch takes [Run.Batch], or a batch that was made from the robot's world, and has it watch the robot's joints.
func (r *Robot) InBatch(batch *gpusim.Batch) (*RobotBatch, error) {
	if r.world == nil {
		return nil, errRobotNotMade
	}
	if batch == nil {
		return nil, errors.New("there is no batch; set the scene's Copies before it is started")
	}
	own := &Robot{world: batch.World(), assembly: r.assembly, placement: r.placement, bodies: r.bodies, axes: r.axes, forces: slices.Clone(r.forces)}
	b := &RobotBatch{own, batch, map[int]bool{}}
	if err := b.Watch(gpusim.Watchlist{}); err != nil {
		return nil, err
	}
	return b, nil
}

// InCopy calls use with the robot of one copy, as [gpusim.Batch.InCopy] does with its world.
func (b *RobotBatch) InCopy(index int, use func(*Robot) error) error {
	if b.batch == nil {
		return errRobotBatchNotMade
	}
	if use == nil {
		return &gpusim.FieldError{Field: "use", Reason: "must not be nil"}
	}
	return b.batch.InCopy(index, func(*gpusim.World) error {
		b.visited[index] = true
		return use(b.robot)
	})
}

// Watch is [gpusim.Batch.Watch], with the robot's joints before the other Axes.
func (b *RobotBatch) Watch(more gpusim.Watchlist) error {
	if b.batch == nil {
		return errRobotBatchNotMade
	}
	more.Axes = slices.Concat(b.robot.axes, more.Axes)
	return b.batch.Watch(more)
}

// Read is [gpusim.Batch.Read], and gives the robot's joints the values and rates that [Robot.ReadJoints] would.
func (b *RobotBatch) Read(into *gpusim.Readings) error {
	if b.batch == nil {
		return errRobotBatchNotMade
	}
	if err := b.batch.Read(into); err != nil {
		return err
	}
	coordinates, each := b.robot.assembly.Coordinates, len(into.AxisValues)/b.batch.Copies()
	if each < len(coordinates) {
		return errors.New("the batch no longer watches the robot's joints; call RobotBatch.Watch in place of Batch.Watch")
	}
	for first := 0; first < len(into.AxisValues); first += each {
		b.robot.assembly.FromEngine(into.AxisValues[first:], into.AxisRates[first:])
	}
	return nil
}

// SetControls is [Robot.SetControls] for every copy.
func (b *RobotBatch) SetControls(controls []float32) error {
	return b.drive(robot.ByActuators, "controls", controls)
}

// SetTorques is [Robot.SetTorques] for every copy.
func (b *RobotBatch) SetTorques(torques []float32) error {
	return b.drive(robot.ByTorque, "torques", torques)
}

// SetTargets is [Robot.SetTargets] for every copy. It changes the kind of the joints' motors, which a reset leaves.
func (b *RobotBatch) SetTargets(values []float32) error {
	return b.drive(robot.ByTarget, "values", values)
}

func (b *RobotBatch) drive(way int, what string, given []float32) error {
	if b.batch == nil {
		return errRobotBatchNotMade
	}
	r, copies := b.robot, b.batch.Copies()
	count, of := r.inputsOf(way)
	if len(given) != copies*count {
		return fmt.Errorf("there are %d %s, and %d copies of the robot have %d %s each", len(given), what, copies, count, of)
	}
	r.choose(way)
	r.numbers = r.numbers[:0]
	for i := range copies {
		own := given[i*count:][:count]
		if err := checkList(what, own, count, of); err != nil {
			return fmt.Errorf("copy %d: %w", i, err)
		}
		r.appendControls(way, own)
	}
	if err := b.fitMotors(way); err != nil {
		return err
	}
	if way == robot.ByTarget {
		return b.batch.SetMotorPositions(r.chosen, r.numbers)
	}
	return b.batch.SetMotorForces(r.chosen, r.numbers)
}

// fitMotors changes all copies at once where the batch allows that, and else each in turn. Copy 0 stands for the rest,
// unless it has been visited.
func (b *RobotBatch) fitMotors(way int) error {
	fit := func(*gpusim.World) error { return b.robot.fitMotors(way) }
	err := fit(nil)
	if errors.Is(err, errors.ErrUnsupported) || err == nil && b.visited[0] {
		err = nil
		for i := 0; i < b.batch.Copies() && err == nil; i++ {
			err = b.batch.InCopy(i, fit)
		}
	}
	for i := range b.visited {
		if err == nil {
			err = b.batch.InCopy(i, fit)
			delete(b.visited, i)
		}
	}
	return err
}
