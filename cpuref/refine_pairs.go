package cpuref

func (s *store) refinePairs(i int) {
	coarse, pair := &s.coarsePairs[i], uint32(0)
	if i > 0 {
		pair = s.offspring[i-1]
	}
	if depthOf(coarse.Node) == 0 {
		s.pairsA[pair], s.pairsB[pair], s.pairNodes[pair] = coarse.A, coarse.B, coarse.Node
		return
	}
	search := s.searchOf(coarse)
	for node := coarse.Node; pair < s.offspring[i]; pair++ {
		node = s.nextNear(&search, node)
		s.pairsA[pair], s.pairsB[pair], s.pairNodes[pair] = coarse.A, coarse.B, node
		node = nodeAfter(node, coarse.Node)
	}
}
