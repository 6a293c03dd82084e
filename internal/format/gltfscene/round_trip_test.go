package gltfscene_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/gltfscene"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/internal/test/scenetest"
	"github.com/gpusim/gpusim/scene"
)

var randomScenes = length.Count("scenes", 200, 2000, "how many random scenes to take through a .glb file")

// expectRoundTrip wants a scene back whole from its .glb file, which it returns.
func expectRoundTrip(t *testing.T, s *scene.Scene) []byte {
	t.Helper()
	file := glbOf(t, s)
	again := importText(t, string(file))
	got := linesOf(t, again)
	for i, want := range linesOf(t, s) {
		if i >= len(got) || got[i] != want {
			t.Fatalf("it comes back with\n%swant\n%s", got[min(i, len(got)-1)], want)
		}
	}
	if got, want := hashAfter(t, again, 20), hashAfter(t, s, 20); got != want {
		t.Fatalf("it runs to %016x, want %016x", got, want)
	}
	return file
}

// linesOf is a scene as a scene file. The engine takes -0 for 0.
func linesOf(t *testing.T, s *scene.Scene) []string {
	return slices.Collect(strings.Lines(strings.NewReplacer("-0,", "0,", "-0]", "0]").Replace(string(scenetest.JSON(t, s)))))
}

func hashAfter(t *testing.T, s *scene.Scene, steps int) uint64 {
	return must(advance(t, start(t, s), steps).World().Hash())
}

func TestRandomScenesComeBackWholeAndRunToTheSameHash(t *testing.T) {
	var trials []trial
	var all strings.Builder
	for seed := range uint64(*randomScenes) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			text := randomScene(seed)
			file := expectRoundTrip(t, parseText(t, text))
			all.WriteString(text)
			if seed < 40 {
				trials = append(trials, trial{name: t.Name(), data: file})
			}
		})
	}
	if len(trials) < 40 {
		return // only some were asked for
	}
	judge(t, trials)
	for _, word := range wordsOfTheSchema() {
		if !strings.Contains(all.String(), strconv.Quote(word)) {
			t.Errorf("no random scene has %q", word)
		}
	}
}

// wordsOfTheSchema lists every key of a scene file, and every word that can be a value.
func wordsOfTheSchema() (words []string) {
	var visit func(value any)
	visit = func(value any) {
		switch v := value.(type) {
		case []any:
			for _, item := range v {
				visit(item)
			}
		case map[string]any:
			properties, _ := v["properties"].(map[string]any)
			words = slices.AppendSeq(words, maps.Keys(properties))
			choices, _ := v["enum"].([]any)
			for _, choice := range append(choices, v["const"]) {
				if word, isText := choice.(string); isText {
					words = append(words, word)
				}
			}
			visit(slices.Collect(maps.Values(v)))
		}
	}
	var schema any
	must(0, json.Unmarshal(must(os.ReadFile("../../../scene/scene.schema.json")), &schema))
	visit(schema)
	neverWritten := []string{"$schema", "file", "free", "jacobi"}
	return slices.DeleteFunc(words, func(word string) bool { return slices.Contains(neverWritten, word) })
}

const (
	unitBox = `"shape": {"type": "box", "size": [1, 1, 1]}`
	floor   = `{"type": "static", "shape": {"type": "plane"}}`
)

// The first part has a filter of its own, and the second follows the body's mask.
const sled = `{"bodies": [` + floor + `, {"name": "sled", "position": [0, 0.5, 0], "friction": 0.25, "shape": {"type": "compound", "parts": [
	{` + unitBox + `, "filter": {"layer": 2, "mask": 2}}, {` + unitBox + `, "position": [1, 0, 0]}]}}],
	"inputs": [{"step": 0, "body": "sled", "set": {"mask": 0}}]}`

const tetrahedron = `"shape": {"type": "mesh", "vertices": [[9, 9, 9], [0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]], "triangles": [[4, 3, 2], [1, 2, 3], [1, 4, 2], [1, 3, 4]]}`

func TestWhatTheExtensionsCannotSayComesBack(t *testing.T) {
	for name, text := range map[string]string{
		"a part that follows its body": sled,
		"a sensor with a friction":     `{"bodies": [{"sensor": true, "friction": 0.9, ` + unitBox + `}]}`,
		"a dynamic mesh":               `{"bodies": [` + floor + `, {` + tetrahedron + `}]}`,
	} {
		t.Run(name, func(t *testing.T) { expectRoundTrip(t, parseText(t, text)) })
	}
}

