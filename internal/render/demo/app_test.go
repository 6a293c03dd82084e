//go:build cgo && !darwin

package demo

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/internal/render/view"
	"github.com/gpusim/gpusim/scene"
)

// These tests need no window. Those that drive the real one are in cmd/gpusim.

var openOnce = sync.OnceValues(gpu.Open)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newTestApp(t *testing.T, name string, rewindBytes int64) (a *app, notes *[]string) {
	graphics, err := openOnce()
	check(t, err)
	first, err := scene.Open(name)
	check(t, err)
	notes = new([]string)
	a, err = newApp(Options{
		Scene: first, CPU: cpuref.New(), RewindBytes: rewindBytes,
		Open:        func(name string) (*scene.Scene, error) { return scene.Open(name) },
		StartsOnCPU: func(*gpu.Backend) bool { return true },
		Notef:       func(format string, args ...any) { *notes = append(*notes, fmt.Sprintf(format, args...)) },
	}, graphics)
	check(t, err)
	t.Cleanup(func() { check(t, a.close()) })
	a.size, *notes = view.Size{Width: 300, Height: 200}, nil
	a.resetCamera()
	return a, notes
}

func (a *app) typeAll(chars string) {
	for _, char := range chars {
		a.typed(char)
	}
}

func hashOf(t *testing.T, a *app) uint64 {
	hash, err := a.world().Hash()
	check(t, err)
	return hash
}

// playFrames plays frames of one step's length.
func playFrames(t *testing.T, a *app, frames int) {
	for range frames {
		_, err := a.play(time.Second/60 + 1)
		check(t, err)
	}
}

func TestTimePassesAsAsked(t *testing.T) {
	a, _ := newTestApp(t, "ratio", 1<<20)
	for _, c := range []struct {
		keys string
		step int
	}{{"", 16}, {"t", 18}, {" ", 18}, {"..", 20}, {"T ", 36}, {"r", 16}} {
		a.typeAll(c.keys)
		if playFrames(t, a, 16); a.world().StepNumber() != c.step {
			t.Fatalf("after %q the step is %d, want %d", c.keys, a.world().StepNumber(), c.step)
		}
	}
}

func TestTheCameraFollowsTheFirstBodyAtItsOwnHeight(t *testing.T) {
	a, _ := newTestApp(t, "pile:1", 0)
	cube, height := a.world().BodyIDs()[1], a.camera.Focus.Y()
	check(t, a.world().SetPose(cube, mgl32.Vec3{3, 9, -2}, mgl32.QuatIdent()))
	check(t, a.follow(0))
	if want := (mgl32.Vec3{3, height, -2}); a.camera.Focus.Sub(want).Len() > 1e-4 {
		t.Errorf("the focus is at %v, not %v", a.camera.Focus, want)
	}
}

func TestASmallRingSkipsStepsAndStillReplaysExactly(t *testing.T) {
	a, notes := newTestApp(t, "inputs", 300_000)
	playFrames(t, a, 100)
	straight := hashOf(t, a)
	check(t, a.setRewinding(true))
	playFrames(t, a, 44)
	if step := a.world().StepNumber(); a.ring.stride < 5 || step > 55 || step <= 55-a.ring.stride {
		t.Fatalf("with a stride of %d, rewinding 45 steps from 100 led to %d", a.ring.stride, step)
	}
	if playFrames(t, a, 200); a.world().StepNumber() != 0 {
		t.Fatalf("rewinding stopped at step %d", a.world().StepNumber())
	}
	check(t, a.setRewinding(false))
	if playFrames(t, a, 100); hashOf(t, a) != straight || len(*notes) > 0 {
		t.Errorf("the replay ended on %016x, and the straight run on %016x; %q", hashOf(t, a), straight, *notes)
	}
}

func TestACommandThatFailsLeavesTheScene(t *testing.T) {
	a, notes := newTestApp(t, "ratio:1000m", 0)
	a.typeAll(".+")
	a.report(a.setRewinding(true))
	if len(*notes) != 2 || !strings.Contains((*notes)[0], "the size must be") || !strings.Contains((*notes)[1], "--rewind-memory") ||
		a.rewinding || a.world().StepNumber() != 1 {
		t.Errorf("at step %d, with the notes %q", a.world().StepNumber(), *notes)
	}
}

func TestTheTourVisitsEveryScene(t *testing.T) {
	a, notes := newTestApp(t, "tower", 1<<24)
	visited := map[string]bool{}
	for range scene.Builtins() {
		a.typeAll("n.bef.")
		visited[a.scene.Name] = true
	}
	if len(visited) != len(scene.Builtins()) || len(*notes) > 0 {
		t.Errorf("visited %v, with the notes %q", visited, *notes)
	}
	if a.typeAll("np++-"); a.scene.Name != "tower:800" {
		t.Errorf("ended on %s", a.scene.Name)
	}
}

func TestAnExplosionThrowsBodiesOutwards(t *testing.T) {
	a, _ := newTestApp(t, "pile:300", 0)
	centre, err := a.aimedPoint()
	check(t, err)
	a.typeAll("e")
	states, err := a.world().Bodies(a.world().BodyIDs())
	check(t, err)
	thrown := 0
	for _, s := range states {
		if s.Velocity.Len() > 1 {
			if thrown++; s.Velocity.Dot(s.Position.Sub(centre)) <= 0 {
				t.Errorf("a body at %v flies at %v from a blast at %v", s.Position, s.Velocity, centre)
			}
		}
	}
	if thrown < 20 || thrown == 300 {
		t.Errorf("%d of 300 bodies were thrown", thrown)
	}
}

func TestABodyBehindAGlassWallCanBeGrabbed(t *testing.T) {
	a, _ := newTestApp(t, "tumble:1", 0)
	id := a.world().BodyIDs()[5]
	state, err := a.world().Body(id)
	check(t, err)
	a.camera.Focus, a.camera.Distance = state.Position, 20
	a.movePointer(mgl32.Vec2{150, 100})
	if check(t, a.grabOrOrbit()); a.grip.body != id {
		t.Fatalf("the grip is on %v, want %v", a.grip.body, id)
	}
	check(t, a.world().RemoveBody(id))
	if check(t, a.step()); a.grip != (grip{}) {
		t.Errorf("the grip on a removed body is %+v", a.grip)
	}
}
