package lcp

import "math"

const (
	maxInteriorSteps = 50
	// keepOff is the share of the way to a wall that one step may go.
	keepOff = 0.995
	// interiorGap ends the search, relative to the energy of the softening term.
	interiorGap = 1e-9
)

// interior predicts a round's set by Mehrotra's primal-dual interior-point method. When redundant
// rows disagree slightly, pivots find the set a few rows at a time; this takes some twenty
// factorisations at any size. Only speed depends on it: the rounds correct what it gets wrong.
type interior struct {
	*round
	walls    []wall
	pull     []float64 // by row: −w of the softened problem
	change   []float64 // by row: the step of its impulse
	minScale float64   // keeps the goal above zero when the solution is no impulse at all
}

// wall is one finite bound of a row. A solution has slack·speed = 0 at every wall.
type wall struct {
	row                  int
	sign                 float64 // 1 for a low bound, -1 for a high one
	slack, speed         float64 // the impulse's distance from the bound, and the wall's part of w
	slackStep, speedStep float64
	target               float64 // what slack·speed should become
}

// predict takes a round from its anchor, last measured with that residual, to nearly its solution.
// It leaves both the impulses and a trial to pivot from.
func (n *interior) predict(r *round, softness, residual float64) {
	n.round = r
	n.start(residual)
	for range maxInteriorSteps {
		if r.exhausted() || len(n.walls) == 0 || n.gap(0) <= interiorGap*softness*(r.energy()+n.minScale) {
			break
		}
		if !n.takeStep() {
			break
		}
	}
	n.findMotion()
	copy(r.trial, r.lambda)
	for _, w := range n.walls {
		r.trial[w.row] -= w.sign * w.speed / r.give[w.row]
	}
	n.snap()
}

// snap puts on its bound each impulse that is nearer to it than its row is to resting.
func (n *interior) snap() {
	for _, w := range n.walls {
		row := &n.rows[w.row]
		if w.slack*row.diagonal < w.speed {
			n.lambda[w.row] = math.Inf(-int(w.sign))
		}
		n.lambda[w.row] = clamp(n.lambda[w.row], row.low, row.high)
	}
}

func (n *interior) findMotion() {
	clear(n.u)
	for i, impulse := range n.lambda {
		n.rows[i].push(n.u, impulse)
	}
}

// start moves the impulses off their bounds, by as much as changes a velocity by speed or by the
// largest bias. Starting any nearer, the steps would be too short to shift loads among redundant rows.
func (n *interior) start(speed float64) {
	for i := range n.rows {
		if n.rows[i].low < n.rows[i].high {
			speed = max(speed, math.Abs(n.rows[i].bias))
		}
	}
	n.walls, n.minScale = n.walls[:0], 0
	n.pull, n.change = zeroed(n.pull, len(n.rows)), zeroed(n.change, len(n.rows))
	for i := range n.rows {
		row := &n.rows[i]
		if row.low == row.high {
			continue
		}
		reach := speed / row.diagonal
		n.minScale += roundoff * speed * reach
		margin := min(reach, (row.high-row.low)/2)
		w := row.velocity(n.motion, n.lambda[i])
		n.lambda[i] = clamp(n.lambda[i], row.low+margin, row.high-margin)
		for _, side := range [2]struct{ sign, bound float64 }{{1, row.low}, {-1, row.high}} {
			if finite(side.bound) {
				slack := max(side.sign*(n.lambda[i]-side.bound), margin)
				push := (speed + max(side.sign*w, 0)) * min(1, reach/slack)
				n.walls = append(n.walls, wall{row: i, sign: side.sign, slack: slack, speed: push})
			}
		}
	}
}

// takeStep aims at the solution, then corrects the aim for how far that got. It reports whether it moved.
func (n *interior) takeStep() bool {
	n.linearise()
	n.aim()
	gap := n.gap(0)
	left := n.gap(min(n.room(), 1)) / gap
	centre := left * left * left * gap / float64(len(n.walls))
	for i := range n.walls {
		w := &n.walls[i]
		w.target = centre - w.slackStep*w.speedStep
	}
	n.aim()
	share := min(keepOff*n.room(), 1)
	if !finite(share) || !allFinite(n.change) {
		return false
	}
	for i, change := range n.change {
		n.lambda[i] += share * change
	}
	for i := range n.walls {
		w := &n.walls[i]
		w.slack += share * w.slackStep
		w.speed += share * w.speedStep
	}
	return true
}

// linearise factors the system in which each wall acts as a compliance of speed/slack.
func (n *interior) linearise() {
	n.iterations++
	n.findMotion()
	copy(n.weights, n.give)
	for i := range n.walls {
		w := &n.walls[i]
		n.weights[w.row] += w.speed / w.slack
		w.target = 0
	}
	for i, impulse := range n.lambda {
		row := &n.rows[i]
		n.pull[i] = -row.velocity(n.u, n.anchor[i]) - n.give[i]*(impulse-n.anchor[i])
		n.weights[i] = 1 / n.weights[i]
		if row.low == row.high {
			n.weights[i] = 0
		}
	}
	n.factor.factor(n.problem, n.weights)
	n.stale = true
}

// aim finds the Newton step towards the walls' targets.
func (n *interior) aim() {
	copy(n.change, n.pull)
	for _, w := range n.walls {
		n.change[w.row] += w.sign * w.target / w.slack
	}
	clear(n.step)
	for i, weight := range n.weights {
		n.rows[i].push(n.step, weight*n.change[i])
	}
	n.factor.solve(n.step)
	for i, weight := range n.weights {
		n.change[i] = weight * (n.change[i] - n.rows[i].along(n.step))
	}
	for i := range n.walls {
		w := &n.walls[i]
		w.slackStep = w.sign * n.change[w.row]
		w.speedStep = (w.target-w.speed*w.slackStep)/w.slack - w.speed
	}
}

// room returns the share of the step at which the first slack or speed reaches zero.
func (n *interior) room() float64 {
	fastest := 0.0
	for _, w := range n.walls {
		fastest = max(fastest, -w.slackStep/w.slack, -w.speedStep/w.speed)
	}
	return 1 / fastest
}

// gap returns the sum of slack·speed after a share of the step.
func (n *interior) gap(share float64) float64 {
	sum := 0.0
	for _, w := range n.walls {
		sum += (w.slack + share*w.slackStep) * (w.speed + share*w.speedStep)
	}
	return sum
}
