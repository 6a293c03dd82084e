package scenefile

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tailscale/hujson"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/scene/model"
)

const schemaPath = "../../../scene/scene.schema.json"

func TestSchemaAgreesWithTheReader(t *testing.T) {
	schema := must(jsonschema.NewCompiler().Compile(schemaPath))
	validate := func(text []byte) error { return schema.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(text)))) }

	for _, path := range []string{samplePath, releasedPath, inputsPath} {
		if err := validate(must(hujson.Standardize(must(os.ReadFile(path))))); err != nil {
			t.Errorf("%s: %v", path, err)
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
	keys := map[string][]string{
		"root": sceneKeys, "settings": settingsKeys, "events": eventsKeys, "input": inputKeys, "target": poseKeys,
		"motor": motorKeys, "jointAxis": model.AxisKeys, "jointSet": jointPatchKeys, "jointInput": jointInputKeys, "addJoint": addJointKeys,
	}
	for _, shape := range shapeTypes {
		keys[shape.name] = shape.keys
	}
	for kind, name := range model.JointTypeNames {
		keys[name] = model.JointKeys[kind]
	}
	for name, want := range keys {
		if def := root.Defs[name]; def == nil || !slices.Equal(slices.Sorted(maps.Keys(def.Properties)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: the schema should have exactly the keys %v", name, want)
		}
	}
}

var update = flag.Bool("update", false, "write the generated part of the schema")

// generatedMark ends the definitions that are written by hand.
const generatedMark = `    "fields": {
      "$comment": "This and all the definitions after it are generated from internal/format/scenefile.",
`

func TestSchemaIsGenerated(t *testing.T) {
	file := string(must(os.ReadFile(schemaPath)))
	byHand, _, found := strings.Cut(file, generatedMark)
	if !found {
		t.Fatalf("the schema lacks the lines\n%s", generatedMark)
	}
	want := byHand + generatedMark + generatedDefinitions() + "\n  }\n}\n"
	if *update {
		must(0, os.WriteFile(schemaPath, []byte(want), 0o600))
	} else if file != want {
		t.Error("the schema is out of date; run go generate ./internal/format/scenefile")
	}
}

func generatedDefinitions() string {
	definitions := []string{`      "not": {"required": ["mass", "density"]},` + "\n" + objectSchema(bodyFields)}
	define := func(name, schema string) {
		definitions = append(definitions, fmt.Sprintf("    %q: {\n%s", name, schema))
	}

	shape := field[gpusim.Part]{key: "shape", schema: shapeValue.schema, required: true}
	define("part", objectSchema(slices.Insert(slices.Clone(partFields), 0, shape)))
	define("material", objectSchema(likeTheBody(materialFields)))
	define("character", objectSchema(characterFields))
	define("wheel", objectSchema(wheelFields))
	define("driving", objectSchema(drivingFields))
	define("filter", objectSchema(likeTheBody(filterFields)))

	define("scatter", objectSchema(scatterFields))
	define("region", objectSchema(regionFields))
	for kind, name := range fieldTypeNames {
		define(name, objectSchema(append(table[forceField]{{key: "type", schema: fmt.Sprintf(`"const": %q`, name), required: true}}, fieldTables[kind]...)))
	}

	var choices []string
	for _, t := range shapeTypes {
		choices = append(choices, fmt.Sprintf(`        {"$ref": "#/$defs/%s"}`, t.name))
		if t.read != nil {
			name := field[any]{key: "type", schema: fmt.Sprintf(`"const": %q`, t.name), required: true}
			define(t.name, objectSchema(append(table[any]{name}, t.sizes...)))
		}
	}
	define("shape", "      \"oneOf\": [\n"+strings.Join(choices, ",\n")+"\n      ]\n    }")
	return strings.Join(definitions, ",\n")
}

func likeTheBody[S any](fields table[S]) table[S] {
	fields = slices.Clone(fields)
	for i, f := range fields {
		fields[i].schema = fmt.Sprintf(`"$ref": "#/$defs/fields/properties/%s"`, f.key)
	}
	return fields
}

// objectSchema goes on from an opening brace.
func objectSchema[S any](fields table[S]) string {
	var required, properties []string
	for _, f := range fields {
		properties = append(properties, fmt.Sprintf("        %q: {%s}", f.key, f.schema))
		if f.required {
			required = append(required, strconv.Quote(f.key))
		}
	}
	text := "      \"type\": \"object\",\n"
	if required != nil {
		text += "      \"required\": [" + strings.Join(required, ", ") + "],\n"
	}
	return text + "      \"additionalProperties\": false,\n      \"properties\": {\n" + strings.Join(properties, ",\n") + "\n      }\n    }"
}
