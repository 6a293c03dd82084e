package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// ControlsOf reads a vehicle's input.
func ControlsOf(queued *layout.Input) (controls layout.DriveControls) {
	if queued.HasTarget == layout.Driven {
		held := queued.Target.Rotation
		controls = layout.DriveControls{Throttle: held.X, Steering: held.Y, Brake: held.Z, Handbrake: held.W}
	}
	return controls
}

// WithControls is the inverse of ControlsOf.
func WithControls(queued layout.Input, controls *layout.DriveControls) layout.Input {
	held := f.Vec4{X: controls.Throttle, Y: controls.Steering, Z: controls.Brake, W: controls.Handbrake}
	queued.HasTarget, queued.Target = 0, layout.Pose{Rotation: held}
	if held != (f.Vec4{}) {
		queued.HasTarget = layout.Driven
	}
	return queued
}
