package lcp

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// World stands for the fixed world where a body's index is expected.
const World = -1

// Row is one scalar constraint between two bodies. Its velocity is
//
//	LinearA·vA + AngularA·ωA + LinearB·vB + AngularB·ωB
//
// and its impulse λ gives body A the impulse λ·LinearA and the angular impulse λ·AngularA, and B alike.
type Row struct {
	// A and B index the bodies, or are World.
	A, B int
	// LinearA, AngularA, LinearB and AngularB are the row of the Jacobian J.
	LinearA, AngularA, LinearB, AngularB mgl64.Vec3
	// Bias is the row's velocity before any impulse, less the velocity it should reach.
	Bias float64
	// Compliance, 0 or more, is added to the diagonal and makes the row soft.
	Compliance float64
	// Low and High bound the impulse. They may be infinite or equal, and need not enclose 0.
	Low, High float64
}

// SolveBoxed finds an impulse λ in [Low, High] for every row, such that with
//
//	w = (J·M⁻¹·Jᵀ + Compliance)·λ + Bias
//
// w ≥ 0 where λ is at Low, w ≤ 0 where it is at High, and w = 0 between.
//
// lambda has one value a row. It comes in as the first guess, which need not be within bounds, and
// goes out as the result. Where rows are redundant, so that many λ give the same motion, the result
// stays near the guess. If rows contradict each other or the iterations run out, the result is finite
// and within bounds, and the report is not Converged. An error leaves lambda as it was.
func (s *Solver) SolveBoxed(bodies []Mass, rows []Row, lambda []float64) (Report, error) {
	if err := cmp.Or(s.validate(), checkRows(rows, lambda, len(bodies)), s.problem.setBodies(bodies)); err != nil {
		return Report{}, err
	}
	s.problem.setRows(rows, lambda)
	report := s.run()
	if !finite(report.Residual) {
		return Report{}, overflowError("rows")
	}
	copy(lambda, s.problem.lambda)
	return report, nil
}

func checkRows(rows []Row, lambda []float64, bodies int) error {
	if len(lambda) != len(rows) {
		return fieldErrorf("lambda", "must have one value for each of %d rows, got %d", len(rows), len(lambda))
	}
	for i := range rows {
		if err := rows[i].validate(bodies); err != nil {
			return inElement("rows", i, err)
		}
		if !finite(lambda[i]) {
			return fieldErrorf("lambda", "must be finite, got %v at index %d", lambda[i], i)
		}
	}
	return nil
}

func (r *Row) validate(bodies int) error {
	switch {
	case math.IsNaN(r.Low) || math.IsInf(r.Low, 1):
		return fieldErrorf("Low", "must be finite or -Inf, got %v", r.Low)
	case math.IsNaN(r.High) || math.IsInf(r.High, -1):
		return fieldErrorf("High", "must be finite or +Inf, got %v", r.High)
	case r.Low > r.High:
		return fieldErrorf("Low", "must not be above High (%v), got %v", r.High, r.Low)
	}
	return cmp.Or(
		checkPair(r.A, r.B, bodies),
		checkVector("LinearA", r.LinearA), checkVector("AngularA", r.AngularA),
		checkVector("LinearB", r.LinearB), checkVector("AngularB", r.AngularB),
		checkFinite("Bias", r.Bias), checkNonNegative("Compliance", r.Compliance),
	)
}
