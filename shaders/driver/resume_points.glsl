// A thread whose loops the driver has ended leaves a resume point, in the blank words of its Stop, and the
// host dispatches the kernel again. argument.x is a stamp that tells this run's resume points from stale
// memory. argument.y is 0 at first; then, 1 more than the one lane in LANES that goes on, since
// neighbouring threads share their allowance of loops.
#include "driver/loop_guard.glsl"

// Returns whether the thread has any work. Only a detour is searched without parallel/screen_colliders.comp.
bool resume(uint i, inout uint node, inout Stop first) {
    if (params.detouring == 0u && endangered[i] == 0u) {
        return false;
    }
#ifdef GUARD_LOOPS
    if (argument.y == 0u) {
        return true;
    }
    uvec2 point = stopsQuad(i, 1u).zw;
    if (i % LANES + 1u != argument.y || point.x != argument.x) {
        return false;
    }
    node = point.y;
    first = readStops(i);
    writeStops(i, first);
#endif
    return true;
}

void leaveResumePoint(uint i, uint start, uint node, Stop first) {
#ifdef GUARD_LOOPS
    writeStops(i, first);
    stopsQuads[stopsPlace(i, 1u)] = uvec4(floatBitsToUint(first.time), first.obstacle, argument.x, node);
    atomicOr(counters.cutShort, argument.y != 0u && node == start ? CUT_FOR_GOOD : 1u);
#endif
}
