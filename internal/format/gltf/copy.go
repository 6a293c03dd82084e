package gltf

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
)

// NewCopy starts a file as a copy of f, with all that this package does not read, and with its
// buffers and images inside it. Nodes that were appended to f are copied too.
func NewCopy(f *File) (*Writer, error) {
	w := &Writer{lists: map[string][]any{}, roots: slices.Clone(f.Roots)}
	decoder := json.NewDecoder(bytes.NewReader(f.text))
	decoder.UseNumber()
	if err := decoder.Decode(&w.root); err != nil {
		return nil, err
	}
	for key, value := range w.root {
		if items, isList := value.([]any); isList {
			w.lists[key] = items
		}
	}
	// Go's decoder takes a key in any letter case, and null for an object. What is edited here must be exact.
	for key, count := range map[string]int{"nodes": len(f.Nodes) - f.appended, "scenes": len(f.Scenes), "bufferViews": len(f.BufferViews), "images": len(f.Images)} {
		if len(w.lists[key]) != count || slices.ContainsFunc(w.lists[key], func(item any) bool { _, ok := item.(object); return !ok }) {
			return nil, fmt.Errorf("%s must be a list of objects, under exactly that name", key)
		}
	}
	for _, n := range f.Nodes[len(f.Nodes)-f.appended:] {
		w.AddNode(&n)
	}
	if len(f.Scenes) == 0 {
		w.add("scenes", object{})
	}
	w.root["scene"], w.scene = f.ShownScene(), w.lists["scenes"][f.ShownScene()].(object)
	child(w.root, "asset")["generator"] = "gpusim, from another file"
	if f.ByGpusim() {
		child(w.root, "asset")["generator"] = ownGenerator
	} else if f.byGodot() { // which says how its joints are to be read
		child(w.root, "asset")["generator"] = "gpusim, from a file of Godot"
	}
	w.takeBuffers(f)
	if err := w.takeImages(f); err != nil {
		return nil, err
	}
	if w.stored.length > MaxBytes {
		return nil, tooLarge(MaxBytes)
	}
	return w, nil
}

func (w *Writer) takeBuffers(f *File) {
	var starts []int
	for _, data := range f.buffers {
		starts = append(starts, w.stored.store(data))
	}
	w.lists["buffers"] = nil
	for i, v := range f.BufferViews {
		view := w.lists["bufferViews"][i].(object)
		view["buffer"], view["byteOffset"] = 0, starts[v.Buffer]+v.ByteOffset
		delete(view, "extensions") // a compressed twin of the data, which would name a buffer that is gone
	}
}

func (w *Writer) takeImages(f *File) error {
	for i := range f.Images {
		if f.Images[i].BufferView != nil {
			continue
		}
		data, err := f.Image(i)
		if err != nil {
			return err
		}
		image := w.lists["images"][i].(object)
		delete(image, "uri")
		image["bufferView"], image["mimeType"] = w.addView(data, 0), mediaType(data)
	}
	return nil
}

func mediaType(data []byte) string {
	switch {
	case bytes.HasPrefix(data, []byte("\xabKTX 20")):
		return "image/ktx2"
	case len(data) > 12 && string(data[4:12]) == "ftypavif":
		return "image/avif"
	case len(data) > 12 && string(data[8:12]) == "WEBP":
		return "image/webp"
	case bytes.HasPrefix(data, []byte("\xff\xd8")):
		return "image/jpeg"
	}
	return "image/png"
}

// editNode changes a node of either kind.
func (w *Writer) editNode(i int, own func(*Node), copied func(object)) {
	switch n := w.lists["nodes"][i].(type) {
	case *Node:
		own(n)
	case object:
		copied(n)
	}
}

// Place replaces a node's transform.
func (w *Writer) Place(node int, t Transform) {
	w.editNode(node, func(n *Node) { n.Place(t) }, func(n object) {
		var placed Node
		placed.Place(t)
		for key, values := range map[string][]float64{"matrix": nil, "translation": placed.Translation, "rotation": placed.Rotation, "scale": placed.Scale} {
			n[key] = values
			if values == nil {
				delete(n, key)
			}
		}
	})
}

// SetChildren replaces a node's children.
func (w *Writer) SetChildren(node int, children []int) {
	w.editNode(node, func(n *Node) { n.Children = children }, func(n object) {
		n["children"] = children
		if len(children) == 0 {
			delete(n, "children")
		}
	})
}

// SetNodePhysics replaces a node's part in the simulation.
func (w *Writer) SetNodePhysics(node int, p NodePhysics) {
	w.editNode(node, func(n *Node) { *n.Physics() = p }, func(n object) {
		child(n, "extensions")[RigidBodies] = p
		if p == (NodePhysics{}) {
			dropExtension(n, RigidBodies)
		}
	})
}

func dropExtension(parent object, name string) {
	extensions := child(parent, "extensions")
	delete(extensions, name)
	if len(extensions) == 0 {
		delete(parent, "extensions")
	}
}

// DropMotion removes the physics and the animations, which would fight a new animation for the nodes.
func (w *Writer) DropMotion() {
	w.lists["animations"] = nil
	physics := append([]string{RigidBodies, ImplicitShapes}, omiExtensions...)
	for i := range w.lists["nodes"] {
		w.editNode(i, func(n *Node) { *n.Physics() = NodePhysics{} }, func(n object) {
			for _, name := range physics {
				dropExtension(n, name)
			}
		})
	}
	for _, name := range physics {
		dropExtension(w.root, name)
		for _, key := range []string{"extensionsUsed", "extensionsRequired"} {
			w.lists[key] = slices.DeleteFunc(w.lists[key], func(listed any) bool { return listed == name })
		}
	}
}

const ownGenerator = "gpusim"

// ByGpusim holds for a file that we wrote whole, or that the first release copied.
func (f *File) ByGpusim() bool { return f.Asset.Generator == ownGenerator }
