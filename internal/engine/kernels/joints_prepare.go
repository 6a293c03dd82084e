package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

func (s *State) inverseMassOf(body uint32) float32 {
	if body == layout.None {
		return 0
	}
	return s.Bodies[body].InverseMass
}

// ClaimJoints has each joint leave its bodies last step's push. One that closes a loop also claims a share
// of their mass. The claim is strict: with a gain, a whipping chain gathers energy.
func (s *State) ClaimJoints(i uint32) {
	joint := &s.Joints[i]
	if s.Sleeps(joint) {
		s.storeJointPush(i, layout.Push{})
		return
	}
	state := s.JointStates[i]
	inverseWeight := f.Max(s.inverseMassOf(joint.BodyA), s.inverseMassOf(joint.BodyB))
	if inverseWeight == 0 { // nothing that it holds can move
		state.Held, state.Driven = layout.Rows{}, layout.Rows{}
	}
	state.Force, state.Torque = f.Vec3{}, f.Vec3{}
	s.JointStates[i] = state
	var weight float32
	if s.ClosesLoop[i] != 0 {
		weight = f.Snap(-f.Inverse(f.Max(inverseWeight, layout.Tiny)))
	}
	a, b := s.bodyPoseOf(joint.BodyA, false), s.bodyPoseOf(joint.BodyB, false)
	rows := rowsOf(joint, &a, &b, f.Vec3{}, joint.Locked|joint.Limited|joint.Driven, isGimbal(joint))
	held, driven := impulsesOf(joint, &state, &rows)
	s.setJointPush(i, jointPush(&rows, wrenchOf(&rows, &held, &driven), weight))
}

// MarkJointed finds the bodies that their trees will move.
//
// A tree makes its body heavier to a contact, as a leg does a foot. So even one contact may over-correct it
// a little, unless that is an impact or the body closes a loop.
func (s *State) MarkJointed(i uint32) {
	s.Jointed[i] = 0
	if !s.hasJoints(i) || s.isAsleep(i) {
		return
	}
	s.Jointed[i] = 1
	if s.Links[s.LinkStarts[i]] >= 2*s.Counters.Manifolds { // it has no contact
		return
	}
	motion, total := s.Motions[i], s.Gather(i)
	if share := f.Snap(f.Mul(total.Weight, layout.InverseTreeGain)); total.Strict == 0 && share < motion.Share {
		motion.Share, motion.LookAhead = share, f.Min(motion.LookAhead, layout.InverseTreeGain)
		s.Motions[i] = motion
	}
}

// StartMembers guesses from the last step's impulses which limits and motors hold.
func (s *State) StartMembers(k uint32) {
	member := &s.Members[k]
	joint := &s.Joints[member.Joint]
	a, b := s.bodyPoseOf(joint.BodyA, false), s.bodyPoseOf(joint.BodyB, false)
	guess := layout.Guess{Apart: a.position.Sub(b.position).Snap()}
	state, bounded := &s.JointStates[member.Joint], member.Rows>>layout.LimitedShift|member.Rows>>layout.DrivenShift
	var size float32
	if bounded&layout.LinearRows != 0 {
		rows := rowsOf(joint, &a, &b, f.Vec3{}, 0, false)
		held, driven := impulsesOf(joint, state, &rows)
		masses := &s.JointMasses[member.Joint]
		size = sizeOf(&masses.A, &masses.B, rows.armA, rows.armB) + rows.values.Linear.W
		guess.Modes = s.modesOf(joint, 0, &rows.values, &held, &driven, size)
	}
	if bounded&layout.AngularRows != 0 {
		values, held, driven := state.Values, state.Held, state.Driven
		guess.Modes |= s.modesOf(joint, layout.RowTwist, &values, &held, &driven, 0)
	}
	if member.Rows&layout.RowsFitted != 0 {
		guess.Sliding = s.slidingOf(&s.JointStates[member.Joint].Rates, size)
	}
	s.Guesses[k] = guess
}

// Without a weight, it is the whole mass.
func (s *State) splitMassOf(body uint32, inverseWeight float32) layout.SplitMass {
	if body == layout.None || s.isAsleep(body) {
		return layout.SplitMass{}
	}
	split := float32(1)
	if inverseWeight != 0 {
		split = f.Mul(s.Motions[body].Share, inverseWeight)
	}
	whole := &s.Bodies[body]
	inverseInertia, inverseMass := whole.InverseInertia.Scale(split), f.Mul(whole.InverseMass, split)
	return layout.SplitMass{InverseInertia: inverseInertia.Snap(), InverseMass: f.Snap(inverseMass)}
}

