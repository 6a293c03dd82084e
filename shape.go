package gpusim

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/fmath"
	"github.com/gpusim/gpusim/internal/layout"
)

// Shape is the geometry of a body: a [Sphere] or a [Box], passed by value.
type Shape interface {
	geometry() geometry
}

// geometry is a shape as the kernels and the mass properties need it.
type geometry struct {
	kind     uint32
	half     fmath.Vec3
	volume   float32
	gyration fmath.Vec3 // the principal moments of inertia of one kilogram
}

// Sphere is a solid ball around the body's origin.
type Sphere struct {
	Radius float32
}

func (s Sphere) geometry() geometry {
	squared := s.Radius * s.Radius
	return geometry{
		kind:     layout.ShapeSphere,
		half:     fmath.Splat3(s.Radius),
		volume:   4 * math.Pi / 3 * squared * s.Radius,
		gyration: fmath.Splat3(0.4 * squared),
	}
}

// Box is a solid cuboid around the body's origin.
type Box struct {
	Size mgl32.Vec3 // the whole edge lengths
}

func (b Box) geometry() geometry {
	size := toVec(b.Size)
	s := size.Mul(size)
	return geometry{
		kind:     layout.ShapeBox,
		half:     size.Scale(0.5),
		volume:   size.X * size.Y * size.Z,
		gyration: fmath.Vec3{X: (s.Y + s.Z) / 12, Y: (s.X + s.Z) / 12, Z: (s.X + s.Y) / 12},
	}
}

func checkShape(shape Shape) error {
	switch s := shape.(type) {
	case Sphere:
		return checkRange("Shape.Radius", s.Radius, layout.MinSize/2, layout.MaxSize/2)
	case Box:
		return checkComponents("Shape.Size", s.Size, layout.MinSize, layout.MaxSize)
	}
	return fieldErrorf("Shape", "must be a Sphere or a Box value, not %T", shape)
}
