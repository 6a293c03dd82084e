package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// True locks and hard limits give no energy. Those of a substep do a little work either way, as gaps open and close
// under a changing load, and so does lent inertia. A tree keeps an account of that work, less that of its motors and
// springs. It may get back what it has lost, and repays any more by a drag on its links' spin. A joint that closes a
// loop is a spring whose stiffness changes as its bodies turn, and keeps an account of its own.
//
// The same drag brakes a link that is whipped towards the spin cap. Unlike the cap, it is felt by the rest of the tree.

// The work that a change in a body's velocities takes at their mean over the substep, and ω·I·ω at that mean.
func energiesOf(body *layout.Body, rotation f.Vec4, change, mean relative) (work, spinning float32) {
	inertia := inverses(body.InverseInertia.Max(f.Splat3(layout.Tiny)))
	frame := rotation.Frame()
	spin := frame.ToLocal(mean.angular)
	momentum := spin.Mul(inertia)
	linear := f.Mul(change.linear.Within(layout.MaxRowSpeed).Dot(mean.linear), f.Inverse(f.Max(body.InverseMass, layout.Tiny)))
	return linear + frame.ToLocal(change.angular.Within(layout.MaxRowSpeed)).Dot(momentum), f.Min(spin.Dot(momentum), layout.Huge)
}

// The work that a motor has a right to. Beside its spring's and its given force's, that is no more than it does at the speed which it asks for:
// a row creeps as its bodies precess, and a brake must not make energy of that.
func (s *State) motorsWork(axis *jointAxis, at *rowSetting, impulse, after float32) float32 {
	mean, asked := f.Mul(0.5, at.rate+after), axis.speed
	if axis.isServo {
		asked = after
	}
	bySpring := f.Clamp(f.Mul(f.Mul(axis.motorStiffness, axis.position-at.value)+axis.force, s.Params.Substep), f.Min(impulse, 0), f.Max(impulse, 0))
	return f.Min(f.Mul(impulse, mean), f.Mul(bySpring, mean)+f.Mul(impulse-bySpring, asked))
}

// An account after a substep, and the drag that repays its debt, if a drag of 1 takes so much.
func (s *State) booked(credit, gain, spinning, mostDrag float32) (left, drag float32) {
	leak := f.Mul(f.Mul(layout.CreditLeak, s.Params.Substep), s.Params.InverseTimestep)
	mostDebt := f.Min(f.Mul(f.Mul(layout.MostDebt, mostDrag), spinning), layout.Huge)
	left = f.Snap(f.Clamp(credit-f.Mul(credit, leak)-gain, -mostDebt, layout.Huge))
	return left, f.Snap(f.Clamp(-f.Mul(left, f.Inverse(f.Max(spinning, layout.Tiny))), 0, mostDrag))
}

// A tree of one body has no joint, and no account.
func (s *State) bookkeeperOf(tree *layout.Tree) uint32 {
	return s.Members[tree.First+layout.TreeLanes].Joint
}

// StartTree gives a tree's members the drag that its debt asks for.
func (s *State) StartTree(i uint32) {
	tree := s.Trees[i]
	var drag float32
	if tree.Members > 1 {
		drag = f.Clamp(s.JointStates[s.bookkeeperOf(&tree)].Drag, 0, 1)
	}
	for k := tree.First; k < endOf(&tree) && drag != 0; k += layout.TreeLanes {
		guess := s.Guesses[k]
		guess.Drag = drag
		s.Guesses[k] = guess
	}
	if tree.Gears != 0 {
		s.startGears(&tree)
	}
}

// CloseAccount books a substep.
func (s *State) CloseAccount(i uint32) {
	tree := s.Trees[i]
	if tree.Members == 1 {
		return
	}
	if tree.Gears != 0 {
		s.releaseGears(&tree)
	}
	var gain, spinning float32
	for k := tree.First; k < endOf(&tree); k += layout.TreeLanes {
		gain += s.Guesses[k].Gain
		spinning += s.Guesses[k].Spinning
	}
	joint := s.bookkeeperOf(&tree)
	state := s.JointStates[joint]
	credit, drag := s.booked(state.Credit, gain, spinning, 1)
	state.Credit, state.Drag = credit, drag
	s.JointStates[joint] = state
}

// Half the work of a push, by the velocities at one end of its substep.
func halfWorkOf(push *layout.Push, a, b relative) float32 {
	return f.Mul(0.5, push.Impulse.Dot(b.linear.Sub(a.linear))+push.TorqueA.Dot(a.angular)+push.TorqueB.Dot(b.angular))
}

