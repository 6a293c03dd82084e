package main

import (
	"fmt"
	"slices"
)

// With AVX-512, a few registers are kept for truth values on their way from one kind of register to the other.
const (
	scratchMask   = "K1"
	scratchVector = 30 // and the next
)

// shortReach is how many of its own size an operand of AVX-512 may lie from its base, either way, in a short instruction.
const shortReach = 128

// file is the registers of one kind.
type file struct {
	holds []*node
	name  func(int) string
	move  string
}

// allocator places nodes in registers. When those run out, it moves to the stack the node that is next needed latest.
type allocator struct {
	target
	line           func(format string, args ...any)
	constants      *constantPool
	vectors, masks file
	uses           map[*node][]int // the instructions still to come that read a node
	inPlace        map[*node]*key  // where those lie that need no place on the stack
	address        func(*key) string
	slots          map[*node]int
	freeSlots      []int
	slotCount      int
}

// The lanes that are to write nothing write to the first slot.
func newAllocator(t target, constants *constantPool) allocator {
	a := allocator{target: t, constants: constants, uses: map[*node][]int{}, slots: map[*node]int{}, slotCount: 1}
	a.vectors = file{make([]*node, 16), t.vectorName, "VMOVUPS"}
	if t.evex {
		a.vectors.holds = make([]*node, scratchVector)
		a.masks = file{make([]*node, 6), func(r int) string { return fmt.Sprint("K", r+2) }, t.onMasks("KMOV")}
	}
	return a
}

func (a *allocator) isMask(n *node) bool { return a.evex && n != nil && n.isTruth }

func (a *allocator) fileOf(n *node) *file {
	if a.isMask(n) {
		return &a.masks
	}
	return &a.vectors
}

func (a *allocator) slotOf(n *node) int {
	if _, has := a.slots[n]; !has {
		if last := len(a.freeSlots) - 1; last >= 0 {
			a.slots[n], a.freeSlots = a.freeSlots[last], a.freeSlots[:last]
		} else {
			a.slots[n], a.slotCount = a.slotCount, a.slotCount+1
		}
	}
	return a.slots[n] * a.vectorBytes()
}

func (n *node) isConstant() bool { return n.op == opConstant || n.op == opUndefined }

func (a *allocator) memoryOf(n *node) string {
	switch {
	case n.isConstant():
		return a.constantAt(uint32(n.imm))
	case a.isWord(n):
		return fmt.Sprintf("state_Params+%d(DI)", n.imm)
	case a.inPlace[n] != nil:
		return a.address(a.inPlace[n])
	}
	return fmt.Sprintf("%d(%s)", a.slotOf(n), stackRegister)
}

func (a *allocator) isHeld(n *node) bool { return slices.Contains(a.fileOf(n).holds, n) }

// broadcasts reports whether a node is read as one word of memory, for all lanes.
func (a *allocator) broadcasts(n *node) bool { return a.evex && a.isWord(n) && !a.isHeld(n) }

// isWord holds for what is the same in all lanes, and can always be read again.
func (a *allocator) isWord(n *node) bool { return n.isConstant() || a.evex && n.op == opParam }

func (a *allocator) constantAt(bits uint32) string {
	if a.evex {
		return fmt.Sprintf("%d(%s)", 4*(a.constants.indexOf(bits)-shortReach), wordsRegister)
	}
	return fmt.Sprintf("constants<>+%d(SB)", avx2.vectorBytes()*a.constants.indexOf(bits))
}

// anywhere names a node's register, or its place in memory.
func (a *allocator) anywhere(n *node) string {
	if in := a.fileOf(n); a.isHeld(n) {
		return in.name(slices.Index(in.holds, n))
	}
	return a.memoryOf(n)
}

// inRegister brings a node into a register of its kind, and leaves those of the nodes to keep alone.
func (a *allocator) inRegister(n *node, keep []*node) string {
	if a.isHeld(n) {
		return a.anywhere(n)
	}
	move := a.fileOf(n).move
	if a.broadcasts(n) {
		move = "VBROADCASTSS"
	}
	r := a.take(n, keep)
	a.line("%s %s, %s", move, a.memoryOf(n), r)
	return r
}

// take gives a node a register, without loading it.
func (a *allocator) take(n *node, keep []*node) string {
	in := a.fileOf(n)
	r := slices.Index(in.holds, nil)
	if r < 0 {
		for candidate, held := range in.holds {
			if !slices.Contains(keep, held) && (r < 0 || a.uses[held][0] > a.uses[in.holds[r]][0]) {
				r = candidate
			}
		}
		a.save(in.holds[r])
	}
	in.holds[r] = n
	return in.name(r)
}

func (a *allocator) save(n *node) {
	if _, saved := a.slots[n]; !saved && !a.isWord(n) && a.inPlace[n] == nil {
		a.line("%s %s, %s", a.fileOf(n).move, a.anywhere(n), a.memoryOf(n))
	}
}

func (a *allocator) saveNeededAfter(instruction int) {
	for _, n := range slices.Concat(a.vectors.holds, a.masks.holds) {
		if n != nil && a.uses[n][len(a.uses[n])-1] > instruction {
			a.save(n)
		}
	}
}

// spare returns a vector register that is free for one instruction.
func (a *allocator) spare(keep ...*node) string { return a.take(nil, keep) }

func (a *allocator) evict(n *node) {
	if in := a.fileOf(n); a.isHeld(n) {
		in.holds[slices.Index(in.holds, n)] = nil
	}
}

func (a *allocator) release(operands ...*node) {
	a.freeSlots = append(a.freeSlots, a.used(operands)...)
}

// used notes that an instruction reads its operands, and frees the registers of those now dead.
// It returns their stack slots, which are free once the instruction is written.
func (a *allocator) used(operands []*node) (slots []int) {
	for _, n := range operands {
		if a.uses[n] = a.uses[n][1:]; len(a.uses[n]) > 0 {
			continue
		}
		a.evict(n)
		if slot, has := a.slots[n]; has {
			slots = append(slots, slot)
		}
	}
	return slots
}

// constantPool holds each constant eight times over, so that it can be an operand of AVX2, and once for AVX-512.
type constantPool []uint32

func (p *constantPool) indexOf(bits uint32) int {
	if !slices.Contains(*p, bits) {
		*p = append(*p, bits)
	}
	return slices.Index(*p, bits)
}

func (p constantPool) String() string {
	text, size := "\n", avx2.vectorBytes()
	for i, bits := range p {
		for offset := 0; offset < size; offset += 8 {
			text += fmt.Sprintf("DATA constants<>+%d(SB)/8, $0x%08x%08[2]x\n", size*i+offset, bits)
		}
		text += fmt.Sprintf("DATA words<>+%d(SB)/4, $0x%08x\n", 4*i, bits)
	}
	return text + fmt.Sprintf("GLOBL constants<>(SB), RODATA|NOPTR, $%d\nGLOBL words<>(SB), RODATA|NOPTR, $%d\n", size*len(p), 4*len(p))
}
