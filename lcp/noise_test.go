package lcp

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

// tilt adds noise to the Jacobian, as poses in float32 do. Redundant rows become only nearly so.
func (s *system) tilt(seed int, size float64) {
	rng := seeded(seed)
	for i := range s.rows {
		r := &s.rows[i]
		for _, block := range []*mgl64.Vec3{&r.LinearA, &r.AngularA, &r.LinearB, &r.AngularB} {
			*block = block.Add(randomVector(rng).Mul(size))
		}
	}
}

func TestFrictionBoundsFollowNormalsOnNoisyRows(t *testing.T) {
	var solver Solver
	for _, noise := range []float64{1e-8, 1e-7, 1e-5} {
		for _, s := range []*system{pyramid(432), column(2, 1e4), column(10, 1e4)} {
			lambda := make([]float64, len(s.rows))
			for pass := range 20 {
				if pass%4 == 0 {
					s.tilt(pass, noise)
					s.shake(seeded(pass), noise)
				}
				for i := range s.rows {
					if limit := 0.5 * lambda[i-i%3]; i%3 != 0 {
						s.rows[i].Low, s.rows[i].High = -limit, limit
					}
				}
				s.solve(t, &solver, lambda, 2e-9)
			}
		}
	}
}

func TestComplianceReconcilesDoubledJoints(t *testing.T) {
	s := chain(300)
	s.rows = append(s.rows, s.rows...)
	s.shake(seeded(1), 1e-7)
	report, err := new(Solver).SolveBoxed(s.bodies, s.rows, make([]float64, len(s.rows)))
	if err != nil || report.Converged || report.Residual > 1e-6 {
		t.Errorf("rigid: %+v, %v", report, err)
	}
	for i := range s.rows {
		s.rows[i].Compliance = 1e-9
	}
	s.solve(t, new(Solver), nil, 2e-9)
}
