// A triangle on its own would stop a shape with an edge that, in its mesh, is no edge at all.
#include "parting.glsl"

// That of the triangle across the edge which starts at this corner.
vec3 farCornerOf(uint mesh, Datum corner) { return readGeometry(mesh + (corner.word & ~FLAT_CORNER)).vector; }

bool rises(vec3 normal, vec3 toward) {
    precise float level = EDGE_SINE * length3(toward);
    return snap(dot3(normal, toward)) > level;
}

// Whether the shape sees this triangle only from behind, through a neighbour that it has sunk a
// little into: as a box on a table does the table's side.
bool isCovered(Duo d, uint mesh, vec3 face) {
    bool covered = false;
    for (uint k = 0u; k < 3u && !covered; k++) {
        Datum corner = readGeometry(d.a.data + k);
        vec3 from = corner.vector;
        precise vec3 wing = farCornerOf(mesh, corner) - from;
        if ((corner.word & ~FLAT_CORNER) != 0u && rises(face, wing)) {
            precise vec3 outward = unitOr(cross3(readGeometry(d.a.data + (k + 1u) % 3u).vector - from, wing), face);
            outward = outward * -signOf(dot3(outward, readGeometry(d.a.data + (k + 2u) % 3u).vector - from));
            precise float height = dot3(outward, d.apart - from);
            precise float lowest = (height + dot3(outward, lowestOf(d, outward))) - d.b.rounding;
            precise float sunk = -0.25 * d.size;
            covered = height >= TINY && lowest > sunk;
        }
    }
    return covered;
}

// Whether the mesh goes on rising along the normal, beyond the edge or the corner that gave it. If
// one of the highest corner's edges is level, the contact may be far from that corner and its other neighbour.
bool isInnerNormal(Duo d, uint mesh, vec3 normal) {
    uint top = furthestOf(d.a.data, 3u, normal);
    Datum peak = readGeometry(d.a.data + top);
    bool level[2], rising[2];
    for (uint k = 0u; k < 2u; k++) {
        Datum start = readGeometry(d.a.data + (top + 2u * k) % 3u);
        precise vec3 along = peak.vector - readGeometry(d.a.data + (top + 1u + k) % 3u).vector;
        precise vec3 beyond = farCornerOf(mesh, start) - peak.vector;
        level[k] = !rises(normal, along);
        rising[k] = (start.word & ~FLAT_CORNER) != 0u && rises(normal, beyond);
    }
    bool inner = level[0] == level[1] ? rising[0] || rising[1] : (level[0] ? rising[0] : rising[1]);
    return inner || (peak.word & FLAT_CORNER) != 0u;
}

// Returns whether the triangle can touch at all. In place of an inner normal it gets its own, and
// then only what lies over its face: the nearest point of the mesh belongs to a neighbour.
bool smoothEdges(Duo d, uint mesh, vec3 face, inout Parting found, out bool witnessed) {
    float cosine = dot3(face, found.normal);
    bool touches = true;
    witnessed = cosine > SAME_COSINE || !isInnerNormal(d, mesh, found.normal);
    if (!witnessed) {
        found.normal = face;
        if (isBall(d.b)) { // the angle tells whether its centre lies over the face, within the slack
            precise float versine = 1.0 - cosine;
            precise float slack = (0.5 * CLIP_SLACK) * CLIP_SLACK;
            touches = versine < slack;
            witnessed = true;
        }
    }
    return touches && !isCovered(d, mesh, face);
}
