package cpuref

func (s *store) guardAllShapes(i int) { s.guardColliders(i) }
