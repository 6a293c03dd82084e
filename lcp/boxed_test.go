package lcp

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestRandomSystemsAreSolvedColdAndFromAnyGuess(t *testing.T) {
	var solver Solver
	for _, ratio := range []float64{1, 1e4, 1e8} {
		for seed := range 1000 {
			rng := seeded(seed)
			s := randomSystem(rng, 1+seed%12, 1+seed%61, ratio)
			lambda, _ := s.solve(t, &solver, nil, 2e-9)
			for i := range lambda {
				lambda[i] += rng.NormFloat64()
			}
			s.solve(t, &solver, lambda, 2e-9)
		}
	}
}

func TestColumnCarriesAHeavyTop(t *testing.T) {
	const height = 10
	for _, top := range []float64{1, 1e4, 1e6, 1e8} {
		s := column(height, top)
		lambda, _ := s.solve(t, new(Solver), nil, max(1e-9, 1e-14*top))
		for level := range height {
			weight := (top + float64(height-1-level)) * fall
			for point := range 4 {
				near(t, fmt.Sprintf("top %g, level %d: impulse", top, level), lambda[12*level+3*point], weight/4, 1e-4*weight)
			}
		}
	}
}

func TestRedundantRowsThatDisagreeSlightly(t *testing.T) {
	var solver Solver
	for seed, noise := range []float64{1e-9, 1e-8, 1e-7, 1e-6, 1e-4, 1e-1} {
		for _, s := range []*system{pyramid(500), heap(300), column(12, 1e4)} {
			s.shake(seeded(seed), noise)
			lambda, _ := s.solve(t, &solver, nil, 2e-9)
			s.shake(seeded(seed+100), noise)
			s.solve(t, &solver, lambda, 2e-9)
		}
	}
}

func TestIterationsOnLargeIslands(t *testing.T) {
	for name, s := range map[string]*system{"pyramid": pyramid(1500), "chain": chain(1500), "heap": heap(1500)} {
		s.shake(seeded(1), 1e-4)
		lambda, cold := s.solve(t, new(Solver), nil, 2e-9)
		_, again := s.solve(t, new(Solver), lambda, 2e-9)
		for i := range s.rows {
			s.rows[i].Bias *= 1.000001
		}
		_, warm := s.solve(t, new(Solver), lambda, 2e-9)
		if cold.Iterations > 50 || again.Iterations != 0 || warm.Iterations > 4 {
			t.Errorf("%s: %d iterations cold, %d again, %d warm", name, cold.Iterations, again.Iterations, warm.Iterations)
		}
	}
}

func TestEqualBallsSwapVelocities(t *testing.T) {
	for _, mass := range []float64{1e-6, 1, 1e9} {
		s := system{
			bodies: []Mass{cube(mass), cube(mass)},
			rows:   []Row{{A: 0, B: 1, LinearA: unitX.Mul(-1), LinearB: unitX, Bias: -2 * 3, High: inf}},
		}
		lambda, _ := s.solve(t, new(Solver), nil, 1e-12)
		near(t, "speed handed over", lambda[0]/mass, 3, 1e-12)
	}
}

func TestSingleRowInClosedForm(t *testing.T) {
	for _, c := range []struct{ inverseMass, bias, compliance, low, high, want float64 }{
		{0.5, -1, 0, -inf, inf, 2},
		{0.5, -1, 1.5, -inf, inf, 0.5},
		{0.5, -1, 0, 0, 1, 1},
		{0.5, -1, 0, 3, 4, 3},
		{0.5, -1, 0, -4, -3, -3},
		{0.5, -1, 0, 7, 7, 7},
		{0.5, -1, 0, -math.MaxFloat64, math.MaxFloat64, 2},
		{0, -1, 4, 0, inf, 0.25},
		{0, -1, 0, -2, 5, 5},
		{0, 1, 0, -2, 5, -2},
		{0, 0, 0, -inf, inf, 0},
	} {
		for _, method := range []Method{ActiveSet, PGS} {
			s := system{
				bodies: []Mass{{InverseMass: c.inverseMass}},
				rows:   []Row{{A: World, LinearB: unitY, Bias: c.bias, Compliance: c.compliance, Low: c.low, High: c.high}},
			}
			lambda, _ := s.solve(t, &Solver{Method: method}, nil, 1e-11)
			near(t, fmt.Sprint(method, c), lambda[0], c.want, 1e-11)
		}
	}
}

func TestZeroDiagonalGivesNoNaN(t *testing.T) {
	rows := []Row{{A: World, B: 0, LinearB: unitY, Bias: -1, High: inf}, {A: World, B: 1, LinearB: unitY, Bias: -1, High: inf}}
	for _, method := range []Method{ActiveSet, PGS} {
		lambda := make([]float64, 2)
		report, err := (&Solver{Method: method}).SolveBoxed([]Mass{{}, cube(2)}, rows, lambda)
		if err != nil || report.Converged || report.Residual != 1 || lambda[0] != 0 {
			t.Errorf("method %d: %+v, %v, %v", method, report, lambda, err)
		}
		near(t, "the other row's impulse", lambda[1], 2, 1e-11)
	}
}

