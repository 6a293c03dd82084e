package main

import (
	"fmt"
	"slices"
)

// meet is where a loop's paths join. Every value is on the stack by then, so it does not matter which was taken.
func (e *emitter) meet(label string, b *block) {
	clear(e.vectors.holds)
	clear(e.masks.holds)
	e.mark(label, b)
}

func (e *emitter) mark(label string, b *block) {
	e.inBX = ""
	fmt.Fprintf(&e.body, "%s:\n", e.label(label, b))
}

// rejoin ends a branch that may have been jumped over. A register keeps what it holds on both paths, and what the
// branch computed, which may be rubbish.
func (e *emitter) rejoin(b *block) {
	before := e.atJump[b]
	for _, in := range []*file{&e.vectors, &e.masks} {
		for r, n := range in.holds {
			if n != nil && n != before[r] && (e.isWord(n) || !b.holds(n.block)) {
				in.holds[r] = nil
			}
		}
		before = before[len(in.holds):]
	}
	e.mark("past", b)
}

func (e *emitter) jump(condition string, mask *node, label string, b *block) {
	if e.evex {
		e.line("%s %s, %[2]s", e.onMasks("KORTEST"), e.asMask(mask, nil))
	} else {
		e.line("VTESTPS %s, %[1]s", e.inRegister(mask, nil))
	}
	e.line("%s %s", condition, e.label(label, b))
}

func (e *emitter) label(name string, b *block) string {
	if !slices.Contains(e.blocks, b) {
		e.blocks = append(e.blocks, b)
	}
	if e.evex {
		name += "Wide"
	}
	return fmt.Sprint(name, slices.Index(e.blocks, b))
}

func (e *emitter) enter(b *block, end int) {
	e.inRegister(b.mask, nil)
	if b.loops {
		end = 0
	}
	e.saveNeededAfter(end)
	if e.jump("JZ", b.mask, "past", b); b.loops {
		e.meet("again", b)
	}
	e.atJump[b] = slices.Concat(e.vectors.holds, e.masks.holds)
	e.release(b.mask)
}

func (e *emitter) leave(b *block, operands []*node) {
	if !b.loops {
		e.rejoin(b)
		return
	}
	e.jump("JNZ", b.mask, "again", b)
	e.release(operands...)
	e.meet("past", b)
}

// carry gives a loop's variable, which lives on the stack, a value.
func (e *emitter) carry(n, value *node) {
	e.line("VMOVUPS %s, %s", e.asVector(value, nil, 0), e.memoryOf(n))
	e.evict(n)
	e.release(value)
}
