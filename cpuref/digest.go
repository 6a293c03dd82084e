package cpuref

import (
	"sync/atomic"
)

type digest struct{ low, high uint32 }

func (h digest) mixWord(word uint32) digest {
	h.low = (h.low ^ word) * 0x9e3779b1
	h.low ^= h.low >> 15
	h.high = (h.high + h.low) * 0x85ebca77
	h.high ^= h.high >> 13
	h.low += h.high
	return h
}

func (h digest) mix(words []uint32) digest {
	for _, word := range words {
		h = h.mixWord(word)
	}
	return h
}

// summed makes a kernel that adds every record's digest to the counters.
func summed(digestOf func(*store, int) digest) kernel {
	return func(s *store, first, end int) {
		var sum digest
		for i := first; i < end; i++ {
			h := digestOf(s, i).mixWord(0)
			sum.low += h.low
			sum.high += h.high
		}
		atomic.AddUint32(&s.counters.HashLow, sum.low)
		atomic.AddUint32(&s.counters.HashHigh, sum.high)
	}
}
