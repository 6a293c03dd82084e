// An inclusive prefix sum in two dispatches, a group to a block. argument.x is the count, or NONE
// for the number of pairs.

const uint PER_THREAD = SCAN_BLOCK / GROUP_SIZE;

uint scanCount() {
    if (counters.overflow != 0u) {
        return 0u;
    }
    return argument.x == NONE ? counters.pairs : argument.x;
}

void meet() {
    memoryBarrierShared();
    barrier();
}
