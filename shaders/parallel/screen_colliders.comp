// Marks the colliders that come near an obstacle. The search for impacts takes many registers, so it leaves the
// others at once, and has no threads unless one is marked.
#include "ccd/walk.glsl"
#include "parallel/plan.glsl"
#include "driver/loop_guard.glsl"

bool comesNearObstacle(uint i) {
    Lookout look = lookoutOf(i);
    uint place = 0u;
    uint obstacle = NONE;
    while (place != NONE && obstacle == NONE) {
        Encounter met = nextEncounter(i, place, look);
        place = met.next;
        obstacle = met.obstacle;
    }
    return obstacle != NONE || !loopsStillRun();
}

void screenColliders(uint i) {
    bool marked = readBounds(i).kind == BODY_DYNAMIC && comesNearObstacle(i);
    endangered[i] = uint(marked);
    if (marked && dispatches[3u * GUARD_DISPATCH] == 0u) {
        plan(GUARD_DISPATCH, params.activeColliders);
    }
}
