package scene

import (
	"cmp"
	"fmt"
	"math"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/scene/robot"
)

func checkList(what string, list []float32, count int, of string) error {
	if len(list) != count {
		return fmt.Errorf("there are %d %s, and the robot has %d %s", len(list), what, count, of)
	}
	for i, value := range list {
		if math.IsNaN(float64(value)) || math.IsInf(float64(value), 0) {
			return fmt.Errorf("%s[%d] is %g, and must be finite", what, i, value)
		}
	}
	return nil
}

func (r *Robot) checkRoom(lists ...[]float32) error {
	for _, list := range lists {
		if list != nil && len(list) != len(r.axes) {
			return fmt.Errorf("a list has room for %d numbers, and the robot has %d joints", len(list), len(r.axes))
		}
	}
	return nil
}

// ReadJoints fills in each joint's value and rate, in m or rad. Either list may be nil. It waits for the device.
func (r *Robot) ReadJoints(values, rates []float32) error {
	if r.world == nil {
		return errRobotNotMade
	}
	if err := cmp.Or(r.checkRoom(values, rates), r.world.ReadAxes(r.axes, values, rates)); err != nil {
		return err
	}
	r.assembly.FromEngine(values, rates)
	return nil
}

// ReadTorques fills in the torque or force that each joint gave its link along its axis in the last step, in N or N·m: the sum of its
// motor, limits, spring, damper, friction and armature. It waits for the device.
func (r *Robot) ReadTorques(torques []float32) error {
	if r.world == nil {
		return errRobotNotMade
	}
	state := r.assembly.Start
	values, joints := make([]float32, len(r.axes)), make([]gpusim.JointID, len(r.axes))
	for i, axis := range r.axes {
		joints[i] = axis.Joint
	}
	loads, loadsErr := r.world.JointStates(joints)
	frames, framesErr := r.linkFrames()
	if err := cmp.Or(r.checkRoom(torques), loadsErr, framesErr, r.ReadJoints(values, nil)); err != nil || torques == nil {
		return err
	}
	state.Values = widened(values)
	for i, axis := range r.assembly.Axes(frames, r.placement, &state) {
		load := loads[i].Torque
		if r.assembly.Coordinates[i].Joint.Kind == robot.Slide {
			load = loads[i].Force
		}
		torques[i] = float32(axis.Dot(robot.Widen(load)))
	}
	return nil
}

func widened(values []float32) []float64 {
	wide := make([]float64, len(values))
	for i, value := range values {
		wide[i] = float64(value)
	}
	return wide
}

// LinkStates returns each link's frame in the world, and the velocity of its own centre of mass. It waits for the device.
func (r *Robot) LinkStates() ([]gpusim.BodyState, error) {
	if r.world == nil {
		return nil, errRobotNotMade
	}
	frames, err := r.linkFrames()
	states := make([]gpusim.BodyState, len(frames))
	for i, frame := range frames {
		states[i] = robot.StateOf(frame, r.assembly.Links[i].Centre)
	}
	return states, err
}

func (r *Robot) linkFrames() ([]robot.Frame, error) {
	a := r.assembly
	states, err := r.world.Bodies(r.bodies[a.FirstBody:])
	if err != nil {
		return nil, err
	}
	frames := make([]robot.Frame, len(a.Links))
	for i, mount := range a.Mounts {
		state := &states[mount.Body-a.FirstBody]
		body := robot.FrameOf(state.Position, state.Rotation)
		body.Spin = robot.Widen(state.AngularVelocity)
		body.Velocity = robot.Widen(state.Velocity).Sub(body.Spin.Cross(body.Rotation.Rotate(robot.Widen(a.Scene.Bodies[mount.Body].CenterOfMass))))
		frames[i] = body.Carry(mount.Frame)
	}
	return frames, nil
}

// PoseJoints gives each joint its value and its rate, or none if rates is nil, and places the links as
// [gpusim.World.PoseJoints] does. A floating root stays. A joint that mimics another takes its value from that one.
func (r *Robot) PoseJoints(values, rates []float32) error {
	if r.world == nil {
		return errRobotNotMade
	}
	if rates == nil {
		rates = make([]float32, len(r.axes))
	}
	if err := cmp.Or(checkList("values", values, len(r.axes), "joints"), checkList("rates", rates, len(r.axes), "joints")); err != nil {
		return err
	}
	state := robot.Keyframe{Values: widened(values), Rates: widened(rates)}
	r.assembly.Follow(&state)
	return r.pose(&state)
}

func (r *Robot) pose(state *robot.Keyframe) error {
	poses := r.assembly.Poses(state)
	for i, axis := range r.axes {
		poses[r.assembly.Coordinates[i].SceneJoint].Joint = axis.Joint
	}
	return r.world.PoseJoints(poses)
}

// Reset puts the robot into a keyframe, or with "" back to its start: its floating roots, its joints and its controls.
func (r *Robot) Reset(keyframe string) error {
	if r.world == nil {
		return errRobotNotMade
	}
	a := r.assembly
	state, err := a.FindKeyframe(keyframe)
	if err != nil {
		return err
	}
	for i, frame := range a.Place(state) {
		if link := &a.Links[i]; !link.Free && !link.Mocap {
			continue
		}
		body := a.Mounts[i].Body
		id, root := r.bodies[body], robot.StateOf(r.placement.Carry(frame), robot.Widen(a.Scene.Bodies[body].CenterOfMass))
		err := cmp.Or(r.world.SetPose(id, root.Position, root.Rotation), r.world.SetVelocity(id, root.Velocity), r.world.SetAngularVelocity(id, root.AngularVelocity))
		if err != nil {
			return err
		}
	}
	controls := make([]float32, len(state.Controls))
	for i, control := range state.Controls {
		controls[i] = float32(control)
	}
	return cmp.Or(r.pose(state), r.release(), r.SetControls(controls))
}
