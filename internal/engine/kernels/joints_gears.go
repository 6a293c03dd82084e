package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A gear ties a row of one joint to a row of another, and so spans up to four bodies, which no tree can take. Its impulse μ
// acts on the follower, and −ratio·μ on the leader. The passes look for the μ at which it does not slip: each moves it by
//
//	Δμ = −stride·slip / (w₁ + ratio²·w₂)
//
// with w the rows' responses. The stride is the secant of the last try (the Barzilai–Borwein method), so a lone gear is
// exact in the third pass. A substep starts from the last one's μ, which a steady load leaves right, and from its stride.
// A gear keeps those two in X and Y of its state's Driven.Linear.

// How a pass has left a gear.
type gearFit struct {
	slip, mass float32
	slips      bool // by enough for another pass
}

func (s *State) gearFitOf(g uint32) (fit gearFit) {
	member := &s.Members[g]
	gear, follower, leader := &s.Fittings[member.Joint], &s.Guesses[member.Body].Geared, &s.Guesses[member.Parent].Geared
	unit := f.Max(follower.Unit, f.Mul(f.Abs(gear.Ratio), leader.Unit))
	offset := follower.Value - f.Mul(gear.Ratio, leader.Value) - gear.Offset
	most := f.Mul(layout.MostPushing, unit)
	closing := -f.Mul(f.Clamp(f.Mul(offset, layout.GearClosing), -most, most), s.Params.InverseTimestep)
	led := f.Mul(gear.Ratio, leader.Speed)
	fit.slip = f.Snap(tamed(follower.Speed - led - closing))
	fit.mass = f.Snap(f.Inverse(f.Max(follower.Response+f.Mul(f.Mul(gear.Ratio, gear.Ratio), leader.Response), layout.Tiny)))
	slack := f.Mul(f.Mul(layout.GearSlack, unit), s.Params.InverseSubstep) + f.Mul(layout.GearRounding, f.Abs(led))
	fit.slips = f.Abs(fit.slip) > f.Snap(slack)
	return fit
}

func (s *State) addGearedImpulse(k, axis uint32, impulse float32) {
	guess := s.Guesses[k]
	guess.Geared.Row = axis & (layout.JointRows - 1)
	guess.Geared.Impulse = f.Snap(f.Clamp(guess.Geared.Impulse+impulse, -layout.MaxLoad, layout.MaxLoad))
	s.Guesses[k] = guess
}

// Gives a tree's rows the impulses of its gears. Their modes get a free pass for that.
// They are kept if the last try was the best, and restored to go back to that.
func (s *State) engageGears(tree *layout.Tree, keep, restore bool) {
	for k := tree.First; k < endOf(tree); k += layout.TreeLanes {
		guess := s.Guesses[k]
		guess.Geared.Impulse, guess.Passes = 0, min(guess.Passes, layout.FreePasses-1)
		if keep {
			guess.BestModes, guess.BestSliding = guess.Modes, guess.Sliding
		} else if restore {
			guess.Modes, guess.Sliding = guess.BestModes, guess.BestSliding
		}
		s.Guesses[k] = guess
	}
	for g := tree.FirstGear; g < tree.FirstGear+tree.Gears; g++ {
		member := &s.Members[g]
		gear, impulse := &s.Fittings[member.Joint], s.JointStates[member.Joint].Driven.Linear.X
		s.addGearedImpulse(member.Body, gear.Follower, impulse)
		s.addGearedImpulse(member.Parent, gear.Leader, -f.Mul(gear.Ratio, impulse))
	}
}

func (s *State) startGears(tree *layout.Tree) {
	for g := tree.FirstGear; g < tree.FirstGear+tree.Gears; g++ {
		s.Guesses[g] = layout.Guess{}
	}
	s.engageGears(tree, false, false)
}

// The sums over a tree's gears that judge the last try.
type gearTry struct {
	along, change float32 // Δμ·Δslip, and Δslip² by the gears' masses
	excess        float32 // the energy that the tree has more than at the best try so far
	slips         bool
}

