package main

import (
	"fmt"
	"strings"
)

// DI holds the store and CX the threads left. AX and BX are scratch.
const (
	stackRegister = "R13" // the frame, aligned for vectors
	wordsRegister = "R15" // the constants of AVX-512
)

type emitter struct {
	allocator
	kernel  kernel
	touched map[cursorLine]bool
	body    strings.Builder
	cursors []cursor
	stacked []string           // where those lie that have no register
	inBX    string             // the buffer that it points at
	atJump  map[*block][]*node // what the registers held as each was entered
	blocks  []*block           // in the order of their labels
}

// emit writes one pass of a kernel's loop.
func emit(k kernel, t target, program []instruction, constants *constantPool) *emitter {
	e := &emitter{kernel: k, touched: map[cursorLine]bool{}, atJump: map[*block][]*node{}, allocator: newAllocator(t, constants)}
	e.line = func(format string, args ...any) { fmt.Fprintf(&e.body, "\t"+format+"\n", args...) }
	ends := map[*block]int{}
	for at, i := range program {
		ends[i.block] = at
		for _, operand := range i.operands() {
			e.uses[operand] = append(e.uses[operand], at)
		}
		if i.action == computing && i.node.op == opScatterTo { // room for a record that is not to be written
			e.slotCount = max(e.slotCount, int(i.node.stride)/e.vectorBytes()+1)
		}
	}
	e.address, e.inPlace = func(k *key) string { return e.own(k.buffer, k.stride, k.imm) }, e.findInPlace(program)
	e.chooseCursors(program)
	for _, i := range program {
		switch i.action {
		case computing:
			e.compute(i.node)
		case storing:
			e.write(i.store)
		case entering:
			e.enter(i.block, ends[i.block])
		case carrying:
			e.carry(i.node, i.node.next)
		case leaving:
			e.leave(i.block, i.operands())
		}
	}
	return e
}

// findInPlace finds the numbers that can be read from their buffer at each use, since no store changes them before the last.
func (e *emitter) findInPlace(program []instruction) map[*node]*key {
	stored, found := map[key]int{}, map[*node]*key{}
	for at, i := range program {
		if i.action == storing && i.store.numbers {
			stored[key{op: opNumbers, buffer: i.store.buffer, stride: i.store.stride, imm: i.store.offset}] = at
		}
	}
	for n, at := range e.uses {
		changed, changes := stored[n.key]
		if n.op == opNumbers && n.stride > 4 && !e.isInHalves(n.buffer, n.stride) && (!changes || at[len(at)-1] <= changed) {
			found[n] = &n.key
		}
	}
	return found
}

func (e *emitter) write(s *store) {
	at := func(lane int64) string { return e.own(s.buffer, s.stride, s.offset+lane*s.stride) }
	switch r := e.asVector(s.value, nil, 0); {
	case !s.numbers:
		e.storeRow(r, func(quad int64) string { return at(4 * quad) })
	case e.isInHalves(s.buffer, s.stride):
		e.line("VMOVUPS Y%s, %s", r[1:], at(0))
		e.line("VEXTRACTF32X8 $1, %s, %s", r, at(blockLanes))
	default:
		e.line("VMOVUPS %s, %s", r, at(0))
		if e.inPlace[s.value] == nil && s.stride > 4 && !e.isMask(s.value) && !e.isWord(s.value) && s.value.op != opCarried {
			e.inPlace[s.value] = &key{buffer: s.buffer, stride: s.stride, imm: s.offset} // which spares it a spill
		}
	}
	e.release(s.value)
}

func (e *emitter) loadNumbers(n *node) {
	if r := e.take(n, nil); e.isInHalves(n.buffer, n.stride) {
		e.line("VMOVUPS %s, Y%s", e.address(&n.key), r[1:])
		e.line("VINSERTF32X8 $1, %s, %s, %[2]s", e.own(n.buffer, n.stride, n.imm+blockLanes*n.stride), r)
	} else {
		e.line("VMOVUPS %s, %s", e.address(&n.key), r)
	}
}

func (e *emitter) compute(n *node) {
	switch n.op {
	case opConstant, opUndefined: // read from memory where they are used
	case opParam:
		if !e.evex {
			e.line("VBROADCASTSS state_Params+%d(DI), %s", n.imm, e.take(n, nil))
		}
	case opNumbers:
		if e.inPlace[n] == nil {
			e.loadNumbers(n)
		}
	case opTable:
		e.line("VMOVUPS %s, %s", e.asVector(n.a, nil, 0), e.memoryOf(n))
		e.release(n.operands()...)
	case opRow:
		e.loadRow(n)
	case opWord:
		e.loadWord(n)
	case opScatterRow, opScatterNumbers:
		e.scatter(n)
	case opAddresses:
		e.noteAddresses(n)
	case opScatterTo:
		e.scatterTo(n)
	case opFixUp:
		e.fixUp(n)
	case opCarried:
		e.carry(n, n.a)
	default:
		e.operate(n)
	}
}
