package kernels

// Only internal/gen/vectorize reads these.

// boxesOutOfReach is how makeManifold begins: where it holds, that finds no touches.
func (s *State) boxesOutOfReach(i uint32) bool { //nolint:unused // as above
	a, b := &s.Placements[s.PairsA[i]], &s.Placements[s.PairsB[i]]
	near := approachOf(a, b)
	pair := pairingOf(a, b, &near)
	return separate(&pair, near.apart).gap >= s.reachOf(&near)
}

// segmentsOutOfReach is the same for makeSegmentManifold.
func (s *State) segmentsOutOfReach(i uint32) bool { //nolint:unused // as above
	a, b := &s.Placements[s.PairsA[i]], &s.Placements[s.PairsB[i]]
	near := approachOf(a, b)
	p := segmentsOf(a, b, &near)
	return separateSegments(&p, near.apart).gap >= s.reachOf(&near)
}

func (s *State) marksOf(i uint32) Marks { return s.marksBelow(&s.CoarsePairs[i]) } //nolint:unused // as above

// IsOnRoughTriangle holds for a pair with a mesh that is sure to need the general search. A heightfield would take too long to ask.
func (s *State) IsOnRoughTriangle(pair uint32) bool {
	data := s.Colliders[s.PairsA[pair]].Data
	return !s.isField(data) && !s.isGentle(&convex{data: data, triangle: indexOf(s.PairNodes[pair])})
}
