//go:build !amd64 || purego

package cpuref

var vectorKernels map[string]kernel

const hasQuickAVX512 = false

func (s *store) sift(t *entries, b *box, runs []run, found *uint32) int {
	return siftOneByOne(t, b, runs, found)
}

func (s *store) emptyColumns() {}
