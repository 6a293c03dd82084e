package lcp

import (
	"math"
	"slices"
)

// ordering is an order of eliminating bodies that keeps a Cholesky factor sparse, by minimum
// degree. It is kept for as long as the rows join the same bodies.
type ordering struct {
	order []int   // slots, first eliminated first
	rank  []int   // by slot: its place in order
	later [][]int // by slot: its neighbours when it was eliminated, by rank

	pairs     [][2]int // the rows' slots that it was made for
	remaining []int
	marked    []bool
}

// fits reports whether the ordering was made for the same graph.
func (o *ordering) fits(p *problem) bool {
	if len(o.rank) != len(p.roots) || len(o.pairs) != len(p.rows) {
		return false
	}
	for i, pair := range o.pairs {
		if r := &p.rows[i]; pair != [2]int{r.a, r.b} {
			return false
		}
	}
	return true
}

func (o *ordering) build(p *problem) {
	o.connect(p)
	o.order = o.order[:0]
	// Each pass takes every body of the least degree that the pass before saw. Degree 2 adds no
	// more edges than it removes, and lets a chain go in one pass.
	for degree := 2; len(o.remaining) > 0; {
		least, kept := math.MaxInt, o.remaining[:0]
		for _, slot := range o.remaining {
			if len(o.later[slot]) <= degree {
				o.eliminate(slot)
			} else {
				least, kept = min(least, len(o.later[slot])), append(kept, slot)
			}
		}
		degree, o.remaining = max(least, 2), kept
	}
	for _, slot := range o.order {
		slices.SortFunc(o.later[slot], func(a, b int) int { return o.rank[a] - o.rank[b] })
	}
}

// connect lists every moving body's neighbours.
func (o *ordering) connect(p *problem) {
	slots := len(p.roots)
	o.rank, o.marked = zeroed(o.rank, slots), zeroed(o.marked, slots)
	for len(o.later) < slots {
		o.later = append(o.later, nil)
	}
	o.pairs, o.remaining = o.pairs[:0], o.remaining[:0]
	for slot := 1; slot < slots; slot++ {
		o.later[slot] = o.later[slot][:0]
		o.remaining = append(o.remaining, slot)
	}
	for i := range p.rows {
		a, b := p.rows[i].a, p.rows[i].b
		o.pairs = append(o.pairs, [2]int{a, b})
		if a != 0 && b != 0 && !slices.Contains(o.later[a], b) {
			o.later[a], o.later[b] = append(o.later[a], b), append(o.later[b], a)
		}
	}
}

// eliminate takes a body out of the graph and joins its neighbours to each other.
func (o *ordering) eliminate(slot int) {
	o.rank[slot] = len(o.order)
	o.order = append(o.order, slot)
	for _, neighbour := range o.later[slot] {
		list := slices.DeleteFunc(o.later[neighbour], func(s int) bool { return s == slot })
		for _, s := range list {
			o.marked[s] = true
		}
		for _, s := range o.later[slot] {
			if s != neighbour && !o.marked[s] {
				list = append(list, s)
			}
		}
		for _, s := range list {
			o.marked[s] = false
		}
		o.later[neighbour] = list
	}
}
