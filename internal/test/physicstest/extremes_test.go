package physicstest

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/test/intercept"
	"github.com/gpusim/gpusim/internal/test/length"
)

// extreme is as likely to be at one end of its range as anywhere between.
func (d dice) extreme(low, high float32) float64 {
	switch d.IntN(4) {
	case 0:
		return float64(low)
	case 1:
		return float64(high)
	}
	return d.magnitude(float64(low)*1.001, float64(high)*0.999)
}

func (d dice) extremeVector(limit float32) vec {
	if d.oneIn(4) {
		return vec{}
	}
	return d.direction().Mul(d.extreme(1e-9, limit))
}

func (d dice) extremeBody(around vec) body {
	size := func() float64 { return d.extreme(layout.MinSize, layout.MaxSize) }
	b := box(size(), size(), size())
	if d.oneIn(3) {
		b = ball(size() / 2)
	}
	if d.oneIn(2) {
		b = b.turned(d.rotation())
	}
	b = b.at(around.Add(d.extremeVector(1e3)).Elem()).weighing(d.extreme(layout.MinMass, layout.MaxMass)).
		rough(d.extreme(1e-9, 1000)).bouncy(float64(d.IntN(3)) / 2)
	if d.oneIn(4) {
		b.LinearDamping, b.AngularDamping = float32(d.extreme(1e-9, 1e6)), float32(d.extreme(1e-9, 1e6))
		b.GravityScale = float32(d.between(-1000, 1000))
	}
	if d.oneIn(8) {
		return b.static()
	}
	if d.oneIn(8) {
		b = b.kinematic()
	}
	return b.moving(d.extremeVector(layout.MaxSpeed)).spinning(d.extremeVector(layout.MaxAngularSpeed))
}

func (w world) abuse(d dice, id gpusim.BodyID) {
	p, err := w.Properties(id)
	must(w.T, err)
	load, point := narrow(d.extremeVector(layout.MaxLoad)), d.extremeVector(layout.MaxCoordinate)
	switch {
	case p.Type == gpusim.Kinematic:
		w.aim(id, point, d.rotation())
	case p.Type == gpusim.Static:
	case d.oneIn(2):
		must(w.T, w.ApplyForceAt(id, load, narrow(point)))
	default:
		must(w.T, w.ApplyImpulseAt(id, load, narrow(point)))
	}
}

// finiteImpulses fails a run that leaves NaN or infinity in the impulses, which the caps on speed would hide.
type finiteImpulses struct{ device.Store }

func (s finiteImpulses) Run(job *device.Job) (layout.Counters, error) {
	counters, err := s.Store.Run(job)
	if err != nil || counters.Halted != 0 || counters.Manifolds == 0 {
		return counters, err
	}
	fields := layout.Describe(reflect.TypeFor[layout.Impulse]())
	words := make([]uint32, int(counters.Manifolds)*len(fields))
	err = s.Read(layout.Impulses, 0, words)
	for i, word := range words {
		if value := math.Float32frombits(word); value-value != 0 {
			return counters, fmt.Errorf("an impulse's %s is %g", fields[i%len(fields)].Path, value)
		}
	}
	return counters, err
}

func runExtremeWorld(t *testing.T, backend gpusim.Backend, seed int) {
	d := newDice(seed)
	settings := gpusim.Settings{Timestep: float32(d.extreme(1e-5, 1)), Gravity: narrow(d.extremeVector(1e4)), Substeps: 1 + d.IntN(10)}
	steps := 20
	if d.oneIn(20) {
		settings.Substeps, steps = 1000, 2
	}
	w := worldOn(t, intercept.Stores(backend, func(s device.Store) device.Store { return finiteImpulses{s} }), settings)
	around := d.extremeVector(layout.MaxCoordinate - 2e3)
	for range 8 {
		w.add(d.extremeBody(around))
	}
	ids := w.BodyIDs()
	for step := range steps {
		w.abuse(d, ids[d.IntN(len(ids))])
		w.Run(1)
		for i, s := range w.states(ids...) {
			legal := s.x.Len() < 2*float64(layout.MaxCoordinate) && math.Abs(s.q.Len()-1) < 1e-5 &&
				s.v.Len() < 1.001*float64(layout.MaxSpeed) && s.w.Len() < 1.001*float64(w.Settings().MaxAngularSpeed())
			if !legal {
				t.Fatalf("after step %d of %+v, body %d is %+v", step+1, settings, i, s)
			}
		}
	}
}

func TestExtremeWorldsStayFinite(t *testing.T) {
	t.Parallel()
	for seed := range length.Pick(150, 1000) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { runExtremeWorld(t, cpu(), seed) })
	}
}

func TestExtremeWorldsAgreeOnBothBackends(t *testing.T) {
	t.Parallel()
	for seed := range length.Pick(6, 20) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { runExtremeWorld(t, lockstep(t), seed) })
	}
}
