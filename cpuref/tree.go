package cpuref

import (
	"cmp"
	"slices"

	"github.com/gpusim/gpusim/internal/layout"
)

func (s *store) sortLeaves() {
	slices.SortFunc(s.leaves[:s.params.Colliders], func(a, b layout.Leaf) int {
		if keyA, keyB := uint64(a.KeyHigh)<<32|uint64(a.KeyLow), uint64(b.KeyHigh)<<32|uint64(b.KeyLow); keyA != keyB {
			return cmp.Compare(keyA, keyB)
		}
		return cmp.Compare(a.Collider, b.Collider)
	})
}

func (s *store) joinNodes() {
	for node := int(s.params.Colliders) - 1; node > 0; node-- {
		left, right := &s.nodes[2*node], &s.nodes[2*node+1]
		s.nodes[node] = layout.Node{Low: left.Low.Min(right.Low), High: left.High.Max(right.High), Layers: left.Layers | right.Layers}
	}
}
