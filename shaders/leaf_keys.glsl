// Orders colliders by a class of size, then along a Hilbert curve whose cells suit that class.
// So neither the ground nor a body far away spoils the tree, and no bounds of the world are needed.
#include "solid.glsl"

// Skilling's method ("Programming the Hilbert curve", 2004), for 20 bits an axis.
uvec2 hilbertKey(uvec3 cell) {
    for (uint bit = 1u << 19; bit > 1u; bit >>= 1) {
        for (int axis = 0; axis < 3; axis++) {
            uint swap = (cell.x ^ cell[axis]) & (bit - 1u);
            bool set = (cell[axis] & bit) != 0u;
            cell.x ^= set ? bit - 1u : swap;
            cell[axis] ^= set ? 0u : swap;
        }
    }
    cell.y ^= cell.x;
    cell.z ^= cell.y;
    uint flips = cell.z >> 1;
    for (uint shift = 1u; shift < 32u; shift <<= 1) {
        flips ^= flips >> shift;
    }
    cell ^= flips;
    uvec2 key = uvec2(0u);
    for (uint bit = 0u; bit < 10u; bit++) {
        uvec3 high = (cell >> (bit + 10u)) & 1u;
        uvec3 low = (cell >> bit) & 1u;
        key |= uvec2(4u * high.x + 2u * high.y + high.z, 4u * low.x + 2u * low.y + low.z) << (3u * bit);
    }
    return key;
}

Leaf leafOf(Region solid, uint collider) {
    // Classes are a factor of 8 apart, and a cell is as large as the least of its class.
    uint sizeClass = ((floatBitsToUint(greatest(solid.halfSize)) >> 23) - 113u) / 3u;
    precise vec3 cell = floor(within(snap(solid.position * uintBitsToFloat((140u - 3u * sizeClass) << 23)), MAX_CELL));
    uvec2 key = hilbertKey(uvec3(ivec3(cell) + (1 << 19)) & 0xfffffu);
    return Leaf(sizeClass << 28 | key.x >> 2, key.x << 30 | key.y, collider);
}
