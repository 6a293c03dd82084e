package lcp

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

const dt = 1.0 / 60

func randomBody(rng *rand.Rand, constraints int) Body {
	b := Body{
		Mass: randomMass(rng, 100), Position: randomVector(rng), Velocity: randomVector(rng),
		AngularVelocity: randomVector(rng), Force: randomVector(rng), Torque: randomVector(rng),
	}
	for range constraints {
		b.Constraints = append(b.Constraints, Constraint{randomVector(rng), randomVector(rng), rng.NormFloat64()})
	}
	return b
}

// stepped returns the body's velocities after a step under its external load and these.
func stepped(b Body, loads ...Load) (v, w mgl64.Vec3) {
	for _, load := range loads {
		b.Force, b.Torque = b.Force.Add(load.Force), b.Torque.Add(load.Torque)
	}
	return b.Velocity.Add(b.Force.Mul(dt * b.InverseMass)), b.AngularVelocity.Add(b.InverseInertia.Mul3x1(b.Torque).Mul(dt))
}

func solveBody(t *testing.T, b Body) Load {
	t.Helper()
	load, err := new(Solver).Solve(b, dt)
	if err != nil {
		t.Fatal(err)
	}
	return load
}

func TestConstraintsHoldAfterTheStep(t *testing.T) {
	for seed := range 300 {
		b := randomBody(seeded(seed), 1+seed%6)
		if seed%4 == 0 {
			b.Constraints = append(b.Constraints, b.Constraints...)
		}
		v, w := stepped(b, solveBody(t, b))
		for _, c := range b.Constraints {
			// Six random rows can be nearly dependent, which magnifies rounding.
			near(t, "constraint velocity", c.Linear.Dot(v)+c.Angular.Dot(w)+c.Bias, 0, 1e-8)
		}
	}
}

func TestSlopeCarriesTheNormalPartOfTheWeight(t *testing.T) {
	normal := mgl64.Vec3{0.6, 0.8, 0}
	load := solveBody(t, Body{Mass: cube(2), Force: unitY.Mul(-20), Constraints: []Constraint{{Linear: normal}}})
	near(t, "error of the force", load.Force.Sub(normal.Mul(16)).Len(), 0, 1e-12)
	near(t, "torque", load.Torque.Len(), 0, 0)
}

func TestContradictingConstraintsMeetHalfway(t *testing.T) {
	b := Body{Mass: cube(2), Constraints: []Constraint{{Linear: unitX, Bias: -1}, {Linear: unitX, Bias: -3}}}
	v, _ := stepped(b, solveBody(t, b))
	near(t, "speed", v.X(), 2, 1e-4)
}

func TestConstraintOnALockedAxisIsIgnored(t *testing.T) {
	b := Body{Mass: Mass{InverseMass: 1}, Constraints: []Constraint{{Angular: unitX, Bias: 1}, {Linear: unitX, Bias: -1}}}
	load := solveBody(t, b)
	near(t, "force", load.Force.X(), 1/dt, 1e-12)
	near(t, "torque", load.Torque.Len(), 0, 0)
}
