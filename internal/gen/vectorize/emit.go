package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// DI holds the store and CX the threads left. AX and BX are scratch.
const stackRegister = "R13" // the frame, aligned for vectors

// cursorRegisters each point at the first lane's own record in one buffer. Go restores R14 after assembly returns.
var cursorRegisters = []string{"DX", "SI", "R8", "R9", "R10", "R11", "R12", "R14"}

const (
	cacheLine    = 64
	recordsAhead = 32
)

type cursor struct {
	buffer string
	stride int64
}

type cursorLine struct {
	cursor
	line int64
}

type emitter struct {
	allocator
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
	e := &emitter{touched: map[cursorLine]bool{}, atJump: map[*block][]*node{}, allocator: newAllocator(t, constants)}
	e.line = func(format string, args ...any) { fmt.Fprintf(&e.body, "\t"+format+"\n", args...) }
	ends := map[*block]int{}
	for at, i := range program {
		ends[i.block] = at
		for _, operand := range i.operands() {
			e.uses[operand] = append(e.uses[operand], at)
		}
	}
	e.address, e.inPlace = func(n *node) string { return e.own(n.buffer, n.stride, n.imm) }, inPlace(program, e.uses)
	fetched, prefetches := 0, prefetchesOf(k)
	for at, i := range program {
		if fetched*len(program) < at*len(prefetches) {
			e.line("%s", prefetches[fetched])
			fetched++
		}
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

func prefetchesOf(k kernel) (lines []string) {
	for i := range k.prefetches {
		lines = append(lines, fmt.Sprintf("MOVQ store_upcoming+%d(DI), AX\n\tPREFETCHT1 (AX)", 8*i))
	}
	if k.prefetches > 0 && k.excerpts.list != nil {
		for offset := 0; offset < layout.ColumnsOf(k.excerpts.list)*4*blockLanes; offset += cacheLine {
			lines = append(lines, fmt.Sprintf("MOVQ store_upcomingColumns(DI), AX\n\tPREFETCHT1 %d(AX)", offset))
		}
	}
	return lines
}

// inPlace finds the numbers that can be read from their buffer at each use, since no store changes them before the last.
func inPlace(program []instruction, uses map[*node][]int) map[*node]bool {
	stored, found := map[key]int{}, map[*node]bool{}
	for at, i := range program {
		if i.action == storing && i.store.numbers {
			stored[key{op: opNumbers, buffer: i.store.buffer, stride: i.store.stride, imm: i.store.offset}] = at
		}
	}
	for n, at := range uses {
		changed, changes := stored[n.key]
		found[n] = n.op == opNumbers && n.stride > 4 && (!changes || at[len(at)-1] <= changed)
	}
	return found
}

func (e *emitter) own(buffer string, stride, offset int64) string {
	c := cursor{buffer, stride}
	e.touched[cursorLine{c, offset / cacheLine}] = true
	if !slices.Contains(e.cursors, c) {
		if e.cursors = append(e.cursors, c); len(e.cursors) > len(cursorRegisters) {
			e.stacked = append(e.stacked, fmt.Sprintf("%d(%s)", e.slotCount*e.vectorBytes(), stackRegister))
			e.slotCount++
		}
	}
	i := slices.Index(e.cursors, c)
	if i < len(cursorRegisters) {
		return fmt.Sprintf("%d(%s)", offset, cursorRegisters[i])
	}
	e.line("MOVQ %s, AX", e.placeOf(i))
	return fmt.Sprintf("%d(AX)", offset)
}

func (e *emitter) placeOf(cursor int) string {
	if cursor < len(cursorRegisters) {
		return cursorRegisters[cursor]
	}
	return e.stacked[cursor-len(cursorRegisters)]
}

func (e *emitter) write(s *store) {
	if r := e.asVector(s.value, nil, 0); s.numbers {
		e.line("VMOVUPS %s, %s", r, e.own(s.buffer, s.stride, s.offset))
	} else {
		e.storeRow(r, func(quad int64) string { return e.own(s.buffer, s.stride, s.offset+4*quad*s.stride) })
	}
	e.release(s.value)
}

func (e *emitter) compute(n *node) {
	switch n.op {
	case opConstant, opUndefined: // read from memory where they are used
	case opParam:
		e.line("VBROADCASTSS state_Params+%d(DI), %s", n.imm, e.take(n, nil))
	case opNumbers:
		if !e.inPlace[n] {
			e.line("VMOVUPS %s, %s", e.own(n.buffer, n.stride, n.imm), e.take(n, nil))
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
	case opCarried:
		e.carry(n, n.a)
	default:
		e.operate(n)
	}
}
