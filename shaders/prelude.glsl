// What every kernel starts with.

// Some devices flush subnormals and some lose -0, so whatever is stored is snapped first.
// It works on the bits, which no compiler may reinterpret.

uint snappedBits(float x) {
    uint bits = floatBitsToUint(x);
    return (bits & 0x7fffffffu) < floatBitsToUint(TINY) ? 0u : bits;
}

float snap(float x) { return uintBitsToFloat(snappedBits(x)); }
vec3 snap(vec3 a) { return vec3(snap(a.x), snap(a.y), snap(a.z)); }
vec4 snap(vec4 a) { return vec4(snap(a.x), snap(a.y), snap(a.z), snap(a.w)); }

// Groups spill into Y, since a device may allow only 65,535 along X.
uint groupIndex() { return gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x; }
uint threadIndex() { return groupIndex() * GROUP_SIZE + gl_LocalInvocationID.x; }
