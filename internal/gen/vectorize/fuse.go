package main

import (
	"fmt"
	"math"
	"slices"
)

// AVX-512 has one or two instructions for some common runs of AVX2. None rounds otherwise than the Go. The longest
// kernels are about as large as the cache of instructions, so bytes count there as much as cycles.

const (
	// opAddresses is where the table a points in a buffer, for the eight lanes from imm on. Those that the table b lacks point at the stack.
	opAddresses = "addresses"
	// opScatterTo is opScatterRow, by the addresses b and c.
	opScatterTo = "scatter to"
	// opFixUp leaves a as it is, or replaces it, by the class of b. c has four bits for each class.
	opFixUp = "VFIXUPIMMPS"
)

const (
	snapLimit = (127 - 40) << 23
	// snapScale is the power of two that makes an infinity of just the floats which are too large to be snapped.
	snapScale = 128 + 40
	// finiteToZero has opFixUp make +0 of a wherever b is finite.
	finiteToZero = 0x88008800
	// leastInSize has VRANGEPS take the operand of the lesser size, with the sign of the first.
	leastInSize = 2
)

type fuser struct {
	target
	program []instruction
	made    map[key]*node // since the last jump, or change to a loop's variable
}

// fuse changes the nodes, so the program is of no use afterwards.
func fuse(program []instruction, t target) []instruction {
	f := &fuser{target: t, made: map[key]*node{}}
	for _, i := range program {
		if i.action == computing {
			f.rewrite(i.node)
		} else if i.action != storing {
			clear(f.made)
		}
		f.program = append(f.program, i)
	}
	return pinned(withoutUnused(f.program))
}

// before returns a node that is computed before another.
func (f *fuser) before(n *node, k key) *node {
	if f.made[k] == nil {
		f.made[k] = &node{key: k, block: n.block}
		f.program = append(f.program, instruction{node: f.made[k]})
	}
	return f.made[k]
}

// canWait holds for a node that may be read later than the program had it. A loop's variable may have changed by then.
func (n *node) canWait() bool { return n.op != opCarried && !n.isTruth }

// isSnap knows fmath.Snap.
func (n *node) isSnap() bool {
	small := n.a
	return n.op == "VPANDN" && small.op == "VPCMPGTD" && small.a.is(snapLimit) && small.b.op == "VPAND" && small.b.a == n.b && small.b.b.is(signBit-1)
}

// isWithin knows a clamp between a positive constant and its negative.
func (n *node) isWithin() bool {
	return n.op == "VMINPS" && n.b.op == opConstant && n.b.imm < signBit && n.a.op == "VMAXPS" && n.a.b.is(uint32(n.b.imm)|signBit) && n.a.a.canWait()
}

func (f *fuser) rewrite(n *node) {
	constant := func(bits uint32) *node { return f.before(n, key{op: opConstant, imm: int64(bits)}) }
	switch {
	case n.isSnap():
		scaled := f.before(n, key{op: "VSCALEFPS", imm: noImm, a: n.b, b: constant(math.Float32bits(snapScale))})
		n.key = key{op: opFixUp, a: n.b, b: scaled, c: constant(finiteToZero)}
	case n.isWithin():
		n.key = key{op: "VRANGEPS", imm: leastInSize, a: n.a.a, b: n.b}
	case n.op == "VPCMPEQD" && n.b.is(0) && n.a.op == "VPAND" && n.a.a.canWait() && n.a.b.canWait():
		n.op, n.a, n.b = "VPTESTNMD", n.a.a, n.a.b
	case n.isNegation() && n.a.op == "VPTESTNMD":
		n.op, n.a, n.b = "VPTESTMD", n.a.a, n.a.b
	case n.op == opScatterRow && f.lanes > blockLanes && !n.c.a.is(allSet):
		lower := key{op: opAddresses, a: n.b, b: n.c, buffer: n.buffer}
		upper := lower
		upper.imm = blockLanes
		n.op, n.b, n.c = opScatterTo, f.before(n, lower), f.before(n, upper)
	}
}

func (n *node) scatters() bool {
	return n.op == opScatterRow || n.op == opScatterNumbers || n.op == opScatterTo
}

func withoutUnused(program []instruction) (kept []instruction) {
	used := map[*node]bool{}
	for _, i := range slices.Backward(program) {
		if i.action == leaving {
			i.block.pinned = i.block.carried
		}
		if i.action == computing && !used[i.node] && !i.node.scatters() {
			continue
		}
		for _, operand := range i.operands() {
			used[operand] = true
		}
		kept = append(kept, i)
	}
	slices.Reverse(kept)
	return kept
}

// pinned finds again what each loop reads from outside.
func pinned(program []instruction) []instruction {
	computed, entered := map[*node]int{}, map[*block]int{}
	for at, i := range program {
		switch {
		case i.action == computing:
			computed[i.node] = at
		case i.action == entering:
			entered[i.block] = at
		case i.action == leaving && i.block.loops:
			pins := slices.Clone(i.block.carried)
			for _, inner := range program[entered[i.block]:at] {
				for _, n := range inner.operands() {
					if computed[n] < entered[i.block] && !slices.Contains(pins, n) {
						pins = append(pins, n)
					}
				}
			}
			i.block.pinned = pins
		}
	}
	return program
}

// fixUp writes the one instruction that changes an operand, a. So that is copied unless this is its last use.
func (e *emitter) fixUp(n *node) {
	keep := n.operands()
	r, judged := e.inRegister(n.a, keep), e.inRegister(n.b, keep)
	if len(e.uses[n.a]) > 1 {
		from := r
		r = e.take(n, keep)
		e.line("VMOVAPS %s, %s", from, r)
	} else {
		e.vectors.holds[slices.Index(e.vectors.holds, n.a)] = n
	}
	table, suffix := e.asSource(n.c, keep)
	e.line("%s%s $0, %s, %s, %s", n.op, suffix, table, judged, r)
	e.release(keep...)
}

func (e *emitter) noteAddresses(n *node) {
	r, idle := e.vectorName(scratchVector), e.vectorName(scratchVector+1)
	e.line("VPMOVZXDQ %s, %s\n\tVPSLLQ $3, %[2]s, %[2]s\n\tVPADDQ.BCST %s, %[2]s, %[2]s", e.laneOf(n.a, n.imm), r, fieldOf(n.buffer))
	e.line("VPMOVZXDQ %s, %s\n\tVPTESTNMQ %[2]s, %[2]s, %s", e.laneOf(n.b, n.imm), idle, scratchMask)
	e.line("VPBROADCASTQ %s, %s, %s\n\tVMOVUPS %[3]s, %s", stackRegister, scratchMask, r, e.memoryOf(n))
	e.release(n.operands()...)
}

func (e *emitter) scatterTo(n *node) {
	e.storeRow(e.asVector(n.a, nil, 0), func(quad int64) string {
		lane := n.imm/n.stride + 4*quad
		e.line("MOVQ %s, AX", e.laneOf([]*node{n.b, n.c}[lane/blockLanes], lane%blockLanes*2))
		return fmt.Sprintf("%d(AX)", n.imm%n.stride)
	})
	e.release(n.operands()...)
}
