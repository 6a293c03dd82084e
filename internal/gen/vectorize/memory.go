package main

import (
	"go/types"
	"slices"
	"strings"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/gen/frontend"
)

// record is an element of a buffer that the kernel has looked at.
type record struct {
	buffer        string
	index         *node // nil for the lanes' own
	place         *node // the index, or 0 in the lanes that are not looking
	size          int64 // bytes
	stride, start int64 // of the lanes' own records, which may be one of several for each
	columns       bool
	cell          *cell
	loaded        []*node // its words as they are in memory
}

// store writes a value to the lanes' own records: numbers, or a row at an offset.
type store struct {
	buffer         string
	stride, offset int64
	value          *node
	numbers        bool
}

func (t *tracer) params() *cell {
	offset := int64(-4)
	kind := t.member("Params").Type()
	params := build(kind, func() *node {
		offset += 4
		return t.intern(key{op: opParam, imm: offset})
	})
	for i, fields := 0, kind.Underlying().(*types.Struct); i < fields.NumFields(); i++ {
		if slices.Contains(t.kernel.off, fields.Field(i).Name()) {
			params.parts[i] = &cell{node: t.constant(0)}
		}
	}
	return params
}

// element returns buffer[index]. A lane that does not take the present branch reads record 0,
// since its index may be anything.
func (t *tracer) element(buffer string, index *cell) *cell {
	kind := t.member(buffer).Type().(*types.Slice).Elem()
	size := frontend.Sizes.Sizeof(kind)
	r := &record{buffer: buffer, size: size, stride: size * (1 + index.more), start: size * index.shift, columns: slices.Contains(t.kernel.columns, buffer)}
	if index.special != theIndex && r.columns {
		r.buffer = "parent" + buffer
	} else if index.special != theIndex {
		if index.node == nil {
			panic(unsupported("this index into " + buffer))
		}
		r.index, r.place = index.node, t.and(t.taken, index.node)
	}
	found := t.lookAt(r, kind)
	for _, excerpt := range t.kernel.excerpts.list {
		if strings.EqualFold(excerpt.Of.Name, buffer) {
			found = t.withExcerpt(found, excerpt)
		}
	}
	return found
}

// withExcerpt is a record of which some words are those in the columns.
func (t *tracer) withExcerpt(whole *cell, excerpt layout.Excerpt) *cell {
	in, count := &t.kernel.excerpts, int64(len(excerpt.Words))
	r := &record{buffer: in.buffer, size: 4 * count, stride: 4 * int64(in.columns), start: 4 * int64(excerpt.First), columns: true}
	columns, word := t.lookAt(r, types.NewArray(types.Typ[types.Uint32], count)), -1
	var graft func(*cell) *cell
	graft = func(c *cell) *cell {
		if c.node == nil {
			grafted := new(cell)
			for _, part := range c.parts {
				grafted.parts = append(grafted.parts, graft(part))
			}
			return grafted
		}
		if word++; slices.Contains(excerpt.Words, word) {
			return columns.parts[slices.Index(excerpt.Words, word)]
		}
		return c
	}
	return graft(whole)
}

// lookAt loads a record, unless the kernel has it already.
func (t *tracer) lookAt(r *record, kind types.Type) *cell {
	if i := slices.IndexFunc(t.records, func(o *record) bool { return o.buffer == r.buffer && o.index == r.index && o.start == r.start }); i >= 0 {
		return t.records[i].cell
	}
	if r.index == nil {
		defer t.atRoot()()
	}
	r.loaded = t.loadWords(r)
	words := r.loaded
	r.cell = build(kind, func() (word *node) {
		word, words = words[0], words[1:]
		return word
	})
	t.records = append(t.records, r)
	return r.cell
}

// tableOf counts offsets in eights of bytes, so that they reach past 4 GiB.
func (t *tracer) tableOf(r *record) *node {
	if r.index == nil {
		return nil
	}
	return t.table(t.apply("VPMULLD", r.place, t.constant(uint32(r.stride/8))))
}

func (g *graph) table(n *node) *node { return g.intern(key{op: opTable, a: n}) }

