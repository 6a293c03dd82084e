// Sums pushes in the order of their links. A list longer than SHORT_LIST is cut into chunks of
// about its square root, the last of which takes the remainder.

const Total NO_TOTAL = Total(vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0);

Total sumLinks(uint start, uint end) {
    precise Total total = NO_TOTAL;
    for (uint k = start; k < end; k++) {
        uint link = links[k];
        uint side = link & 1u;
        // Two quads of the three, to spare memory traffic.
        vec4 impulse = uintBitsToFloat(pushesQuad(link >> 1, 1u));
        vec3 torque = uintBitsToFloat(pushesQuad(link >> 1, 2u * side).xyz);
        vec3 received = side == 0u ? -impulse.xyz : impulse.xyz;
        total.impulse = total.impulse + received;
        total.torque = total.torque + torque;
        total.weight = total.weight + abs(impulse.w);
        total.strict = total.strict - min(impulse.w, 0.0);
        total.heaviest = max(total.heaviest, abs(impulse.w));
    }
    return total;
}

uint chunkLength(uint count) {
    uint size = CHUNK_GRID;
    while (size * size < count) {
        size *= 2u;
    }
    return size;
}
