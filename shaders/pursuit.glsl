// A plane taken now would stop a body that is only going to pass by. So if it predicts a hit,
// follow the straight motion to the first real overlap and take the plane there.
#include "approach.glsl"

struct Pursuit {
    float when; // seconds into the step at which the plane is taken
    uint tries;
    bool miss; // no overlap came, so the first plane stands
};

// The gap from which a pair needs no manifold.
float reachOf(Approach near) {
    precise float reach = (MARGIN + length3(near.velocity) * params.timestep) + near.sweep;
    return reach;
}

// Takes the plane that was found, and returns whether to look for another at a later time.
bool pursue(precise inout Pursuit p, vec3 normal, float gap, vec3 velocity) {
    if (gap <= -SLOP || p.tries == SWEEP_STEPS) {
        return false;
    }
    float closing = -dot3(normal, velocity);
    precise float needed = gap + 2.0 * SLOP;
    precise float possible = closing * (params.timestep - p.when);
    if (needed >= possible || closing < TINY) {
        p.when = 0.0;
        p.miss = p.tries > 0u;
        return false;
    }
    precise float later = p.when + needed * inverseOf(closing);
    p.when = later;
    p.tries++;
    return true;
}
