package cpuref

func (s *store) aimJoints(i int) {
	if joint := &s.joints[i]; !s.sleeps(joint) {
		s.jointPushes[i] = s.standingPush(joint, &s.jointStates[i], true, 0)
	}
}
