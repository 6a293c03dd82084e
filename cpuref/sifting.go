package cpuref

// boxesOutOfReach is how makeManifold begins: where it holds, that finds no touches. Only the vector
// kernels ask it first, so no shader has it.
//
//nolint:unused // internal/vectorize translates it
func (s *store) boxesOutOfReach(i uint32) bool {
	a, b := &s.placements[s.pairsA[i]], &s.placements[s.pairsB[i]]
	near := approachOf(a, b)
	pair := pairingOf(a, b, &near)
	return separate(&pair, near.apart).gap >= s.reachOf(&near)
}
