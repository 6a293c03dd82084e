package kernels

import (
	"math"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// ApplyLoads does what an edit of force and one of torque do.
func (s *State) ApplyLoads(i uint32) {
	load := &s.Loads[i]
	if load.Body == layout.None || s.Bodies[load.Body].Kind != layout.BodyDynamic {
		return
	}
	queued, velocity := s.Inputs[load.Body], s.Velocities[load.Body]
	queued.Force = queued.Force.Add(load.Force).Within(layout.Huge).Snap()
	queued.Torque = queued.Torque.Add(load.Torque).Within(layout.Huge).Snap()
	velocity.Calm = 0
	s.Inputs[load.Body], s.Velocities[load.Body] = queued, velocity
}

// SumContacts finds the net force of a body's contacts: along their normals the mean over the step, and across
// them that of the last substep. A sleeper keeps what it had.
func (s *State) SumContacts(i uint32) {
	body := s.InCopy(s.Gauges[s.SlotOf(i)].Slot, s.CopyOf(i))
	if s.Velocities[body].Island != 0 {
		return
	}
	var sum f.Vec3
	for k := s.LinkStarts[body]; k < s.LinkStarts[body+1] && s.Links[k] < 2*s.Counters.Manifolds; k++ {
		row := s.Links[k] >> 1
		p, impulse := planeOf(s.Manifolds[row].Normal), &s.Impulses[row]
		friction := p.first.Scale(impulse.DragU).Add(p.second.Scale(impulse.DragV)).Scale(s.Params.InverseSubstep)
		force := p.normal.Scale(f.Mul(s.Tallies[row].Load, s.Params.InverseTimestep)).Add(friction)
		if s.Links[k]&1 == 0 {
			force = force.Neg()
		}
		sum = sum.Add(force)
	}
	s.Feelings[i] = layout.Felt{Force: sum.Snap()}
}

// AimRays takes the fixed rays along with their bodies.
func (s *State) AimRays(i uint32) {
	ray := s.FixedRays[i]
	if ray.Ignore != layout.None {
		pose := &s.Poses[ray.Ignore]
		ray.Origin = pose.Position.Add(pose.Rotation.Rotate(ray.Origin)).Snap()
		ray.Direction = pose.Rotation.Rotate(ray.Direction).Snap()
	}
	ray.Copy = s.CopyOf(i)
	s.Rays[i] = ray
}

func (s *State) noteReading(number, which uint32, value float32) {
	s.Readings[s.InCopy(number, which)] = math.Float32bits(value)
}

func (s *State) noteVector(number, which uint32, v f.Vec3) {
	s.noteReading(number, which, v.X)
	s.noteReading(number+1, which, v.Y)
	s.noteReading(number+2, which, v.Z)
}

// TakeReadings packs what the host reads of the copies, so that one copy brings it all.
func (s *State) TakeReadings(i uint32) {
	gauge, which := &s.Gauges[s.SlotOf(i)], s.CopyOf(i)
	index := s.InCopy(gauge.Slot, which)
	switch gauge.Kind {
	case layout.GaugeContacts:
		s.noteVector(gauge.First, which, s.Feelings[i].Force)
	case layout.GaugeBody:
		pose, velocity := &s.Poses[index], &s.Velocities[index]
		s.noteVector(gauge.First, which, pose.Position)
		s.noteVector(gauge.First+3, which, pose.Rotation.XYZ())
		s.noteReading(gauge.First+6, which, pose.Rotation.W)
		s.noteVector(gauge.First+7, which, velocity.Linear)
		s.noteVector(gauge.First+10, which, velocity.Angular)
	case layout.GaugeAxis:
		state := &s.JointStates[index]
		s.noteReading(gauge.First, which, rowOf(&state.Values, int(gauge.Row)))
		s.noteReading(gauge.First+1, which, rowOf(&state.Rates, int(gauge.Row)))
	case layout.GaugeRay:
		distance := s.Hits[index].Distance
		if s.Hits[index].Body == layout.None {
			distance = s.FixedRays[index].Reach
		}
		s.noteReading(gauge.First, which, distance)
	}
}
