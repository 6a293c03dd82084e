package scene

import (
	"cmp"
	"slices"

	"github.com/gpusim/gpusim"
)

// shapeNames lists every type of the format. Those without a reader are refused as unsupported.
var shapeNames = []string{"sphere", "box", "capsule", "cylinder", "hull", "mesh", "heightfield", "plane", "compound"}

type shapeReader struct {
	keys []string
	read func(object) (gpusim.Shape, error)
}

var shapeReaders = map[string]shapeReader{
	"sphere": {[]string{"type", "radius"}, readSphere},
	"box":    {[]string{"type", "size"}, readBox},
}

func readShape(n *node) (gpusim.Shape, error) {
	typeNode := peek(n, "type")
	if typeNode == nil {
		return nil, missingShapeType(n)
	}
	kind, err := readWord(typeNode, "shape", shapeNames)
	if err != nil {
		return nil, err
	}
	reader, ok := shapeReaders[shapeNames[kind]]
	if !ok {
		return nil, faultf(typeNode, `%w; use "sphere" or "box"`, unsupported("the shape "+quote(shapeNames[kind])))
	}
	o, err := readObject(n, reader.keys)
	if err != nil {
		return nil, err
	}
	return reader.read(o)
}

// missingShapeType names a misspelt key if there is one, since it is most likely "type" itself.
func missingShapeType(n *node) error {
	var keys []string
	for _, reader := range shapeReaders {
		keys = append(keys, reader.keys...)
	}
	slices.Sort(keys)
	_, err := readObject(n, slices.Compact(keys))
	return cmp.Or(err, faultf(n, `missing key "type"`))
}

func readSphere(o object) (gpusim.Shape, error) {
	var sphere gpusim.Sphere
	err := required(o, "radius", &sphere.Radius, readFloat)
	return sphere, err
}

func readBox(o object) (gpusim.Shape, error) {
	var box gpusim.Box
	err := required(o, "size", &box.Size, readVector)
	return box, err
}

func appendShape(out []byte, shape gpusim.Shape) []byte {
	switch s := shape.(type) {
	case gpusim.Sphere:
		out = appendFloat(append(out, `{"type": "sphere", "radius": `...), s.Radius)
	case gpusim.Box:
		out = appendVector(append(out, `{"type": "box", "size": `...), s.Size)
	}
	return append(out, '}')
}
