package builtin

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/scene/model"
)

const (
	maxTraffic = 100_000

	firstLane, laneWidth = 9, 4.5 // m
	trafficWheelbase     = 2.6
	trafficSteer         = math.Pi / 4 // whose tangent is 1
)

func trafficCar() gpusim.Shape {
	parts := []gpusim.Part{
		{Shape: gpusim.Box{Size: mgl32.Vec3{4, 0.55, 1.5}}},
		{Shape: gpusim.Box{Size: mgl32.Vec3{2, 0.5, 1.3}}, Position: mgl32.Vec3{-0.3, 0.525, 0}},
	}
	for _, x := range []float32{trafficWheelbase / 2, -trafficWheelbase / 2} {
		for _, z := range []float32{-0.85, 0.85} {
			wheel := gpusim.DefaultWheel(mgl32.Vec3{x, -0.15, z}, 0.36, 0.26)
			wheel.Wheel.Torque, wheel.Wheel.TopSpeed, wheel.Wheel.BrakeTorque = 800, 20, 600
			if x > 0 {
				wheel.Wheel.MaxSteer = trafficSteer
			}
			parts = append(parts, wheel)
		}
	}
	return made(gpusim.NewCompound(parts))
}

// carsInLane leaves each 9 m.
func carsInLane(lane int) int { return 6 + 3*lane }

func laneRadius(lane int) float32 { return firstLane + fmath.Mul(laneWidth, float32(lane)) }

// trafficSide is the number of heights along the ground, whose cells are 2 m wide.
func trafficSide(count int) int {
	lane := 0
	for ; count > carsInLane(lane); lane++ {
		count -= carsInLane(lane)
	}
	return int(laneRadius(lane)) + 12
}

// traffic sends cars round the lanes of a roundabout on uneven ground, and over a loose board in each. They stop once, and go on.
func traffic(count int) *builder {
	side, shape := trafficSide(count), trafficCar()
	s, heights := grounded(count+1, float32(2*side)), landscape(side, 1, 0)
	for _, row := range heights {
		for x := range row {
			row[x] /= 8
		}
	}
	s.add(made(gpusim.NewHeightfield(heights, 2)), mgl32.Vec3{}).Type = gpusim.Static
	for lane, i := 0, 0; i < count; lane++ {
		radius, cars := laneRadius(lane), carsInLane(lane)
		s.add(gpusim.Box{Size: mgl32.Vec3{2, 0.08, 3}}, mgl32.Vec3{-3, 0.25, radius - 4.5/radius}).Mass = 200
		for k := 0; k < cars && i < count; k, i = k+1, i+1 {
			sin, cos := sinCos(float64(k) / float64(cars))
			halfSin, halfCos := sinCos(float64(k) / float64(2*cars))
			turn := fmath.Vec4{Y: halfSin, W: halfCos}
			centre := fmath.Vec3{X: fmath.Mul(radius, sin), Y: 0.8, Z: fmath.Mul(radius, cos)}.Add(turn.Rotate(fmath.Vec3{X: trafficWheelbase / 2}))
			car := s.add(shape, mgl32.Vec3{centre.X, centre.Y, centre.Z})
			car.Name, car.Mass, car.Rotation = fmt.Sprint("car", i), 1200, mgl32.Quat{W: halfCos, V: mgl32.Vec3{0, halfSin, 0}}
			steering := trafficWheelbase / radius
			for _, turn := range []struct {
				step            int
				throttle, brake float32
			}{{0, 0.25, 0}, {600, 0, 1}, {720, 0.25, 0}} {
				driving := gpusim.Driving{Throttle: turn.throttle, Steering: steering, Brake: turn.brake}
				s.Inputs = append(s.Inputs, model.Input{Step: turn.step, Until: turn.step + 1, Body: car.Name, Drive: &driving})
			}
		}
	}
	return s
}
