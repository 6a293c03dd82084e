package scenefile

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

// shapeTypes is all that the scene file, its schema and the extras of a glTF file know of a shape
// that is a few sizes.
var shapeTypes = []shapeType{
	primitive("sphere", table[gpusim.Sphere]{
		needed("radius", number, func(s *gpusim.Sphere) *float32 { return &s.Radius }, `"minimum": 0.0005, "maximum": 50000`),
	}),
	primitive("box", table[gpusim.Box]{
		needed("size", vector, func(s *gpusim.Box) *mgl32.Vec3 { return &s.Size },
			`"items": {"minimum": 0.001, "maximum": 1e5}, "description": "The whole edge lengths."`),
	}),
	primitive("capsule", table[gpusim.Capsule]{
		needed("radius", number, func(s *gpusim.Capsule) *float32 { return &s.Radius }, `"minimum": 0, "maximum": 50000`),
		needed("height", number, func(s *gpusim.Capsule) *float32 { return &s.Height },
			`"minimum": 0, "maximum": 1e5, "description": "Between the two centres, along Y."`),
		key("radius_top", number, func(s *gpusim.Capsule) *float32 { return &s.RadiusTop },
			`"minimum": 0, "maximum": 50000, "description": "Tapers it."`).
			flaggedBy(func(s *gpusim.Capsule) *bool { return &s.Tapered }),
	}),
	primitive("cylinder", table[gpusim.Cylinder]{
		needed("radius", number, func(s *gpusim.Cylinder) *float32 { return &s.Radius }, `"minimum": 0, "maximum": 50000`),
		needed("height", number, func(s *gpusim.Cylinder) *float32 { return &s.Height }, `"minimum": 0.001, "maximum": 1e5`),
		key("radius_top", number, func(s *gpusim.Cylinder) *float32 { return &s.RadiusTop },
			`"minimum": 0, "maximum": 50000, "description": "Tapers it."`).
			flaggedBy(func(s *gpusim.Cylinder) *bool { return &s.Tapered }),
	}),
	constructed("hull", "points", "file"),
	constructed("mesh", "vertices", "triangles", "file", "materials", "triangle_materials", "concave"),
	constructed("heightfield", "heights", "cell"),
	primitive("plane", table[gpusim.Plane]{}),
	constructed("compound", "parts"),
}

type shapeType struct {
	name string
	keys []string

	// These are nil for a shape that comes from a constructor.
	sizes []field[any] // without their functions, for the schema
	read  func(object) (gpusim.Shape, error)
	write func([]byte, gpusim.Shape) (_ []byte, isOfType bool)
}

func constructed(name string, keys ...string) shapeType {
	return shapeType{name: name, keys: append([]string{"type"}, keys...)}
}

func primitive[S gpusim.Shape](name string, sizes table[S]) shapeType {
	t := constructed(name, sizes.keys()...)
	for _, f := range sizes {
		t.sizes = append(t.sizes, field[any]{key: f.key, schema: f.schema, required: f.required})
	}
	t.read = func(o object) (gpusim.Shape, error) {
		var shape S
		err := sizes.read(o, &shape)
		return shape, err
	}
	t.write = func(out []byte, shape gpusim.Shape) ([]byte, bool) {
		own, isOfType := shape.(S)
		if !isOfType {
			return out, false
		}
		out = appendText(append(out, `{"type": `...), name)
		return sizes.appendMembers(out, &own, sizes.changed(&own, new(S))), true
	}
	return t
}