func (t *tracer) loadWords(r *record) (words []*node) {
	switch {
	case r.buffer == t.kernel.overwrites:
		return slices.Repeat([]*node{t.intern(key{op: opUndefined})}, int(r.stride/4))
	case r.columns:
		for offset := r.start; offset < r.start+r.size; offset += 4 {
			words = append(words, t.intern(key{op: opNumbers, buffer: r.buffer, stride: r.stride, imm: blockLanes * offset}))
		}
		return words
	case r.stride%quadSize != 0 && r.index != nil:
		start := r.place
		if r.stride > 4 {
			start = t.apply("VPMULLD", start, t.constant(uint32(r.stride/4)))
		}
		for offset := int64(0); offset < r.stride; offset += 4 {
			words = append(words, t.intern(key{op: opWord, a: start, buffer: r.buffer, imm: offset}))
		}
		return words
	case r.stride == 4:
		return []*node{t.intern(key{op: opNumbers, buffer: r.buffer, stride: 4})}
	case r.stride%quadSize != 0:
		panic(unsupported("the records of " + r.buffer))
	}
	for offset := r.start; offset < r.start+r.size; offset += quadSize {
		var rows [4]*node
		for lane := range rows {
			rows[lane] = t.intern(key{op: opRow, a: t.tableOf(r), buffer: r.buffer, stride: r.stride, imm: int64(lane)*r.stride + offset})
		}
		quad := t.transpose(rows)
		t.rowsOf[quad] = rows
		words = append(words, quad[:]...)
	}
	return words
}

// changesOf lists a store for each quad that the kernel changed.
func (t *tracer) changesOf(r *record) (stores []store) {
	var words []*node
	for _, leaf := range r.cell.leaves() {
		words = append(words, leaf.node)
	}
	switch {
	case slices.Equal(words, r.loaded):
		return nil
	case !t.kernel.independent && slices.ContainsFunc(t.records, func(o *record) bool { return o.buffer == r.buffer && o != r }):
		panic(unsupported("a write to " + r.buffer + ", whose other records the kernel uses too"))
	case r.stride == 4 || r.columns:
		for i, word := range words {
			if word != r.loaded[i] {
				stores = append(stores, store{r.buffer, r.stride, blockLanes * (r.start + 4*int64(i)), word, true})
			}
		}
		return stores
	case r.stride%quadSize != 0:
		panic(unsupported("a write to " + r.buffer))
	}
	for q := 0; q < len(words); q += 4 {
		if quad := [4]*node(words[q:]); quad != [4]*node(r.loaded[q:]) {
			stores = append(stores, t.storeQuad(r, r.start+int64(4*q), quad)...)
		}
	}
	return stores
}

func (t *tracer) stores() (stores []store) {
	for _, r := range t.records {
		stores = append(stores, t.changesOf(r)...)
	}
	return stores
}

// scatter writes back and forgets the records, past the first few, that are not the lanes' own.
func (t *tracer) scatter(known int) {
	own := slices.Clone(t.records[:known])
	for _, r := range t.records[known:] {
		if r.index == nil {
			own = append(own, r)
			continue
		}
		for _, s := range t.changesOf(r) {
			k := key{op: opScatterRow, a: s.value, b: t.tableOf(r), c: t.table(t.taken), buffer: r.buffer, stride: r.stride, imm: s.offset}
			if r.stride == 4 {
				k.op, k.a, k.b = opScatterNumbers, t.table(s.value), t.table(r.place)
			}
			t.effects = append(t.effects, t.fresh(k))
		}
	}
	t.records = own
}

// refuseReadsOfScattered is what lets loads be put off.
func refuseReadsOfScattered(nodes []*node) {
	read, written := map[string]bool{}, map[string]bool{}
	for _, n := range nodes {
		if n.op == opScatterRow || n.op == opScatterNumbers {
			written[n.buffer] = true
		} else {
			read[n.buffer] = true
		}
		if read[n.buffer] && written[n.buffer] {
			panic(unsupported("a write to " + n.buffer + ", which the kernel reads too"))
		}
	}
}

// storeQuad moves a quad that is only copied without turning it into lanes and back.
func (t *tracer) storeQuad(r *record, offset int64, quad [4]*node) (stores []store) {
	rows, copied := t.rowsOf[quad]
	if !copied {
		rows = t.transpose(quad)
	}
	for lane, row := range rows {
		stores = append(stores, store{r.buffer, r.stride, int64(lane)*r.stride + offset, row, false})
	}
	return stores
}
