package lcp

import "math"

// minDiagonal is the diagonal below which a row counts as moving nothing, so that dividing by a
// small fraction of it cannot overflow.
const minDiagonal = 1e-150

// problem is a boxed problem with the masses folded into the Jacobian: G = J·S, where S·Sᵀ = M⁻¹.
// Its matrix G·Gᵀ + Compliance is never stored, since a body with k rows would fill k² entries.
// A "motion" is a change of all bodies' velocities in these coordinates; impulses cause Gᵀ·λ.
//
// Bodies are numbered by slot. Slot 0 is the world and every static body, and never moves.
type problem struct {
	roots  []massRoot // by slot
	slots  []int      // by the caller's index + 1
	rows   []weighedRow
	lambda []float64

	tolerance float64

	motion []vec6 // Gᵀ·λ as of the last call to measure
	gross  []vec6 // |G|ᵀ·|λ|, which sets the rounding error of motion

	inertResidual float64 // the largest violation among rows that move nothing
}

type weighedRow struct {
	a, b             int
	ga, gb           vec6
	bias, compliance float64
	low, high        float64
	diagonal         float64
}

// along returns what a motion adds to the row's velocity.
func (r *weighedRow) along(motion []vec6) float64 {
	return r.ga.dot(&motion[r.a]) + r.gb.dot(&motion[r.b])
}

// velocity returns w.
func (r *weighedRow) velocity(motion []vec6, lambda float64) float64 {
	return r.along(motion) + r.compliance*lambda + r.bias
}

// push adds the motion that an impulse on the row causes.
func (r *weighedRow) push(motion []vec6, impulse float64) {
	motion[r.a].addScaled(impulse, &r.ga)
	motion[r.b].addScaled(impulse, &r.gb)
}

func (p *problem) setBodies(bodies []Mass) error {
	p.roots = zeroed(p.roots, 1)
	p.slots = zeroed(p.slots, len(bodies)+1)
	for i := range bodies {
		root, err := bodies[i].root()
		if err != nil {
			return inElement("bodies", i, err)
		}
		if root != (massRoot{}) {
			p.slots[i+1] = len(p.roots)
			p.roots = append(p.roots, root)
		}
	}
	p.motion = zeroed(p.motion, len(p.roots))
	p.gross = zeroed(p.gross, len(p.roots))
	return nil
}

func (p *problem) setRows(rows []Row, guess []float64) {
	p.rows = zeroed(p.rows, len(rows))
	p.lambda = zeroed(p.lambda, len(rows))
	p.inertResidual = 0
	for i := range rows {
		in, r := &rows[i], &p.rows[i]
		r.a, r.b = p.slots[in.A+1], p.slots[in.B+1]
		r.ga = p.roots[r.a].weigh(in.LinearA, in.AngularA)
		r.gb = p.roots[r.b].weigh(in.LinearB, in.AngularB)
		r.bias, r.compliance, r.low, r.high = in.Bias, in.Compliance, in.Low, in.High
		r.diagonal = r.ga.dot(&r.ga) + r.gb.dot(&r.gb) + r.compliance
		if r.diagonal < minDiagonal {
			p.pinInert(r)
		}
		p.lambda[i] = clamp(guess[i], r.low, r.high)
	}
}

// pinInert settles a row whose impulse moves nothing, so that no method divides by its diagonal.
func (p *problem) pinInert(r *weighedRow) {
	impulse := clamp(0, r.low, r.high)
	switch {
	case r.bias > 0 && finite(r.low):
		impulse = r.low
	case r.bias < 0 && finite(r.high):
		impulse = r.high
	default:
		p.inertResidual = max(p.inertResidual, math.Abs(r.bias))
	}
	r.low, r.high, r.diagonal = impulse, impulse, 1
}

// measure brings motion up to date with lambda, and returns the largest violation among the rows
// that can move something and whether they are all solved. An overflow makes the residual NaN.
func (p *problem) measure() (residual float64, solved bool) {
	clear(p.motion)
	clear(p.gross)
	for i, impulse := range p.lambda {
		if r := &p.rows[i]; impulse != 0 {
			r.push(p.motion, impulse)
			ga, gb := r.ga.abs(), r.gb.abs()
			p.gross[r.a].addScaled(math.Abs(impulse), &ga)
			p.gross[r.b].addScaled(math.Abs(impulse), &gb)
		}
	}
	solved = true
	for i, impulse := range p.lambda {
		r := &p.rows[i]
		w := r.velocity(p.motion, impulse)
		if !finite(w) || !finite(r.diagonal) {
			return math.NaN(), false
		}
		violation := math.Abs(clamp(w, r.diagonal*(impulse-r.high), r.diagonal*(impulse-r.low)))
		residual = max(residual, violation)
		if solved && violation > p.tolerance {
			ga, gb := r.ga.abs(), r.gb.abs()
			solved = violation <= roundoff*(ga.dot(&p.gross[r.a])+gb.dot(&p.gross[r.b])+math.Abs(r.bias))
		}
	}
	return residual, solved
}

// restore sets the impulses, measures them and returns their residual.
func (p *problem) restore(lambda []float64) float64 {
	copy(p.lambda, lambda)
	residual, _ := p.measure()
	return residual
}

// energy is a size of the impulses that is the same for heavy and light rows: Σ diagonal·λ².
func (p *problem) energy() float64 {
	sum := 0.0
	for i, impulse := range p.lambda {
		sum += p.rows[i].diagonal * impulse * impulse
	}
	return sum
}

// report completes what measure returned with the rows that move nothing.
func (p *problem) report(residual float64, solved bool, iterations int) Report {
	return Report{
		Converged:  solved && p.inertResidual <= p.tolerance,
		Iterations: iterations,
		Residual:   max(residual, p.inertResidual),
	}
}
