package cpuref

import ()

func (s *store) aimJoints(i int) {
	s.jointPushes[i] = s.standingPush(&s.joints[i], &s.jointStates[i], true, 0)
}
