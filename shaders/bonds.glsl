// The two bodies that a bond ties together: a body with itself, a joint's, or those of a manifold
// that can push. Where it ties none, the second is NONE.
uvec2 bondAt(uint i) {
    if (i < params.bodies) {
        return uvec2(i, i);
    }
    if (i < params.bodies + params.joints) {
        Joint joint = readJoints(i - params.bodies);
        return uvec2(joint.bodyA, joint.bodyB);
    }
    uint row = i - params.bodies - params.joints;
    Manifold m = readManifolds(row);
    return uvec2(m.bodyA, (readAnchors(row).flags & FLAG_SENSORS) == 0u ? m.bodyB : NONE);
}

bool isAwakeAndDynamic(uint body) { return readBodies(body).kind == BODY_DYNAMIC && readVelocities(body).island == 0u; }
