package lcp

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func solveContacts(t *testing.T, solver *Solver, bodies []Body, contacts []Contact) Result {
	t.Helper()
	result, err := solver.SolveWithContacts(bodies, contacts, dt)
	if err != nil || !result.Converged {
		t.Fatal(result.Report, err)
	}
	if slices.ContainsFunc(result.Lambda, func(x float64) bool { return x < 0 || math.IsNaN(x) }) {
		t.Fatalf("impulses %v", result.Lambda)
	}
	return result
}

func bothMethods(t *testing.T, test func(*testing.T, *Solver)) {
	t.Run("active set", func(t *testing.T) { test(t, new(Solver)) })
	t.Run("PGS", func(t *testing.T) { test(t, &Solver{Method: PGS}) })
}

// randomContacts has about three contacts a body, some of them repeated.
func randomContacts(rng *rand.Rand, count int) (bodies []Body, contacts []Contact) {
	for range 1 + count/3 {
		bodies = append(bodies, randomBody(rng, rng.IntN(3)))
	}
	for i := range count {
		b := i % len(bodies)
		c := Contact{rng.IntN(b+1) - 1, b, randomVector(rng), randomVector(rng).Normalize(), rng.Float64() / 50, rng.Float64()}
		if i > 0 && rng.IntN(3) == 0 {
			c = contacts[rng.IntN(i)]
			c.Depth *= float64(rng.IntN(2))
		}
		contacts = append(contacts, c)
	}
	return bodies, contacts
}

func TestHeadOnCollisionOfEqualMasses(t *testing.T) {
	bothMethods(t, func(t *testing.T, solver *Solver) {
		bodies := []Body{{Mass: cube(2), Velocity: unitX.Mul(3)}, {Mass: cube(2), Position: unitX, Velocity: unitX.Mul(-1)}}
		result := solveContacts(t, solver, bodies, []Contact{{A: 0, B: 1, Point: unitX.Mul(0.5), Normal: unitX, Restitution: 1}})
		near(t, "impulse", result.Lambda[0], 8, 1e-6)
		for i, want := range []float64{-1, 3} {
			v, _ := stepped(bodies[i], result.ContactLoads[i])
			near(t, "speed", v.X(), want, 1e-6)
		}
	})
}

func TestSeparatingContactGetsNoImpulse(t *testing.T) {
	bothMethods(t, func(t *testing.T, solver *Solver) {
		bodies := []Body{{Mass: cube(1), Velocity: unitY}, {Mass: cube(1), Velocity: unitY.Mul(-1)}}
		result := solveContacts(t, solver, bodies, []Contact{{A: World, B: 0, Normal: unitY}, {A: World, B: 1, Normal: unitY}})
		near(t, "leaving", result.Lambda[0], 0, 0)
		near(t, "landing", result.Lambda[1], 1, 1e-6)
	})
}

func TestStaticBodyActsAsAMovingWall(t *testing.T) {
	bothMethods(t, func(t *testing.T, solver *Solver) {
		bodies := []Body{{Velocity: unitY, Force: unitY}, {Mass: cube(5), Force: unitY.Mul(-50)}}
		result := solveContacts(t, solver, bodies, []Contact{{A: 0, B: 1, Normal: unitY}})
		near(t, "force on the body", result.ContactLoads[1].Force.Y(), 50+5/dt, 1e-4)
		near(t, "force on the wall", result.ContactLoads[0].Force.Y(), -50-5/dt, 1e-4)
	})
}

func TestContactsThatShareABodyAreCoupled(t *testing.T) {
	bodies := []Body{{Mass: cube(1), Velocity: unitX.Mul(3)}, {Mass: cube(1)}, {Mass: cube(1)}}
	contacts := []Contact{{A: 0, B: 1, Normal: unitX}, {A: 1, B: 2, Normal: unitX}}
	bothMethods(t, func(t *testing.T, solver *Solver) {
		result := solveContacts(t, solver, bodies, contacts)
		near(t, "first impulse", result.Lambda[0], 2, 2e-4)
		near(t, "second impulse", result.Lambda[1], 1, 2e-4)
	})
}

func TestERPSetsTheSpeedOfPushingOut(t *testing.T) {
	for want, erp := range map[float64]*float64{0.2: nil, 0: new(0.0), 0.8: new(0.8)} {
		result := solveContacts(t, &Solver{ERP: erp}, []Body{{Mass: cube(1)}}, []Contact{{A: World, Normal: unitY, Depth: 0.01}})
		near(t, "share removed", result.Lambda[0]*dt/0.01, want, 1e-7)
	}
}

func TestPGSSolvesBoxesAndBallsLandingInTenSweeps(t *testing.T) {
	for count := 1; count < 20; count++ {
		var bodies []Body
		var contacts []Contact
		for len(contacts) < count {
			b, centre := len(bodies), mgl64.Vec3{3 * float64(len(bodies)), 0.5, 0}
			bodies = append(bodies, Body{Mass: cube(1), Position: centre, Velocity: unitY.Mul(-0.5), Force: unitY.Mul(-9.81)})
			feet := []mgl64.Vec3{{-0.5, -0.5, -0.5}, {0.5, -0.5, -0.5}, {0.5, -0.5, 0.5}, {-0.5, -0.5, 0.5}}
			if count-len(contacts) < len(feet) {
				feet = []mgl64.Vec3{{0, -0.5, 0}}
			}
			for _, foot := range feet {
				contacts = append(contacts, Contact{A: World, B: b, Point: centre.Add(foot), Normal: unitY})
			}
		}
		result := solveContacts(t, &Solver{Method: PGS}, bodies, contacts)
		if result.Iterations > 10 || result.Residual > 1e-4 {
			t.Errorf("%d contacts: %+v", count, result.Report)
		}
		for i := range bodies {
			v, _ := stepped(bodies[i], result.ContactLoads[i])
			near(t, "speed after landing", v.Y(), 0, 1e-4)
		}
	}
}

func TestPGSApproachesTheActiveSet(t *testing.T) {
	for seed := range 100 {
		bodies, contacts := randomContacts(seeded(seed), 1+seed%10)
		exact := solveContacts(t, new(Solver), bodies, contacts)
		swept := solveContacts(t, &Solver{Method: PGS, MaxIterations: 1e6, Tolerance: 1e-6}, bodies, contacts)
		for i, b := range bodies {
			want, _ := stepped(b, exact.ContactLoads[i])
			got, _ := stepped(b, swept.ContactLoads[i])
			near(t, "difference in velocity", got.Sub(want).Len(), 0, 1e-3)
		}
	}
}

func TestPhaseOneEqualsSolveAlone(t *testing.T) {
	for seed := range 50 {
		bodies, contacts := randomContacts(seeded(seed), seed%10)
		result := solveContacts(t, new(Solver), bodies, contacts)
		for i, b := range bodies {
			if want := solveBody(t, b); result.ConstraintLoads[i] != want {
				t.Errorf("seed %d, body %d: %v, but Solve gives %v", seed, i, result.ConstraintLoads[i], want)
			}
		}
	}
}

func TestReusedSolverAllocatesNothingForContacts(t *testing.T) {
	bodies, contacts := randomContacts(seeded(1), 19)
	bodies[0] = randomBody(seeded(2), 6)
	bothMethods(t, func(t *testing.T, solver *Solver) {
		allocations := testing.AllocsPerRun(5, func() {
			if _, err := solver.SolveWithContacts(bodies, contacts, dt); err != nil {
				t.Fatal(err)
			}
		})
		if allocations != 0 {
			t.Errorf("%v allocations", allocations)
		}
	})
}
