package shapetest

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/scene"
)

var walkers = length.Count("walkers", 20, 1000, "how many characters wander through each level")

// wander walks characters at random for a minute through a level that stands in a pen. They do not meet each other, so
// that any number fits. No centre may cross a triangle, and in the end each must stand, clear of the level, and be able to move.
func wander(t *testing.T, level *gpusim.Mesh) {
	grid := gridOf(level)
	low, high := grid.low.Sub(vec{2, 0, 2}), grid.high.Add(vec{2, 20, 2})
	w, d := worldOn(t, cpu(), static(level), block(low, high, true)), newDice(5)
	var ids []gpusim.BodyID
	for len(ids) < *walkers {
		b := person(vec{d.between(low[0]+1, high[0]-1), d.between(low[1], grid.high[1]+1), d.between(low[2]+1, high[2]-1)}, 1)
		if b.Layer, b.Mask = 2, 1; len(sure(w.Overlaps(gpusim.Region{Shape: b.Shape, Position: b.Position, Mask: 1}))) == 0 {
			ids = append(ids, w.add(b))
		}
	}
	before, walked := sure(w.Bodies(ids)), 0.0
	w.Run(60*second, func() {
		for i, state := range sure(w.Bodies(ids)) {
			from, to := widen(before[i].Position), widen(state.Position)
			if grid.isCrossed(from, to) || to[0] < low[0] || to[0] > high[0] || to[1] < low[1] || to[2] < low[2] || to[2] > high[2] {
				t.Fatalf("step %d: character %d goes from %.3f through to %.3f", w.StepNumber(), i, from, to)
			}
			if before[i], walked = state, walked+to.Sub(from).Len(); d.IntN(second) == 0 {
				must(t, w.Walk(ids[i], narrow(d.direction().Mul(d.between(1, 8)))))
			} else if d.IntN(4*second) == 0 {
				must(t, w.Jump(ids[i], float32(d.between(3, 7))))
			}
		}
	})
	if walked < 60*float64(len(ids)) {
		t.Errorf("they walked only %g m", walked)
	}
	for _, id := range ids {
		must(t, w.Walk(id, mgl32.Vec3{}))
	}
	w.Run(4 * second)
	checkAllStandFree(t, w, ids)
}

func checkAllStandFree(t *testing.T, w world, ids []gpusim.BodyID) {
	rested, moved := sure(w.Bodies(ids)), make([]float64, len(ids))
	for i, ground := range sure(w.Grounds(ids...)) {
		gap := sure(w.Nearest(gpusim.Query{Shape: person(vec{}, 1).Shape, Position: rested[i].Position, Mask: 1}))[0].Distance
		if ground.Body == (gpusim.BodyID{}) || math.Abs(float64(gap)) > 0.01 || rested[i].Velocity.Len() > 0.1 {
			t.Errorf("character %d ends at %.3f with a gap of %.4f and the velocity %.3f, on %+v", i, rested[i].Position, gap, rested[i].Velocity, ground)
		}
	}
	for _, way := range []mgl32.Vec3{{2, 0, 0}, {0, 0, 2}, {-2, 0, 0}, {0, 0, -2}} {
		for _, id := range ids {
			must(t, errors.Join(w.Walk(id, way), w.Jump(id, 3)))
		}
		w.Run(15)
		for i, state := range sure(w.Bodies(ids)) {
			moved[i] = max(moved[i], float64(state.Position.Sub(rested[i].Position).Len()))
		}
	}
	if i := slices.Index(moved, slices.Min(moved)); moved[i] < 0.1 {
		t.Errorf("character %d is stuck at %.3f", i, rested[i].Position)
	}
}

func TestCharactersWanderOverStairsAndCliffs(t *testing.T) {
	for name, level := range map[string]*gpusim.Mesh{"stairs": stairs(), "cliffs": sure(gpusim.NewMesh(meshOf(newDice(1).heights(14, 14, 0, 1.5), 0.8)))} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wander(t, level)
		})
	}
}

// eachLevel runs a subtest on each of other people's levels.
func eachLevel(t *testing.T, test func(*testing.T, *gpusim.Mesh)) {
	folder := sure(filepath.Abs("../../../../shared/data/meshes"))
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		t.Skip("the levels are no part of the project")
	}
	for _, path := range sure(filepath.Glob(filepath.Join(folder, "*.obj"))) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			file := filepath.Join(t.TempDir(), "level.json")
			must(t, os.WriteFile(file, fmt.Appendf(nil, `{"bodies": [{"type": "static", "shape": {"type": "mesh", "file": %q}}]}`, path), 0o600))
			test(t, sure(scene.Open(file, scene.AllowOutsideFiles())).Bodies[0].Shape.(*gpusim.Mesh))
		})
	}
}

func TestCharactersWanderThroughOtherPeoplesLevels(t *testing.T) { eachLevel(t, wander) }

// One run takes single steps and reads the grounds. The other queues its steps, and is rolled back through the ring and through a file.
func TestCharactersGoOnToTheSameBitsAfterARollback(t *testing.T) {
	t.Parallel()
	crowd := sure(scene.Open("crowd:20"))
	start := func(backend gpusim.Backend) (w world, ids []gpusim.BodyID) {
		w = worldOn(t, backend)
		for i, id := range sure(w.AddBodies(crowd.Bodies)) {
			if crowd.Bodies[i].Character.Enabled {
				ids = append(ids, id)
			}
		}
		return w, ids
	}
	steer := func(w world, ids []gpusim.BodyID, seed int) {
		d := newDice(seed)
		for _, id := range ids[seed%2*len(ids)/2:] {
			must(t, errors.Join(w.Walk(id, narrow(d.direction().Mul(4))), w.Jump(id, float32(d.IntN(4)/3*3))))
		}
		sure(w.SetCharacterHeight(ids[0], float32(d.between(0.4, 1.2))))
	}
	straight, straightIDs := start(cpu())
	w, ids := start(lockstep(t))
	ring := sure(w.NewHistory(2))
	for round := range 6 {
		steer(straight, straightIDs, round)
		straight.Run(20, func() { sure(straight.Grounds(straightIDs...)) })
		steer(w, ids, round)
		must(t, ring.Save())
		data := sure(sure(w.Save()).MarshalBinary())
		steer(w, ids, 100+round)
		w.Run(3)
		if round%2 == 0 {
			must(t, ring.Restore(20*round))
		} else {
			var snapshot gpusim.Snapshot
			must(t, errors.Join(snapshot.UnmarshalBinary(data), w.Restore(&snapshot)))
		}
		if must(t, w.Submit(20)); sure(w.Hash()) != sure(straight.Hash()) {
			t.Fatalf("the hashes differ after round %d", round)
		}
	}
}
