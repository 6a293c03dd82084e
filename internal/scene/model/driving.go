package model

import (
	"slices"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/hint"
)

// HasWheels reports whether a shape is a vehicle's.
func HasWheels(shape gpusim.Shape) bool {
	compound, isCompound := shape.(*gpusim.Compound)
	return isCompound && slices.ContainsFunc(compound.Parts(), func(p gpusim.Part) bool { return p.Wheel != nil })
}

// playDriving leaves a body whose parts have been edited to the world, which knows whether a wheel is among them.
func playDriving(in *Input, a *namedBody, n need) *InvalidError {
	if in.Drive == nil {
		return nil
	}
	if a.Type != gpusim.Dynamic || a.parts == 0 && !HasWheels(a.Shape) {
		return invalidf("drive", "needs a dynamic body with wheels, and %s is none at step %d", hint.Quote(in.Body), in.Step)
	}
	a.keepType(n)
	a.driven.extend(n)
	return refusal("drive.", in.Drive.Validate())
}
