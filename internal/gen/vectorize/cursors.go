package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// cursorRegisters each point at the first lane's own record in one buffer. Go restores R14 after assembly returns.
var cursorRegisters = []string{"DX", "SI", "R8", "R9", "R10", "R11", "R12", "R14"}

const (
	cacheLine    = 64
	recordsAhead = 32
)

type cursor struct {
	buffer string
	stride int64
	second bool // of a pair of groups
}

type cursorLine struct {
	cursor
	line int64
}

func (e *emitter) hasWideColumns(buffer string) bool {
	return e.paired && slices.Contains(e.kernel.columns, strings.TrimPrefix(buffer, "parent"))
}

// isSplit holds for a buffer that has a cursor for each group of a pair.
func (e *emitter) isSplit(buffer string) bool { return e.paired && !e.hasWideColumns(buffer) }

// isInHalves holds where the numbers of sixteen lanes do not lie side by side.
func (e *emitter) isInHalves(buffer string, stride int64) bool {
	return e.isSplit(buffer) || !e.paired && e.lanes > blockLanes && stride > 4
}

// bytesInPass is how far a cursor moves in one pass of the loop.
func (e *emitter) bytesInPass(c cursor) int64 {
	if e.isSplit(c.buffer) {
		return blockLanes * c.stride
	}
	return e.lanes * c.stride
}

// chooseCursors gives the registers to the buffers that are used most.
func (e *emitter) chooseCursors(program []instruction) {
	counts := map[cursor]int{}
	count := func(buffer string, stride int64) {
		for _, second := range []bool{false, e.isSplit(buffer)} {
			c := cursor{buffer, stride, second}
			counts[c]++
			e.indexOf(c)
		}
	}
	for _, i := range program {
		if n := i.node; i.action == storing {
			count(i.store.buffer, i.store.stride)
		} else if i.action == computing && n.buffer != "" && n.a == nil {
			count(n.buffer, n.stride)
		}
	}
	slices.SortStableFunc(e.cursors, func(a, b cursor) int { return cmp.Compare(counts[b], counts[a]) })
}

func (e *emitter) indexOf(c cursor) int {
	if !slices.Contains(e.cursors, c) {
		if e.cursors = append(e.cursors, c); len(e.cursors) > len(cursorRegisters) {
			e.stacked = append(e.stacked, fmt.Sprintf("%d(%s)", e.slotCount*e.vectorBytes(), stackRegister))
			e.slotCount++
		}
	}
	return slices.Index(e.cursors, c)
}

// own is an address in the lanes' own records. The offset is as if they all lay side by side, in blocks of eight.
func (e *emitter) own(buffer string, stride, offset int64) string {
	c := cursor{buffer: buffer, stride: stride}
	if e.hasWideColumns(buffer) {
		offset *= 2
	} else if e.paired && offset >= blockLanes*stride {
		c.second, offset = true, offset-blockLanes*stride
	}
	e.touched[cursorLine{c, offset / cacheLine}] = true
	i := e.indexOf(c)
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

// startCursor takes the first thread from AX.
func (e *emitter) startCursor(i int) {
	c, thread := e.cursors[i], "BX"
	switch {
	case c.second:
		e.line("MOVQ store_apart(DI), BX\n\tADDQ AX, BX")
	case e.hasWideColumns(c.buffer):
		e.line("LEAQ (AX)(AX*1), BX\n\tSUBQ store_firstPaired(DI), BX")
	default:
		thread = "AX"
	}
	if i < len(cursorRegisters) {
		e.line("IMUL3Q $%d, %s, %s\n\tADDQ %s, %[3]s", c.stride, thread, cursorRegisters[i], c.start())
	} else {
		e.line("IMUL3Q $%d, %s, BX\n\tADDQ %s, BX\n\tMOVQ BX, %s", c.stride, thread, c.start(), e.placeOf(i))
	}
}