func TestContradictingRowsMeetHalfway(t *testing.T) {
	for _, low := range []float64{0, -inf} {
		for _, conflict := range []float64{1e-7, 1e-3, 1} {
			s := system{bodies: []Mass{cube(1)}, rows: []Row{
				{A: World, LinearB: unitY, Bias: -5 - conflict, Low: low, High: inf},
				{A: World, LinearB: unitY.Mul(-1), Bias: 5 - conflict, Low: low, High: inf},
			}}
			lambda := make([]float64, 2)
			report, err := new(Solver).SolveBoxed(s.bodies, s.rows, lambda)
			if err != nil || report.Converged || lambda[0] > 5+2e7*conflict {
				t.Errorf("low %g, conflict %g: %+v, %v, %v", low, conflict, report, lambda, err)
			}
			near(t, "speed", lambda[0]-lambda[1], 5, 1e-5)
			near(t, "residual", report.Residual, s.violation(lambda), 1e-9)
		}
	}
}

func TestWedgedBodyGetsNoNeedlessImpulse(t *testing.T) {
	s := pyramid(500)
	first := len(s.rows)
	b := s.addBody(cube(1), mgl64.Vec3{})
	s.addRow(World, b, mgl64.Vec3{}, unitX, 0, inf)
	s.addRow(World, b, mgl64.Vec3{}, unitX.Mul(-1), 0, inf)
	lambda, _ := s.solve(t, new(Solver), nil, 2e-9)
	near(t, "squeeze", lambda[first], 0, 1e-4)
}

func TestSingularInertiaRoundedToFloat32(t *testing.T) {
	for seed := range 500 {
		rng := seeded(seed)
		axis := randomVector(rng).Normalize()
		tensor := axis.OuterProd3(axis)
		for i := range tensor {
			tensor[i] = float64(float32(tensor[i] * (1 + 1e-7*rng.NormFloat64())))
		}
		s := system{bodies: []Mass{{InverseInertia: tensor}}, rows: []Row{{A: World, AngularB: axis, Bias: -1, High: inf}}}
		lambda, _ := s.solve(t, new(Solver), nil, 1e-5)
		near(t, "impulse", lambda[0], 1, 1e-5)
	}
}

func TestMatrixIsSymmetricAndSemiDefinite(t *testing.T) {
	for seed := range 50 {
		rng := seeded(seed)
		s := randomSystem(rng, 4, 12, 100)
		x, y := make([]float64, 12), make([]float64, 12)
		for i := range s.rows {
			s.rows[i].Bias, x[i], y[i] = 0, rng.NormFloat64(), rng.NormFloat64()
		}
		var p problem
		if err := p.setBodies(s.bodies); err != nil {
			t.Fatal(err)
		}
		p.setRows(s.rows, x)
		form := func(left, right []float64) (sum float64) {
			p.restore(right)
			for i, want := range s.velocities(right) {
				w := p.rows[i].velocity(p.motion, right[i])
				near(t, "A·x", w, want, 1e-11)
				sum += left[i] * w
			}
			return sum
		}
		near(t, "xᵀAy − yᵀAx", form(x, y)-form(y, x), 0, 1e-10)
		if form(x, x) < 0 {
			t.Errorf("seed %d: xᵀAx = %g", seed, form(x, x))
		}
	}
}

func TestResultDoesNotDependOnEarlierCalls(t *testing.T) {
	var reused Solver
	for seed := range 200 {
		s := randomSystem(seeded(seed), 2+seed/2%7, 30, 100)
		want, _ := s.solve(t, new(Solver), nil, 2e-9)
		if got, _ := s.solve(t, &reused, nil, 2e-9); !slices.Equal(got, want) {
			t.Fatalf("seed %d: %v, but a new solver gives %v", seed, got, want)
		}
	}
}

func TestCapAndToleranceAreRespected(t *testing.T) {
	s := pyramid(100)
	s.shake(seeded(1), 1e-3)
	for _, method := range []Method{ActiveSet, PGS} {
		for limit := 1; limit <= 12; limit++ {
			lambda := make([]float64, len(s.rows))
			report, err := (&Solver{Method: method, MaxIterations: limit}).SolveBoxed(s.bodies, s.rows, lambda)
			if err != nil || report.Converged || report.Iterations != limit {
				t.Errorf("method %d, cap %d: %+v, %v", method, limit, report, err)
			}
			near(t, "residual", report.Residual, s.violation(lambda), 1e-12)
		}
		_, loose := s.solve(t, &Solver{Method: method, MaxIterations: 1e5, Tolerance: 0.2}, nil, 0.2)
		_, tight := s.solve(t, &Solver{Method: method, MaxIterations: 1e5, Tolerance: 1e-7}, nil, 1e-7)
		if loose.Iterations >= tight.Iterations {
			t.Errorf("method %d: loose %+v, tight %+v", method, loose, tight)
		}
	}
}

func TestReusedSolverAllocatesNothing(t *testing.T) {
	islands := []*system{pyramid(100), heap(200), chain(60)}
	lambda := make([]float64, 200)
	for _, method := range []Method{ActiveSet, PGS} {
		solver := Solver{Method: method}
		allocations := testing.AllocsPerRun(1, func() {
			for _, s := range islands {
				clear(lambda)
				if _, err := solver.SolveBoxed(s.bodies, s.rows, lambda[:len(s.rows)]); err != nil {
					t.Fatal(err)
				}
			}
		})
		if allocations != 0 {
			t.Errorf("method %d: %v allocations", method, allocations)
		}
	}
}
