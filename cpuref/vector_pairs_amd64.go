//go:build !purego

package cpuref

import (
	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Eight lanes pay for every branch that one of them takes. So pending pairs are sorted by their
// shapes, those that are plainly apart are sifted out, and the rest close ranks.

//go:noescape
func boxesOutOfReachVector(s *store, first, end int, questions, answers *uint32)

//go:noescape
func makeManifoldVector(s *store, first, end int, questions, answers *uint32)

//go:noescape
func segmentsOutOfReachVector(s *store, first, end int, questions, answers *uint32)

//go:noescape
func makeSegmentManifoldVector(s *store, first, end int, questions, answers *uint32)

//go:noescape
func outOfReachVector(s *store, first, end int, questions, answers *uint32)

//go:noescape
func makeConvexManifoldVector(s *store, first, end int, questions, answers *uint32)

const (
	shapeKinds = layout.MaxShapeKinds
	// mostChunks are sorted together. The more, the fewer groups of eight mix their shapes.
	mostChunks = 8
)

// batch is some pending pairs, with room for padding.
type batch struct {
	pairs, answers [mostChunks*chunkSize + lanes]uint32
}

// batchEnd makes the first of every few chunks do the work of them all. It is first for the others.
func (s *store) batchEnd(first int) int {
	pending := int(s.Counters.Pending)
	size := chunkSize * min(max(pending/(4*chunkSize*s.cpu.threads), 1), mostChunks)
	if first%size != 0 {
		return first
	}
	return min(first+size, pending)
}

// fill takes the pairs that are of spheres and boxes, or else the others. Those that are two segments come first.
func (b *batch) fill(s *store, pending []uint32, plain bool) (segments, others []uint32) {
	var starts [shapeKinds*shapeKinds + 2]uint32
	kinds := b.answers[:len(pending)]
	for i, pair := range pending {
		indexA, indexB := s.PairsA[pair], s.PairsB[pair]
		shapeA, shapeB := s.Placements[indexA].Shape, s.Placements[indexB].Shape
		switch {
		case plain != kernels.ArePlain(shapeA, shapeB):
			kinds[i] = layout.None
			continue
		case !plain && layout.IsOneOf(shapeA, layout.RoundedShapes) && kernels.AreSegments(&s.Colliders[indexA], &s.Colliders[indexB]):
			kinds[i] = 0
		case shapeA == layout.ShapeMesh && layout.IsOneOf(shapeB, layout.FacetedShapes) && s.IsOnRoughTriangle(pair):
			kinds[i] = 1 + shapeB*shapeKinds + shapeA // no other pair has this order
		default:
			kinds[i] = 1 + shapeA*shapeKinds + shapeB
		}
		starts[kinds[i]+1]++
	}
	count := kernels.Accumulate(starts[:])
	for i, kind := range kinds {
		if kind != layout.None {
			b.pairs[starts[kind]] = pending[i]
			starts[kind]++
		}
	}
	return b.pairs[:starts[0]], b.pairs[starts[0]:count]
}

// padded fills a list's spare room up to a multiple of eight with its last item, whose lanes then
// all write the same. It returns that length.
func padded(list []uint32) int {
	for len(list)%8 != 0 {
		list = list[:len(list)+1]
		list[len(list)-1] = list[len(list)-2]
	}
	return len(list)
}

// sift keeps the pairs that are not out of reach.
func (b *batch) sift(s *store, pairs []uint32) []uint32 {
	kept := uint32(0)
	for i, pair := range pairs {
		s.Verdicts[pair], pairs[kept] = layout.PairApart, pair
		kept += ^b.answers[i] & 1
	}
	return pairs[:kept]
}

func (b *batch) settle(s *store, pairs []uint32) {
	for i, pair := range pairs {
		s.Verdicts[pair] = b.answers[i] & layout.PairNear
	}
}

func inBatches(plain bool) kernel {
	return func(s *store, first, _ int) {
		if end := s.batchEnd(first); end > first {
			s.makeBatch(s.Pending[first:end], plain)
		}
	}
}

// makeBatch calls the assembly by name, since through a variable the batch would go to the heap.
func (s *store) makeBatch(pending []uint32, plain bool) {
	var b batch
	segments, pairs := b.fill(s, pending, plain)
	answers := &b.answers[0]
	switch {
	case len(pairs) == 0:
	case plain:
		boxesOutOfReachVector(s, 0, padded(pairs), &pairs[0], answers)
		if pairs = b.sift(s, pairs); len(pairs) > 0 {
			makeManifoldVector(s, 0, padded(pairs), &pairs[0], answers)
		}
	default:
		outOfReachVector(s, 0, padded(pairs), &pairs[0], answers)
		if pairs = b.sift(s, pairs); len(pairs) > 0 {
			makeConvexManifoldVector(s, 0, padded(pairs), &pairs[0], answers)
		}
	}
	b.settle(s, pairs)
	if len(segments) > 0 { // last, since their padding overwrites the others
		segmentsOutOfReachVector(s, 0, padded(segments), &segments[0], answers)
		if segments = b.sift(s, segments); len(segments) > 0 {
			makeSegmentManifoldVector(s, 0, padded(segments), &segments[0], answers)
		}
		b.settle(s, segments)
	}
}
