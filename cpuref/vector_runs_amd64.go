//go:build !purego

package cpuref

// packings lists the lanes that each byte has a bit for.
var packings = func() (lists [1 << lanes][lanes]uint8) { //nolint:unused // the assembly reads it
	for mask := range lists {
		count := 0
		for lane := range uint8(lanes) {
			if mask>>lane&1 != 0 {
				lists[mask][count] = lane
				count++
			}
		}
	}
	return lists
}()

//go:noescape
func siftInEights(t *entries, b *box, runs []run, found *uint32) int

// sift is siftOneByOne, but may spoil eight words after those that it finds.
func (s *store) sift(t *entries, b *box, runs []run, found *uint32) int {
	if s.cpu.vector == nil {
		return siftOneByOne(t, b, runs, found)
	}
	return siftInEights(t, b, runs, found)
}
