package scene

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tailscale/hujson"

	"github.com/gpusim/gpusim"
)

var shapeNames = []string{"sphere", "box", "capsule", "cylinder", "hull", "mesh", "heightfield", "plane", "compound"}

var shapeKeys = map[string][]string{
	"sphere":      {"type", "radius"},
	"box":         {"type", "size"},
	"capsule":     {"type", "radius", "height", "radius_top"},
	"cylinder":    {"type", "radius", "height", "radius_top"},
	"hull":        {"type", "points", "file"},
	"mesh":        {"type", "vertices", "triangles", "file"},
	"heightfield": {"type", "heights", "cell"},
	"plane":       {"type"},
	"compound":    {"type", "parts"},
}

// reader reads the parts of a scene file that may hold a shape.
type reader struct {
	folder folder
	text   []byte
	built  map[string]gpusim.Shape // by their text, so that bodies share them
}

func (r *reader) readShape(n *node) (gpusim.Shape, error) {
	typeNode := peek(n, "type")
	if typeNode == nil {
		return nil, missingShapeType(n)
	}
	kind, err := readWord(typeNode, "shape", shapeNames)
	if err != nil {
		return nil, err
	}
	o, err := readObject(n, shapeKeys[shapeNames[kind]])
	if err != nil {
		return nil, err
	}
	switch shapeNames[kind] {
	case "sphere":
		var sphere gpusim.Sphere
		err := required(o, "radius", &sphere.Radius, readFloat)
		return sphere, err
	case "box":
		var box gpusim.Box
		err := required(o, "size", &box.Size, readVector)
		return box, err
	case "capsule":
		cylinder, err := readCylinder(o)
		return gpusim.Capsule(cylinder), err
	case "cylinder":
		return readCylinder(o)
	case "plane":
		return gpusim.Plane{}, nil
	}
	text := r.text[n.StartOffset:n.EndOffset]
	if r.built[string(text)] == nil {
		shape, err := r.build(shapeNames[kind], o)
		if err != nil {
			return nil, locateField(n, err)
		}
		r.built[string(text)] = shape
	}
	return r.built[string(text)], nil
}

// missingShapeType names a misspelt key if there is one, since it is most likely "type" itself.
func missingShapeType(n *node) error {
	var keys []string
	for _, own := range shapeKeys {
		keys = append(keys, own...)
	}
	slices.Sort(keys)
	_, err := readObject(n, slices.Compact(keys))
	return cmp.Or(err, faultf(n, `missing key "type"`))
}

func readCylinder(o object) (c gpusim.Cylinder, err error) {
	c.Tapered = o.get("radius_top") != nil
	err = cmp.Or(required(o, "radius", &c.Radius, readFloat), required(o, "height", &c.Height, readFloat), optional(o, "radius_top", &c.RadiusTop, readFloat))
	return c, err
}

func (r *reader) build(kind string, o object) (gpusim.Shape, error) {
	switch kind {
	case "hull":
		m, err := r.readModel(o, "points")
		if err != nil {
			return nil, err
		}
		return gpusim.NewHull(m.vertices)
	case "mesh":
		m, err := r.readModel(o, "vertices")
		if err != nil {
			return nil, err
		}
		return gpusim.NewMesh(m.vertices, m.triangles)
	case "heightfield":
		var heights [][]float32
		var cell float32
		if err := cmp.Or(required(o, "heights", &heights, listOf(listOf(readFloat))), required(o, "cell", &cell, readFloat)); err != nil {
			return nil, err
		}
		return gpusim.NewHeightfield(heights, cell)
	}
	var parts []gpusim.Part
	if err := required(o, "parts", &parts, listOf(r.readPart)); err != nil {
		return nil, err
	}
	return gpusim.NewCompound(parts)
}

// readModel takes the points from the given key, or everything from a file.
func (r *reader) readModel(o object, pointsKey string) (*model, error) {
	file := o.get("file")
	switch {
	case file == nil && o.get(pointsKey) == nil:
		return nil, faultf(o.node, `missing key %q or "file"`, pointsKey)
	case file == nil:
		m := new(model)
		err := required(o, pointsKey, &m.vertices, listOf[mgl32.Vec3](readVector))
		if err == nil && slices.Contains(o.keys, "triangles") {
			err = required(o, "triangles", &m.triangles, listOf(readTriangle))
		}
		return m, err
	case o.get(pointsKey) != nil || o.get("triangles") != nil:
		return nil, faultf(file, `give %q or "file", not both`, pointsKey)
	}
	name, err := readText(file)
	if err != nil || name == "" {
		return nil, expected(file, "the name of an OBJ file")
	}
	var m *model
	data, err := r.folder.read(name)
	if err == nil {
		m, err = parseOBJ(name, data)
	}
	if err != nil {
		return nil, faultAt(file, err)
	}
	return m, nil
}

func readTriangle(n *node) (t [3]uint32, err error) {
	indices, err := listOf(readBits)(n)
	if err == nil && len(indices) != 3 {
		err = expected(n, "3 indices of vertices")
	}
	copy(t[:], indices)
	return t, err
}

// locateField puts a constructor's refusal of a field such as "Parts[2].Position" at that value,
// or at as much of its path as the file has.
func locateField(n *node, err error) error {
	refused, ok := errors.AsType[*gpusim.FieldError](err)
	if !ok {
		return err
	}
	for _, step := range strings.FieldsFunc(snakeCase(refused.Field), func(r rune) bool { return strings.ContainsRune(".[]", r) }) {
		child := cmp.Or(peek(n, step), peek(n, "file"))
		if list, isList := n.Value.(*hujson.Array); isList {
			if i, err := strconv.Atoi(step); err == nil && i < len(list.Elements) {
				child = &list.Elements[i]
			}
		}
		n = cmp.Or(child, n)
	}
	return faultAt(n, errors.New(refused.Reason))
}
