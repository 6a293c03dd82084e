package main

import (
	"cmp"
	"math"
	"slices"
)

// A kernel's own order has long runs in which each instruction waits for the last, as in Newton's method, and a processor
// looks too short a way ahead to find other work. So each stretch without a jump is put in a new order by list scheduling.
// That pays only with the 32 registers of AVX-512.

const (
	// Times are in the slots of a processor that issues so many instructions in a cycle.
	slotsInCycle = 3
	// reach is how far ahead an instruction may be taken from. The further, the more values spill.
	reach = 96
)

// task is an instruction that is to be placed.
type task struct {
	instruction
	after  []*task // its operands, and what must first have read or written its memory
	done   int     // when its result is there, once it is placed
	placed bool
}

// isFree holds for what is mostly an operand in memory, and so takes no time of its own.
func (t *task) isFree() bool {
	return t.action == computing && (t.node.isConstant() || t.node.op == opParam || t.node.op == opNumbers)
}

func (t *task) cost() int {
	if t.action == computing {
		return t.node.size()
	}
	return 1
}

var latencies = map[string]int{"VMULPS": 3, "VPMULLD": 3, "VCMPPS": 4, "VDIVPS": 11, opRow: 14, opWord: 30, opTable: 8, opAddresses: 16, "VSCALEFPS": 4}

func (t *task) latency() int {
	if t.action != computing || t.isFree() {
		return 0
	}
	return slotsInCycle * cmp.Or(latencies[t.node.op], 2)
}

// access names the memory that an instruction touches. A column of numbers is apart from all others of its buffer.
func (i instruction) access() (memory key, writes bool) {
	switch {
	case i.action == storing && i.store.numbers && i.store.stride > 4:
		return key{buffer: i.store.buffer, imm: i.store.offset}, true
	case i.action == storing:
		return key{buffer: i.store.buffer}, true
	case i.node.op == opNumbers && i.node.stride > 4:
		return key{buffer: i.node.buffer, imm: i.node.imm}, false
	}
	return key{buffer: i.node.buffer}, i.node.scatters()
}

func tasksOf(stretch []instruction) (tasks []*task) {
	makers, written, since := map[*node]*task{}, map[key]*task{}, map[key][]*task{}
	for _, i := range stretch {
		t := &task{instruction: i}
		for _, n := range i.operands() {
			if maker := makers[n]; maker != nil {
				t.after = append(t.after, maker)
			}
		}
		if memory, writes := i.access(); memory.buffer != "" {
			if written[memory] != nil {
				t.after = append(t.after, written[memory])
			}
			if writes {
				t.after, since[memory], written[memory] = append(t.after, since[memory]...), nil, t
			} else {
				since[memory] = append(since[memory], t)
			}
		}
		if i.action == computing {
			makers[i.node] = t
		}
		tasks = append(tasks, t)
	}
	return tasks
}

// start is when a task can begin, if all that it follows has been placed or is free.
func (t *task) start() (at int, can bool) {
	for _, earlier := range t.after {
		if !earlier.placed {
			if _, can := earlier.start(); !earlier.isFree() || !can {
				return 0, false
			}
		}
		at = max(at, earlier.done)
	}
	return at, true
}

type interleaver struct {
	program []instruction
	now     int
}

func (v *interleaver) place(t *task) {
	if t.placed {
		return
	}
	for _, earlier := range t.after {
		v.place(earlier)
	}
	if at, _ := t.start(); !t.isFree() {
		v.now = max(v.now, at) + t.cost()
		t.done = v.now + t.latency()
	}
	t.placed, v.program = true, append(v.program, t.instruction)
}

// order always places the first task that can begin soonest.
func (v *interleaver) order(stretch []instruction) {
	tasks := tasksOf(stretch)
	for waiting := slices.DeleteFunc(slices.Clone(tasks), (*task).isFree); len(waiting) > 0; waiting = waiting[1:] {
		best, soonest := 0, math.MaxInt
		for i := 0; i < min(len(waiting), reach) && soonest > v.now; i++ {
			if at, can := waiting[i].start(); can && at < soonest {
				best, soonest = i, at
			}
		}
		v.place(waiting[best])
		copy(waiting[1:], waiting[:best])
	}
	for _, t := range tasks {
		v.place(t)
	}
}

func interleave(program []instruction) []instruction {
	v, first := new(interleaver), 0
	for at, i := range program {
		if i.action != storing && (i.action != computing || i.node.op == opCarried) {
			v.order(program[first:at])
			v.program, first = append(v.program, i), at+1
		}
	}
	v.order(program[first:])
	return v.program
}
