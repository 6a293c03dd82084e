// A hash table of the joints whose bodies must not collide, with linear probing. It is never
// more than half full.

uint firstProbe(uint bodyA, uint bodyB) {
    uint h = min(bodyA, bodyB) * 0x9e3779b1u + max(bodyA, bodyB) * 0x85ebca77u;
    h = (h ^ (h >> 15)) * 0x27d4eb2fu;
    return (h ^ (h >> 13)) & (params.jointBuckets - 1u);
}

bool joins(uint index, uint bodyA, uint bodyB) {
    Joint joint = readJoints(index);
    return min(joint.bodyA, joint.bodyB) == min(bodyA, bodyB) && max(joint.bodyA, joint.bodyB) == max(bodyA, bodyB);
}

bool isExcluded(uint bodyA, uint bodyB) {
    if (params.joints == 0u) {
        return false;
    }
    for (uint probe = firstProbe(bodyA, bodyB); exclusions[probe] != NONE; probe = (probe + 1u) & (params.jointBuckets - 1u)) {
        if (joins(exclusions[probe], bodyA, bodyB)) {
            return true;
        }
    }
    return false;
}
