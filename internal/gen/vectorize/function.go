package main

import (
	"fmt"
	"go/token"
	"slices"
	"strings"
)

// emitFunction writes a kernel for a range of threads that is a positive multiple of 8. Where the store allows
// AVX-512, a first loop takes all that fills its lanes, and that of AVX2 the rest.
func emitFunction(k kernel, program []instruction, constants *constantPool) string {
	wide, narrow := emit(k, evexFor(k), program, constants), emit(k, avx2, program, constants)
	lists, arguments := "", 24
	if k.listed {
		lists, arguments = ", questions, answers pointer", 40
	}
	var out strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&out, format+"\n", args...) }
	line("\n// func %sAVX2(s *store, first, end int%s)", strings.ToLower(k.method[:1])+k.method[1:]+k.variant, lists)
	frame := max(wide.slotCount*wide.vectorBytes(), narrow.slotCount*narrow.vectorBytes()) + cacheLine
	line("TEXT ·%sAVX2(SB), $%d-%d", strings.ToLower(k.method[:1])+k.method[1:]+k.variant, frame, arguments)
	line("\tMOVQ s+0(FP), DI\n\tMOVQ end+16(FP), CX\n\tSUBQ first+8(FP), CX")
	line("\tMOVQ SP, %s\n\tADDQ $%d, %[1]s\n\tANDQ $-%[3]d, %[1]s", stackRegister, cacheLine-1, cacheLine)
	line("\tCMPB store_evex(DI), $0\n\tJEQ narrow\n\tCMPQ CX, $%d\n\tJLT narrow", wide.lanes)
	out.WriteString(wide.loop(k))
	line("\tTESTQ CX, CX\n\tJZ done\n\nnarrow:")
	out.WriteString(narrow.loop(k))
	line("\ndone:\n\tVZEROUPPER\n\tRET")
	return out.String()
}

// loop goes round the emitter's body while the threads that are left fill its lanes.
func (e *emitter) loop(k kernel) string {
	pass := e.body.String()
	e.body.Reset()
	e.line("MOVQ end+16(FP), AX\n\tSUBQ CX, AX")
	for i, c := range e.cursors {
		if i < len(cursorRegisters) {
			e.line("IMUL3Q $%d, AX, %s\n\tADDQ %s, %[2]s", c.stride, cursorRegisters[i], c.start())
		} else {
			e.line("IMUL3Q $%d, AX, BX\n\tADDQ %s, BX\n\tMOVQ BX, %s", c.stride, c.start(), e.placeOf(i))
		}
	}
	fmt.Fprintf(&e.body, "\n%s:\n", e.label("loop", nil))
	// A pass reads its records out of order, which the processor's own prefetching follows badly.
	for i, c := range e.cursors[:min(len(e.cursors), len(cursorRegisters))] {
		prefetch := !k.independent || slices.Contains(k.streams, c.buffer)
		for offset := int64(0); prefetch && offset < e.lanes*c.stride; offset += cacheLine {
			if e.touched[cursorLine{c, offset / cacheLine}] {
				e.line("PREFETCHT0 %d(%s)", recordsAhead*c.stride+offset, cursorRegisters[i])
			}
		}
	}
	e.body.WriteString(pass)
	for i, c := range e.cursors {
		e.line("ADDQ $%d, %s", e.lanes*c.stride, e.placeOf(i))
	}
	e.line("SUBQ $%d, CX\n\tCMPQ CX, $%[1]d\n\tJGE %s", e.lanes, e.label("loop", nil))
	return e.body.String()
}

func (c cursor) start() string {
	switch c.buffer {
	case theQuestions:
		return "questions+24(FP)"
	case theAnswers:
		return "answers+32(FP)"
	}
	return fieldOf(c.buffer)
}

// fieldOf is the address of a buffer's slice. The kernels' own are the exported ones.
func fieldOf(buffer string) string {
	if token.IsExported(buffer) {
		return "state_" + buffer + "(DI)"
	}
	return "store_" + buffer + "(DI)"
}
