package main

import "fmt"

func (e *emitter) pointAt(buffer string) {
	if e.inBX != buffer {
		e.line("MOVQ %s, BX", fieldOf(buffer))
	}
	e.inBX = buffer
}

// laneOf is the address of one lane of a table.
func (e *emitter) laneOf(table *node, lane int64) string {
	return fmt.Sprintf("%d(%s)", int64(e.slotOf(table))+4*lane, stackRegister)
}

// lowQuad names the first quad of a vector register.
func lowQuad(register string) string { return "X" + register[1:] }

func (e *emitter) loadRow(n *node) {
	r := e.take(n, nil)
	address := func(quad int64) string {
		if n.a == nil {
			return e.own(n.buffer, n.stride, n.imm+4*quad*n.stride)
		}
		e.line("MOVL %s, AX", e.laneOf(n.a, n.imm/n.stride+4*quad))
		return fmt.Sprintf("%d(BX)(AX*8)", n.imm%n.stride)
	}
	if n.a != nil {
		e.pointAt(n.buffer)
	}
	e.line("VMOVUPS %s, %s", address(0), lowQuad(r))
	for quad := int64(1); quad < e.quads(); quad++ {
		e.line("%s $%d, %s, %s, %[4]s", e.mnemonic("VINSERTF128"), quad, address(quad), r)
	}
	e.release(n.operands()...)
}

// storeRow asks for each quad's address just before it is stored.
func (e *emitter) storeRow(r string, address func(quad int64) string) {
	e.line("VMOVUPS %s, %s", lowQuad(r), address(0))
	for quad := int64(1); quad < e.quads(); quad++ {
		e.line("%s $%d, %s, %s", e.mnemonic("VEXTRACTF128"), quad, r, address(quad))
	}
}

func (e *emitter) loadWord(n *node) {
	index := e.asVector(n.a, nil, 0)
	r := e.take(n, []*node{n.a})
	e.pointAt(n.buffer)
	if e.evex {
		e.line("%s K0, K0, %s\n\tVPXORD %s, %[3]s, %[3]s", e.onMasks("KXNOR"), scratchMask, r)
		e.line("VPGATHERDD %d(BX)(%s*4), %s, %s", n.imm, index, scratchMask, r)
	} else {
		mask := e.spare(n, n.a)
		e.line("VPCMPEQD %s, %[1]s, %[1]s", mask)
		e.line("VPGATHERDD %s, %d(BX)(%s*4), %s", mask, n.imm, index, r)
	}
	e.release(n.a)
}

// scatter sends the lanes that are not to write to the stack, since a branch would often be guessed wrong.
func (e *emitter) scatter(n *node) {
	aim := func(lane, scale int64) string {
		e.line("MOVL %s, AX", e.laneOf(n.b, lane))
		place := fmt.Sprintf("%d(BX)(AX*%d)", n.imm%n.stride, scale)
		if n.c.a.is(allSet) {
			return place
		}
		e.line("LEAQ %s, AX\n\tCMPL %s, $0\n\tCMOVQEQ %s, AX", place, e.laneOf(n.c, lane), stackRegister)
		return "(AX)"
	}
	e.pointAt(n.buffer)
	if n.op == opScatterRow {
		e.storeRow(e.asVector(n.a, nil, 0), func(quad int64) string { return aim(n.imm/n.stride+4*quad, 8) })
	} else {
		r := lowQuad(e.spare())
		for lane := range e.lanes {
			e.line("VMOVSS %s, %s", e.laneOf(n.a, lane), r)
			e.line("VMOVSS %s, %s", r, aim(lane, 4))
		}
	}
	e.release(n.operands()...)
}
