package scene

import (
	"github.com/gpusim/gpusim"
)

// appendShape writes a shape that came from a file in full, so that the scene stands alone.
func appendShape(out []byte, shape gpusim.Shape) []byte {
	switch s := shape.(type) {
	case gpusim.Sphere:
		out = appendFloat(append(out, `{"type": "sphere", "radius": `...), s.Radius)
	case gpusim.Box:
		out = appendVector(append(out, `{"type": "box", "size": `...), s.Size)
	case gpusim.Capsule:
		out = appendCylinder(append(out, `{"type": "capsule"`...), gpusim.Cylinder(s))
	case gpusim.Cylinder:
		out = appendCylinder(append(out, `{"type": "cylinder"`...), s)
	case gpusim.Plane:
		out = append(out, `{"type": "plane"`...)
	case *gpusim.Hull:
		out = appendList(append(out, `{"type": "hull", "points": `...), s.Points(), appendVector)
	case *gpusim.Mesh:
		out = appendList(append(out, `{"type": "mesh", "vertices": `...), s.Vertices(), appendVector)
		out = appendList(appendKey(out, "triangles"), s.Triangles(), func(out []byte, t [3]uint32) []byte { return appendList(out, t[:], appendBits) })
	case *gpusim.Heightfield:
		out = appendFloat(append(out, `{"type": "heightfield", "cell": `...), s.Cell())
		out = appendList(appendKey(out, "heights"), s.Heights(), func(out []byte, row []float32) []byte { return appendFloats(out, row...) })
	case *gpusim.Compound:
		out = appendList(append(out, `{"type": "compound", "parts": `...), s.Parts(), appendPart)
	}
	return append(out, '}')
}

func appendCylinder(out []byte, c gpusim.Cylinder) []byte {
	out = appendFloat(appendKey(appendFloat(appendKey(out, "radius"), c.Radius), "height"), c.Height)
	if c.Tapered {
		out = appendFloat(appendKey(out, "radius_top"), c.RadiusTop)
	}
	return out
}

// appendList gives up once out is beyond the limit of a file.
func appendList[T any](out []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	out = append(out, '[')
	for i := 0; i < len(items) && len(out) <= maxFileBytes; i++ {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = appendItem(out, items[i])
	}
	return append(out, ']')
}
