// Each record is hashed alone and the hashes are summed, so the order of threads cannot matter.
// A kernel that includes this defines digestOf.

uvec2 mixWord(uvec2 h, uint word) {
    h.x = (h.x ^ word) * 0x9e3779b1u;
    h.x ^= h.x >> 15;
    h.y = (h.y + h.x) * 0x85ebca77u;
    h.y ^= h.y >> 13;
    h.x += h.y;
    return h;
}

uvec2 mixQuad(uvec2 h, uvec4 quad) { return mixWord(mixWord(mixWord(mixWord(h, quad.x), quad.y), quad.z), quad.w); }

uvec2 digestOf(uint i);

shared uint groupLow;
shared uint groupHigh;

void main() {
    if (gl_LocalInvocationID.x == 0u) {
        groupLow = 0u;
        groupHigh = 0u;
    }
    memoryBarrierShared();
    barrier();
    if (threadIndex() < THREADS) {
        uvec2 h = mixWord(digestOf(threadIndex()), 0u);
        atomicAdd(groupLow, h.x);
        atomicAdd(groupHigh, h.y);
    }
    memoryBarrierShared();
    barrier();
    if (gl_LocalInvocationID.x == 0u) {
        atomicAdd(counters.hashLow, groupLow);
        atomicAdd(counters.hashHigh, groupHigh);
    }
}
