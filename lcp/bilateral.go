package lcp

import (
	"cmp"
	"math"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/lapack/lapack64"
)

const (
	// bilateralShift, relative to each diagonal entry, lets redundant constraints be factored.
	bilateralShift = 1e-11
	// bilateralPasses is one solve, and the refinements that take the shift's effect out again.
	bilateralPasses = 6
)

// Solve returns the load with which a body's constraints hold it during a step of dt, against its
// velocity and its external load. It solves J·M⁻¹·Jᵀ·λ = −(J·q̇ + dt·J·M⁻¹·F + Bias) by a Cholesky
// factorisation, to which the solver's options do not apply, and returns Jᵀ·λ/dt.
//
// Constraints may be redundant. Ones that contradict each other are met by least squares, and one
// along which the body cannot move is ignored.
func (s *Solver) Solve(body Body, dt float64) (Load, error) {
	if err := checkStep(dt); err != nil {
		return Load{}, err
	}
	return s.bilateral.solve(&body, dt)
}

// bilateral is one body's constraints, scaled to a unit diagonal.
type bilateral struct {
	rows           []bilateralRow
	matrix, change []float64
}

type bilateralRow struct {
	g                    vec6
	scale, bias, impulse float64
}

func (e *bilateral) solve(body *Body, dt float64) (Load, error) {
	root, err := body.root()
	if err = cmp.Or(err, body.validate()); err != nil || len(body.Constraints) == 0 {
		return Load{}, err
	}
	e.rows = zeroed(e.rows, len(body.Constraints))
	for i, c := range body.Constraints {
		row, g := &e.rows[i], root.weigh(c.Linear, c.Angular)
		diagonal := g.dot(&g)
		if !finite(diagonal) {
			return Load{}, overflowError("Constraints")
		}
		if diagonal >= minDiagonal {
			row.scale = 1 / math.Sqrt(diagonal)
			row.g.addScaled(row.scale, &g)
			free := body.speed(c.Linear, c.Angular) + dt*body.acceleration(c.Linear, c.Angular, Load{})
			row.bias = row.scale * (free + c.Bias)
		}
	}
	factor, ok := e.factor()
	if !ok {
		return Load{}, fieldErrorf("Constraints", "%d are too redundant to factor; six can fix a body", len(e.rows))
	}
	for range bilateralPasses {
		e.refine(factor)
	}
	var load Load
	for i, c := range body.Constraints {
		load.add(e.rows[i].impulse*e.rows[i].scale/dt, c.Linear, c.Angular)
	}
	if !load.finite() {
		return Load{}, overflowError("Constraints")
	}
	return load, nil
}

func (e *bilateral) factor() (factor blas64.Triangular, ok bool) {
	n := len(e.rows)
	e.matrix = zeroed(e.matrix, n*n)
	for i := range n {
		for j := range i {
			e.matrix[i*n+j] = e.rows[i].g.dot(&e.rows[j].g)
		}
		e.matrix[i*n+i] = 1 + bilateralShift
	}
	return lapack64.Potrf(blas64.Symmetric{Uplo: blas.Lower, N: n, Stride: n, Data: e.matrix})
}

// refine solves for the velocities that the impulses so far leave, and adds the result to them.
func (e *bilateral) refine(factor blas64.Triangular) {
	var motion vec6
	for i := range e.rows {
		motion.addScaled(e.rows[i].impulse, &e.rows[i].g)
	}
	e.change = zeroed(e.change, len(e.rows))
	for i := range e.rows {
		e.change[i] = -e.rows[i].g.dot(&motion) - e.rows[i].bias
	}
	lapack64.Potrs(factor, blas64.General{Rows: len(e.rows), Cols: 1, Stride: 1, Data: e.change})
	for i, change := range e.change {
		e.rows[i].impulse += change
	}
}
