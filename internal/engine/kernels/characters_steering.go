package kernels

import "github.com/gpusim/gpusim/internal/engine/layout"

// SteerCharacters starts each character's step at the velocity of its stride, as far as its locks allow.
func (s *State) SteerCharacters(i uint32) {
	stride := &s.Strides[i]
	motion, predicted := s.Motions[stride.Body], s.Predictions[stride.Body]
	locks := s.locksIfAny(stride.Body)
	linear, angular := unlocked(locks, stride.Linear), unlocked(locks>>3, stride.Angular)
	predicted.Linear = capped(predicted.Linear.Add(linear.Sub(motion.Linear)), layout.MaxSpeed).Snap()
	motion.Linear, motion.Angular, predicted.Angular = linear, angular, angular
	s.Motions[stride.Body], s.Predictions[stride.Body] = motion, predicted
}

// BraceCharacters cancels the part of gravity that lies along the ground, once the step is sure to finish.
func (s *State) BraceCharacters(i uint32) {
	stride := &s.Strides[i]
	queued := s.Inputs[stride.Body]
	queued.Force = queued.Force.Add(stride.Brace).Within(layout.Huge).Snap()
	s.Inputs[stride.Body] = queued
}

// KeepGaits puts back what a character carries to the next step, after its loads have been cleared.
func (s *State) KeepGaits(i uint32) {
	stride := s.Strides[i]
	s.Inputs[stride.Body] = WithGait(layout.Input{}, &stride.Gait)
}
