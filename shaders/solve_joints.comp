// Stage 6 for joints, under Jacobi.
#include "joint_solver.glsl"

void solveJoints(uint i) { writePushes(counters.manifolds + i, solveJoint(i)); }
