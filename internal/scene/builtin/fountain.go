package builtin

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/scene/model"
)

const maxJets = 1000

// fountain throws up so many balls and as many cubes, six times a second, for ten minutes. A sensor just above the ground removes them.
func fountain(count int) *builder {
	reach := fmath.Mul(0.4, float32(gridSide(count, 1)))
	s := grounded(2, fmath.Mul(2, reach))
	s.add(gpusim.Cylinder{Radius: reach + 2, Height: 1, Tapered: true, RadiusTop: reach}, mgl32.Vec3{0, 1, 0}).Type = gpusim.Static
	width := fmath.Mul(4, reach) + 16
	drain := s.addStatic(mgl32.Vec3{width, 0.2, width}, mgl32.Vec3{0, 0.1, 0})
	drain.Name, drain.Sensor = "drain", true
	s.Inputs = append(s.Inputs, model.Input{Until: 40_000, Body: "drain", RemoveInside: true})
	for i, shape := range []gpusim.Shape{gpusim.Sphere{Radius: 0.12}, gpusim.Box{Size: mgl32.Vec3{0.2, 0.2, 0.2}}} {
		drop := gpusim.DefaultBody(shape)
		drop.Position, drop.Velocity, drop.Friction = mgl32.Vec3{0, 2.2, 0}, mgl32.Vec3{0, 7, 0}, 0.05
		s.Inputs = append(s.Inputs, model.Input{
			Step: 5 * i, Until: 36_000, Every: 10, Add: &drop, Count: count,
			Scatter: &model.Scatter{Seed: uint32(i), Position: mgl32.Vec3{reach, 0, reach}, Velocity: mgl32.Vec3{1.5, 1, 1.5}, Rotation: true},
		})
	}
	return s
}
