package gltf

import (
	"encoding/json"
	"io"
	"slices"
	"strconv"

	"github.com/gpusim/gpusim/internal/engine/geom"
)

// MaxBytes bounds a file that is written. Many readers count bytes in an int32.
const MaxBytes = 1<<31 - 1<<20

// What a buffer view is bound as.
const (
	vertexTarget = 34962
	indexTarget  = 34963
)

type object = map[string]any

// Writer builds a .glb file.
type Writer struct {
	root   object
	lists  map[string][]any // the items are this package's types, or objects of the file that it copies
	stored chunk
	roots  []int
	scene  object
}

// NewWriter starts a file with an empty scene.
func NewWriter() *Writer {
	w := &Writer{root: object{"asset": object{"version": "2.0", "generator": ownGenerator}, "scene": 0}, lists: map[string][]any{}, scene: object{}}
	w.add("scenes", w.scene)
	return w
}

func (w *Writer) add(key string, item any) int {
	w.lists[key] = append(w.lists[key], item)
	return len(w.lists[key]) - 1
}

// AddNode returns the node's index. The node may be changed until the file is written.
func (w *Writer) AddNode(n *Node) int { return w.add("nodes", n) }

// AddRoot puts a node into the scene.
func (w *Writer) AddRoot(node int) { w.roots = append(w.roots, node) }

// AddMesh returns the mesh's index.
func (w *Writer) AddMesh(m Mesh) int { return w.add("meshes", m) }

// AddMaterial returns the material's index.
func (w *Writer) AddMaterial(m Material) int { return w.add("materials", m) }

// SetExtra sets one key of the scene's extras. It replaces extras that are not an object.
func (w *Writer) SetExtra(key string, value json.RawMessage) { child(w.scene, "extras")[key] = value }

// child finds a member that is an object, or makes it one.
func child(parent object, key string) object {
	if _, ok := parent[key].(object); !ok {
		parent[key] = object{}
	}
	return parent[key].(object)
}

// SetPhysics declares the extensions, with what the nodes share.
func (w *Writer) SetPhysics(shared Physics, shapes []Shape) {
	if len(shared.Materials)+len(shared.Filters)+len(shared.Joints) > 0 {
		child(w.root, "extensions")[RigidBodies] = shared
	}
	w.use(RigidBodies)
	if len(shapes) > 0 {
		child(w.root, "extensions")[ImplicitShapes] = object{"shapes": shapes}
		w.use(ImplicitShapes)
	}
}

func (w *Writer) use(extension string) {
	if !slices.Contains(w.lists["extensionsUsed"], any(extension)) {
		w.add("extensionsUsed", extension)
	}
}

func (w *Writer) addView(data []byte, target int) *int {
	return new(w.add("bufferViews", &BufferView{ByteOffset: w.stored.store(data), ByteLength: len(data), Target: target}))
}

// AddPrimitive stores triangles. Without normals a viewer shades them flat.
func (w *Writer) AddPrimitive(positions, normals [][3]float32, triangles [][3]uint32) Primitive {
	p := Primitive{Attributes: map[string]int{"POSITION": w.addVectors(positions)}}
	if normals != nil {
		p.Attributes["NORMAL"] = w.addVectors(normals)
	}
	var data []byte
	for _, t := range triangles {
		data = order.AppendUint32(order.AppendUint32(order.AppendUint32(data, t[0]), t[1]), t[2])
	}
	p.Indices = new(w.add("accessors", Accessor{BufferView: w.addView(data, indexTarget), ComponentType: typeUint32, Count: 3 * len(triangles), Type: "SCALAR"}))
	return p
}

func (w *Writer) addVectors(vectors [][3]float32) int {
	var data []byte
	low, high := vectors[0], vectors[0]
	for _, v := range vectors {
		data = appendFloats(data, v[:]...)
		for i, c := range v {
			low[i], high[i] = min(low[i], c), max(high[i], c)
		}
	}
	return w.add("accessors", Accessor{
		BufferView: w.addView(data, vertexTarget), ComponentType: typeFloat32, Count: len(vectors), Type: "VEC3",
		Min: []float64{float64(low[0]), float64(low[1]), float64(low[2])}, Max: []float64{float64(high[0]), float64(high[1]), float64(high[2])},
	})
}

// Place gives a node a transform in single precision, without its shear, and leaves out the defaults.
func (n *Node) Place(t Transform) {
	unless := func(usual []float64, values ...float64) []float64 {
		values = Short(values...)
		if slices.Equal(values, usual) {
			return nil
		}
		return values
	}
	q, scale := nearUnit(t.Rotation), t.Stretch.Diagonal()
	n.Matrix = nil
	n.Translation = unless([]float64{0, 0, 0}, t.Position.X, t.Position.Y, t.Position.Z)
	n.Rotation = unless([]float64{0, 0, 0, 1}, clampUnit(q.V.X), clampUnit(q.V.Y), clampUnit(q.V.Z), clampUnit(q.W))
	n.Scale = unless([]float64{1, 1, 1}, scale.X, scale.Y, scale.Z)
}

// clampUnit keeps rounding from taking a component of a rotation out of the range that the format allows.
func clampUnit(c float64) float64 { return max(-1, min(c, 1)) }

// Short rounds to single precision, in such a way that JSON has the fewest digits.
func Short(values ...float64) []float64 {
	short := make([]float64, len(values))
	for i, value := range values {
		short[i], _ = strconv.ParseFloat(strconv.FormatFloat(float64(float32(value)), 'g', -1, 32), 64) // it has just been formatted
	}
	return short
}

// Rigid is a transform without a stretch.
func Rigid(position geom.Vec, rotation geom.Quat) Transform {
	return Transform{position, nearUnit(rotation), Identity.Stretch}
}

// Write writes nothing if the file would have more than limit bytes.
func (w *Writer) Write(out io.Writer, limit int64) error {
	delete(w.scene, "nodes")
	if len(w.roots) > 0 {
		w.scene["nodes"] = w.roots
	}
	if w.stored.length > 0 {
		w.lists["buffers"] = []any{Buffer{ByteLength: int(w.stored.length)}}
	}
	for key, items := range w.lists {
		w.root[key] = items
		if len(items) == 0 { // the format allows no empty list
			delete(w.root, key)
		}
	}
	text, err := json.Marshal(w.root)
	if err != nil {
		return err
	}
	return pack(out, text, &w.stored, limit)
}
