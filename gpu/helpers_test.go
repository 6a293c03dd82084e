package gpu

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

var openOnce = sync.OnceValues(Open)

// sharedBackend spares each test the compiling of the kernels. Without OpenGL the test fails,
// and Open's error says what to install.
func sharedBackend(t *testing.T) *Backend { return must(openOnce())(t) }

// must(f())(t) is the result of f, or the end of the test.
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantError checks an error's cause, unless that is nil, and its words.
func wantError(t *testing.T, err, cause error, mentions ...string) {
	t.Helper()
	if err == nil || cause != nil && !errors.Is(err, cause) {
		t.Fatalf("got the error %v, want %v %q", err, cause, mentions)
	}
	for _, mention := range mentions {
		if !strings.Contains(err.Error(), mention) {
			t.Errorf("the error does not mention %q: %v", mention, err)
		}
	}
}

// newStack makes a world in which boxes lean on each other above the ground.
func newStack(backend gpusim.Backend, boxes int) (*gpusim.World, error) {
	world, err := gpusim.NewWorld(backend, gpusim.DefaultSettings())
	if err != nil {
		return nil, err
	}
	ground := gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{20, 1, 20}})
	ground.Type, ground.Position = gpusim.Static, mgl32.Vec3{0, -0.5, 0}
	defs := []gpusim.BodyDef{ground}
	for i := range boxes {
		box := gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{1, 1, 1}})
		box.Position = mgl32.Vec3{0.25 * float32(i), 0.5 + float32(i), 0}
		defs = append(defs, box)
	}
	_, err = world.AddBodies(defs)
	return world, err
}

func stack(t *testing.T, backend gpusim.Backend, boxes int) *gpusim.World {
	t.Helper()
	world := must(newStack(backend, boxes))(t)
	t.Cleanup(func() { check(t, world.Close()) })
	return world
}

func hashAfter(world *gpusim.World, steps int) (uint64, error) {
	for range steps {
		if err := world.Step(); err != nil {
			return 0, err
		}
	}
	return world.Hash()
}
