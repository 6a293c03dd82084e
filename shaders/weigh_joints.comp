#include "joint_sleep.glsl"
#include "leeway.glsl"

Leeway leewayOf(uint body, float inverseWeight) {
    if (body == NONE || isAsleep(body)) {
        return Leeway(vec3(0.0), 0.0);
    }
    precise float split = readMotions(body).share * inverseWeight;
    return splitBy(body, params.solver == SOLVER_JACOBI || isCrowded(body) ? split : 1.0);
}

void weighJoints(uint i) {
    Joint joint = readJoints(i);
    float inverseA = joint.bodyA == NONE ? 0.0 : readBodies(joint.bodyA).inverseMass;
    float inverseB = joint.bodyB == NONE ? 0.0 : readBodies(joint.bodyB).inverseMass;
    float inverseWeight = max(inverseA, inverseB);
    writeJointMasses(i, JointMass(leewayOf(joint.bodyA, inverseWeight), leewayOf(joint.bodyB, inverseWeight)));
}
