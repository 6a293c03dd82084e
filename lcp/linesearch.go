package lcp

import (
	"cmp"
	"slices"
)

// kink is a point along a step where a row reaches or leaves a bound.
type kink struct {
	share     float64 // of the step
	curvature float64 // what the second derivative gains there
}

// searchLine returns the share of the step, at most 1, at which the round's function is least.
// The slope is piecewise linear, so a walk over its kinks finds the zero exactly.
func (r *round) searchLine() float64 {
	base := dotAll(r.step, r.step)
	curvature := base + r.findKinks()
	if len(r.kinks) == 1 {
		return 1
	}
	slope, share := dotAll(r.gradient, r.step), 0.0
	for _, k := range r.kinks {
		if slope >= 0 {
			break
		}
		rate := max(curvature, base) // cancellation may leave less than is possible
		next := slope + rate*(k.share-share)
		if next >= 0 {
			return share - slope/rate
		}
		slope, share, curvature = next, k.share, curvature+k.curvature
	}
	return share
}

// findKinks lists the step's kinks in order, then its end. It returns the rows' curvature at the start.
func (r *round) findKinks() (initial float64) {
	r.kinks = r.kinks[:0]
	for i, step := range r.trialStep {
		row := &r.rows[i]
		if step == 0 || row.low == row.high {
			continue
		}
		enter, leave := (row.low-r.trial[i])/step, (row.high-r.trial[i])/step
		if step < 0 {
			enter, leave = leave, enter
		}
		if leave <= 0 || enter >= 1 {
			continue
		}
		curvature := r.give[i] * step * step
		if r.weights[i] != 0 {
			initial += curvature
		} else {
			r.kinks = append(r.kinks, kink{enter, curvature})
		}
		if leave < 1 {
			r.kinks = append(r.kinks, kink{leave, -curvature})
		}
	}
	slices.SortFunc(r.kinks, func(a, b kink) int { return cmp.Compare(a.share, b.share) })
	r.kinks = append(r.kinks, kink{share: 1})
	return initial
}
