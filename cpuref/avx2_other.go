//go:build !amd64 || purego

package cpuref

var vectorKernels map[string]kernel

const hasQuickAVX512 = false

func (s *store) sift(b *box, runs []run, found *uint32) int {
	return siftOneByOne(&s.grid.entries, b, runs, found)
}

func (s *store) emptyColumns() {}
