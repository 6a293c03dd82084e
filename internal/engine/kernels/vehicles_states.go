package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// The angle from -π to π.
func wrapped(angle float32) float32 {
	turns := f.Min(f.Mul(f.Abs(angle), f.Inverse(2*layout.HalfTurn)), 1<<20) + 0.5
	return f.Snap(f.Clamp(angle-f.Mul(f.Mul(f.Sign(angle), f.Whole(uint32(f.Floor(turns)))), 2*layout.HalfTurn), -layout.HalfTurn, layout.HalfTurn))
}

// A blow is over by the next step, so the vehicle's drift counts only as far as its wheels could answer it.
func (s *State) touchGround(wheel *layout.Wheel, tread *layout.Tread, tyre *layout.Tyre, state *layout.WheelState) {
	own, ground, rows := &s.Velocities[wheel.Body], &s.Velocities[tread.GroundBody], treadAxes(tread.Along, tread.Normal)
	velocity := own.Linear.Add(own.Angular.Cross(tread.Arm)).Within(layout.MaxSpeed)
	groundVelocity := ground.Linear.Add(ground.Angular.Cross(tread.GroundArm)).Within(layout.MaxSpeed)
	answer := f.Mul(f.Mul(tyre.Impulse.Z, s.Bodies[wheel.Body].InverseMass), f.Whole(2*wheel.Count))
	state.Drift = capped(velocity.Sub(tyre.Expected), f.Min(answer, layout.MaxSpeed)).Sub(groundVelocity.Sub(tread.GroundVelocity)).Snap()

	relative := rows.ToLocal(velocity.Sub(groundVelocity).Sub(tread.Carried))
	state.Drop = f.Snap(f.Clamp(tread.Drop+f.Mul(f.Mul(relative.Z, s.Params.Timestep), f.Inverse(tread.Lean)), 0, wheel.Travel))
	state.SlipAlong, state.SlipAcross = f.Snap(relative.X-tyre.Speed), f.Snap(relative.Y)
	state.Ground, state.GroundBody, state.Triangle, state.Normal = s.SlotOf(tread.Ground)+1, s.SlotOf(tread.GroundBody)+1, tread.Triangle, tread.Normal
	state.Force, state.Compression = tyre.Impulse.Scale(s.Params.InverseTimestep).Within(layout.Huge).Snap(), f.Snap(f.Max(wheel.Travel-tread.Drop, 0))
}

// TurnWheels takes each wheel to the end of the step, and puts back the controls that were cleared with the vehicle's loads.
func (s *State) TurnWheels(i uint32) {
	wheel, tread, tyre, was := &s.Wheels[i], &s.Treads[i], &s.Tyres[i], s.WheelStates[i]
	if tread.Moves == 0 {
		return
	}
	state := layout.WheelState{
		Collider: was.Collider, Flags: layout.WheelStarted, Drop: wheel.Travel, Speed: tyre.Speed, SteerSlope: tread.SteerSlope,
		Angle: wrapped(was.Angle + f.Mul(f.Mul(tyre.Speed, s.Params.Timestep), f.Inverse(wheel.Radius))),
	}
	if tyre.Impulse.Z > 0 {
		s.touchGround(wheel, tread, tyre, &state)
		share := tyre.Impulse.Scale(f.Inverse(f.Max(f.Mul(tread.Friction, tyre.Impulse.Z), layout.Tiny))).Within(1)
		strain := f.Vec3{X: was.StrainAlong, Y: was.StrainAcross}.Scale(tyre.Lag).Sub(share).Scale(f.Inverse(1 + tyre.Lag)).Within(1).Snap()
		state.StrainAlong, state.StrainAcross = strain.X, strain.Y
	}
	if s.Params.SleepSteps != 0 && (f.Abs(tyre.Speed) >= s.Params.SleepSpeed || tread.Controls.Throttle != 0 && wheel.Drive > 0 || tread.Conveyor != 0) {
		state.Flags |= layout.WheelBusy
	}
	s.WheelStates[i] = state
	if wheel.Place == 0 {
		controls := tread.Controls
		s.Inputs[wheel.Body] = WithControls(layout.Input{}, &controls)
	}
}
