package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

// Built-in scenes must have the same bits on every machine. So their code wraps each product in
// fmath.Mul, which is never fused with a sum, and uses no function of math but the exact ones.

func newScene(capacity int) *Scene {
	return &Scene{Settings: gpusim.DefaultSettings(), Bodies: make([]gpusim.BodyDef, 0, capacity)}
}

// grounded starts a scene that will have so many more bodies, spread over so many metres, on a
// ground whose top is at y = 0.
func grounded(bodies int, spread float32) *Scene {
	s := newScene(1 + bodies)
	width := max(400, spread+100)
	s.addStatic(mgl32.Vec3{width, 2, width}, mgl32.Vec3{0, -1, 0}).Name = "ground"
	return s
}

// add returns the new body, to be adjusted before the next is added.
func (s *Scene) add(shape gpusim.Shape, position mgl32.Vec3) *gpusim.BodyDef {
	def := gpusim.DefaultBody(shape)
	def.Position = position
	s.Bodies = append(s.Bodies, def)
	return &s.Bodies[len(s.Bodies)-1]
}

func (s *Scene) addStatic(size, position mgl32.Vec3) *gpusim.BodyDef {
	def := s.add(gpusim.Box{Size: size}, position)
	def.Type = gpusim.Static
	return def
}

// gridSide is the side of the smallest square grid that holds count bodies in so many layers.
func gridSide(count, layers int) int {
	return int(math.Ceil(math.Sqrt(float64(count) / float64(layers))))
}
