// The word that carries an instance's colour, its shape and whether it is scenery.

uint packLook(vec3 colour, uint shape, bool scenery) {
    return packUnorm4x8(vec4(colour, 0.0)) | (shape << 24) | (scenery ? 0x80000000u : 0u);
}

vec3 colourIn(uint look) { return unpackUnorm4x8(look).rgb; }
uint shapeIn(uint look) { return (look >> 24) & 0x7fu; }
bool isScenery(uint look) { return (look >> 31) != 0u; }
