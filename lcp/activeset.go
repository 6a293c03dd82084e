package lcp

// The active-set method works in rounds. Each solves the problem with softness·diagonal·(λ − anchor)
// added to w, where the anchor is the result of the round before. That term gives a round one
// solution however redundant its rows are, and vanishes as the rounds settle, so it does not bias
// the result (the proximal point method).
const (
	// stiff is the usual softness. It leaves a linear solve about four digits, which later solves add to.
	stiff = 1e-12
	// soft is the softness for rows that contradict each other, whose impulses grow with its inverse.
	soft = 1e-6

	// quickSolves is how long a round pivots from its anchor's set before it has the set predicted.
	quickSolves = 8

	// patience is how many rounds may pass without progress before the rows are taken to contradict
	// each other. Progress is a residual below that share of the least so far.
	patience = 8
	progress = 0.9
)

type activeSet struct {
	round       round
	interior    interior
	guess, best []float64
}

func (a *activeSet) solve(p *problem, maxIterations int) Report {
	least, solved := p.measure()
	if solved || !finite(least) {
		return p.report(least, solved, 0)
	}
	r := &a.round
	r.prepare(p, maxIterations)
	a.guess, a.best = append(a.guess[:0], p.lambda...), append(a.best[:0], p.lambda...)
	for stalled := 0; stalled < patience && !r.exhausted(); {
		residual, solved := a.runRound(stiff)
		switch {
		case solved || !finite(residual):
			return p.report(residual, solved, r.iterations)
		case residual < progress*least:
			least, stalled = residual, 0
			copy(a.best, p.lambda)
		case r.coast():
			p.measure()
		default:
			stalled++
		}
	}
	a.compromise(least)
	residual, solved := p.measure()
	return p.report(residual, solved, r.iterations)
}

// runRound solves a round anchored at the impulses last measured, and measures its result.
func (a *activeSet) runRound(softness float64) (residual float64, solved bool) {
	r := &a.round
	// A warm start mostly has the right set or nearly, and then one factorisation may be all it takes.
	limit := r.iterations + quickSolves
	r.anchorAt(softness)
	r.solveAnchorSet()
	if !r.pivot(limit) && !r.exhausted() {
		before := r.restore(r.anchor)
		a.interior.predict(r, softness, before)
		// A prediction that halves the residual is an anchor as good as the round's solution.
		if residual, solved := r.measure(); solved || residual < before/2 {
			return residual, solved
		}
		r.project()
		r.pivot(r.maxIterations)
	}
	return r.measure()
}

// compromise picks the impulses to return when no solution was found. Contradicting rows push ever
// harder to no effect, so the softest round whose residual is near the least is preferred.
func (a *activeSet) compromise(least float64) {
	r := &a.round
	r.restore(a.guess)
	for softness := soft; softness > stiff && !r.exhausted(); softness /= 10 {
		if residual, _ := a.runRound(softness); residual <= 2*least {
			return
		}
	}
	copy(r.lambda, a.best)
}
