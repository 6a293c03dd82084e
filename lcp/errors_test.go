package lcp

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func wantFieldError(t *testing.T, field string, err error) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), field) {
		t.Errorf("error %v, want one that starts with %q", err, field)
	}
}

func TestBadBoxedInputNamesItsField(t *testing.T) {
	nan := math.NaN()
	var (
		solver *Solver
		body   *Mass
		row    *Row
		lambda []float64
	)
	for field, spoil := range map[string]func(){
		"Method:":                func() { solver.Method = 2 },
		"MaxIterations:":         func() { solver.MaxIterations = -1 },
		"Tolerance:":             func() { solver.Tolerance = nan },
		"lambda: must have":      func() { lambda = nil },
		"lambda: must be finite": func() { lambda[0] = inf },
		"bodies[0].InverseMass:": func() { body.InverseMass = -1 },
		"rows[0].A:":             func() { row.A = -2 },
		"rows[0].B: must be":     func() { row.B = 1 },
		"rows[0].B: must differ": func() { row.A = 0 },
		"rows[0].LinearA:":       func() { row.LinearA[0] = nan },
		"rows[0].AngularA:":      func() { row.AngularA[1] = inf },
		"rows[0].LinearB:":       func() { row.LinearB[2] = nan },
		"rows[0].AngularB:":      func() { row.AngularB[0] = nan },
		"rows[0].Bias:":          func() { row.Bias = -inf },
		"rows[0].Compliance:":    func() { row.Compliance = -1 },
		"rows[0].Low: must not":  func() { row.Low, row.High = 2, 1 },
		"rows[0].Low: must be":   func() { row.Low = inf },
		"rows[0].High:":          func() { row.High = nan },
		"rows: the solution":     func() { row.Bias, body.InverseMass = -1e300, 1e-100 },
	} {
		bodies, rows := []Mass{cube(1)}, []Row{{A: World, LinearB: unitY, Bias: -1, High: inf}}
		solver, body, row, lambda = new(Solver), &bodies[0], &rows[0], []float64{7}
		spoil()
		before := slices.Clone(lambda)
		_, err := solver.SolveBoxed(bodies, rows, lambda)
		wantFieldError(t, field, err)
		if !slices.Equal(lambda, before) {
			t.Errorf("%s: lambda became %v", field, lambda)
		}
	}
}

func TestInertiaMustBeFiniteSymmetricAndSemiDefinite(t *testing.T) {
	for entry, value := range map[int]float64{0: inf, 1: 1, 4: -1, 8: math.NaN()} {
		body := cube(1)
		body.InverseInertia[entry] = value
		_, err := new(Solver).SolveBoxed([]Mass{body}, nil, nil)
		wantFieldError(t, "bodies[0].InverseInertia:", err)
	}
}

func TestBadContactInputNamesItsField(t *testing.T) {
	nan := math.NaN()
	var (
		solver  *Solver
		body    *Body
		contact *Contact
		step    float64
	)
	for field, spoil := range map[string]func(){
		"dt: must be above":              func() { step = 0 },
		"dt: must be finite":             func() { step = nan },
		"ERP:":                           func() { solver.ERP = new(1.5) },
		"bodies[0].InverseMass:":         func() { body.InverseMass = nan },
		"bodies[0].Position:":            func() { body.Position[0] = nan },
		"bodies[0].Velocity:":            func() { body.Velocity[0] = inf },
		"bodies[0].AngularVelocity:":     func() { body.AngularVelocity[0] = nan },
		"bodies[0].Force:":               func() { body.Force[0] = nan },
		"bodies[0].Torque:":              func() { body.Torque[0] = nan },
		"bodies[0].Constraints[0].Bias:": func() { body.Constraints = []Constraint{{Bias: nan}} },
		"bodies[0].Constraints: the":     func() { body.Constraints = []Constraint{{Linear: unitX, Bias: 1e308}} },
		"contacts[0].B:":                 func() { contact.B = 3 },
		"contacts[0].Point:":             func() { contact.Point[0] = nan },
		"contacts[0].Normal:":            func() { contact.Normal[1] = 0 },
		"contacts[0].Depth:":             func() { contact.Depth = -1 },
		"contacts[0].Restitution:":       func() { contact.Restitution = 2 },
		"contacts: the solution":         func() { contact.Depth = 1e308 },
	} {
		bodies, contacts := []Body{{Mass: cube(1)}}, []Contact{{A: World, Normal: unitY}}
		solver, body, contact, step = new(Solver), &bodies[0], &contacts[0], dt
		spoil()
		_, err := solver.SolveWithContacts(bodies, contacts, step)
		wantFieldError(t, field, err)
	}
	_, err := new(Solver).Solve(Body{}, -1)
	wantFieldError(t, "dt:", err)
}

func TestExtremeValuesGiveAnErrorOrAFiniteResult(t *testing.T) {
	for seed := range 2000 {
		rng := seeded(seed)
		s := randomSystem(rng, 3, 8, 1e4)
		extreme := func() float64 { return math.Pow(10, 600*rng.Float64()-300) }
		s.bodies[0] = cube(extreme())
		s.rows[0].Bias *= extreme()
		s.rows[1].LinearB = s.rows[1].LinearB.Mul(extreme())
		s.rows[2].Low, s.rows[2].High = -extreme(), extreme()
		lambda := make([]float64, len(s.rows))
		report, err := (&Solver{Method: Method(seed % 2), MaxIterations: 100}).SolveBoxed(s.bodies, s.rows, lambda)
		if err != nil {
			wantFieldError(t, "rows: the solution overflows", err)
			continue
		}
		for i, x := range lambda {
			if !finite(x) || !finite(report.Residual) || x < s.rows[i].Low || x > s.rows[i].High {
				t.Fatalf("seed %d: %v, %+v", seed, lambda, report)
			}
		}
	}
}
