package scenefile

import "github.com/gpusim/gpusim"

// AppendShape writes a shape that came from a file in full, so that the scene stands alone.
func AppendShape(out []byte, shape gpusim.Shape) []byte {
	for _, t := range shapeTypes {
		if t.write == nil {
			continue
		}
		if written, isOfType := t.write(out, shape); isOfType {
			return append(written, '}')
		}
	}
	switch s := shape.(type) {
	case *gpusim.Hull:
		out = appendList(append(out, `{"type": "hull", "points": `...), s.Points(), appendVector)
	case *gpusim.Mesh:
		out = appendList(append(out, `{"type": "mesh", "vertices": `...), s.Vertices(), appendVector)
		out = appendList(appendKey(out, "triangles"), s.Triangles(), func(out []byte, t [3]uint32) []byte { return appendList(out, t[:], appendBits) })
		if out = appendMaterials(out, s); s.IsConcave() {
			out = append(appendKey(out, "concave"), "true"...)
		}
	case *gpusim.Heightfield:
		out = appendFloat(append(out, `{"type": "heightfield", "cell": `...), s.Cell())
		out = appendHeights(out, s.Heights())
	case *gpusim.Compound:
		out = appendList(append(out, `{"type": "compound", "parts": `...), s.Parts(), appendWholePart)
	}
	return append(out, '}')
}
