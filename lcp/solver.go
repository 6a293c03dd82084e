package lcp

import "cmp"

// Method is a way to solve a complementarity problem.
type Method int

const (
	// ActiveSet finds which rows are at a bound and solves for the others by factorisation.
	// It is exact to the tolerance, with redundant rows and large mass ratios too.
	ActiveSet Method = iota
	// PGS is projected Gauss–Seidel. Its sweeps are cheap, but stacks and mass ratios need many.
	PGS
)

// String is "active-set" or "pgs".
func (m Method) String() string {
	switch m {
	case ActiveSet:
		return "active-set"
	case PGS:
		return "pgs"
	}
	return "unknown"
}

const (
	activeSetIterations = 1000
	activeSetTolerance  = 1e-9
	pgsIterations       = 10
	pgsTolerance        = 1e-4
)

// Solver holds options and working memory. The zero value is ready to use, with the active set.
// Options may change between calls. Once it has grown to fit a problem it allocates nothing.
// It serves one goroutine at a time, and must not be copied after its first use.
type Solver struct {
	// Method is ActiveSet unless set.
	Method Method
	// MaxIterations caps the sweeps of PGS (10 if zero) or, for safety, the linear solves of
	// ActiveSet (1,000 if zero).
	MaxIterations int
	// Tolerance is the violation a row may keep, as a velocity.
	// If zero, it is 1e-9 for ActiveSet and 1e-4 for PGS.
	Tolerance float64
	// ERP is the share of a contact's depth that SolveWithContacts removes in one step, from 0 to 1.
	// If nil, it is 0.2.
	ERP *float64

	problem   problem
	activeSet activeSet
	bilateral bilateral
	contacts  contactWork
}

// Report says how well a solve went.
type Report struct {
	// Converged is whether every row is within the tolerance, or as near as float64 can tell
	// where impulses are so large that their rounding exceeds it.
	Converged bool
	// Iterations counts sweeps or linear solves. It is 0 if the start was already a solution.
	Iterations int
	// Residual is the largest violation of any row: the change of that row's velocity if it
	// alone were solved again within its bounds.
	Residual float64
}

func (s *Solver) validate() error {
	switch {
	case s.Method != ActiveSet && s.Method != PGS:
		return fieldErrorf("Method", "must be ActiveSet or PGS, got %d", s.Method)
	case s.MaxIterations < 0:
		return fieldErrorf("MaxIterations", "must not be negative, got %d", s.MaxIterations)
	}
	return checkNonNegative("Tolerance", s.Tolerance)
}

// run solves the loaded problem by the chosen method.
func (s *Solver) run() Report {
	if s.Method == PGS {
		s.problem.tolerance = cmp.Or(s.Tolerance, pgsTolerance)
		return solvePGS(&s.problem, cmp.Or(s.MaxIterations, pgsIterations))
	}
	s.problem.tolerance = cmp.Or(s.Tolerance, activeSetTolerance)
	return s.activeSet.solve(&s.problem, cmp.Or(s.MaxIterations, activeSetIterations))
}
