package physicstest

import (
	"fmt"
	"math"
	"testing"

	"github.com/gpusim/gpusim"
)

func (b body) conveying(v vec) body { b.SurfaceVelocity = narrow(v); return b }

func sleepy(t testing.TB) world {
	settings := gpusim.DefaultSettings()
	settings.Sleep = true
	return worldOn(t, cpu(), settings)
}

func TestABeltSpeedsABoxUpByItsFriction(t *testing.T) {
	const mu = 0.3
	underEach(t, allSolvers, func(t *testing.T, solver gpusim.Solver) {
		for _, speed := range []float64{0.02, 2, 200} {
			w := inAir(t).under(solver)
			// The belt is turned, and its velocity has a part along the normal, which does nothing.
			w.add(box(400, 2, 400).at(0, -1, 0).static().turned(turn(math.Pi/2, vec{0, 1, 0})).rough(mu).conveying(vec{speed, speed, 0}))
			var id gpusim.BodyID
			for i := range 9 { // enough for the vector kernels
				id = w.add(box(1, 0.5, 1).at(2*float64(i), 0.25, 0).rough(mu))
			}
			for _, steps := range []int{second / 2, 3 * second / 2} {
				w.Run(steps)
				want := min(mu*gravity*float64(w.StepNumber())*timestep, speed)
				nearVec(t, fmt.Sprint("the velocity on a belt of ", speed), w.state(id).v, vec{0, 0, -want}, want/100)
			}
		}
	})
}

// A solid ball keeps its angular momentum about the contact, and so ends rolling at 2/7 of the belt's speed.
func TestABallRollsOnABelt(t *testing.T) {
	underEach(t, allSolvers, func(t *testing.T, solver gpusim.Solver) {
		w := inAir(t).under(solver)
		w.add(plane().conveying(vec{3.5, 0, 0}))
		id := w.add(ball(0.2).at(0, 0.2, 0))
		w.Run(second)
		nearVec(t, "its velocity", w.state(id).v, vec{1, 0, 0}, 0.01)
	})
}

func TestATrackDrivesItsOwnBody(t *testing.T) {
	pad := gpusim.Box{Size: narrow(vec{0.4, 0.2, 2})}
	sideways := narrowQuat(turn(math.Pi/2, vec{0, 1, 0}))
	for name, track := range map[string]struct{ ofBody, ofPart, ofOuter vec }{
		"the body's": {ofBody: vec{-1, 0, 0}}, "the part's": {ofBody: vec{0, 0, 5}, ofPart: vec{0, 0, -1}}, "an outer part's": {ofOuter: vec{-1, 0, 0}},
	} {
		part := gpusim.Part{Shape: pad, Rotation: sideways, Position: narrow(vec{0.3, 0, 0.5}), SurfaceVelocity: narrow(track.ofPart)}
		other := part
		other.Position[2] = -0.5
		tracks, err := gpusim.NewCompound([]gpusim.Part{part, other})
		must(t, err)
		tank, err := gpusim.NewCompound([]gpusim.Part{{Shape: tracks, SurfaceVelocity: narrow(track.ofOuter)}})
		must(t, err)
		w := onGround(t)
		id := w.add(body{gpusim.DefaultBody(tank)}.at(0, 0.1, 0).conveying(track.ofBody))
		w.Run(second)
		nearVec(t, "the velocity with "+name, w.state(id).v, vec{1, 0, 0}, 0.005)
	}
}

func TestABeltWakesItsLoadAndKeepsItAwake(t *testing.T) {
	w := sleepy(t)
	belt := w.add(ground())
	w.add(cube().at(0, 0.5, 0))
	top := w.add(cube().at(0, 1.5, 0))
	for _, speed := range []float64{0, 0.01, 0} { // slower than the speed of sleep
		w.Change(belt, func(p *gpusim.Properties) { p.SurfaceVelocity = narrow(vec{speed, 0, 0}) })
		near(t, "the travel in 4 s", w.travel(top, 4*second).X(), 4*speed, 0.001)
		if awake := w.Stats().Awake; (awake == 2) != (speed > 0) {
			t.Errorf("%d bodies are awake on a belt of %g m/s", awake, speed)
		}
	}
}

func TestTheHashTellsSurfaceVelocitiesApart(t *testing.T) {
	hashOf := func(speed float64) uint64 {
		w := inAir(t)
		w.add(ground().conveying(vec{speed, 0, 0}))
		return w.hash()
	}
	if hashOf(1) == hashOf(2) {
		t.Error("belts of two speeds have one hash")
	}
}
