package scene

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/gpusim/gpusim"
)

// samplePath uses every key of version 1. It must never change: it stands for the users' files.
const samplePath = "testdata/version1.json"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parseText(t testing.TB, text string) *Scene {
	t.Helper()
	s, err := parse("f.json", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func sameScene(a, b *Scene) bool {
	renamed := *b
	renamed.Name = a.Name
	return reflect.DeepEqual(a, &renamed)
}

func TestReadsEveryFieldOfVersion1(t *testing.T) {
	s := must(Open(samplePath))
	if want := (gpusim.Settings{Timestep: 0.01, Gravity: mgl32.Vec3{0, -10, 0}, Substeps: 8, SleepSpeed: 0.05, SleepTime: 0.5}); s.Settings != want {
		t.Errorf("settings %+v, want %+v", s.Settings, want)
	}
	ball := gpusim.BodyDef{
		BodyState: gpusim.BodyState{
			Position: mgl32.Vec3{1, 2, 3}, Rotation: mgl32.Quat{V: mgl32.Vec3{0.1, 0.2, 0.3}, W: 0.9},
			Velocity: mgl32.Vec3{4, 5, 6}, AngularVelocity: mgl32.Vec3{7, 8, 9},
		},
		Properties: gpusim.Properties{
			Name: "bälle", UserData: 1, Shape: gpusim.Sphere{Radius: 0.2}, Mass: 2.5, Friction: 0.25, Restitution: 0.75,
			FrictionCombine: gpusim.CombineMinimum, RestitutionCombine: gpusim.CombineMultiply,
			LinearDamping: 0.125, AngularDamping: 0.375, GravityScale: 1.5, Layer: 5, Mask: 1<<32 - 3,
		},
	}
	lift := gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{1, 2, 3}})
	lift.Name, lift.UserData, lift.Type, lift.Position, lift.Density = "lift", 2, gpusim.Kinematic, mgl32.Vec3{-5, 1, 0}, 700
	if len(s.Bodies) != 3 || s.Bodies[0].Type != gpusim.Static || s.Bodies[1] != ball || s.Bodies[2] != lift {
		t.Errorf("bodies %+v, want a static one, %+v and %+v", s.Bodies, ball, lift)
	}
}

func TestOnlyAShapeIsRequired(t *testing.T) {
	s := parseText(t, `{"bodies": [{"shape": {"type": "sphere", "radius": 1}}]}`)
	if s.Settings != gpusim.DefaultSettings() || s.Bodies[0] != gpusim.DefaultBody(gpusim.Sphere{Radius: 1}) {
		t.Errorf("got %+v, want the defaults", s)
	}
	if s := parseText(t, `{"settings": {"timestep": 0.016666667}, "bodies": []}`); s.Settings != gpusim.DefaultSettings() {
		t.Errorf("the documented timestep reads as %v", s.Settings.Timestep)
	}
}

func TestEachWordNamesItsConstant(t *testing.T) {
	for word, want := range map[string]gpusim.Combine{
		"average": gpusim.CombineAverage, "minimum": gpusim.CombineMinimum, "maximum": gpusim.CombineMaximum,
		"multiply": gpusim.CombineMultiply, "geometric": gpusim.CombineGeometric,
	} {
		if got := parseText(t, withBody(`"friction_combine": "`+word+`"`)).Bodies[0].FrictionCombine; got != want {
			t.Errorf("%s reads as %d, want %d", word, got, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := string(must(os.ReadFile(samplePath)))
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	encoded := func(e encoding.Encoding) string { return must(e.NewEncoder().String(replaced("\n", "\r\n"))) }
	for name, text := range map[string]string{
		"byte-order mark":  "\ufeff" + clean,
		"UTF-16 LE":        encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 BE":        encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"unmarked UTF-16":  encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"UTF-32":           encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)),
		"CRLF":             replaced("\n", "\r\n"),
		"CR and comments":  replaced("\n", " // a \"note\" [[[\r"),
		"block comments":   replaced(": ", ": /* {{{{{{{{ */ "),
		"a closing remark": clean + "// the end",
		"trailing commas":  replaced("}", ",}", "0]", "0,]"),
		"letter case":      replaced(`"type"`, `"Type"`, "static", "STATIC", "box", "Box", "jacobi", "Jacobi", "bodies", "BODIES", "minimum", "Minimum"),
		"escapes":          replaced("ä", `\u00e4`, `"mass"`, `"m\u0061ss"`),
		"spelt numbers":    replaced(`"step": 5`, `"step": 5.0`, "700", "7E+2"),
	} {
		path := filepath.Join(t.TempDir(), "Scene.JSON")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if s, err := Open(path); err != nil || !sameScene(s, must(Open(samplePath))) {
			t.Errorf("%s: reads as another scene (%v)", name, err)
		}
	}
}

func TestRefusesAFileBeyondTheLimit(t *testing.T) {
	file := must(os.Create(filepath.Join(t.TempDir(), "huge.json")))
	if err := errors.Join(file.Truncate(maxFileBytes+1), file.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(file.Name()); !errors.Is(err, errFileTooLarge) {
		t.Errorf("got %v, want the limit", err)
	}
	if _, err := parse("f.json", append([]byte("["), bytes.Repeat([]byte("0,"), maxValues)...)); err == nil ||
		!strings.Contains(err.Error(), "keys and values") {
		t.Errorf("got %v, want the limit on values", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(must(os.ReadFile(samplePath)))
	f.Add(inputsFile)
	for _, c := range refusals {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := parse("f.json", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "f.json:") || strings.Contains(err.Error(), "\n") {
				t.Fatalf("%q is not one line that starts with the file", err)
			}
			return
		}
		if again := exported(t, s); !sameScene(s, again) {
			t.Fatalf("read %+v, but once written it reads as %+v", s, again)
		}
	})
}
