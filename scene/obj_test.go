package scene

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
)

const plainOBJ = "v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nv 0 1 0\nf 1 2 3\nf 1 2 5\n"

func TestOBJFilesAsExportersWriteThem(t *testing.T) {
	want := must(parseOBJ("m.obj", []byte(plainOBJ)))
	for _, text := range []string{
		strings.ReplaceAll(plainOBJ, "\n", "\r\n"),
		"\ufeff# caf\xe9\nmtllib missing.mtl\no one\nv 0 0 0 1\nv\t1 0 0 .5 .5 .5\nv +1e0 0 1.0\nvt 0 0\nvn 0 1 0\nusemtl a\ns off\nf -3/1/1 -2//1 -1/1 # floor\n" +
			"o two\ng a b\nv 0 0 1\nv 0 1 0\nl 1 2\nf 1 \\\n 2 -1",
	} {
		if got, err := parseOBJ("m.obj", []byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %v (%v)", text, got, err)
		}
	}
}

func TestAConcaveFaceIsNotFilledIn(t *testing.T) {
	const letterU = "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\n"
	for _, face := range []string{"f 1 2 3 4 5 6 7 8", "f 4 5 6 7 8 1 2 3", "f 8 7 6 5 4 3 2 1"} {
		m, area := must(parseOBJ("m.obj", []byte(letterU+face))), float32(0)
		for _, c := range m.triangles {
			area += m.vertices[c[1]].Sub(m.vertices[c[0]]).Cross(m.vertices[c[2]].Sub(m.vertices[c[0]])).Len() / 2
		}
		if area != 7 {
			t.Errorf("%s covers %g m², want 7", face, area)
		}
	}
}

func TestBadOBJFilesAreRefusedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		plainOBJ + "f 1 2 6":                         "m.obj:8: there is no vertex 6",
		plainOBJ + "f 1 2 0":                         "m.obj:8: there is no vertex 0",
		plainOBJ + "f 1 2 -6":                        "m.obj:8: there is no vertex -6",
		plainOBJ + "f 1 2 -99999999999999999999":     "m.obj:8: there is no vertex",
		plainOBJ + "f 1 2 x":                         "m.obj:8: expected the number of a vertex",
		plainOBJ + "f 1 2":                           "m.obj:8: a face needs 3",
		plainOBJ + "f" + strings.Repeat(" 1", 5000):  "m.obj:8: a face needs 3 to 4096",
		plainOBJ + "f 1 2 \\":                        "m.obj:8: the file ends",
		"v 0 0 0\nv nan 0 0":                         "m.obj:2: expected a coordinate",
		"v 0 0 0\nv 1e9 0 0":                         "m.obj:2: expected a coordinate within",
		"v 0 0":                                      "m.obj:1: a vertex needs 3",
		"solid cube\nfacet normal 0 0 1\nendsolid\n": "this is no OBJ file",
	} {
		if _, err := parseOBJ("m.obj", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	full := &model{vertices: must(parseOBJ("m.obj", []byte(plainOBJ))).vertices, triangles: make([][3]uint32, 1<<22)}
	if err := full.addFace([]string{"1", "2", "3"}); err == nil || !strings.Contains(err.Error(), "at most 4194304 triangles") {
		t.Errorf("one triangle too many gives %v", err)
	}
}

func FuzzOBJ(f *testing.F) {
	f.Add([]byte(plainOBJ))
	f.Add([]byte(plainOBJ + "f 1/1 -2//3 3 4 5 1 \\\n 2\nf 1 1 1 1\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := parseOBJ("m.obj", data)
		if err != nil {
			return
		}
		if _, err := gpusim.NewMesh(m.vertices, m.triangles); err != nil && !strings.Contains(err.Error(), "has an area") {
			t.Errorf("the reader passed what no mesh can hold: %v", err)
		}
	})
}

func TestASceneReadsFilesOnlyInItsFolder(t *testing.T) {
	outer := t.TempDir()
	inner := filepath.Join(outer, "scene")
	for _, err := range []error{
		os.MkdirAll(filepath.Join(inner, "models"), 0o700),
		os.WriteFile(filepath.Join(inner, "models", "m.obj"), []byte(plainOBJ+"f 1 1 2\n"), 0o600),
		os.WriteFile(filepath.Join(inner, "bad.obj"), []byte("v 0 0 0\nf 1 2 3\n"), 0o600),
		os.WriteFile(filepath.Join(outer, "m.obj"), []byte(plainOBJ), 0o600),
		os.Symlink(filepath.Join(outer, "m.obj"), filepath.Join(inner, "link.obj")),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	open := func(file string, options ...Option) (*Scene, error) {
		shape := `"shape": {"type": "mesh", "file": ` + string(appendText(nil, file)) + "}"
		return parse(filepath.Join(inner, "s.json"), []byte(`{"bodies": [{"type": "static", `+shape+"},\n{"+shape+"}, {"+shape+"}]}"), options...)
	}
	for _, file := range []string{"models/m.obj", `models\m.obj`} {
		s := must(open(file))
		warnings := strings.Join(s.Warnings(), "\n")
		if s.Bodies[0].Shape != s.Bodies[1].Shape || len(s.Warnings()) != 2 ||
			!strings.Contains(warnings, "bodies[0]: 1 of the mesh's 3 triangles") || !strings.Contains(warnings, "bodies[1]: a dynamic mesh collides as its convex hull") {
			t.Errorf("%s: the bodies share no shape, or the warnings are %q", file, warnings)
		}
	}
	for _, file := range []string{"../m.obj", filepath.Join(outer, "m.obj"), "link.obj"} {
		if _, err := open(file); err == nil || !strings.Contains(err.Error(), "inside the scene's folder") {
			t.Errorf("%s gives %v", file, err)
		}
		must(open(file, AllowOutsideFiles()))
	}
	for file, want := range map[string]string{
		"bad.obj": "s.json:1: bodies[0].shape.file: bad.obj:2: there is no vertex 2", "models": "not a regular file", "none.obj": "does not exist",
	} {
		if _, err := open(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestMassOverridesAndPartsReadBack(t *testing.T) {
	s := must(parse("s.json", []byte(`{"bodies": [{"center_of_mass": [0, 0, 0], "inertia": [1, "infinite", 2], "inertia_axes": [0, 1, 0, 0],
		"shape": {"type": "compound", "parts": [{"shape": {"type": "capsule", "radius": 1, "height": 2, "radius_top": 0}, "position": [1, 0, 0],
		"material": {"restitution": 0.5, "friction_combine": "minimum"}, "filter": {"mask": 6}}]}}]}`)))
	b, part := s.Bodies[0], s.Bodies[0].Shape.(*gpusim.Compound).Parts()[0]
	if !b.HasCenterOfMass || b.Inertia[1] < 1e38 || b.InertiaAxes.V[1] != 1 || part.Shape != (gpusim.Capsule{Radius: 1, Height: 2, Tapered: true}) ||
		*part.Material != (gpusim.Material{Friction: 0.5, Restitution: 0.5, FrictionCombine: gpusim.CombineMinimum}) || *part.Filter != (gpusim.Filter{Layer: 1, Mask: 6}) {
		t.Errorf("got %+v with %+v", b, part)
	}
	if again := must(parse("s.json", written(t, s))); !reflect.DeepEqual(again.Bodies, s.Bodies) {
		t.Errorf("it reads back as %+v", again.Bodies)
	}
}
