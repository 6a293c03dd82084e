package main

import (
	"cmp"
	"slices"
)

type action int

const (
	computing action = iota
	storing
	entering
	carrying // a loop's variable takes its value for the next pass
	leaving
)

type instruction struct {
	action action
	node   *node
	store  *store
	block  *block
}

func (n *node) operands() []*node {
	return slices.DeleteFunc([]*node{n.a, n.b, n.c}, func(o *node) bool { return o == nil })
}

func (i instruction) operands() []*node {
	switch {
	case i.action == computing:
		return i.node.operands()
	case i.action == storing:
		return []*node{i.store.value}
	case i.action == carrying:
		return []*node{i.node.next}
	case i.block.loops && i.action == leaving:
		return append([]*node{i.block.mask}, i.block.pinned...)
	case i.action == entering:
		return []*node{i.block.mask}
	}
	return nil
}

type scheduler struct {
	program []instruction
	done    map[*node]bool
	early   map[*node][]*store // what can be stored as soon as it is computed
}

// schedule orders what the stores and effects need: arithmetic as the kernel has it, and each load
// as late as it can be, since that leaves the most registers free.
func schedule(k translation) []instruction {
	s, written := &scheduler{done: map[*node]bool{}}, map[string]bool{}
	arrange(k)
	late := s.storeEarly(k)
	s.run(k.root)
	for _, store := range late {
		written[store.buffer] = true
	}
	for _, n := range k.root.nodes {
		if written[n.buffer] { // before a store can change it
			s.compute(n)
		}
	}
	for _, store := range k.stores {
		s.compute(store.value)
		if slices.Contains(late, store) {
			s.program = append(s.program, instruction{action: storing, store: &store})
		}
	}
	return s.program
}

// storeEarly picks the stores into memory that the kernel does not read, which need not wait on the stack. It returns the rest.
func (s *scheduler) storeEarly(k translation) (late []store) {
	read := map[key]bool{}
	var note func(*block)
	note = func(b *block) {
		for _, n := range b.nodes {
			memory, _ := instruction{node: n}.access()
			read[memory] = true
		}
		for _, inner := range b.inner {
			note(inner)
		}
	}
	note(k.root)
	s.early = map[*node][]*store{}
	for _, store := range k.stores {
		memory, _ := instruction{action: storing, store: &store}.access()
		if k.independent && !read[memory] && !store.value.isLoad() {
			s.early[store.value] = append(s.early[store.value], &store)
		} else {
			late = append(late, store)
		}
	}
	return late
}

func (s *scheduler) compute(n *node) {
	walk(n, s.done, func(n *node) {
		s.program = append(s.program, instruction{node: n})
		for _, store := range s.early[n] {
			s.program = append(s.program, instruction{action: storing, store: store})
		}
	})
}

// run computes all of a block but the loads that nothing in it needs.
func (s *scheduler) run(b *block) {
	inner := slices.SortedFunc(slices.Values(b.inner), func(a, b *block) int { return cmp.Compare(a.id, b.id) })
	for _, n := range b.nodes {
		for ; len(inner) > 0 && inner[0].id < n.id; inner = inner[1:] {
			s.nest(inner[0])
		}
		if n.op == opScatterRow || n.op == opScatterNumbers {
			s.loadAll(b, n.buffer)
		}
		if !n.isLoad() {
			s.compute(n)
		}
	}
	for _, last := range inner {
		s.nest(last)
	}
}

// loadAll reads a buffer before a write can change it.
func (s *scheduler) loadAll(b *block, buffer string) {
	for _, n := range b.nodes {
		if n.buffer == buffer && n.isLoad() {
			s.compute(n)
		}
	}
}

func (s *scheduler) nest(b *block) {
	inputs := b.inputs()
	for _, n := range inputs {
		s.compute(n)
	}
	for _, n := range b.carried {
		s.compute(n)
	}
	s.program = append(s.program, instruction{action: entering, block: b})
	start := len(s.program)
	s.run(b)
	for _, n := range b.nodes {
		s.compute(n)
	}
	for _, n := range b.carried {
		s.carry(n, start)
	}
	b.pinned = append(inputs, b.carried...)
	s.program = append(s.program, instruction{action: leaving, block: b})
}

// carry replaces a loop's variable as soon as the next value is there and the last is done with.
func (s *scheduler) carry(n *node, start int) {
	at, depth := len(s.program), 0
	for i := at - 1; i >= start; i-- {
		step := s.program[i]
		if step.action == computing && step.node == n.next || slices.Contains(step.operands(), n) {
			break
		}
		switch step.action {
		case leaving:
			depth++
		case entering:
			depth--
		}
		if depth == 0 {
			at = i
		}
	}
	s.program = slices.Insert(s.program, at, instruction{action: carrying, node: n})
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
