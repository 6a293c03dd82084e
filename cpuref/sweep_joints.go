package cpuref

func (s *store) sweepJoints(constraint int) {
	i := constraint - int(s.counters.Manifolds)
	s.replacePush(constraint, s.joints[i].BodyA, s.joints[i].BodyB, s.solveJoint(i))
}
