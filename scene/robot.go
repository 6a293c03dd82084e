package scene

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/hint"
	"github.com/gpusim/gpusim/internal/scene/robot"
)

// ErrNoRobot reports a scene that was not read from URDF or MJCF, or whose robot's Bodies were moved about or renamed since.
var ErrNoRobot = errors.New("the scene is no robot")

var errRobotNotMade = errors.New("the robot has no world: get one from Run.Robot or Scene.AddRobot")

// Robot drives the bodies and joints of a URDF or MJCF file by the file's names, and in its units. All that it sets is
// part of the world's state, so it stays right through a restore. Get one from [Run.Robot] or [Scene.AddRobot].
//
// Links and joints stand depth first, in the order of the file. Actuators stand in the order of the file.
type Robot struct {
	world     *gpusim.World
	assembly  *robot.Assembly
	placement robot.Frame
	bodies    []gpusim.BodyID // by scene id
	axes      []gpusim.AxisID // by coordinate

	// These are used again by each call.
	forces, numbers []float32
	chosen          []gpusim.AxisID
	places          []int // of the chosen
}

// Placement says where [Scene.AddRobot] puts a robot.
type Placement struct {
	Position mgl32.Vec3 // of the file's origin
	Rotation mgl32.Quat // the zero value means none
	Scenery  bool       // adds the geoms of an MJCF file's world too, and the plane of [Ground]
}

// Robot returns the scene's robot, or [ErrNoRobot].
func (r *Run) Robot() (*Robot, error) {
	if r.world == nil {
		return nil, errNoRun
	}
	if r.robot == nil {
		return nil, ErrNoRobot
	}
	bodies, joints := make([]gpusim.BodyID, len(r.robot.Scene.Bodies)), make([]gpusim.JointID, len(r.robot.Scene.Joints))
	for _, id := range r.world.BodyIDs() {
		p, err := r.world.Properties(id)
		if err != nil {
			return nil, err
		}
		if p.UserData < uint64(len(bodies)) && p.Name == r.robot.Scene.Bodies[p.UserData].Name && bodies[p.UserData] == (gpusim.BodyID{}) {
			bodies[p.UserData] = id
		}
	}
	for _, id := range r.world.JointIDs() {
		def, err := r.world.Joint(id)
		if err != nil {
			return nil, err
		}
		if def.UserData < uint64(len(joints)) && joints[def.UserData] == (gpusim.JointID{}) {
			joints[def.UserData] = id
		}
	}
	return newRobot(r.world, r.robot, robot.Identity, bodies, joints), nil
}

func newRobot(world *gpusim.World, a *robot.Assembly, placement robot.Frame, bodies []gpusim.BodyID, joints []gpusim.JointID) *Robot {
	r := &Robot{world: world, assembly: a, placement: placement, bodies: bodies, forces: make([]float32, len(a.Coordinates))}
	for _, c := range a.Coordinates {
		r.axes = append(r.axes, gpusim.AxisID{Joint: joints[c.SceneJoint], Axis: c.Axis})
	}
	return r
}

// AddRobot adds the scene's robot to a world, which may hold others, or adds nothing. The world keeps its own settings.
func (s *Scene) AddRobot(world *gpusim.World, at Placement) (*Robot, error) {
	a := s.assembly()
	if a == nil {
		return nil, ErrNoRobot
	}
	if world == nil {
		return nil, errors.New("a robot needs a world")
	}
	probe := gpusim.DefaultBody(gpusim.Sphere{Radius: 1})
	probe.Position, probe.Rotation = at.Position, cmp.Or(at.Rotation, probe.Rotation)
	if err := probe.Validate(); err != nil {
		return nil, err
	}
	placement, skipped := robot.FrameOf(probe.Position, probe.Rotation), a.FirstBody
	if at.Scenery {
		skipped = 0
	}
	placed := a.Placed(s.Bodies, placement, skipped)
	bodies, err := world.AddBodies(placed.Bodies)
	if err != nil {
		return nil, err
	}
	joints, err := placed.AddJoints(world, bodies)
	if err != nil {
		for _, id := range bodies {
			err = errors.Join(err, world.RemoveBody(id))
		}
		return nil, err
	}
	return newRobot(world, a, placement, append(make([]gpusim.BodyID, skipped), bodies...), joints), nil
}

