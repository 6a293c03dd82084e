package model

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

// Input acts on each step from Step to Until-1. What it does not do is nil.
type Input struct {
	Step, Until int
	Every       int // above 1, it acts only once in so many of those steps

	Body           string // a name, or "" for an input to the world
	Set, Target    *Patch
	Force, Impulse *mgl32.Vec3
	Point          *mgl32.Vec3 // where those two act; nil for the centre of mass
	Torque         *mgl32.Vec3
	AngularImpulse *mgl32.Vec3
	Remove         bool
	RemoveInside   bool // the dynamic bodies in its sensors
	SetHeights     *HeightPatch
	RemovePart     *int
	AddPart        *gpusim.Part
	Walk           *mgl32.Vec3 // this and the next two are for a character
	Height, Jump   *float32
	Drive          *gpusim.Driving

	Add     *gpusim.BodyDef
	Count   int // above 1, it adds so many each time
	Scatter *Scatter
	Gravity *mgl32.Vec3

	Joint *JointInput // in place of all the above
}

// JointInput adds a joint, or changes or removes a named one.
type JointInput struct {
	Add    *Joint
	Name   string
	Set    *JointPatch
	Remove bool
}

// Repeats reports whether the input acts on more than one step.
func (in *Input) Repeats() bool { return in.Until > in.Step+1 }

// TimesBefore counts the steps before one on which it acts.
func (in *Input) TimesBefore(step int) int {
	steps := min(step, in.Until) - in.Step
	if steps <= 0 {
		return 0
	}
	return (steps-1)/max(in.Every, 1) + 1
}

// StepsUntilNext is 0 if it acts on a step, which must not be before its first. It is negative if it never acts again.
func (in *Input) StepsUntilNext(step int) int {
	every := max(in.Every, 1)
	wait := (every - (step-in.Step)%every) % every
	if wait >= in.Until-step {
		return -1
	}
	return wait
}

// Adds is the number of bodies that it adds each time.
func (in *Input) Adds() int {
	if in.Add == nil {
		return 0
	}
	return max(in.Count, 1)
}

// RemovesInside reports whether any input has a sensor remove bodies.
func RemovesInside(inputs []Input) bool {
	return slices.ContainsFunc(inputs, func(in Input) bool { return in.RemoveInside })
}

// Loads lists what only a dynamic body takes.
func (in *Input) Loads() []Optional[mgl32.Vec3] {
	return []Optional[mgl32.Vec3]{
		{"force", &in.Force}, {"torque", &in.Torque}, {"impulse", &in.Impulse}, {"angular_impulse", &in.AngularImpulse},
	}
}

// ActingOrder lists the inputs by their first step, and then as the file has them.
func ActingOrder(inputs []Input) []int {
	order := make([]int, len(inputs))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(inputs[a].Step, inputs[b].Step) })
	return order
}
