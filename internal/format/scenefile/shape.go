package scenefile

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tailscale/hujson"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/infile"
	"github.com/gpusim/gpusim/internal/format/obj"
	"github.com/gpusim/gpusim/internal/scene/model"
)

var shapeNames = func() (names []string) {
	for _, t := range shapeTypes {
		names = append(names, t.name)
	}
	return names
}()

// reader reads the parts of a scene file that may hold a shape.
type reader struct {
	folder infile.Folder
	text   []byte
	built  map[string]gpusim.Shape // by their text, so that bodies share them
}

func (r *reader) readShape(n *node) (gpusim.Shape, error) {
	typeNode := peek(n, "type")
	if typeNode == nil {
		var keys []string
		for _, t := range shapeTypes {
			keys = append(keys, t.keys...)
		}
		return nil, missingType(n, keys)
	}
	kind, err := readWord(typeNode, "shape", shapeNames)
	if err != nil {
		return nil, err
	}
	o, err := readObject(n, shapeTypes[kind].keys)
	if err != nil {
		return nil, err
	}
	if read := shapeTypes[kind].read; read != nil {
		return read(o)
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

func (r *reader) build(kind string, o object) (gpusim.Shape, error) {
	switch kind {
	case "hull":
		m, err := r.readMesh(o, "points")
		if err != nil {
			return nil, err
		}
		return gpusim.NewHull(m.Vertices)
	case "mesh":
		m, err := r.readMesh(o, "vertices")
		if err != nil {
			return nil, err
		}
		mesh, err := gpusim.NewMesh(m.Vertices, m.Triangles)
		concave := false
		if err = cmp.Or(err, optional(o, "concave", &concave, readBool)); err == nil && concave {
			mesh, err = mesh.AsConcave()
		}
		if err != nil {
			return nil, err
		}
		return withMaterials(o, mesh)
	case "heightfield":
		var heights [][]float32
		var cell float32
		if err := cmp.Or(required(o, "heights", &heights, readHeights), required(o, "cell", &cell, readFloat)); err != nil {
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

// readMesh takes the points from the given key, or everything from a file.
func (r *reader) readMesh(o object, pointsKey string) (*model.Mesh, error) {
	file := o.get("file")
	switch {
	case file == nil && o.get(pointsKey) == nil:
		return nil, faultf(o.node, `missing key %q or "file"`, pointsKey)
	case file == nil:
		m := new(model.Mesh)
		err := required(o, pointsKey, &m.Vertices, listOf[mgl32.Vec3](readVector))
		if err == nil && slices.Contains(o.keys, "triangles") {
			err = required(o, "triangles", &m.Triangles, listOf(readTriangle))
		}
		return m, err
	case o.get(pointsKey) != nil || o.get("triangles") != nil:
		return nil, faultf(file, `give %q or "file", not both`, pointsKey)
	}
	name, err := readText(file)
	if err != nil || name == "" {
		return nil, expected(file, "the name of an OBJ file")
	}
	var m *model.Mesh
	data, err := r.folder.Read(name)
	if err == nil {
		m, err = obj.Parse(name, data)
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
	for _, step := range strings.FieldsFunc(model.SnakeCase(refused.Field), func(r rune) bool { return strings.ContainsRune(".[]", r) }) {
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
