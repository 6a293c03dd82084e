package lcp

import "slices"

// cholesky factors H = I + Gᵀ·diag(weight)·G, a sparse matrix with a 6×6 block for each body and
// each pair of bodies that a row joins. Its size is set by the bodies, so redundant rows neither
// enlarge it nor make it singular.
type cholesky struct {
	ordering
	diagonal []mat6 // by slot
	below    []mat6 // the blocks of each slot's column, in the order of later
	start    []int  // by slot: where its column begins in below
	blockOf  []int  // by row: its block in below, if it joins two moving bodies
}

// prepare lays the factor out for the problem's graph.
func (c *cholesky) prepare(p *problem) {
	if c.fits(p) {
		return
	}
	c.build(p)
	c.start = zeroed(c.start, len(p.roots))
	blocks := 0
	for _, slot := range c.order {
		c.start[slot] = blocks
		blocks += len(c.later[slot])
	}
	c.diagonal, c.below = zeroed(c.diagonal, len(p.roots)), zeroed(c.below, blocks)
	c.blockOf = zeroed(c.blockOf, len(p.rows))
	for i, pair := range c.pairs {
		first, second := pair[0], pair[1]
		if first == 0 || second == 0 {
			continue
		}
		if c.rank[first] > c.rank[second] {
			first, second = second, first
		}
		c.blockOf[i] = c.start[first] + slices.Index(c.later[first], second)
	}
}

func (c *cholesky) column(slot int) []mat6 {
	return c.below[c.start[slot]:][:len(c.later[slot])]
}

func (c *cholesky) assemble(p *problem, weights []float64) {
	clear(c.below)
	for slot := range c.diagonal {
		c.diagonal[slot] = mat6{{0: 1}, {1: 1}, {2: 1}, {3: 1}, {4: 1}, {5: 1}}
	}
	for i, weight := range weights {
		if weight == 0 {
			continue
		}
		r := &p.rows[i]
		c.diagonal[r.a].addOuter(weight, &r.ga, &r.ga)
		c.diagonal[r.b].addOuter(weight, &r.gb, &r.gb)
		switch {
		case r.a == 0 || r.b == 0:
		case c.rank[r.a] < c.rank[r.b]:
			c.below[c.blockOf[i]].addOuter(weight, &r.gb, &r.ga)
		default:
			c.below[c.blockOf[i]].addOuter(weight, &r.ga, &r.gb)
		}
	}
}

func (c *cholesky) factor(p *problem, weights []float64) {
	c.assemble(p, weights)
	for _, slot := range c.order {
		pivot, column, later := &c.diagonal[slot], c.column(slot), c.later[slot]
		pivot.factor()
		for i := range column {
			for k := range column[i] {
				pivot.forward(&column[i][k])
			}
		}
		for j, neighbour := range later {
			c.diagonal[neighbour].subProduct(&column[j], &column[j])
			// The rest of this column is a subsequence of the neighbour's.
			target, targetSlots, at := c.column(neighbour), c.later[neighbour], 0
			for i := j + 1; i < len(later); i++ {
				for targetSlots[at] != later[i] {
					at++
				}
				target[at].subProduct(&column[i], &column[j])
			}
		}
	}
}

// solve replaces x by H⁻¹·x.
func (c *cholesky) solve(x []vec6) {
	for _, slot := range c.order {
		c.diagonal[slot].forward(&x[slot])
		column := c.column(slot)
		for i, neighbour := range c.later[slot] {
			for k := range column[i] {
				x[neighbour][k] -= column[i][k].dot(&x[slot])
			}
		}
	}
	for _, slot := range slices.Backward(c.order) {
		column := c.column(slot)
		for i, neighbour := range c.later[slot] {
			for k := range column[i] {
				x[slot].addScaled(-x[neighbour][k], &column[i][k])
			}
		}
		c.diagonal[slot].backward(&x[slot])
	}
}