// WeighJoints gives each joint its share of its bodies' masses, and clears its push: a tree gives none.
func (s *State) WeighJoints(i uint32) {
	joint := &s.Joints[i]
	var inverseWeight float32
	if s.Params.Solver != layout.SolverExact && s.ClosesLoop[i] != 0 {
		inverseWeight = f.Max(s.inverseMassOf(joint.BodyA), s.inverseMassOf(joint.BodyB))
	}
	s.JointMasses[i] = layout.JointMass{A: s.splitMassOf(joint.BodyA, inverseWeight), B: s.splitMassOf(joint.BodyB, inverseWeight)}
	s.storeJointPush(i, layout.Push{})
}

func (s *State) turnsArmatures(i uint32) bool {
	mass := &s.JointMasses[i]
	return f.Max(mass.A.InverseMass, mass.B.InverseMass) > 0 && (s.ClosesLoop[i] == 0 || s.Params.Solver == layout.SolverExact)
}

// Measures a joint, and turns the step's impulses into mean loads. It also clears the push, which the bounces would gather again.
func (s *State) measureJoint(i uint32) {
	joint := &s.Joints[i]
	if joint.BodyA == layout.None || s.Sleeps(joint) {
		return
	}
	state := s.JointStates[i]
	last := state.Values.Angular.XYZ()
	if (joint.Locked|joint.Limited|joint.Driven)&layout.AngularRows == 0 { // no substep has followed it
		last = last.Add(state.Rates.Angular.XYZ().Scale(s.Params.Timestep))
	}
	a, b := s.bodyPoseOf(joint.BodyA, true), s.bodyPoseOf(joint.BodyB, true)
	rows := rowsOf(joint, &a, &b, last, layout.AngularRows, isGimbal(joint))
	velocityA, velocityB := s.velocityOf(joint.BodyA), s.velocityOf(joint.BodyB)
	slip := slipOf(&rows, velocityA, velocityB)
	if s.Params.Solver != layout.SolverExact && state.Drag != layout.NoAccount { // only a loop has a push
		push := s.jointPushOf(i)
		state.Credit = f.Snap(f.Clamp(state.Credit-halfWorkOf(&push, velocityA, velocityB), -layout.Huge, layout.Huge))
	}
	state.Values = snapRows(rows.values)
	rates := layout.Rows{Linear: alongAxes(&rows.linear, slip.linear), Angular: alongAxes(&rows.angular, slip.angular)}
	if joint.Traits&layout.AllRows != 0 && s.turnsArmatures(i) { // an armature keeps its own
		rates.Linear = onlyRows(^joint.Traits, rates.Linear).Add(onlyRows(joint.Traits, state.Rates.Linear))
		rates.Angular = onlyRows(^joint.Traits>>4, rates.Angular).Add(onlyRows(joint.Traits>>4, state.Rates.Angular))
	}
	state.Rates = snapRows(rates)
	force := state.Force.Scale(s.Params.InverseTimestep).Within(layout.Huge)
	torque := state.Torque.Scale(s.Params.InverseTimestep).Within(layout.Huge)
	state.Force, state.Torque = force.Snap(), torque.Snap()
	s.JointStates[i] = state
	s.storeJointPush(i, layout.Push{})
}

// ListIfBroken follows measureJoint.
func (s *State) ListIfBroken(i uint32) {
	joint, state := &s.Joints[i], &s.JointStates[i]
	if f.Min(joint.BreakForce, joint.BreakTorque) > layout.Huge || joint.BodyA == layout.None || s.Sleeps(joint) {
		return
	}
	if state.Force.Length() > joint.BreakForce || state.Torque.Length() > joint.BreakTorque {
		slot := atomicAdd(&s.Counters.Broken, 1)
		s.Breaks[slot] = i
	}
}

// FinishJoints measures each joint, and lists those that the step has broken.
func (s *State) FinishJoints(i uint32) {
	s.measureJoint(i)
	s.ListIfBroken(i)
}
