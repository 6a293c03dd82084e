package roughtest

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/format/snapfile"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/scene"
)

var spareGiB = flag.Int("gib", 6, "with -long, the memory that a file or a world at its limit may take")

// sizeLimit is a number in docs/limits.md. try works with that number, and is refused with one more.
type sizeLimit struct {
	name    string
	most    int
	refusal string
	gib     int // of memory at the limit; 0 for what is cheap enough to run without -long
	try     func(t *testing.T, n int) error
}

func trySizeLimits(t *testing.T, limits []sizeLimit) {
	for _, l := range limits {
		if l.gib > 0 && !length.Long() {
			continue
		}
		t.Run(l.name+"/over", func(t *testing.T) {
			if err := l.try(t, l.most+1); err == nil || !strings.Contains(err.Error(), l.refusal) {
				t.Errorf("%d gives %v, want %q", l.most+1, err, l.refusal)
			}
		})
		if debug.FreeOSMemory(); l.gib > *spareGiB {
			t.Logf("%s is tried at its limit only with -gib %d", l.name, l.gib)
			continue
		}
		t.Run(l.name+"/at", func(t *testing.T) {
			if l.gib > 0 {
				defer debug.SetMemoryLimit(debug.SetMemoryLimit(int64(l.gib) << 30))
			}
			check(t, l.try(t, l.most))
		})
		debug.FreeOSMemory()
	}
}

func TestFilesAtTheirLimits(t *testing.T) {
	trySizeLimits(t, slices.Concat(limitsOfSceneFiles(), limitsOfOBJFiles(), limitsOfSnapshots(), limitsOfGLTFFiles(), limitsOfGLTFDrawing(), limitsOfAnimations()))
}

// folderWith takes names and contents in turn.
func folderWith(t *testing.T, files ...string) string {
	folder := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		check(t, os.WriteFile(filepath.Join(folder, file[0]), []byte(file[1]), 0o600))
	}
	return folder
}

// openFirst opens the first of some files as a scene.
func openFirst(t *testing.T, files ...string) (*scene.Scene, error) {
	return scene.Open(filepath.Join(folderWith(t, files...), files[0]))
}

func errorOf[T any](_ T, err error) error { return err }

func paddedTo(length int, text string) string { return text + strings.Repeat(" ", length-len(text)) }

// fieldsOfValues is a scene file of so many keys and values, each of which follows one of four marks.
func fieldsOfValues(values int) string {
	count := func(text string) int {
		return strings.Count(text, "[") + strings.Count(text, "{") + strings.Count(text, ",") + strings.Count(text, ":")
	}
	const head = `{"bodies":[`
	row := "[" + strings.Repeat("0,", 999) + "0]"
	field := `{"type":"static","shape":{"type":"heightfield","cell":1,"heights":[` + row + "," + row + "]}},"
	bodies, left := (values-count(head))/count(field), (values-count(head))%count(field)
	return head + strings.Replace(strings.Repeat(field, bodies), "}}", "},}", left) + "]}"
}

func limitsOfSceneFiles() []sizeLimit {
	return []sizeLimit{
		{"scene bodies", 1 << 24, "at most 16777216", 0, func(t *testing.T, n int) error {
			const ball = `{"shape": {"type": "sphere", "radius": 1}}`
			return errorOf(openFirst(t, "a.json", fmt.Sprintf(`{"bodies": [%s], "inputs": [{"step": 1, "until": %d, "add": %s}]}`, ball, n, ball)))
		}},
		{"scene depth", 32, "more than 32 deep", 0, func(t *testing.T, n int) error {
			_, err := openFirst(t, "a.json", `{"bodies": `+strings.Repeat("[", n-1)+strings.Repeat("]", n-1)+"}")
			if err != nil && strings.Contains(err.Error(), "bodies[0]: expected an object") {
				return nil // it was parsed; no scene is so deep
			}
			return err
		}},
		{"scene values", 1 << 25, "at most 33554432 keys and values", 5, func(t *testing.T, n int) error {
			return errorOf(openFirst(t, "a.json", fieldsOfValues(n)))
		}},
		{"written values", 3318, "at most 33554432 keys and values", 1, func(t *testing.T, n int) error {
			field := ground()
			field.Shape = must(flatField(100, 100))(t)
			return (&scene.Scene{Settings: gpusim.DefaultSettings(), Bodies: slices.Repeat([]gpusim.BodyDef{field}, n)}).WriteJSON(io.Discard)
		}},
	}
}

