package main

import (
	"cmp"
	"slices"
)

// instruction computes a node, or else stores one.
type instruction struct {
	node  *node
	store *store
}

func (n *node) operands() []*node {
	return slices.DeleteFunc([]*node{n.a, n.b, n.c}, func(o *node) bool { return o == nil })
}

func (i instruction) operands() []*node {
	if i.store != nil {
		return []*node{i.store.value}
	}
	return i.node.operands()
}

// schedule orders what the stores need: arithmetic as the kernel has it, and each load as late as
// it can be, since that leaves the most registers free.
func schedule(stores []store) (program []instruction) {
	var needed []*node
	seen, written := map[*node]bool{}, map[string]bool{}
	for _, s := range stores {
		written[s.buffer] = true
		walk(s.value, seen, func(n *node) { needed = append(needed, n) })
	}
	slices.SortFunc(needed, func(a, b *node) int { return cmp.Compare(a.id, b.id) })

	clear(seen)
	compute := func(n *node) { program = append(program, instruction{node: n}) }
	for _, n := range needed {
		if !n.isLoad() {
			walk(n, seen, compute)
		}
	}
	for _, n := range needed {
		if written[n.buffer] { // before a store can change it
			walk(n, seen, compute)
		}
	}
	for i := range stores {
		walk(stores[i].value, seen, compute)
		program = append(program, instruction{store: &stores[i]})
	}
	return program
}

// walk visits a node after its operands, unless it has been seen.
func walk(n *node, seen map[*node]bool, visit func(*node)) {
	if seen[n] {
		return
	}
	seen[n] = true
	for _, operand := range n.operands() {
		walk(operand, seen, visit)
	}
	visit(n)
}
