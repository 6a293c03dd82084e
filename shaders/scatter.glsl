// Hashes two numbers.
uint scatter(uint a, uint b) {
    uint h = a * 0x9e3779b1u + b * 0x85ebca77u;
    h = (h ^ (h >> 15)) * 0x27d4eb2fu;
    return h ^ (h >> 13);
}