func limitsOfOBJFiles() []sizeLimit {
	const triangle = "v 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\n"
	open := func(t *testing.T, text string, vertices, triangles int) error {
		s, err := openFirst(t, "a.json", `{"bodies": [{"type": "static", "shape": {"type": "mesh", "file": "a.obj"}}]}`, "a.obj", text)
		if err != nil {
			return err
		}
		if mesh := s.Bodies[0].Shape.(*gpusim.Mesh); len(mesh.Vertices()) != vertices || len(mesh.Triangles()) != triangles || len(s.Warnings()) > 0 {
			t.Errorf("got %d vertices, %d triangles and %q", len(mesh.Vertices()), len(mesh.Triangles()), s.Warnings())
		}
		return nil
	}
	return []sizeLimit{
		{"OBJ bytes", 128 << 20, "a.obj: a scene, OBJ or glTF file may hold at most 128 MiB", 1, func(t *testing.T, n int) error {
			return open(t, paddedTo(n, triangle), 3, 1)
		}},
		{"OBJ vertices", 12_582_912, "at most 12582912 vertices", 3, func(t *testing.T, n int) error {
			return open(t, triangle+strings.Repeat("v 0 0 0\n", n-3), n, 1)
		}},
		{"OBJ triangles", 1 << 22, "at most 4194304 triangles", 3, func(t *testing.T, n int) error {
			const across, along = 2049, 1025
			var text strings.Builder
			for i := range across * along {
				if fmt.Fprintf(&text, "v %d 0 %d\n", i%across, i/across); i%across > 0 && i > across {
					fmt.Fprintf(&text, "f -1 -2 %d %d\n", -2-across, -1-across)
				}
			}
			return open(t, text.String()+strings.Repeat("f 1 2 -1\n", n-1<<22), across*along, n)
		}},
	}
}

// savedBalls leaves no world behind, so that the largest can be read back in the same memory.
func savedBalls(t *testing.T, count int) *gpusim.Snapshot {
	path := filepath.Join(t.TempDir(), "a.snap")
	w := must(gpusim.NewWorld(cpuref.New(), gpusim.DefaultSettings()))(t)
	for i := range count {
		must(w.AddBody(at(gpusim.Sphere{Radius: 0.1}, vec{float32(i % 4096), 0, float32(i / 4096)})))(t)
	}
	check(t, errors.Join(must(w.Save())(t).WriteFile(path), w.Close()))
	debug.FreeOSMemory()
	return must(gpusim.ReadSnapshot(path))(t)
}

func limitsOfSnapshots() []sizeLimit {
	restore := func(t *testing.T, backend gpusim.Backend, bodies int) error {
		w := newWorld(t, backend, gpusim.DefaultSettings())
		before, err := encoded(t, w), w.Restore(savedBalls(t, bodies))
		if err == nil && w.Stats().Bodies != bodies || err != nil && !slices.Equal(encoded(t, w), before) {
			t.Errorf("after %v, the world has %+v", err, w.Stats())
		}
		return err
	}
	return []sizeLimit{
		{"snapshot in 128 MiB", 1_398_080, gpusim.ErrTooLarge.Error(), 2, func(t *testing.T, n int) error {
			return restore(t, withBuffersOf(128<<20, cpuref.New()), n)
		}},
		{"snapshot bodies", 1 << 24, "the number of bodies is 16777217, and can be at most 16777216", 19, func(t *testing.T, n int) error {
			if n <= 1<<24 {
				return restore(t, cpuref.New(), n)
			}
			// No world writes this: the settings and the progress of an empty one, and then too many bodies.
			file := must(snapfile.Pack(gpusim.SimulationVersion, nil, func(w *snapfile.Writer) {
				snapfile.WriteSection(w, "settings", gpusim.DefaultSettings(), 1, func(int, *gpusim.Settings) {})
				snapfile.WriteSection(w, "progress", struct{ Step int }{}, 1, func(int, *struct{ Step int }) {})
				snapfile.WriteSection(w, "bodies", false, n, func(int, *bool) {})
			}))(t)
			return errorOf(openFirst(t, "a.snap", string(file)))
		}},
	}
}

// With -long each is also built, and checked as before a run. Most are too large to step here.
func TestBuiltInScenesAtTheirGreatestSizes(t *testing.T) {
	closed := cpuref.New()
	check(t, closed.Close())
	for _, b := range scene.Builtins() {
		if b.DefaultSize == 0 {
			continue
		}
		t.Run(b.Name, func(t *testing.T) {
			_, stated, _ := strings.Cut(fmt.Sprint(errorOf(scene.Open(b.Name+":2000m"))), "from 1 to ")
			stated, _, _ = strings.Cut(stated, ",")
			if _, err := scene.Open(fmt.Sprint(b.Name, ":", must(strconv.Atoi(stated))(t)+1)); !errors.Is(err, scene.ErrBadName) {
				t.Errorf("one more than %s gives %v", stated, err)
			}
			if !length.Long() {
				return
			}
			debug.FreeOSMemory()
			s, colliders := must(scene.Open(b.Name+":"+stated))(t), 0
			for i := range s.Bodies {
				if compound, is := s.Bodies[i].Shape.(*gpusim.Compound); is {
					colliders += len(compound.Parts())
				} else {
					colliders++
				}
			}
			if _, err := s.Start(closed); !errors.Is(err, gpusim.ErrClosed) || colliders > 1<<24 {
				t.Errorf("%s has %d bodies and parts, and gives %v", s.Name, colliders, err)
			}
		})
	}
}
