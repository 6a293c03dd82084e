package scene

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
)

// What the extensions cannot express stands in an object's extras under this key, as a scene file has it.
const extrasKey = "gpusim"

// ownExtras returns nil unless the extras are an object with that key.
func ownExtras(extras json.RawMessage) json.RawMessage {
	var members map[string]json.RawMessage
	if !bytes.Contains(extras, []byte(extrasKey)) || json.Unmarshal(extras, &members) != nil {
		return nil
	}
	return members[extrasKey]
}

func wrapExtras(own []byte) json.RawMessage {
	return fmt.Appendf(nil, `{%q: %s}`, extrasKey, own)
}

func (im *importer) readExtras(extras json.RawMessage, read func(*reader, *node) error) error {
	own := ownExtras(extras)
	if own == nil {
		return nil
	}
	text := append(slices.Clip(own), '\n')
	root, err := parseSyntax(text)
	if err == nil {
		err = read(&reader{folder: im.folder, text: text, built: im.built}, root)
	}
	if f, located := err.(*fault); located { //nolint:errorlint // the readers do not wrap it
		return fmt.Errorf("extras.%s%s: %w", extrasKey, pathTo(root, f.offset), f.err)
	}
	return err
}

// isStaticCompound tells whether the extras make one static body of the colliders below their node.
func isStaticCompound(extras json.RawMessage) bool {
	var own struct{ Type string }
	return json.Unmarshal(ownExtras(extras), &own) == nil && own.Type == "static"
}

// readBodyExtras passes over a joint's, which may share the node.
func (im *importer) readBodyExtras(def *bodyDef, at int) error {
	return im.readExtras(im.Nodes[at].Extras, func(r *reader, n *node) error {
		p, err := r.readPatch(n, extraBodyKeys)
		if err == nil {
			p.applyTo(def)
		}
		return err
	})
}

// extraBodyKeys leaves out what ties a body to its node.
var extraBodyKeys = append(slices.DeleteFunc(slices.Clone(bodyKeys), func(key string) bool {
	return fieldOf(key)&(nameField|shapeField|poseFields) != 0
}), "joint")

func (im *importer) readSceneExtras() error {
	if len(im.Scenes) == 0 {
		return nil
	}
	return im.readExtras(im.Scenes[im.ShownScene()].Extras, func(r *reader, n *node) error {
		o, err := readObject(n, []string{"settings", "inputs"})
		if err != nil {
			return err
		}
		return cmp.Or(optional(o, "settings", &im.scene.Settings, readSettings), optional(o, "inputs", &im.scene.inputs, listOf(r.readInput)))
	})
}

func (s *Scene) sceneExtras() json.RawMessage {
	out := appendSettings([]byte(`{"settings": `), s.Settings)
	if len(s.inputs) > 0 {
		out = appendSection(out, "inputs", s.inputs, appendInput)
	}
	return append(out, '}')
}
