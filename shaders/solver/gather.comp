// Code generated from internal/engine/kernels/solver_gather.go. DO NOT EDIT.
#include "math/vec3.glsl"

// Sums pushes in the order of their links. A list longer than SHORT_LIST is cut into chunks of
// about its square root, the last of which takes the remainder.

Total sumLinks(uint start, uint end) {
    precise vec3 impulse = vec3(0.0);
    precise vec3 torque = vec3(0.0);
    precise float weight = 0.0;
    precise float strict = 0.0;
    float heaviest = 0.0;
    precise float tension = 0.0;
    for (uint k = start; k < end; k++) {
        uint link = links[k];
        Push push = readPushes(link >> 1);
        vec3 received = push.impulse;
        vec4 turning = vec4(push.torqueB, push.tensionB);
        if ((link & 1u) == 0u) {
            received = -received;
            turning = vec4(push.torqueA, push.tensionA);
        }
        torque = torque + turning.xyz;
        tension = tension + turning.w;
        impulse = impulse + received;
        if (push.weight != 0.0) {
            weight = weight + abs(push.weight);
            strict = strict - min(push.weight, 0.0);
            heaviest = max(heaviest, abs(push.weight));
        }
    }
    return Total(impulse, weight, torque, strict, heaviest, tension);
}

uint linkCount(uint body) { return linkStarts[body + 1u] - linkStarts[body]; }

// A body's links to joints come last.
bool hasJoints(uint body) {
    uint end = linkStarts[body + 1u];
    return end != linkStarts[body] && links[end - 1u] >= 2u * counters.manifolds;
}

uint chunkLength(uint count) {
    uint size = CHUNK_GRID;
    while (size * size < count) {
        size *= 2u;
    }
    return size;
}

// gather sums the pushes on a body.
Total gather(uint body) {
    precise Total total = Total(vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0, 0.0);
    uint start = linkStarts[body];
    uint end = linkStarts[body + 1u];
    if (end - start <= SHORT_LIST) {
        return sumLinks(start, end);
    }
    uint size = chunkLength(end - start);
    for (uint k = start; k + size <= end; k += size) {
        Total part = readSubtotals((k + CHUNK_GRID - 1u) / CHUNK_GRID);
        total.impulse = total.impulse + part.impulse;
        total.torque = total.torque + part.torque;
        total.weight = total.weight + part.weight;
        total.strict = total.strict + part.strict;
        total.tension = total.tension + part.tension;
        total.heaviest = max(total.heaviest, part.heaviest);
    }
    return total;
}

uint bodyOfLink(uint link) {
    uint low = 0u;
    uint high = params.bodies;
    while (low < high) {
        uint middle = (low + high) >> 1;
        if (linkStarts[middle + 1u] <= link) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    return low;
}

Total sumChunk(uint link) {
    if (link >= linkStarts[params.bodies]) {
        return Total(vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0, 0.0);
    }
    uint body = bodyOfLink(link);
    uint start = linkStarts[body];
    uint end = linkStarts[body + 1u];
    uint size = chunkLength(end - start);
    uint first = link - (link - start) % size;
    if (end - start <= SHORT_LIST || link - first >= CHUNK_GRID || first + size > end) {
        return Total(vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0, 0.0);
    }
    if (first + 2u * size <= end) {
        end = first + size;
    }
    return sumLinks(first, end);
}

// sumChunks sums the chunks of long lists, so that a tray under thousands of bodies is not one thread's loop.
// Thread i looks at link i·CHUNK_GRID; the first to land in a chunk sums it.
void sumChunks(uint i) {
    Total total = sumChunk(i * CHUNK_GRID);
    writeSubtotals(i, Total(snap(total.impulse), snap(total.weight), snap(total.torque), snap(total.strict), total.heaviest,
            snap(total.tension)));
}
