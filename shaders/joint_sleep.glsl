// A sleeping joint keeps its impulses and its loads, and gives no push.
bool isAsleep(uint body) { return body != NONE && readMotions(body).lookAhead < 0.0; }

bool sleeps(Joint joint) { return isAsleep(joint.bodyA) || isAsleep(joint.bodyB); }