// What a joint that closes a loop knows of one of its bodies.
type loopEnd struct {
	velocity relative
	mass     layout.SplitMass
}

func dynamicSpin(end *loopEnd) (spin f.Vec3) {
	if end.mass.InverseMass > 0 {
		spin = end.velocity.angular
	}
	return spin
}

// The work of a loop's joint by the velocities of this substep: the second half of its last push's, and the first of this one's.
func (s *State) loopsWork(i uint32, push *layout.Push, a, b *loopEnd) float32 {
	last := s.jointPushOf(i)
	last.Impulse, last.TorqueA, last.TorqueB = last.Impulse.Add(push.Impulse), last.TorqueA.Add(push.TorqueA), last.TorqueB.Add(push.TorqueB)
	return halfWorkOf(&last, a.velocity, b.velocity)
}

// Books a loop's gain, and returns its new credit. To repay, its push lends both bodies some inertia and brings that to rest.
func (s *State) repayInLoop(push *layout.Push, a, b *loopEnd, credit, gain float32) float32 {
	spinA, spinB := dynamicSpin(a), dynamicSpin(b)
	spinning := spinA.Dot(spinA) + spinB.Dot(spinB)
	inertia := f.Inverse(f.Max(a.mass.InverseInertia.Least()+b.mass.InverseInertia.Least(), layout.Tiny))
	left, drag := s.booked(credit, gain, spinning, f.Mul(layout.MostBrake, inertia))
	push.TorqueA, push.TorqueB = push.TorqueA.Sub(spinA.Scale(drag)), push.TorqueB.Sub(spinB.Scale(drag))
	push.TensionA, push.TensionB = push.TensionA+drag, push.TensionB+drag
	return f.Snap(left + f.Mul(0.5, f.Mul(drag, spinning)))
}

// Whether a pass has given a tree more than it could soon repay. Inertia that is lent to a fast link can do that.
func (s *State) gainsSuddenly(tree *layout.Tree) bool {
	var gain, spinning, tension float32
	for k := tree.First; k < endOf(tree); k += layout.TreeLanes {
		guess := &s.Guesses[k]
		gain += guess.Gain
		spinning += guess.Spinning
		tension += guess.Found.XYZ().Greatest()
	}
	strain := f.Mul(f.Mul(f.Mul(tension, layout.SuddenStrain), s.Params.InverseSubstep), s.Params.InverseSubstep)
	return f.Snap(gain) > f.Max(s.JointStates[s.bookkeeperOf(tree)].Credit, 0)+f.Snap(f.Mul(layout.SuddenGain, spinning)+strain)
}

// Mends what a member's verdict shows, of the faults given, and says whether there was any. The first brake is
// right for a link that spins freely; one that heavier links drive needs more.
func (s *State) reviseMember(k, faults uint32) bool {
	guess := s.Guesses[k]
	found := guess.Verdict & faults
	if guess.Drag >= layout.MostBrake {
		found &^= layout.TooFast
	}
	if found&layout.TooTense != 0 {
		guess.Tension = guess.Tension.Max(guess.Found)
	}
	if found&layout.TooFast != 0 {
		excess := f.Mul(f.Root(guess.SpinSquared), f.Inverse(f.Mul(layout.BrakedSpin, s.Params.SpinCap)))
		guess.Drag = f.Snap(f.Min(f.Mul(1+f.Mul(guess.Drag, layout.BrakeGrowth), excess)-1, layout.MostBrake))
	}
	if found&layout.Lending != 0 {
		guess.Halted = 1
	}
	s.Guesses[k] = guess
	return found != 0
}

// NeedsAnotherPass judges a pass over a tree, and revises its guesses.
func (s *State) NeedsAnotherPass(i, pass uint32) bool {
	tree := s.Trees[i]
	var verdict uint32
	for k := tree.First; k < endOf(&tree); k += layout.TreeLanes {
		verdict |= s.Guesses[k].Verdict
	}
	faults := verdict & (layout.TooTense | layout.TooFast)
	if verdict&layout.Raced != 0 {
		faults &^= layout.TooFast
	}
	if verdict&layout.Misled != 0 {
		faults = 0
	}
	if verdict&(layout.Lending|layout.Unsettled|layout.TooTense) == layout.Lending && s.gainsSuddenly(&tree) {
		faults |= layout.Lending
	}
	needed := verdict&layout.Unsettled != 0
	for k := tree.First; k < endOf(&tree) && faults != 0; k += layout.TreeLanes {
		if s.reviseMember(k, faults) {
			needed = true
		}
	}
	if tree.Gears != 0 && s.reviseGears(&tree, pass, !needed) {
		needed = true
	}
	return needed
}
