package main

import (
	"cmp"
	"maps"
	"slices"
)

// worthAJump is the number of instructions from which a branch is jumped over when no lane takes it.
const worthAJump = 32

// block is a loop, or one side of a branch. What a side computes is rubbish in the lanes that do
// not take it, so it may be rubbish in all if none does: the blends that follow pick other values.
type block struct {
	id      int // its place among the nodes
	outer   *block
	mask    *node // the lanes in it
	loops   bool
	carried []*node // a loop's variables, which alone may be used after it; the first is mask
	made    []key

	// These are filled in once the kernel is traced.
	kept   bool
	nodes  []*node
	inner  []*block
	pinned []*node // what must stay on the stack throughout a loop
}

// enter makes new nodes part of a block, until the function that it returns is called.
func (g *graph) enter(b *block) (leave func()) {
	b.id, b.outer, g.block = g.count, g.block, b
	g.count++
	return func() {
		for _, k := range b.made {
			delete(g.nodes, k)
		}
		g.block = b.outer
	}
}

func (b *block) holds(other *block) bool {
	for other != nil && other != b {
		other = other.outer
	}
	return other == b
}

// home is the block that a dissolved one has become part of.
func (b *block) home() *block {
	for !b.kept {
		b = b.outer
	}
	return b
}

// inputs lists the nodes from outside that a block reads once it is entered, or to enter it.
func (b *block) inputs() (inputs []*node) {
	var visit func(*block)
	visit = func(in *block) {
		inputs = append(inputs, in.mask)
		for _, n := range in.nodes {
			if n.op != opCarried || in != b {
				inputs = append(inputs, n.operands()...)
			}
			if n.op == opCarried {
				inputs = append(inputs, n.next)
			}
		}
		for _, inner := range in.inner {
			visit(inner)
		}
	}
	visit(b)
	slices.SortFunc(inputs, byID)
	return slices.DeleteFunc(slices.Compact(inputs), func(n *node) bool { return n.isConstant() || b.holds(n.block) })
}

func byID(a, b *node) int { return cmp.Compare(a.id, b.id) }

// size is about how many instructions a node takes.
func (n *node) size() int {
	return max(map[string]int{opRow: 4, opWord: 16, opScatterRow: 10, opScatterNumbers: 48}[n.op], 1)
}

// need is the set of nodes that something uses.
type need map[*node]bool

func (needed need) add(n *node) {
	walk(n, needed, func(n *node) {
		if n.op == opCarried {
			needed.add(n.next)
			needed.add(n.block.mask)
		}
	})
}

func (k translation) needed() need {
	needed := need{}
	for _, s := range k.stores {
		needed.add(s.value)
	}
	for _, n := range k.effects {
		needed.add(n)
	}
	return needed
}

// arrange drops the nodes that nothing needs and the blocks that are too small, and fills the rest.
func arrange(k translation) {
	needed, sizes := k.needed(), map[*block]int{}
	for n := range needed {
		for b := n.block; b != nil; b = b.outer {
			sizes[b] += n.size()
		}
	}
	for b, size := range sizes {
		if b.kept = size >= worthAJump || b.loops || b == k.root; b.kept && b != k.root {
			needed.add(b.mask)
		}
	}
	k.root.kept = true
	nodes := slices.SortedFunc(maps.Keys(needed), byID)
	for _, n := range nodes {
		n.block.kept = n.block.kept || n.block.loops
	}
	if !k.independent {
		refuseReadsOfScattered(nodes)
	}
	sink(nodes, k)
	for _, n := range nodes {
		n.block.nodes = append(n.block.nodes, n)
		n.block.carried = slices.DeleteFunc(n.block.carried, func(c *node) bool { return !needed[c] })
		for b := n.block; b != k.root && !slices.Contains(b.outer.home().inner, b); b = b.outer.home() {
			b.outer.home().inner = append(b.outer.home().inner, b)
		}
	}
}

// sink moves each node into the innermost branch that holds all its uses, but into no loop.
func sink(nodes []*node, k translation) {
	around := map[*node]*block{}
	use := func(n *node, in *block) {
		for in = in.home(); around[n] != nil && !in.holds(around[n]); {
			in = in.outer.home()
		}
		around[n] = in
	}
	for _, s := range k.stores {
		use(s.value, k.root)
	}
	for _, n := range nodes {
		for b := n.block; b != k.root; b = b.outer {
			if b.kept {
				use(b.mask, b.outer)
			}
		}
		if n.op == opCarried {
			use(n.a, n.block.outer)
			use(n.next, n.block)
		}
	}
	for _, n := range slices.Backward(nodes) {
		if n.block = n.block.home(); n.op == opCarried {
			continue
		}
		if to := around[n]; to != nil && n.block.holds(to) {
			for b := to; b != n.block; b = b.outer {
				if b.loops {
					to = b.outer.home()
				}
			}
			n.block = to
		}
		for _, operand := range n.operands() {
			use(operand, n.block)
		}
	}
}
