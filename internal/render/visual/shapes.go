//exact:exempt a model is only drawn

package visual

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/geom"
)

// Part is a model as one body shows it.
type Part struct {
	Model  Model
	Scale  mgl32.Vec3
	Offset gpusim.Pose // from the body's origin
	Sensor bool
}

// NoOffset is that of a shape that is no compound.
var NoOffset = gpusim.Pose{Rotation: mgl32.QuatIdent()}

// AppendParts is the one place that knows how each of the engine's shapes is drawn. A convex shape that
// it does not know is drawn from its support function.
func AppendParts(parts []Part, shape gpusim.Shape) (_ []Part, err error) {
	p := Part{Scale: mgl32.Vec3{1, 1, 1}, Offset: NoOffset}
	switch s := shape.(type) {
	case gpusim.Box:
		p.Model, p.Scale = cubeModel{}, s.Size
	case gpusim.Sphere:
		p.Model, p.Scale = sphereModel{}, p.Scale.Mul(s.Radius)
	case gpusim.Cylinder:
		t, radius := taperOf(s.Radius, s.RadiusTop, s.Tapered)
		p.Model, p.Scale = cylinderModel{t}, mgl32.Vec3{radius, s.Height, radius}
	case gpusim.Capsule:
		// Lengths are rounded to steps of 4%, and a slight stretch makes up the difference.
		t, radius := taperOf(s.Radius, s.RadiusTop, s.Tapered)
		length := float64(s.Height / radius)
		m := capsuleModel{t, math.Exp2(math.Round(16*math.Log2(length)) / 16)}
		stretch := (length + t.bottom + t.top) / (m.length + t.bottom + t.top)
		p.Model, p.Scale = m, mgl32.Vec3{radius, radius * float32(stretch), radius}
	case gpusim.Plane:
		p.Model = planeModel{}
	case *gpusim.Hull:
		p.Model = hullModel{s}
	case *gpusim.Mesh:
		p.Model = meshModel{s}
	case *gpusim.Heightfield:
		p.Model = heightfieldModel{s}
	case *gpusim.Compound:
		for _, piece := range s.Parts() {
			if parts, err = AppendParts(parts, piece.Shape); err != nil {
				return nil, err
			}
			// Normalize turns the zero value, which means no rotation, into the identity.
			parts[len(parts)-1].Offset = gpusim.Pose{Position: piece.Position, Rotation: piece.Rotation.Normalize()}
			parts[len(parts)-1].Sensor = piece.Sensor
			if offset := &parts[len(parts)-1].Offset; piece.Wheel != nil { // where it is at rest, with the usual stiffness
				offset.Position = offset.Position.Sub(offset.Rotation.Rotate(mgl32.Vec3{0, 0, piece.Wheel.Travel / 2}))
			}
		}
		return parts, nil
	case geom.Convex:
		p.Model = convexModel{s}
	default:
		return nil, fmt.Errorf("a %T cannot be drawn", shape)
	}
	return append(parts, p), nil
}

// taper holds two radii as fractions of the larger, rounded so that similar shapes share a model.
type taper struct{ bottom, top float64 }

func taperOf(bottom, top float32, tapered bool) (t taper, larger float32) {
	if !tapered {
		top = bottom
	}
	larger = max(bottom, top)
	fraction := func(radius float32) float64 { return math.Round(64*float64(radius/larger)) / 64 }
	return taper{fraction(bottom), fraction(top)}, larger
}
