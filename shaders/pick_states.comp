// Collects the states of chosen bodies, so that one copy brings them to the host.

void pickStates(uint i) { writeStates(i, State(readPoses(picks[i]), readVelocities(picks[i]))); }
