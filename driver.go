package gpusim

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/table"
)

// Pose is where a body's origin is, and how it is turned.
type Pose struct {
	Position mgl32.Vec3 // in world space
	Rotation mgl32.Quat // turns the body's frame into the world's
}

// Driver steps a world to keep up with a game's frames, and gives poses between its last two steps.
type Driver struct {
	// BeforeStep, if set, is called with the world's step number before each step: the place for inputs.
	BeforeStep func(step int) error
	// AfterStep, if set, is called with the new step number: the place for events and for saving.
	AfterStep func(step int) error

	world   *World
	clock   *Clock
	alpha   float32
	tracker Tracker
	bodies  []track  // by slot
	moving  []uint32 // the bodies whose two poses may differ

	// The world's step and count of placements when it was last read.
	step       int
	placements uint64
}

// track is where a body was after the last two steps.
type track struct{ previous, current placement }

type placement struct {
	id   table.ID
	pose Pose
}

var errNoDriver = errors.New("the driver has no world: get one from NewDriver")

// NewDriver makes a driver that takes at most maxSteps steps a frame, so that a stall does not
// lead to ever longer frames.
func NewDriver(world *World, maxSteps int) (*Driver, error) {
	if world == nil {
		return nil, errors.New("a driver needs a world")
	}
	clock, err := NewClock(world.settings.Timestep, maxSteps)
	if err != nil {
		return nil, err
	}
	return &Driver{world: world, clock: clock, tracker: Tracker{world: world}}, nil
}

// Advance takes the whole steps that fit a frame's time, in seconds. After an error, Steps is the
// number that were taken.
func (d *Driver) Advance(frameTime float64) (Frame, error) {
	if d.world == nil {
		return Frame{}, errNoDriver
	}
	if d.world.owed > 0 {
		if err := d.world.Wait(); err != nil {
			return Frame{}, err
		}
	}
	d.clock.timestep = intendedSeconds(d.world.settings.Timestep) // a restore may have changed it
	frame, err := d.clock.Advance(frameTime)
	if err != nil {
		return Frame{}, err
	}
	d.alpha = frame.Alpha
	due := frame.Steps
	if d.BeforeStep == nil && d.AfterStep == nil && due > 1 {
		return d.advanceQueued(frame)
	}
	for frame.Steps = 0; frame.Steps < due; {
		if frame.Steps == due-2 {
			if err := d.tracker.Ask(); err != nil {
				return frame, err
			}
		}
		if err := d.stepOnce(frame.Steps == due-1); err != nil {
			return frame, err
		}
		frame.Steps++
		if d.AfterStep != nil {
			if err := d.AfterStep(d.world.StepNumber()); err != nil {
				return frame, err
			}
		}
	}
	return frame, nil
}

// advanceQueued takes all of a frame's steps but the last in one queue, since nothing comes between them.
func (d *Driver) advanceQueued(frame Frame) (Frame, error) {
	w, first := d.world, d.world.StepNumber()
	err := d.tracker.Ask()
	if err == nil {
		err = w.takeSteps(frame.Steps - 1)
	}
	if err == nil {
		err = d.stepOnce(true)
	}
	frame.Steps = w.StepNumber() - first
	return frame, err
}

// stepOnce reads poses only around the frame's last step. The earlier ones are read after its
// inputs, so a body that those teleport does not smear.
func (d *Driver) stepOnce(last bool) error {
	if d.BeforeStep != nil {
		// What came back with the step before holds only until the next edit.
		if last {
			if err := d.catchUp(); err != nil {
				return err
			}
		}
		if err := d.BeforeStep(d.world.StepNumber()); err != nil {
			return err
		}
	}
	if !last {
		return d.world.Step()
	}
	if err := d.catchUp(); err != nil {
		return err
	}
	if err := d.tracker.Ask(); err != nil {
		return err
	}
	if err := d.world.Step(); err != nil {
		return err
	}
	for _, slot := range d.moving {
		d.bodies[slot].previous = d.bodies[slot].current
	}
	d.moving = d.moving[:0]
	return d.read(true)
}

// read looks at the bodies that have changed since it last did. They moved there in a step if stepped is set, and
// otherwise stand still there.
func (d *Driver) read(stepped bool) error {
	err := d.tracker.visitMoved(func(body *knownBody) {
		slot, now := body.id.Index, placement{body.id, Pose{body.state.Position, body.state.Rotation}}
		d.bodies = resized(d.bodies, max(len(d.bodies), len(d.tracker.known)))
		switch t := &d.bodies[slot]; {
		case now == t.current:
		case stepped:
			t.current, d.moving = now, append(d.moving, slot)
		default:
			*t = track{now, now}
		}
	})
	if err == nil {
		d.step, d.placements = d.world.StepNumber(), d.world.placements
	}
	return err
}

// catchUp looks again if the world has changed behind the driver's back. A body that was added or
// moved then stands still at its new pose until the next step.
func (d *Driver) catchUp() error {
	if d.tracker.mark != 0 && d.step == d.world.StepNumber() && d.placements == d.world.placements {
		return nil
	}
	return d.read(false)
}

// Pose returns the pose to draw a body in: between the last two steps, by the last frame's Alpha.
func (d *Driver) Pose(id BodyID) (Pose, error) {
	if d.world == nil {
		return Pose{}, errNoDriver
	}
	if _, err := d.world.findBody(id); err != nil {
		return Pose{}, err
	}
	if err := d.catchUp(); err != nil {
		return Pose{}, err
	}
	t := &d.bodies[id.Index()]
	return interpolate(t.previous.pose, t.current.pose, d.alpha), nil
}

// interpolate is linear for positions, and a slerp along the short arc for rotations. It serves
// drawing alone, so its bits may differ between processors.
//
//exact:exempt it only serves drawing
func interpolate(from, to Pose, alpha float32) Pose {
	if from == to {
		return to
	}
	a, b := from.Rotation, to.Rotation
	if a.Dot(b) < 0 {
		b = b.Scale(-1)
	}
	// The chord gives small angles, which the arc cosine of the dot product loses.
	angle := 2 * math.Asin(float64(b.Sub(a).Len())/2)
	weightA, weightB := 1-alpha, alpha
	if sine := math.Sin(angle); sine > 1e-6 {
		weightA = float32(math.Sin(float64(weightA)*angle) / sine)
		weightB = float32(math.Sin(float64(weightB)*angle) / sine)
	}
	return Pose{
		Position: from.Position.Add(to.Position.Sub(from.Position).Mul(alpha)),
		Rotation: mgl32.Quat{W: a.W*weightA + b.W*weightB, V: a.V.Mul(weightA).Add(b.V.Mul(weightB))},
	}
}
