package shapetest

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/gpusim/gpusim"
)

var onItsSide = mgl64.QuatRotate(math.Pi/2, vec{1, 0, 0})

// flatSupports have their top at y = 0.
func flatSupports() map[string]body {
	down := vec{0, -0.5, 0}
	return map[string]body{
		"plane":       static(gpusim.Plane{}),
		"box":         static(cuboid(400, 1, 400)).at(down),
		"hull":        static(prism(24, 30, 1)).at(down),
		"cylinder":    static(gpusim.Cylinder{Radius: 30, Height: 1}).at(down),
		"mesh":        static(boxMesh(60, 1, 60)).at(down),
		"heightfield": static(flatField(121, 0.4)),
		"compound": static(sure(gpusim.NewCompound([]gpusim.Part{
			{Shape: cuboid(30, 1, 60), Position: mgl32.Vec3{-15, -0.5, 0}}, {Shape: sure(gpusim.NewHull(corners(30, 1, 60))), Position: mgl32.Vec3{15, -0.5, 0}},
		}))),
	}
}

func TestEveryShapeRestsOnEveryFlatSupport(t *testing.T) {
	cone := gpusim.Cylinder{Radius: 0.3, Height: 1, Tapered: true}
	tetrahedron := sure(gpusim.NewHull([]mgl32.Vec3{{0.5, 0, 0}, {-0.3, 0, 0.4}, {-0.3, 0, -0.4}, {0, 0.6, 0}}))
	sitters := map[string]body{
		"sphere":                dynamic(gpusim.Sphere{Radius: 0.3}),
		"box":                   dynamic(cuboid(1, 0.6, 0.8)),
		"lying capsule":         dynamic(gpusim.Capsule{Radius: 0.2, Height: 1}).turned(onItsSide),
		"lying tapered capsule": dynamic(gpusim.Capsule{Radius: 0.3, Height: 1, Tapered: true, RadiusTop: 0.2}).turned(onItsSide),
		"standing cylinder":     dynamic(gpusim.Cylinder{Radius: 0.3, Height: 1}),
		"lying cylinder":        dynamic(gpusim.Cylinder{Radius: 0.3, Height: 1}).turned(onItsSide),
		"standing cone":         dynamic(cone),
		"lying cone":            dynamic(cone).turned(mgl64.QuatRotate(math.Pi/2+math.Atan(0.3), vec{1, 0, 0})),
		"tetrahedron":           dynamic(tetrahedron),
		"prism":                 dynamic(prism(20, 0.4, 0.6)),
		"dynamic mesh":          dynamic(boxMesh(1, 0.5, 1)),
		"table":                 dynamic(table()),
	}
	for supportName, support := range flatSupports() {
		for name, sitter := range sitters {
			t.Run(name+" on "+supportName, func(t *testing.T) {
				t.Parallel()
				height := 0.01
				if name != "table" {
					height += solidOf(sitter).reach(up.Mul(-1))
				}
				w := worldOn(t, cpu(), support)
				id := w.add(sitter.at(vec{0.07, height, 0.03}))
				w.Run(2 * second)
				start, fastest := w.state(id), 0.0
				w.Run(3*second, func() {
					s := w.state(id)
					fastest = max(fastest, float64(s.Velocity.Len()), 0.3*float64(s.AngularVelocity.Len()))
				})
				below(t, "the fastest movement, in m/s,", fastest, 1e-3)
				below(t, "the drift", float64(w.state(id).Position.Sub(start.Position).Len()), 2e-3)
				if name != "table" {
					sitter.BodyState = start
					near(t, "the lowest point", -solidOf(sitter).reach(up.Mul(-1)), 0, 1e-3)
				}
			})
		}
	}
}

func TestStacksOfRoundAndManySidedShapesStand(t *testing.T) {
	for name, shape := range map[string]gpusim.Shape{"cylinders": gpusim.Cylinder{Radius: 0.5, Height: 0.6}, "prisms": prism(7, 0.5, 0.6)} {
		t.Run(name, func(t *testing.T) {
			w := worldOn(t, cpu(), static(gpusim.Plane{}))
			var top gpusim.BodyID
			for i := range 8 {
				top = w.add(dynamic(shape).at(vec{0.01 * float64(i%3-1), 0.3 + 0.6*float64(i), 0}).turned(mgl64.QuatRotate(float64(i), up)))
			}
			w.Run(10 * second)
			below(t, "the top's displacement", widen(w.state(top).Position).Sub(vec{0, 4.5, 0}).Len(), 0.02)
			below(t, "its speed", float64(w.state(top).Velocity.Len()), 1e-3)
		})
	}
}

// A body that rolls without slipping gains speed at g·sin θ/(1 + I/mr²).
func TestRoundShapesRollAtTheirClosedFormRate(t *testing.T) {
	const radius, height, slope = 0.3, 1.0, 15 * math.Pi / 180
	tube, ball := math.Pi*radius*radius*height, 4*math.Pi/3*radius*radius*radius
	for name, roller := range map[string]struct {
		shape   gpusim.Shape
		inertia float64
	}{
		"sphere":   {gpusim.Sphere{Radius: radius}, 0.4},
		"cylinder": {gpusim.Cylinder{Radius: radius, Height: height}, 0.5},
		"capsule":  {gpusim.Capsule{Radius: radius, Height: height}, (0.5*tube + 0.4*ball) / (tube + ball)},
	} {
		for supportName, support := range flatSupports() {
			t.Run(name+" on "+supportName, func(t *testing.T) {
				t.Parallel()
				tilt := mgl64.QuatRotate(-slope, vec{0, 0, 1})
				w := worldOn(t, cpu(), support.turned(tilt).at(tilt.Rotate(widen(support.Position))))
				id := w.add(dynamic(roller.shape).turned(onItsSide).at(tilt.Rotate(vec{-2, radius, 0.1})))
				w.Run(3 * second)
				velocity, want := tilt.Conjugate().Rotate(widen(w.state(id).Velocity)), 3*gravity*math.Sin(slope)/(1+roller.inertia)
				near(t, "the speed", velocity[0], want, 0.01*want)
				near(t, "the speed across the slope", velocity[2], 0, 0.02*want)
			})
		}
	}
}
