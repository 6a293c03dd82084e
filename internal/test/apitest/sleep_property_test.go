package apitest

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/length"
)

// meeting is a pair of bodies, whose sensors meet apart from their solid parts.
type meeting struct{ a, b, sensor gpusim.BodyID }

// ledger holds who touches, by the events alone.
type ledger map[meeting]bool

func (l ledger) enter(t testing.TB, events []gpusim.Event) {
	t.Helper()
	for _, e := range events {
		pair := meeting{e.A, e.B, e.Sensor}
		if e.Type != gpusim.EventBreak && l[pair] == (e.Type == gpusim.EventBegin) {
			t.Fatalf("%+v comes while touching is %v", e, l[pair])
		}
		switch e.Type {
		case gpusim.EventBegin:
			l[pair] = true
		case gpusim.EventEnd:
			delete(l, pair)
		}
	}
}

// reshapeAtRandom gives a body a shape that can touch another in several manifolds.
func (w world) reshapeAtRandom(d dice) {
	parts := make([]gpusim.Part, 2+d.IntN(2))
	for i := range parts {
		parts[i] = gpusim.Part{Shape: d.shape(0.8), Position: d.vec(0.5), Sensor: d.IntN(3) == 0}
	}
	tetrahedron := must(gpusim.NewMesh([]vec{{}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, [][3]uint32{{0, 1, 2}, {0, 1, 3}, {0, 2, 3}, {1, 2, 3}}))(w.T)
	shape := oneOf[gpusim.Shape](d, must(gpusim.NewCompound(parts))(w.T), tetrahedron)
	w.Change(oneOf(d, w.BodyIDs()[1:]...), func(p *gpusim.Properties) { p.Shape = shape })
}

// stirAtRandom makes any change but those that turn events off or narrow them.
func (w world) stirAtRandom(d dice) {
	switch d.IntN(12) {
	case 0:
		check(w.T, oneOf(d, w.SetSleep(d.IntN(6) > 0), w.SetGravity(d.vec(1).Add(vec{0, -10, 0}))))
	case 1:
		check(w.T, w.SetSolver(oneOf(d, gpusim.Jacobi, gpusim.GaussSeidel)))
	case 2:
		w.editJointAtRandom(d)
	case 3, 4:
		w.reshapeAtRandom(d)
	case 5:
		shot := ball(d.vec(1).Add(vec{-3, 1.5, 1}))
		shot.Velocity, shot.Bullet, shot.Mass = vec{oneOf[float32](d, 20, 400), 0, 0}, d.IntN(2) == 0, 20
		w.add(shot)
	default:
		w.editBodyAtRandom(d)
	}
}

// checkInside holds World.Inside against the ledger.
func (w world) checkInside(touching ledger) {
	w.T.Helper()
	listed := ledger{}
	for _, sensor := range w.BodyIDs() {
		for _, id := range must(w.Inside(sensor))(w.T) {
			if id.Index() < sensor.Index() {
				listed[meeting{id, sensor, sensor}] = true
			} else {
				listed[meeting{sensor, id, sensor}] = true
			}
		}
	}
	want := maps.Clone(touching)
	if maps.DeleteFunc(want, func(m meeting, _ bool) bool { return m.sensor == gpusim.BodyID{} }); !maps.Equal(listed, want) {
		w.T.Fatalf("step %d: inside are %v, and by the events %v", w.StepNumber(), listed, want)
	}
}

// stepWatchingSleepers returns how many slept through the step.
func (w world) stepWatchingSleepers(touching ledger) (sleepers int) {
	w.T.Helper()
	ids := w.BodyIDs()
	before := must(w.Bodies(ids))(w.T)
	touching.enter(w.T, w.steps(1))
	for i, now := range must(w.Bodies(ids))(w.T) {
		if now.Asleep && (now.Position != before[i].Position || now.Rotation != before[i].Rotation) {
			w.T.Fatalf("step %d: %v went from %v to %v in its sleep; it has %+v", w.StepNumber(), ids[i], before[i].Position, now.Position, must(w.Properties(ids[i]))(w.T))
		}
	}
	if awake := len(w.awake()); awake != w.Stats().Awake {
		w.T.Fatalf("step %d: %d are awake, and %d by the statistics", w.StepNumber(), awake, w.Stats().Awake)
	}
	w.checkInside(touching)
	return len(slices.DeleteFunc(before, func(s gpusim.BodyState) bool { return !s.Asleep }))
}

func TestSleepAndSensorsKeepTheirBooksThroughAnyEdits(t *testing.T) {
	slept := 0
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			d, settings, backend := newDice(seed, 7), sleepy(), cpu()
			settings.Substeps, settings.SleepSpeed, settings.SleepTime = 3, oneOf[float32](d, 1, 12), 0.03
			if seed%40 == 0 {
				backend = lockstep(t)
			}
			w, touching := newWorld(t, backend, settings), ledger{}
			w.heap(12)
			for range 100 {
				for range oneOf(d, 0, 0, 0, 0, 1, 3) {
					w.stirAtRandom(d)
				}
				if d.IntN(8) == 0 {
					check(t, w.Restore(must(parse(w.bytes()))(t)))
				}
				slept += w.stepWatchingSleepers(touching)
			}
			for _, id := range w.BodyIDs() {
				check(t, w.RemoveBody(id))
			}
			if touching.enter(t, w.steps(1)); len(touching) > 0 {
				t.Errorf("these never end: %v", touching)
			}
		})
	}
	if slept < 50**seeds {
		t.Errorf("bodies slept for %d steps in all: the edits test too little", slept)
	}
}

var seeds = length.Count("seeds", 12, 120, "how many random runs test sleep and sensors")

func TestDisablingTheOnlyCompoundEndsItsTouchOnce(t *testing.T) {
	w, touching := newWorld(t, cpu(), withEvents()), ledger{}
	w.add(ground())
	cube := gpusim.Box{Size: vec{1, 1, 1}}
	id := w.add(at(must(gpusim.NewCompound([]gpusim.Part{{Shape: cube}, {Shape: cube, Position: vec{2, 0, 0}}}))(t), vec{0, 0.5, 0}))
	touching.enter(t, w.steps(5))
	before := len(touching)
	check(t, w.SetEnabled(id, false))
	if touching.enter(t, w.steps(1)); before != 1 || len(touching) != 0 {
		t.Errorf("%d pairs touch before, and %d after", before, len(touching))
	}
}
