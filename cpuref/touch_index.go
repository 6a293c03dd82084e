package cpuref

func (s *store) firstTouch(a, b, triangle uint32) uint32 {
	low, high := uint32(0), s.params.OldTouches
	for low < high {
		middle := (low + high) >> 1
		if touch := &s.touches[middle]; touch.B < b || touch.B == b && (touch.A < a || touch.A == a && touch.Triangle < triangle) {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
