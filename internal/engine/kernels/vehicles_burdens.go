package kernels

import (
	"math"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Any number of wheels may stand on one dynamic body. They find their greatest load, and add up their own in whole
// units of that, so that their order cannot matter.

// Along, across, and out of the ground.
func treadAxes(along, normal f.Vec3) f.Frame { return f.Frame{along, normal.Cross(along), normal} }

func isOnDynamic(tread *layout.Tread) bool { return tread.Yield.Z > 0 }

func (s *State) clearBurden(tread *layout.Tread) {
	for k := uint32(0); k < layout.BurdenWords && isOnDynamic(tread); k++ {
		word := uint32(0)
		if k != layout.BurdenCount && k < layout.BurdenSums {
			word = layout.None
		}
		atomicExchange(&s.Burdens[layout.BurdenWords*tread.GroundBody+k], word)
	}
}

// CountWheels counts those on each dynamic body.
func (s *State) CountWheels(i uint32) {
	tread := &s.Treads[i]
	if isOnDynamic(tread) {
		atomicAdd(&s.Burdens[layout.BurdenWords*tread.GroundBody+layout.BurdenCount], 1)
		atomicMin(&s.Burdens[layout.BurdenWords*tread.GroundBody+layout.BurdenFirst], i)
	}
}

// WakeUnderWheels flags a sleeper that a wheel has come upon, and a sleeping vehicle whose ground stirs.
func (s *State) WakeUnderWheels(i uint32) {
	tread := &s.Treads[i]
	if isOnDynamic(tread) {
		s.requestWake(tread.GroundBody)
	}
	if ground := s.groundOfWheel(i); tread.Moves == 0 && ground != layout.None && s.stirs(ground) {
		s.requestWake(s.Wheels[i].Body)
	}
}

// The impulse that a wheel gives its ground, and the angular one.
func burdenOf(tread *layout.Tread, tyre *layout.Tyre) (linear, angular f.Vec3) {
	rows := treadAxes(tread.Along, tread.Normal)
	linear = rows.ToWorld(tyre.Impulse).Scale(-tyre.Share).Snap()
	return linear, tread.GroundArm.Cross(linear).Within(layout.Huge).Snap()
}

func (s *State) noteBurden(tread *layout.Tread, tyre *layout.Tyre) {
	linear, angular := burdenOf(tread, tyre)
	at := layout.BurdenWords*tread.GroundBody + layout.BurdenGreatest
	atomicMin(&s.Burdens[at], ^math.Float32bits(f.Max(linear.Abs().Greatest(), layout.Tiny)))
	atomicMin(&s.Burdens[at+1], ^math.Float32bits(f.Max(angular.Abs().Greatest(), layout.Tiny)))
}

// What no sum of a body's impulses can pass; or with 1, of the angular ones.
func (s *State) burdenBound(body, angular uint32) float32 {
	at := layout.BurdenWords * body
	return f.Mul(f.FromBits(^atomicLoad(&s.Burdens[at+layout.BurdenGreatest+angular])), f.Whole(min(atomicLoad(&s.Burdens[at+layout.BurdenCount]), 1<<23-1)))
}

func (s *State) addBurden(body, angular uint32, impulse f.Vec3) {
	units := impulse.Scale(f.Inverse(s.burdenBound(body, angular))).Scale(layout.BurdenUnits).Snap()
	for k := range uint32(3) {
		atomicAdd(&s.Burdens[layout.BurdenWords*body+layout.BurdenSums+3*angular+k], uint32(f.Floor(units.At(int(k)))))
	}
}

// A word in two's complement. Its upper half is put into a float whose last bit is worth 2¹⁶.
func signedWhole(word uint32) float32 {
	return (f.FromBits(0x53000000|(word>>16^0x8000)) - (1<<39 + 1<<31)) + f.Whole(word&0xffff)
}

func (s *State) summedBurden(body, angular uint32) f.Vec3 {
	at := layout.BurdenWords*body + layout.BurdenSums + 3*angular
	units := f.Vec3{X: signedWhole(s.Burdens[at]), Y: signedWhole(s.Burdens[at+1]), Z: signedWhole(s.Burdens[at+2])}
	return units.Scale(f.Inverse(layout.BurdenUnits)).Scale(s.burdenBound(body, angular))
}

func (s *State) addToInput(body uint32, impulse, angularImpulse f.Vec3) {
	queued := s.Inputs[body]
	queued.Force = queued.Force.Add(impulse.Scale(s.Params.InverseTimestep)).Within(layout.Huge).Snap()
	queued.Torque = queued.Torque.Add(angularImpulse.Scale(s.Params.InverseTimestep)).Within(layout.Huge).Snap()
	s.Inputs[body] = queued
}

// PushVehicles adds the wheels' forces to their vehicle's input, once the step is sure to finish, and sums those on the ground.
func (s *State) PushVehicles(i uint32) {
	wheel, own := &s.Wheels[i], &s.Treads[i]
	if isOnDynamic(own) {
		linear, angular := burdenOf(own, &s.Tyres[i])
		s.addBurden(own.GroundBody, 0, linear)
		s.addBurden(own.GroundBody, 1, angular)
	}
	if wheel.Place != 0 || own.Moves == 0 {
		return
	}
	var linear, angular f.Vec3
	for k := uint32(0); k < wheel.Count; k++ {
		tread := &s.Treads[s.InCopy(k, i)]
		rows := treadAxes(tread.Along, tread.Normal)
		impulse := rows.ToWorld(s.Tyres[s.InCopy(k, i)].Impulse)
		linear, angular = linear.Add(impulse), angular.Add(tread.Arm.Cross(impulse))
	}
	s.addToInput(wheel.Body, linear, angular)
}

// PushGrounds has the first wheel on each dynamic body add that sum to its input.
func (s *State) PushGrounds(i uint32) {
	if tread := &s.Treads[i]; isOnDynamic(tread) && s.Burdens[layout.BurdenWords*tread.GroundBody+layout.BurdenFirst] == i {
		s.addToInput(tread.GroundBody, s.summedBurden(tread.GroundBody, 0), s.summedBurden(tread.GroundBody, 1))
	}
}
