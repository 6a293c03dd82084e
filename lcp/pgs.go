package lcp

// solvePGS sweeps the rows in order: λ ← clamp(λ − w/diagonal).
func solvePGS(p *problem, maxSweeps int) Report {
	for sweeps := 0; ; sweeps++ {
		residual, solved := p.measure()
		if solved || sweeps == maxSweeps || !finite(residual) {
			return p.report(residual, solved, sweeps)
		}
		for i, old := range p.lambda {
			r := &p.rows[i]
			p.lambda[i] = clamp(old-r.velocity(p.motion, old)/r.diagonal, r.low, r.high)
			r.push(p.motion, p.lambda[i]-old)
		}
	}
}
