package scene

import (
	"slices"

	"github.com/gpusim/gpusim/internal/scene/model"
)

// schedule finds the inputs of a step. Its answer depends on the step alone; it remembers the
// last one only so that going on to the next does not cost a walk through every input.
type schedule struct {
	inputs []model.Input
	order  []int

	step    int   // the next one expected
	started int   // how many of order began before it
	active  []int // those of them that may still act
	acting  []int // those of them that did on the last step
	added   int   // bodies that inputs added before it
}

// due returns the inputs that act on a step, in order, and how many bodies were added before it.
func (s *schedule) due(step int) (inputs []int, added int) {
	if step != s.step {
		s.seek(step)
	}
	for ; s.started < len(s.order) && s.inputs[s.order[s.started]].Step <= step; s.started++ {
		s.active = append(s.active, s.order[s.started])
	}
	s.active = slices.DeleteFunc(s.active, func(i int) bool { return s.inputs[i].Until <= step })
	added, s.acting = s.added, s.acting[:0]
	for _, i := range s.active {
		if s.inputs[i].StepsUntilNext(step) == 0 {
			s.acting = append(s.acting, i)
			s.added += s.inputs[i].Adds()
		}
	}
	s.step = step + 1
	return s.acting, added
}

func (s *schedule) seek(step int) {
	s.started, s.active, s.added = 0, s.active[:0], 0
	for i := range s.inputs {
		s.added += s.inputs[i].TimesBefore(step) * s.inputs[i].Adds()
	}
}

// quietAfter is how many steps without an input follow the one that due was last asked for, up to most.
func (s *schedule) quietAfter(most int) int {
	for _, i := range s.active {
		if wait := s.inputs[i].StepsUntilNext(s.step); wait >= 0 {
			most = min(most, wait)
		}
	}
	if s.started < len(s.order) {
		return min(most, s.inputs[s.order[s.started]].Step-s.step)
	}
	return most
}

// skip passes over steps that quietAfter has counted.
func (s *schedule) skip(steps int) { s.step += steps }
