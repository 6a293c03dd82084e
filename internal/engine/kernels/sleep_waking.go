package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Whether a body could move a sleeper in this step: it is awake, or it moves, or it was edited.
// One that moved in the last step counts too, since it may have jumped to a target beyond its sweep.
func (s *State) stirs(body uint32) bool {
	stored := &s.Velocities[body]
	if s.Bodies[body].Kind == layout.BodyDynamic {
		return stored.Island == 0
	}
	motion := &s.Motions[body]
	return stored.Calm == 0 || motion.Linear != f.Vec3{} || motion.Angular != f.Vec3{} ||
		stored.Linear != f.Vec3{} || stored.Angular != f.Vec3{}
}

// Stops the step if a body sleeps. The host wakes its island, and takes the step again.
func (s *State) requestWake(body uint32) {
	if island := s.Velocities[body].Island; island != 0 && atomicExchange(&s.WakeFlags[island-1], 1) == 0 {
		atomicOr(&s.Counters.MustWake, 1)
	}
}

// WakeDisturbed flags each sleeper that was edited, is joined to something that stirs, or lies on something that was edited.
func (s *State) WakeDisturbed(i uint32) {
	switch {
	case i < s.Params.ActiveBodies:
		if body := s.BodyAt(i); s.Velocities[body].Calm == 0 {
			s.requestWake(body)
		}
	case i < s.Params.ActiveBodies+s.Params.Joints:
		if joint := &s.Joints[i-s.Params.ActiveBodies]; joint.BodyB != layout.None && (s.stirs(joint.BodyA) || s.stirs(joint.BodyB)) {
			s.requestWake(joint.BodyA)
			s.requestWake(joint.BodyB)
		}
	default:
		if m := &s.SleepingManifolds[i-s.Params.ActiveBodies-s.Params.Joints].Manifold; min(s.Velocities[m.BodyA].Calm, s.Velocities[m.BodyB].Calm) == 0 {
			s.requestWake(m.BodyA) // a concave mesh is A, whatever it lies on
			s.requestWake(m.BodyB)
		}
	}
}

// MarkSleepers tells the broadphase which bounds sleep and which stir. A sensor goes on sensing while its body sleeps.
func (s *State) MarkSleepers(i uint32) {
	bound := s.Bounds[i]
	if s.stirs(bound.Body) {
		bound.Traits |= layout.TraitRestless
	} else if bound.Kind == layout.BodyDynamic && bound.Traits&layout.TraitSensor == 0 {
		bound.Traits |= layout.TraitAsleep
	}
	s.Bounds[i] = bound
}

func (s *State) rouse(body uint32) {
	if slot := atomicAdd(&s.Counters.Roused, 1); slot < s.Params.Bodies {
		s.Roused[slot] = body
	}
}

// WakeTouched flags each sleeper that has a manifold. The broadphase pairs one only with what stirs, or with a sensor.
// A parked one beside a kinematic body stops the step too, though it sleeps on: continuous collision needs its thread.
func (s *State) WakeTouched(i uint32) {
	a, b := &s.Bounds[s.PairsA[i]], &s.Bounds[s.PairsB[i]]
	if s.Verdicts[i] != layout.PairApart && (a.Traits|b.Traits)&(layout.TraitAsleep|layout.TraitSensor) == layout.TraitAsleep {
		s.requestWake(a.Body)
		s.requestWake(b.Body)
	}
	if a.Kind == layout.BodyKinematic && a.Traits&layout.TraitSensor == 0 && b.Kind == layout.BodyDynamic && s.IsParked(s.PairsB[i]) {
		s.rouse(b.Body)
		atomicOr(&s.Counters.MustWake, 1)
	}
}

// WakeBodies wakes the islands that have a flag, and counts their bodies in Sleepers.
func (s *State) WakeBodies(i uint32) {
	chosen := s.Params.WakeAll == layout.WakeEveryCopy || s.Params.WakeAll == layout.WakeChosenCopies && s.Sources[s.CopyOf(i)] == layout.None
	if v := s.Velocities[i]; chosen || v.Island != 0 && s.WakeFlags[v.Island-1] != 0 {
		s.Velocities[i] = layout.Velocity{Linear: v.Linear, Angular: v.Angular, Flags: v.Flags}
		if v.Island != 0 {
			atomicAdd(&s.Counters.Sleepers, 1)
			s.rouse(i)
		}
	}
}
