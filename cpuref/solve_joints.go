package cpuref

func (s *store) solveJoints(i int) { s.jointPushes[i] = s.solveJoint(i) }
