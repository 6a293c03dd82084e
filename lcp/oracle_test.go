package lcp

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

// velocities returns w straight from its definition.
func (s *system) velocities(lambda []float64) []float64 {
	linear, angular := make([]mgl64.Vec3, len(s.bodies)+1), make([]mgl64.Vec3, len(s.bodies)+1)
	for i, r := range s.rows {
		a, b := r.A+1, r.B+1
		linear[a], angular[a] = linear[a].Add(r.LinearA.Mul(lambda[i])), angular[a].Add(r.AngularA.Mul(lambda[i]))
		linear[b], angular[b] = linear[b].Add(r.LinearB.Mul(lambda[i])), angular[b].Add(r.AngularB.Mul(lambda[i]))
	}
	for i, m := range append([]Mass{{}}, s.bodies...) {
		linear[i], angular[i] = linear[i].Mul(m.InverseMass), m.InverseInertia.Mul3x1(angular[i])
	}
	w := make([]float64, len(s.rows))
	for i, r := range s.rows {
		w[i] = r.LinearA.Dot(linear[r.A+1]) + r.AngularA.Dot(angular[r.A+1]) +
			r.LinearB.Dot(linear[r.B+1]) + r.AngularB.Dot(angular[r.B+1]) + r.Compliance*lambda[i] + r.Bias
	}
	return w
}

// violation is how far lambda is from a solution, as a velocity; infinite if out of bounds.
func (s *system) violation(lambda []float64) float64 {
	worst := 0.0
	for i, w := range s.velocities(lambda) {
		r := s.rows[i]
		diagonal := r.Compliance + s.response(r.A, r.LinearA, r.AngularA) + s.response(r.B, r.LinearB, r.AngularB)
		if diagonal == 0 {
			diagonal = 1
		}
		if math.IsNaN(w) || lambda[i] < r.Low || lambda[i] > r.High {
			return inf
		}
		worst = max(worst, min(w, diagonal*(lambda[i]-r.Low)), min(-w, diagonal*(r.High-lambda[i])))
	}
	return worst
}

func (s *system) response(body int, linear, angular mgl64.Vec3) float64 {
	if body == World {
		return 0
	}
	m := s.bodies[body]
	return m.InverseMass*linear.Dot(linear) + angular.Dot(m.InverseInertia.Mul3x1(angular))
}

// solve runs the solver from lambda, or from zero if that is nil, and demands a solution.
func (s *system) solve(t testing.TB, solver *Solver, lambda []float64, within float64) ([]float64, Report) {
	t.Helper()
	if lambda == nil {
		lambda = make([]float64, len(s.rows))
	}
	report, err := solver.SolveBoxed(s.bodies, s.rows, lambda)
	if err != nil {
		t.Fatal(err)
	}
	if violation := s.violation(lambda); !report.Converged || violation > within {
		t.Fatalf("violation %g, want at most %g; %+v", violation, within, report)
	}
	return lambda, report
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if math.IsNaN(got) || math.Abs(got-want) > within {
		t.Errorf("%s = %.15g, want %.15g ± %g", what, got, want, within)
	}
}
