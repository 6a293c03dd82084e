// Whether a body could move a sleeper in this step: it is awake, or it moves, or it was edited.
// One that moved in the last step counts too, since it may have jumped to a target beyond its sweep.
bool stirs(uint body) {
    Velocity stored = readVelocities(body);
    if (readBodies(body).kind == BODY_DYNAMIC) {
        return stored.island == 0u;
    }
    Motion motion = readMotions(body);
    return stored.calm == 0u || motion.linear != vec3(0.0) || motion.angular != vec3(0.0) ||
           stored.linear != vec3(0.0) || stored.angular != vec3(0.0);
}
