package cpuref

func (s *store) shiftStarts(i int) {
	if end := s.pairStarts[i+1]; end > 0 {
		s.pairStarts[i+1] = s.offspring[end-1]
	}
}
