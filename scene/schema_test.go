package scene

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tailscale/hujson"
)

const schemaPath = "scene.schema.json"

func TestSchemaAgreesWithTheReader(t *testing.T) {
	schema := must(jsonschema.NewCompiler().Compile(schemaPath))
	validate := func(text []byte) error { return schema.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(text)))) }

	sound := map[string][]byte{
		samplePath:    must(os.ReadFile(samplePath)),
		"inputs.json": must(hujson.Standardize(bytes.Clone(inputsFile))),
	}
	for _, b := range Builtins() {
		sound[b.Name] = written(t, must(Open(b.Name)))
	}
	for name, text := range sound {
		if err := validate(text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	for _, c := range refusals {
		if c.seen == bySyntax {
			continue
		}
		if err := validate([]byte(c.text)); (err != nil) != (c.seen == bySchema) {
			t.Errorf("%s: the schema says %v", c.text, err)
		}
	}
}

func TestSchemaHasTheKeysOfTheReader(t *testing.T) {
	type part struct {
		Properties map[string]any
		Defs       map[string]*part `json:"$defs"`
	}
	var root part
	if err := json.Unmarshal(must(os.ReadFile(schemaPath)), &root); err != nil {
		t.Fatal(err)
	}
	root.Defs["root"] = &root
	keys := map[string][]string{"root": sceneKeys, "settings": settingsKeys, "fields": bodyKeys, "input": inputKeys, "target": poseKeys}
	keys["part"], keys["material"], keys["filter"] = partKeys, materialKeys, filterKeys
	maps.Copy(keys, shapeKeys)
	for kind, name := range jointTypeNames {
		keys[name] = jointKeys[kind]
	}
	keys["motor"], keys["jointAxis"], keys["jointSet"] = motorKeys, axisKeys, tuningKeys
	keys["jointInput"], keys["addJoint"] = jointInputKeys, addJointKeys
	for name, want := range keys {
		if def := root.Defs[name]; def == nil || !slices.Equal(slices.Sorted(maps.Keys(def.Properties)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: the schema should have exactly the keys %v", name, want)
		}
	}
}
