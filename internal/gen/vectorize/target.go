package main

import "fmt"

// target is a set of instructions, and the number of lanes that a loop takes at a time.
type target struct {
	lanes int64
	// evex is AVX-512: twice the registers, and truth values in mask registers.
	evex bool
	// paired is for a kernel with columns. It takes eight threads, and the eight that lie the store's apart further on.
	// Their columns then have sixteen lanes, and begin at the record firstPaired.
	paired bool
}

var avx2 = target{lanes: blockLanes}

func evexFor(k kernel) target {
	if k.narrow {
		return target{lanes: blockLanes, evex: true}
	}
	return target{lanes: 2 * blockLanes, evex: true, paired: k.columns != nil}
}

func (t target) vectorBytes() int { return int(4 * t.lanes) }

// quads is the number of records that a row holds.
func (t target) quads() int64 { return t.lanes / 4 }

func (t target) vectorName(r int) string {
	if t.lanes == blockLanes {
		return fmt.Sprint("Y", r)
	}
	return fmt.Sprint("Z", r)
}

// onMasks completes the name of an instruction on mask registers.
func (t target) onMasks(op string) string {
	if t.lanes == blockLanes {
		return op + "B"
	}
	return op + "W"
}

var evexNames = map[string]string{
	"VPAND": "VPANDD", "VPANDN": "VPANDND", "VPOR": "VPORD", "VPXOR": "VPXORD", "VINSERTF128": "VINSERTF32X4", "VEXTRACTF128": "VEXTRACTF32X4",
}

// mnemonic takes that of AVX2.
func (t target) mnemonic(op string) string {
	if name := evexNames[op]; t.evex && name != "" {
		return name
	}
	return op
}