func (s *State) gearTryOf(tree *layout.Tree) (try gearTry) {
	try.excess = s.Guesses[tree.FirstGear].Geared.Unit
	for g := tree.FirstGear; g < tree.FirstGear+tree.Gears; g++ {
		fit, last := s.gearFitOf(g), &s.Guesses[g].Geared
		change := f.Snap(fit.slip - last.Speed)
		try.along += f.Mul(last.Impulse, change)
		try.change += f.Mul(f.Mul(change, change), fit.mass)
		try.excess += f.Mul(last.Impulse, f.Mul(0.5, fit.slip+last.Speed))
		try.slips = try.slips || fit.slips
	}
	try.excess = f.Snap(f.Clamp(try.excess, 0, layout.Huge))
	return try
}

func (s *State) addToGear(g uint32, step, stride float32) {
	state := s.JointStates[s.Members[g].Joint]
	state.Driven.Linear.Y = f.Snap(stride)
	state.Driven.Linear.X = f.Snap(f.Clamp(state.Driven.Linear.X+step, -layout.MaxLoad, layout.MaxLoad))
	s.JointStates[s.Members[g].Joint] = state
}

// Tries other impulses if the gears slip, and says whether it did. A late pass only goes back to the best try.
// One whose modes have not settled says nothing of its own.
func (s *State) reviseGears(tree *layout.Tree, pass uint32, settled bool) bool {
	try, late := s.gearTryOf(tree), pass >= layout.GearPasses
	last, isBest := s.Guesses[tree.FirstGear].Geared.Response, settled && try.excess == 0
	if settled && !try.slips || !settled && !late || late && (last == 0 || isBest) {
		return false
	}
	safe := f.Inverse(f.Whole(tree.Gears)) // with which they cannot diverge
	stride := f.Clamp(s.JointStates[s.Members[tree.FirstGear].Joint].Driven.Linear.Y, safe, layout.MostStride)
	if last != 0 && settled {
		secant := f.Mul(f.Clamp(try.along, 0, f.Mul(try.change, layout.MostStride)), f.Inverse(f.Max(try.change, layout.TinySquared)))
		stride = f.Clamp(secant, f.Mul(0.5, safe), f.Mul(last, layout.GearGrowth))
	}
	for g := tree.FirstGear; g < tree.FirstGear+tree.Gears; g++ {
		fit, sinceBest := s.gearFitOf(g), s.Guesses[g].Geared.Value
		if isBest {
			sinceBest = 0
		}
		step := f.Clamp(-f.Mul(f.Mul(stride, fit.mass), fit.slip), -layout.MaxLoad, layout.MaxLoad)
		next := layout.GearedRow{Impulse: f.Snap(step), Speed: f.Snap(fit.slip), Value: f.Snap(sinceBest + step), Response: f.Snap(stride), Unit: f.Snap(try.excess)}
		if late {
			step, next = -sinceBest, layout.GearedRow{}
		}
		s.Guesses[g] = layout.Guess{Geared: next}
		s.addToGear(g, step, stride)
	}
	s.engageGears(tree, isBest, late)
	return true
}

// A stride grows long while a brake holds a gear's rows. Kept from a search that failed, it would throw them once the brake slid.
const warmStride float32 = 2

// Impulses that lag behind their load would swing ever wider. So gears that still slip leave the next substep less
// of theirs, by more than it closes of their error, and act as stiff springs.
func (s *State) releaseGears(tree *layout.Tree) {
	if !s.gearTryOf(tree).slips {
		return
	}
	leak := f.Mul(f.Mul(2*layout.GearClosing, s.Params.Substep), s.Params.InverseTimestep)
	for g := tree.FirstGear; g < tree.FirstGear+tree.Gears; g++ {
		kept := s.JointStates[s.Members[g].Joint].Driven.Linear
		s.addToGear(g, -f.Mul(leak, kept.X), f.Min(kept.Y, warmStride))
	}
}
