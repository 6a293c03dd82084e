// Stage 6 for the joints of one colour, under Gauss–Seidel.
#include "joint_solver.glsl"
#include "sweep.glsl"

void sweepJoints(uint constraint) {
    uint i = constraint - counters.manifolds;
    Joint joint = readJoints(i);
    replacePush(constraint, joint.bodyA, joint.bodyB, solveJoint(i));
}
