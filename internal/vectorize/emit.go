package main

import (
	"fmt"
	"slices"
	"strings"
)

// DI holds the store and CX the threads left. AX and BX are scratch.
const stackRegister = "R13" // the frame, aligned for vectors

// cursorRegisters each point at the first lane's own record in one buffer.
var cursorRegisters = []string{"DX", "SI", "R8", "R9", "R10", "R11", "R12"}

const (
	cacheLine   = 64
	passesAhead = 4
)

type cursor struct {
	buffer string
	stride int64
}

type emitter struct {
	allocator
	body    strings.Builder
	cursors []cursor
}

// emit writes func NAME(s *store, first, end int), for a range that is a positive multiple of 8.
func emit(name string, stores []store, constants *constantPool) string {
	e := &emitter{allocator: allocator{constants: constants, uses: map[*node][]int{}, slots: map[*node]int{}}}
	e.line = func(format string, args ...any) { fmt.Fprintf(&e.body, "\t"+format+"\n", args...) }
	program := schedule(stores)
	for at, i := range program {
		for _, operand := range i.operands() {
			e.uses[operand] = append(e.uses[operand], at)
		}
	}
	for _, i := range program {
		if i.store != nil {
			e.write(i.store)
		} else {
			e.compute(i.node)
		}
	}
	loop := e.body.String()
	e.body.Reset()
	fmt.Fprintf(&e.body, "\n// func %s(s *store, first, end int)\nTEXT ·%[1]s(SB), $%d-24\n", name, (e.slotCount+1)*vectorBytes)
	e.writeLoop(loop)
	return e.body.String()
}

func (e *emitter) writeLoop(loop string) {
	e.line("MOVQ s+0(FP), DI\n\tMOVQ first+8(FP), AX\n\tMOVQ end+16(FP), CX\n\tSUBQ AX, CX")
	e.line("MOVQ SP, %s\n\tADDQ $%d, %[1]s\n\tANDQ $-%[3]d, %[1]s", stackRegister, vectorBytes-1, vectorBytes)
	for i, c := range e.cursors {
		e.line("IMUL3Q $%d, AX, %s\n\tADDQ store_%s(DI), %[2]s", c.stride, cursorRegisters[i], c.buffer)
	}
	e.body.WriteString("\nloop:\n")
	// A pass reads its records out of order, which the processor's own prefetching follows badly.
	for i, c := range e.cursors {
		for offset := int64(0); offset < lanes*c.stride; offset += cacheLine {
			e.line("PREFETCHT0 %d(%s)", passesAhead*lanes*c.stride+offset, cursorRegisters[i])
		}
	}
	e.body.WriteString(loop)
	for i, c := range e.cursors {
		e.line("ADDQ $%d, %s", lanes*c.stride, cursorRegisters[i])
	}
	e.line("SUBQ $%d, CX\n\tJG loop\n\tVZEROUPPER\n\tRET", lanes)
}

func (e *emitter) own(buffer string, stride, offset int64) string {
	c := cursor{buffer, stride}
	if !slices.Contains(e.cursors, c) {
		if e.cursors = append(e.cursors, c); len(e.cursors) > len(cursorRegisters) {
			panic(unsupported("a kernel with so many buffers"))
		}
	}
	return fmt.Sprintf("%d(%s)", offset, cursorRegisters[slices.Index(e.cursors, c)])
}

func (e *emitter) write(s *store) {
	r := e.inRegister(s.value, nil)
	if s.stride == 4 {
		e.line("VMOVUPS Y%d, %s", r, e.own(s.buffer, s.stride, 0))
	} else {
		e.line("VMOVUPS X%d, %s", r, e.own(s.buffer, s.stride, s.offset))
		e.line("VEXTRACTF128 $1, Y%d, %s", r, e.own(s.buffer, s.stride, s.offset+4*s.stride))
	}
	e.freeSlots = append(e.freeSlots, e.used([]*node{s.value})...)
}

func (e *emitter) compute(n *node) {
	switch n.op {
	case opConstant, opUndefined: // read from memory where they are used
	case opParam:
		e.line("VBROADCASTSS store_params+%d(DI), Y%d", n.imm, e.take(n, nil))
	case opNumbers:
		e.line("VMOVUPS %s, Y%d", e.own(n.buffer, n.stride, 0), e.take(n, nil))
	case opTable:
		e.line("VMOVUPS Y%d, %s", e.inRegister(n.a, nil), e.memoryOf(n))
		e.freeSlots = append(e.freeSlots, e.used(n.operands())...)
	case opRow:
		e.loadRow(n)
	default:
		e.operate(n)
	}
}

func (e *emitter) loadRow(n *node) {
	r := e.take(n, nil)
	address := func(half int64) string {
		if n.a == nil {
			return e.own(n.buffer, n.stride, n.imm+4*half*n.stride)
		}
		e.line("MOVL %d(%s), AX", int64(e.slotOf(n.a))+4*(n.imm/n.stride+4*half), stackRegister)
		return fmt.Sprintf("%d(BX)(AX*8)", n.imm%n.stride)
	}
	if n.a != nil {
		e.line("MOVQ store_%s(DI), BX", n.buffer)
	}
	e.line("VMOVUPS %s, X%d", address(0), r)
	e.line("VINSERTF128 $1, %s, Y%d, Y%[2]d", address(1), r)
	e.freeSlots = append(e.freeSlots, e.used(n.operands())...)
}

// operate writes the operands last to first, as Go's assembler has them.
func (e *emitter) operate(n *node) {
	keep := n.operands()
	operands := []string{fmt.Sprintf("Y%d", e.inRegister(n.a, keep))}
	if n.c != nil {
		e.inRegister(n.c, keep)
	}
	for _, operand := range keep[1:] {
		operands = append(operands, e.anywhere(operand))
	}
	if n.imm != noImm {
		operands = append(operands, fmt.Sprintf("$%d", n.imm))
	}
	slices.Reverse(operands)
	freed := e.used(keep)
	e.line("%s %s, Y%d", n.op, strings.Join(operands, ", "), e.take(n, nil))
	e.freeSlots = append(e.freeSlots, freed...)
}
