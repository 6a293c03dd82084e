package layout

// LastingLoads is AnyLoads after a step.
func (p *Params) LastingLoads() uint32 { return min(p.Characters+p.Wheels+p.Fields+p.Loads, 1) }

// SearchesTrees reports whether each step needs the trees of the queries.
func (p *Params) SearchesTrees() bool { return p.Characters+p.Wheels > 0 }

// Follow gives the params what the steps that a run has finished left for the next.
func (p *Params) Follow(c *Counters) {
	if c.Steps != 0 {
		p.OldManifolds, p.OldTouches, p.AnyLoads, p.AnySupports = c.OldManifolds, c.OldTouches, p.LastingLoads(), 0
	}
}

// OfLastFinished returns the counters as the step before the one that halted left them.
func (c Counters) OfLastFinished() Counters {
	c.Manifolds, c.Touches, c.Pairs, c.Marked = c.OldManifolds, c.OldTouches, c.OldPairs, c.OldMarked
	return c
}
