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
	narrow := emit(k, avx2, program, constants)
	wide := emit(k, evexFor(k), interleave(fuse(program, evexFor(k))), constants)
	lists, arguments := "", 24
	if k.listed {
		lists, arguments = ", questions, answers pointer", 40
	}
	var out strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&out, format+"\n", args...) }
	line("\n// func %sVector(s *store, first, end int%s)", strings.ToLower(k.method[:1])+k.method[1:]+k.variant, lists)
	frame := max(wide.slotCount*wide.vectorBytes(), narrow.slotCount*narrow.vectorBytes()) + cacheLine
	line("TEXT ·%sVector(SB), $%d-%d", strings.ToLower(k.method[:1])+k.method[1:]+k.variant, frame, arguments)
	line("\tMOVQ s+0(FP), DI\n\tMOVQ end+16(FP), CX\n\tSUBQ first+8(FP), CX")
	line("\tMOVQ SP, %s\n\tADDQ $%d, %[1]s\n\tANDQ $-%[3]d, %[1]s", stackRegister, cacheLine-1, cacheLine)
	if wide.paired {
		line("\tCMPQ store_apart(DI), $0\n\tJEQ narrow")
	} else {
		line("\tCMPB store_evex(DI), $0\n\tJEQ narrow\n\tCMPQ CX, $%d\n\tJLT narrow", wide.lanes)
	}
	line("\tLEAQ words<>+%d(SB), %s", 4*shortReach, wordsRegister)
	out.WriteString(wide.loop())
	line("\tTESTQ CX, CX\n\tJZ done\n\nnarrow:")
	out.WriteString(narrow.loop())
	line("\ndone:\n\tVZEROUPPER\n\tRET")
	return out.String()
}

// loop goes round the emitter's body while the threads that are left fill its lanes.
func (e *emitter) loop() string {
	pass := e.body.String()
	e.body.Reset()
	e.line("MOVQ end+16(FP), AX\n\tSUBQ CX, AX")
	for i := range e.cursors {
		e.startCursor(i)
	}
	fmt.Fprintf(&e.body, "\n%s:\n", e.label("loop", nil))
	e.body.WriteString(spreadOver(pass, e.ownPrefetches()))
	for i, c := range e.cursors {
		e.line("ADDQ $%d, %s", e.bytesInPass(c), e.placeOf(i))
	}
	threads := e.lanes
	if e.paired {
		threads = blockLanes
	}
	e.line("SUBQ $%d, CX\n\tCMPQ CX, $%[1]d\n\tJGE %s", threads, e.label("loop", nil))
	return e.body.String()
}

// ownPrefetches fetches the records of a later pass. A pass reads them out of order, which the processor's own
// prefetching follows badly.
func (e *emitter) ownPrefetches() (lines []string) {
	for i, c := range e.cursors[:min(len(e.cursors), len(cursorRegisters))] {
		wanted := !e.kernel.independent || slices.Contains(e.kernel.streams, c.buffer)
		for offset := int64(0); wanted && offset < e.bytesInPass(c); offset += cacheLine {
			if e.touched[cursorLine{c, offset / cacheLine}] {
				lines = append(lines, fmt.Sprintf("\tPREFETCHT0 %d(%s)\n", recordsAhead*c.stride+offset, cursorRegisters[i]))
			}
		}
	}
	return lines
}

// spreadOver puts prefetches evenly among the lines that no jump passes over. In a burst they would stall the arithmetic.
func spreadOver(pass string, prefetches []string) string {
	lines := slices.Collect(strings.Lines(pass))
	var places []int
	depth := 0
	for at, line := range lines {
		if depth == 0 {
			places = append(places, at)
		}
		if strings.HasPrefix(line, "\tJZ") {
			depth++
		} else if strings.HasPrefix(line, "past") {
			depth--
		}
	}
	for i, prefetch := range prefetches {
		at := places[i*len(places)/len(prefetches)]
		lines[at] = prefetch + lines[at]
	}
	return strings.Join(lines, "")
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