func TestMeshesAndHullsAreWrittenAsMeshesAndNotAsNodes(t *testing.T) {
	for _, s := range []*scene.Scene{must(scene.Open("terrain:3")), importText(t, plainModel, scene.MeshesAsHulls())} {
		meshes := 0
		for _, n := range documentOf(glbOf(t, s)).Nodes {
			if c := n.Physics().Collider; c != nil && c.Geometry.Shape == nil {
				meshes++
				if c.Geometry.Mesh == nil {
					t.Errorf("%s: a geometry has no mesh", s.Name)
				}
			}
		}
		if meshes != 2 {
			t.Errorf("%s: %d colliders are not implicit, want 2", s.Name, meshes)
		}
	}
}

// edited replaces a part of a .glb file with another of the same length.
func edited(t *testing.T, file []byte, from, to string) *scene.Scene {
	t.Helper()
	if len(from) != len(to) || !bytes.Contains(file, []byte(from)) {
		t.Fatalf("%q cannot become %q", from, to)
	}
	return importText(t, strings.ReplaceAll(string(file), from, to))
}

func floatBytes(value float32) string { return string(littleEndian(value)) }

func TestAnEditBeatsTheExtras(t *testing.T) {
	written := func(body string) []byte { return glbOf(t, parseText(t, `{"bodies": [{`+body+`}]}`)) }
	crate := written(`"density": 7, "rotation": [0, 0, 3, 4], "bullet": true, ` + unitBox)
	if got := edited(t, crate, `"mass":7`, `"mass":8`).Bodies[0]; got.Mass != 8 || got.Density != 0 || !got.Bullet {
		t.Errorf("with another mass, got %+v", got)
	}
	if got := edited(t, crate, `[0,0,0.6,0.8]`, `[0,0.6,0,0.8]`).Bodies[0]; got.Rotation.V != (mgl32.Vec3{0, 0.6, 0}) {
		t.Errorf("with another rotation, got %+v", got)
	}
	rough := edited(t, glbOf(t, parseText(t, sled)), `Friction":0.25`, `Friction":0.75`).Bodies[1]
	if got := gltfscene.PartsOf(&rough)[1].Material.Friction; got != 0.75 {
		t.Errorf("with another material, got a friction of %g", got)
	}
	ball := written(`"shape": {"type": "capsule", "radius": 2, "height": 0}`)
	if got := edited(t, ball, `"sphere":{"radius":2`, `"sphere":{"radius":3`).Bodies[0].Shape; got != (gpusim.Sphere{Radius: 3}) {
		t.Errorf("with another radius, got %+v", got)
	}
	hills := written(`"type": "static", "shape": {"type": "heightfield", "cell": 6, "heights": [[0, 0.7], [0, 0]]}`)
	if got, is := edited(t, hills, floatBytes(0.7), floatBytes(0.9)).Bodies[0].Shape.(*gpusim.Heightfield); !is || got.Heights()[0][1] != 0.9 {
		t.Errorf("with another height, got %+v", got)
	}
	if got, is := edited(t, hills, floatBytes(-3), floatBytes(-4)).Bodies[0].Shape.(*gpusim.Mesh); !is || got.Vertices()[0].X() != -4 {
		t.Errorf("off its grid, got %+v", got)
	}
}

// A cone stands in for a shape that the engine may gain.
func TestAConvexShapeThatTheExtensionsLackIsAHullToOthers(t *testing.T) {
	cone := gpusim.DefaultBody(gpusim.Cylinder{Radius: 0.7, Height: 3, Tapered: true})
	cone.Density = 1
	var file bytes.Buffer
	must(0, gltfscene.WriteWithHulls(&file, []gpusim.BodyDef{cone}))
	judge(t, []trial{{name: "the cone", data: file.Bytes()}})
	if got := importText(t, file.String()).Bodies[0].Shape; got != cone.Shape {
		t.Errorf("with its extras, got %+v", got)
	}
	hull := edited(t, file.Bytes(), `"gpusim":`, `"hidden":`).Bodies[0]
	hull.Density = 1
	if _, is := hull.Shape.(*gpusim.Hull); !is {
		t.Errorf("without its extras, got a %T", hull.Shape)
	}
	expectBetween(t, "the hull's share of the volume", must(hull.MassProperties()).Mass/must(cone.MassProperties()).Mass, 0.95, 1)
	if got, is := edited(t, file.Bytes(), floatBytes(1.5), floatBytes(2.5)).Bodies[0].Shape.(*gpusim.Hull); !is {
		t.Errorf("with its tip moved, got %+v", got)
	}
}
