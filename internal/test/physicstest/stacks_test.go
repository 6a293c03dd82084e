package physicstest

import (
	"fmt"
	"testing"

	"github.com/gpusim/gpusim"
)

const mm = 0.001

func TestStacksSagLittle(t *testing.T) {
	for _, row := range []struct {
		scene   string
		seconds int
		limit   float64
	}{
		{"pyramid:50", 10, 18 * mm}, {"pyramid:20", 10, 3.2 * mm},
		{"column:10", 20, 1 * mm}, {"column:20", 20, 4 * mm}, {"column:40", 20, 15 * mm},
		{"ratio:10", 10, 0.22 * mm}, {"ratio:100", 10, 2 * mm}, {"ratio:1000", 10, 36 * mm},
	} {
		t.Run(row.scene, func(t *testing.T) {
			t.Parallel()
			w := sceneOn(t, cpu(), row.scene)
			moved := w.travel(w.last(), row.seconds*second)
			near(t, "the top cube's sag", -moved.Y(), 0, row.limit)
			below(t, "its drift", level(moved).Len(), 100*mm)
		})
	}
}

// Such a wall swings by half a metre as it first takes its weight, and falls if anything adds to that.
func TestTallPyramidsSettle(t *testing.T) {
	for _, rows := range []int{60, 100} {
		t.Run(fmt.Sprint(rows), func(t *testing.T) {
			t.Parallel()
			w := sceneOn(t, cpu(), fmt.Sprint("pyramid:", rows))
			moved := w.travel(w.last(), 10*second)
			near(t, "the top cube's sag", -moved.Y(), 0, 2*mm*float64(rows))
			below(t, "its drift", level(moved).Len(), 20*mm)
		})
	}
}

// riseAfterLoad takes a load off a column of cubes, and returns how far the top one then rises.
func riseAfterLoad(t *testing.T, cubes, steps int, mass float64) (rise float64) {
	w := onGround(t)
	for i := range cubes {
		w.add(cube().at(0, 0.5+float64(i), 0))
	}
	top := float64(cubes) - 0.5
	upper, load := w.last(), w.add(cube().at(0, top+1, 0).weighing(mass))
	w.Run(steps)
	must(t, w.RemoveBody(load))
	w.Run(3*second, func() { rise = max(rise, w.state(upper).x.Y()-top) })
	return rise
}

func TestLightBodiesStayWhenAGreatLoadGoes(t *testing.T) {
	for _, row := range []struct {
		cubes, seconds int
		mass           float64
	}{{2, 6, 100}, {2, 1, 100}, {2, 1, 300}, {2, 2, 1000}, {2, 6, 1000}, {1, 6, 1000}, {1, 8, 3000}, {3, 6, 300}, {3, 8, 600}, {6, 6, 100}, {2, 6, 10}} {
		var rise float64
		for k := range 5 { // a column that chatters is chaotic, and one run could be lucky
			rise = max(rise, riseAfterLoad(t, row.cubes, row.seconds*second+k, row.mass*(1+float64(k)/5000)))
		}
		below(t, fmt.Sprintf("the rise at %+v", row), rise, 20*mm)
	}
}

func TestGreatLoadComesToRestAtAnySubsteps(t *testing.T) {
	for _, row := range []struct {
		substeps    int
		mass, limit float64
	}{{2, 30, 16 * mm}, {3, 100, 24 * mm}, {5, 100, 8 * mm}, {5, 300, 45 * mm}, {20, 1000, 5 * mm}} {
		w := sceneOn(t, cpu(), fmt.Sprint("ratio:", row.mass))
		must(t, w.SetSubsteps(row.substeps))
		below(t, fmt.Sprintf("the sag at %+v", row), w.travel(w.last(), 20*second).Len(), row.limit)
		below(t, "the greatest speed", w.fastest(), 3*mm)
	}
}

func TestStacksDoNotCreep(t *testing.T) {
	for _, name := range []string{"pyramid:20", "column:10"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := sceneOn(t, cpu(), name)
			below(t, "the top cube's drift in a minute", level(w.travel(w.last(), 60*second)).Len(), 20*mm)
		})
	}
}

func TestPileSettles(t *testing.T) {
	t.Parallel()
	w := sceneOn(t, cpu(), "pile:1000")
	w.Run(360)
	var top float64
	for _, s := range w.dynamic() {
		top = max(top, s.x.Y())
	}
	mean, _ := w.speeds()
	near(t, "the highest centre", top, 9.5, 0.1)
	below(t, "the mean speed", mean, 0.02)
}

func TestHeavyCubeLandsOnLightOne(t *testing.T) {
	w := onGround(t)
	w.add(cube().at(0, 0.5, 0))
	heavy := w.add(cube().at(0.09, 1.81, 0.06).weighing(100))
	w.Run(400)
	near(t, "the sag", 1.5-w.state(heavy).x.Y(), 0, 4*mm)
	below(t, "the greatest speed", w.fastest(), 0.05)
}

func TestCubesSpawnedInsideEachOtherPartGently(t *testing.T) {
	w := onGround(t)
	for i := range 27 {
		w.add(cube().at(0.5*float64(i%3), 0.5*float64(i/9+1), 0.5*float64(i/3%3)))
	}
	var fastest float64
	w.Run(5*second, func() { fastest = max(fastest, w.fastest()) })
	below(t, "the greatest speed", fastest, 5)

	nearest, states := 1e9, w.dynamic()
	for i, a := range states {
		for _, b := range states[:i] {
			nearest = min(nearest, a.x.Sub(b.x).Len())
		}
	}
	above(t, "the least distance between centres", nearest, 0.99)
}

func TestCubesThatCrashTogetherKeepTheirMomentum(t *testing.T) {
	for seed := range 24 {
		w, d := inSpace(t), newDice(seed)
		var total float64
		for i := range 27 {
			place := vec{float64(i%3 - 1), float64(i/3%3 - 1), float64(i/9 - 1)}.Mul(1.3)
			mass, velocity := d.magnitude(1, []float64{1, 30, 1000}[seed%3]), place.Mul(-3).Add(d.vector(1))
			w.add(cube().at(place.Elem()).moving(velocity).weighing(mass))
			total += mass * velocity.Len()
		}
		before, _ := w.momenta()
		w.Run(second)
		after, _ := w.momenta()
		nearVec(t, "the momentum", after, before, 1e-6*total)
	}
}

// A rod has an end in each of two walls, so neither can push it out.
func TestTrappedBodyDoesNotWindUp(t *testing.T) {
	w := inSpace(t)
	must(t, w.SetEvents(gpusim.EventSettings{Enabled: true}))
	for _, side := range []float64{-1, 1} {
		w.add(box(4, 8, 8).at(side*2.01, 0, 0).static())
	}
	w.add(box(2, 0.2, 0.2).locked(gpusim.LockRotation))
	force := func(steps int) float64 {
		w.Run(steps)
		events, err := w.Events()
		must(t, err)
		return float64(events[len(events)-1].Impulse) / timestep
	}
	early := force(3 * second)
	near(t, "the force after 20 s", force(20*second), early, early/10)
}
