package lcp

import "math"

// coast repeats the last round's change until a row meets its bound, if that is near and still
// downhill. Redundant rows under a great load hand it over too slowly otherwise. It reports
// whether it moved.
func (r *round) coast() bool {
	repeats, stopper, bound := math.Inf(1), -1, 0.0
	slope, curvature, length := 0.0, 0.0, 0.0
	clear(r.step)
	for i := range r.rows {
		row, change := &r.rows[i], r.lambda[i]-r.anchor[i]
		if change == 0 || r.atBound(i) {
			continue
		}
		row.push(r.step, change)
		slope += change * row.velocity(r.motion, r.lambda[i])
		curvature += row.compliance * change * change
		length += row.diagonal * change * change
		ahead := row.high
		if change < 0 {
			ahead = row.low
		}
		if n := (ahead - r.lambda[i]) / change; n < repeats {
			repeats, stopper, bound = n, i, ahead
		}
	}
	curvature += dotAll(r.step, r.step)
	if stopper < 0 || slope+repeats*curvature >= 0 || repeats*repeats*length > 4*r.energy() {
		return false
	}
	for i := range r.rows {
		if !r.atBound(i) {
			r.lambda[i] = clamp(r.lambda[i]+repeats*(r.lambda[i]-r.anchor[i]), r.rows[i].low, r.rows[i].high)
		}
	}
	r.lambda[stopper] = bound
	return true
}

func (r *round) atBound(i int) bool {
	return r.lambda[i] == r.rows[i].low || r.lambda[i] == r.rows[i].high
}
