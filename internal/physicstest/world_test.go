package physicstest

import (
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/scene"
)

const (
	gravity  = 9.81
	timestep = 1.0 / 60
	second   = 60 // steps
)

// world ends its test at the first error, and speaks float64.
type world struct {
	*gpusim.World
	t testing.TB
}

// cpu has one thread, since the tests themselves run in parallel.
func cpu() gpusim.Backend { return cpuref.New(cpuref.Threads(1)) }

func worldOn(t testing.TB, backend gpusim.Backend, settings gpusim.Settings) world {
	t.Helper()
	inner, err := gpusim.NewWorld(backend, settings)
	must(t, err)
	t.Cleanup(func() { must(t, inner.Close()) })
	return world{inner, t}
}

func weightless() gpusim.Settings {
	settings := gpusim.DefaultSettings()
	settings.Gravity = narrow(vec{})
	return settings
}

func inSpace(t testing.TB) world { return worldOn(t, cpu(), weightless()) }
func inAir(t testing.TB) world   { return worldOn(t, cpu(), gpusim.DefaultSettings()) }

func onGround(t testing.TB) world {
	w := inAir(t)
	w.add(ground())
	return w
}

func sceneOn(t testing.TB, backend gpusim.Backend, name string) world {
	t.Helper()
	s, err := scene.Open(name)
	must(t, err)
	w := worldOn(t, backend, s.Settings)
	_, err = w.AddBodies(s.Bodies)
	must(t, err)
	return w
}

func (w world) add(b body) gpusim.BodyID {
	w.t.Helper()
	id, err := w.AddBody(b.BodyDef)
	must(w.t, err)
	return id
}

func (w world) change(id gpusim.BodyID, edit func(*gpusim.Properties)) {
	w.t.Helper()
	p, err := w.Properties(id)
	must(w.t, err)
	edit(&p)
	must(w.t, w.SetProperties(id, p))
}

// run calls each watcher after every step.
func (w world) run(steps int, watchers ...func()) {
	w.t.Helper()
	for range steps {
		must(w.t, w.Step())
		for _, watch := range watchers {
			watch()
		}
	}
}

func (w world) last() gpusim.BodyID {
	ids := w.BodyIDs()
	return ids[len(ids)-1]
}

func (w world) hash() uint64 {
	w.t.Helper()
	hash, err := w.Hash()
	must(w.t, err)
	return hash
}
