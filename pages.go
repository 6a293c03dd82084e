package gpusim

import "slices"

// pages is a table whose copies share each page until one of them writes to it. That makes saving
// and restoring cheap however long it is: a page that is the same pointer has the same contents.
type pages[T any] []*page[T]

type page[T any] struct {
	records []T  // as many in every page of a table
	shared  bool // a copy of the table holds it, so it must not change
}

// at returns a record to read. Only set may change one.
func (p pages[T]) at(index uint32) *T {
	size := uint32(len(p[0].records))
	return &p[index/size].records[index%size]
}

func (p pages[T]) set(index uint32, record T) {
	if held := &p[int(index)/len(p[0].records)]; (*held).shared {
		*held = &page[T]{records: slices.Clone((*held).records)}
	}
	*p.at(index) = record
}

// extend makes room for one record after the first count, in pages of the given size.
func (p *pages[T]) extend(count, size int) {
	if count == len(*p)*size {
		*p = append(*p, &page[T]{records: make([]T, size)})
	}
}

// clone writes to no page that is shared already, so several goroutines may clone one copy.
func (p pages[T]) clone() pages[T] {
	for _, held := range p {
		if !held.shared {
			held.shared = true
		}
	}
	return slices.Clone(p)
}
