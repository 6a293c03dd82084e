package main

import (
	"fmt"
	"slices"
	"strings"
)

// maskOps are the instructions for logic between mask registers.
var maskOps = map[string]string{"VPAND": "KAND", "VPANDN": "KANDN", "VPOR": "KOR", "VPXOR": "KXOR"}

// asVector brings a node into a vector register. A truth value goes to one of two that are free for one instruction.
func (e *emitter) asVector(n *node, keep []*node, scratch int) string {
	r := e.inRegister(n, keep)
	if e.isMask(n) {
		e.line("VPMOVM2D %s, %s", r, e.vectorName(scratchVector+scratch))
		return e.vectorName(scratchVector + scratch)
	}
	return r
}

func (e *emitter) asMask(n *node, keep []*node) string {
	r := e.inRegister(n, keep)
	if !e.isMask(n) {
		e.line("VPMOVD2M %s, %s", r, scratchMask)
		return scratchMask
	}
	return r
}

// asSource names a second operand, which may lie in memory, and the ending that the instruction then needs.
func (e *emitter) asSource(n *node, keep []*node) (operand, suffix string) {
	switch {
	case e.isMask(n):
		return e.asVector(n, keep, 1), ""
	case e.broadcasts(n):
		return e.memoryOf(n), ".BCST"
	}
	return e.anywhere(n), ""
}

// operate writes the operands last to first, as Go's assembler has them.
func (e *emitter) operate(n *node) {
	keep := n.operands()
	op, operands := e.choose(n, keep)
	freed := e.used(keep)
	e.line("%s %s, %s", op, strings.Join(operands, ", "), e.take(n, nil))
	e.freeSlots = append(e.freeSlots, freed...)
}

// choose picks a node's instruction, and brings its operands to where that needs them.
func (e *emitter) choose(n *node, keep []*node) (op string, operands []string) {
	switch {
	case e.isMask(n) && n.isNegation():
		return e.onMasks("KNOT"), []string{e.inRegister(n.a, keep)}
	case e.isMask(n) && maskOps[n.op] != "":
		first := e.asMask(n.a, keep)
		return e.onMasks(maskOps[n.op]), []string{e.asMask(n.b, keep), first}
	case n.op == "VPAND" && e.isMask(n.a):
		return e.zeroUnless(n.a, n.b, keep)
	case n.op == "VPAND" && e.isMask(n.b):
		return e.zeroUnless(n.b, n.a, keep)
	case n.op == "VPANDN" && e.isMask(n.a):
		return "VBLENDMPS.BCST", []string{e.constantAt(0), e.inRegister(n.b, keep), e.inRegister(n.a, keep)}
	}
	return e.onVectors(e.ordered(n.key), keep)
}

var mirroredPredicates = map[int64]int64{equal: equal, notEqual: notEqual, less: greater, lessOrEqual: greaterOrEqual}

// ordered swaps the operands where that spares a load, since only the second can come from memory.
func (e *emitter) ordered(k key) key {
	if k.b == nil || e.isHeld(k.a) || !e.isHeld(k.b) && !e.isWord(k.a) {
		return k
	}
	switch {
	case k.op == "VCMPPS":
		k.imm = mirroredPredicates[k.imm]
	case k.op == "VPCMPGTD" && e.evex:
		k.op, k.imm = "VPCMPD", less
	case !commutes[k.op]:
		return k
	}
	k.a, k.b = k.b, k.a
	return k
}

func (e *emitter) onVectors(n key, keep []*node) (op string, operands []string) {
	op, operands = e.mnemonic(n.op), []string{e.asVector(n.a, keep, 0)}
	var chooser, suffix string
	if n.c != nil && e.evex {
		op, chooser = "VBLENDMPS", e.asMask(n.c, keep)
	} else if n.c != nil {
		chooser = e.inRegister(n.c, keep)
	}
	if n.b != nil {
		var second string
		second, suffix = e.asSource(n.b, keep)
		operands = slices.Insert(operands, 0, second)
	}
	switch {
	case n.imm != noImm:
		operands = slices.Insert(operands, 0, fmt.Sprint("$", n.imm))
	case n.c != nil && e.evex:
		operands = append(operands, chooser)
	case n.c != nil:
		operands = slices.Insert(operands, 0, chooser)
	}
	return op + suffix, operands
}

func (e *emitter) zeroUnless(mask, value *node, keep []*node) (op string, operands []string) {
	op = "VMOVUPS.Z"
	if e.broadcasts(value) {
		op = "VBROADCASTSS.Z"
	}
	return op, []string{e.anywhere(value), e.inRegister(mask, keep)}
}