// JointNames lists the joints that have a value. A ball joint has three, and a free one none.
func (r *Robot) JointNames() []string {
	if r.world == nil {
		return nil
	}
	return namesOf(r.assembly.Coordinates, func(c *robot.Coordinate) string { return c.Name })
}

// ActuatorNames lists the actuators. Each joint of a URDF file that mimics no other has one, whose control is its torque.
func (r *Robot) ActuatorNames() []string {
	if r.world == nil {
		return nil
	}
	return namesOf(r.assembly.Actuators, func(a *robot.Actuator) string { return a.Name })
}

// LinkNames lists the links, which MJCF calls bodies.
func (r *Robot) LinkNames() []string {
	if r.world == nil {
		return nil
	}
	return namesOf(r.assembly.Links, func(l *robot.Link) string { return l.Name })
}

// KeyframeNames lists the states that [Robot.Reset] knows.
func (r *Robot) KeyframeNames() []string {
	if r.world == nil {
		return nil
	}
	return namesOf(r.assembly.Keyframes, func(k *robot.Keyframe) string { return k.Name })
}

func namesOf[T any](items []T, nameOf func(*T) string) []string {
	names := make([]string, len(items))
	for i := range items {
		names[i] = nameOf(&items[i])
	}
	return names
}

func indexOf(what, name string, names []string) (int, error) {
	if i := slices.Index(names, name); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("the robot has no %s named %s%s", what, hint.Quote(name), hint.DidYouMean(name, names))
}

// RobotJoint describes one of [Robot.JointNames].
type RobotJoint struct {
	Index    int           // its place in each list of values, rates or torques
	Link     string        // the one that it moves
	Slides   bool          // its value is in m, and not in rad
	Min, Max float32       // its limits, which may be infinite
	Follows  string        // the joint that it mimics, if any
	Axis     gpusim.AxisID // the engine's, whose value may differ from it by a sign and a constant
}

// Joint finds a joint by its name.
func (r *Robot) Joint(name string) (RobotJoint, error) {
	if r.world == nil {
		return RobotJoint{}, errRobotNotMade
	}
	i, err := indexOf("joint", name, r.JointNames())
	if err != nil {
		return RobotJoint{}, err
	}
	c := &r.assembly.Coordinates[i]
	joint := RobotJoint{
		Index: i, Link: r.assembly.Links[c.Link].Name, Slides: c.Joint.Kind == robot.Slide,
		Min: float32(c.Joint.Min), Max: float32(c.Joint.Max), Axis: r.axes[i],
	}
	if c.Joint.Leader != nil {
		joint.Follows = c.Joint.Leader.Name
	}
	return joint, nil
}

// RobotActuator describes one of [Robot.ActuatorNames].
type RobotActuator struct {
	Index    int     // its place in a list of controls
	Min, Max float32 // of its control, which may be infinite
}

// Actuator finds an actuator by its name.
func (r *Robot) Actuator(name string) (RobotActuator, error) {
	if r.world == nil {
		return RobotActuator{}, errRobotNotMade
	}
	i, err := indexOf("actuator", name, r.ActuatorNames())
	if err != nil {
		return RobotActuator{}, err
	}
	controls := r.assembly.Actuators[i].Controls
	return RobotActuator{i, float32(controls[0]), float32(controls[1])}, nil
}

// RobotLink describes one of [Robot.LinkNames].
type RobotLink struct {
	Index  int           // its place in [Robot.LinkStates]
	Body   gpusim.BodyID // links that are welded together share one
	Offset gpusim.Pose   // of the link's frame, in the body's
}

// Link finds a link by its name.
func (r *Robot) Link(name string) (RobotLink, error) {
	if r.world == nil {
		return RobotLink{}, errRobotNotMade
	}
	i, err := indexOf("link", name, r.LinkNames())
	if err != nil {
		return RobotLink{}, err
	}
	mount := r.assembly.Mounts[i]
	return RobotLink{i, r.bodies[mount.Body], gpusim.Pose{Position: robot.Narrow(mount.Frame.Position), Rotation: robot.NarrowQuat(mount.Frame.Rotation)}}, nil
}
