package lcp

// enough ends a round early, once its duality gap is this small a share of how far it moved.
// The rounds still converge, and the next starts from a better anchor.
const enough = 0.01

// round solves one softened problem. Given a motion u, each row's impulse follows by itself:
//
//	λ = clamp(trial),  trial = anchor − w(u, anchor)/(softness·diagonal + compliance)
//
// and u is right when u − Gᵀ·λ = 0. That is the gradient of a strictly convex function, quadratic
// for each set of rows at their bounds. A pivot solves for the present set and moves to the least
// value on the way there. So any number of rows may change sides at once, yet no cycle can arise,
// and the round ends after finitely many pivots.
type round struct {
	*problem
	factor cholesky

	anchor  []float64
	give    []float64 // softness·diagonal + compliance
	weights []float64 // 1/give for a row between its bounds, 0 for one at a bound
	stale   bool      // whether weights changed since the factorisation

	// trial is updated along with u. Computing it afresh would divide u's rounding by the softness.
	trial, trialStep  []float64
	u, step, gradient []vec6
	kinks             []kink

	iterations, maxIterations int
}

func (r *round) prepare(p *problem, maxIterations int) {
	r.problem, r.iterations, r.maxIterations, r.stale = p, 0, maxIterations, true
	r.factor.prepare(p)
	rows, slots := len(p.rows), len(p.roots)
	r.anchor, r.give, r.weights = zeroed(r.anchor, rows), zeroed(r.give, rows), zeroed(r.weights, rows)
	r.trial, r.trialStep = zeroed(r.trial, rows), zeroed(r.trialStep, rows)
	r.u, r.step, r.gradient = zeroed(r.u, slots), zeroed(r.step, slots), zeroed(r.gradient, slots)
}

func (r *round) exhausted() bool { return r.iterations >= r.maxIterations }

func (r *round) anchorAt(softness float64) {
	copy(r.anchor, r.lambda)
	for i := range r.rows {
		r.give[i] = softness*r.rows[i].diagonal + r.rows[i].compliance
	}
}

// solveAnchorSet starts u where it would end if no row changed sides.
func (r *round) solveAnchorSet() {
	copy(r.u, r.motion)
	for i, anchor := range r.anchor {
		row := &r.rows[i]
		r.trial[i] = anchor - row.velocity(r.u, anchor)/r.give[i]
		r.setFree(i, row.low < anchor && anchor < row.high)
	}
	// The first solve cancels most digits of trial, and the second restores them.
	for pass := 0; pass < 2 && !r.exhausted(); pass++ {
		for i, weight := range r.weights {
			if weight != 0 {
				r.lambda[i] = r.trial[i]
			}
		}
		r.findGradient()
		r.findStep()
		r.advance(1)
	}
	r.project()
}

// pivot changes the set until the round is solved, and reports whether it got there before the
// count of iterations reached limit.
func (r *round) pivot(limit int) bool {
	// One solve that leaves the set alone has found the solution, and a second refines it.
	for unchanged := 0; unchanged < 2; {
		r.findGradient()
		if _, solved := r.measure(); solved || r.settled() {
			break
		}
		if r.iterations >= limit || r.exhausted() {
			return false
		}
		r.findStep()
		r.advance(r.searchLine())
		unchanged++
		if r.project() {
			unchanged = 0
		}
	}
	return true
}

// settled reports whether the gradient is small enough, or lost in rounding, or has overflowed.
func (r *round) settled() bool {
	moved := 0.0
	for i, impulse := range r.lambda {
		change := impulse - r.anchor[i]
		moved += r.give[i] * change * change
	}
	gap := dotAll(r.gradient, r.gradient)
	return !finite(gap) || gap <= enough*moved+roundoff*roundoff*r.energy()
}

func (r *round) setFree(i int, free bool) {
	weight := 0.0
	if free {
		weight = 1 / r.give[i]
	}
	if weight != r.weights[i] {
		r.weights[i], r.stale = weight, true
	}
}

// project derives the impulses and the set from trial, and reports whether the set changed.
func (r *round) project() (changed bool) {
	for i, trial := range r.trial {
		row := &r.rows[i]
		impulse := clamp(trial, row.low, row.high)
		free := row.low < trial && trial < row.high
		changed = changed || free != (r.weights[i] != 0) || !free && impulse != r.lambda[i]
		r.lambda[i] = impulse
		r.setFree(i, free)
	}
	return changed
}

func (r *round) findGradient() {
	copy(r.gradient, r.u)
	for i, impulse := range r.lambda {
		if impulse != 0 {
			r.rows[i].push(r.gradient, -impulse)
		}
	}
}

// findStep finds the change of u, and of trial, that solves the present set.
func (r *round) findStep() {
	r.iterations++
	if r.stale {
		r.factor.factor(r.problem, r.weights)
		r.stale = false
	}
	clear(r.step)
	for slot := range r.step {
		r.step[slot].addScaled(-1, &r.gradient[slot])
	}
	r.factor.solve(r.step)
	for i := range r.rows {
		r.trialStep[i] = -r.rows[i].along(r.step) / r.give[i]
	}
}

func (r *round) advance(share float64) {
	for slot := range r.u {
		r.u[slot].addScaled(share, &r.step[slot])
	}
	for i, step := range r.trialStep {
		r.trial[i] += share * step
	}
}
