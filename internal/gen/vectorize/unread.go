package main

import (
	"slices"

	"github.com/gpusim/gpusim/internal/gen/frontend"
)

// A kernel writes whole records, of which a variant for some rows needs only a part. Where the records lie in
// columns, the words that no later kernel reads need be neither computed nor stored.

// traceForReaders also returns the columns of k.private that the kernel and its readers need from an earlier one.
func traceForReaders(source *frontend.Program, k kernel) (t translation, read map[key]bool) {
	t, read = trace(source, k), map[key]bool{}
	if k.private == nil {
		return t, read
	}
	if k.reader != nil {
		_, read = traceForReaders(source, *k.reader)
	}
	t.stores = slices.DeleteFunc(t.stores, func(s store) bool {
		memory, _ := instruction{action: storing, store: &s}.access()
		isRead := read[memory]
		delete(read, memory)
		return slices.Contains(k.private, s.buffer) && !isRead
	})
	for n := range t.needed() {
		memory, _ := instruction{node: n}.access()
		read[memory] = true
	}
	return t, read
}
