package gpusim

import "slices"

// vacancies lists a table's empty slots. One waits in retired until a step has ended, so that a
// newcomer never inherits the manifolds of the one before. free is a stack.
type vacancies struct{ free, retired []uint32 }

// lacking is the number of slots that a table must append to hold n more.
func (v *vacancies) lacking(n int) int { return max(n-len(v.free), 0) }

// take returns a free slot, or else what appendSlot gives.
func (v *vacancies) take(appendSlot func() uint32) uint32 {
	last := len(v.free) - 1
	if last < 0 {
		return appendSlot()
	}
	index := v.free[last]
	v.free = v.free[:last]
	return index
}

func (v *vacancies) retire(index uint32) { v.retired = append(v.retired, index) }

func (v *vacancies) freeRetired() { v.free, v.retired = append(v.free, v.retired...), v.retired[:0] }

func (v *vacancies) clone() vacancies {
	return vacancies{slices.Clone(v.free), slices.Clone(v.retired)}
}

// lists gives both, in the order that a file has them.
func (v *vacancies) lists() [2]*[]uint32 { return [2]*[]uint32{&v.free, &v.retired} }
