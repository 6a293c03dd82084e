// Code generated from internal/engine/kernels/shapes_heightfield.go. DO NOT EDIT.
#include "shapes/convex.glsl"

// The vertices and the tree of a heightfield, from its heights. layout.Datum says how its cells are numbered.

struct Field {
    uint data;
    uint columns, rows;
    uint square; // the bits that a cell's number takes from each axis in turn
    float halfCell, middle;
};

// A vertex, or the cell of which it is the least corner. Below 0 it wraps round, and so lies outside too.
struct GridPoint {
    uint x, z;
};

bool isField(uint mesh) { return readGeometry(mesh).vector.x > 0.0; }

Field fieldAt(uint mesh) {
    vec3 sizes = readGeometry(mesh).vector;
    uint rows = readGeometry(mesh + ROWS_PLACE).word;
    return Field(mesh, readGeometry(mesh + COLUMNS_PLACE).word, rows & ((1u << LEVEL_SHIFT) - 1u), rows >> LEVEL_SHIFT, sizes.x,
            sizes.y);
}

uint evenBitsOf(uint n) {
    n &= 0x55555555u;
    n = (n | (n >> 1)) & 0x33333333u;
    n = (n | (n >> 2)) & 0x0f0f0f0fu;
    n = (n | (n >> 4)) & 0x00ff00ffu;
    return (n | (n >> 8)) & 0xffffu;
}

GridPoint cellOf(Field g, uint triangle) {
    uint beyond = triangle >> (2u * g.square + 1u);
    uint mixed = (triangle >> 1) - (beyond << (2u * g.square));
    GridPoint cell = GridPoint(evenBitsOf(mixed), evenBitsOf(mixed >> 1));
    if (g.columns < g.rows) {
        cell.z |= beyond << g.square;
    } else {
        cell.x |= beyond << g.square;
    }
    return cell;
}

uint spreadEvenly(uint n) {
    n = (n | (n << 8)) & 0x00ff00ffu;
    n = (n | (n << 4)) & 0x0f0f0f0fu;
    n = (n | (n << 2)) & 0x33333333u;
    return (n | (n << 1)) & 0x55555555u;
}

// The inverse of cellOf.
uint firstTriangleOf(Field g, GridPoint cell) {
    uint mask = (1u << g.square) - 1u;
    return (spreadEvenly(cell.x & mask) | (spreadEvenly(cell.z & mask) << 1) | (((cell.x | cell.z) >> g.square) << (2u * g.square))) << 1;
}

// A point beside the field is taken to its rim.
GridPoint cellUnder(Field g, vec3 point) {
    float scale = inverseOf(g.halfCell);
    precise float x = min(max(0.5 * (point.x * scale + whole(g.columns - 1u)), 0.0), whole(g.columns - 2u));
    precise float z = min(max(0.5 * (point.z * scale + whole(g.rows - 1u)), 0.0), whole(g.rows - 2u));
    return GridPoint(uint(int(floor(snap(x)))), uint(int(floor(snap(z)))));
}

bool hasVertex(Field g, GridPoint p) { return p.x < g.columns && p.z < g.rows; }

// A point outside is taken to the far rim.
vec3 pointAbove(Field g, GridPoint p, float height) {
    precise float x = whole(2u * min(p.x, g.columns - 1u) + 1u) - whole(g.columns);
    precise float z = whole(2u * min(p.z, g.rows - 1u) + 1u) - whole(g.rows);
    precise float difference = height - g.middle;
    precise vec3 result = vec3(x * g.halfCell, snap(difference), z * g.halfCell);
    return result;
}

// The vertices are numbered row by row.
float heightAt(Field g, uint index) {
    Datum four = readGeometry(g.data + MESH_HEADER + (index >> 2));
    float height = fromBits(four.word);
    if ((index & 3u) < 3u) {
        height = four.vector[int(index & 3u)];
    }
    return height;
}

vec3 vertexAt(Field g, GridPoint p) {
    return pointAbove(g, p, heightAt(g, min(p.z, g.rows - 1u) * g.columns + min(p.x, g.columns - 1u)));
}

// The even triangle of a cell goes from its least corner along Z, and the odd one along the diagonal.
GridPoint gridCorner(GridPoint cell, uint triangle, uint k) {
    uint way = (k + (triangle & 1u)) * min(k, 1u); // 1 along Z, 2 along both, 3 along X
    return GridPoint(cell.x + (way >> 1), cell.z + ((way ^ (way >> 1)) & 1u));
}

vec3[3] fieldCorners(Field g, uint triangle) {
    vec3 corners[3] = vec3[3](vec3(0.0), vec3(0.0), vec3(0.0));
    GridPoint cell = cellOf(g, triangle);
    for (uint k = 0u; k < 3u; k++) {
        corners[k] = vertexAt(g, gridCorner(cell, triangle, k));
    }
    return corners;
}

uint nextCorner(uint k) { return (9u >> (2u * k)) & 3u; }

// Two triangles that share an edge make a parallelogram.
void fieldWing(Field g, uint triangle, uint k, out vec3 far, out bool joined) {
    GridPoint cell = cellOf(g, triangle);
    GridPoint from = gridCorner(cell, triangle, k);
    GridPoint to = gridCorner(cell, triangle, nextCorner(k));
    GridPoint back = gridCorner(cell, triangle, nextCorner(nextCorner(k)));
    GridPoint beyond = GridPoint(from.x + to.x - back.x, from.z + to.z - back.z);
    far = vertexAt(g, beyond);
    joined = hasVertex(g, beyond);
}

// Whether all six vertices around a corner lie in the triangle's plane.
bool isFieldFlat(Field g, uint triangle, uint k, vec3 corner, vec3 face) {
    GridPoint middle = gridCorner(cellOf(g, triangle), triangle, k);
    bool inPlane = true;
    for (uint turn = 0u; turn < 6u && inPlane; turn++) {
        uint way = (turn >> 1) + 1u;
        uint sense = 1u - 2u * (turn & 1u);
        GridPoint neighbour = GridPoint(middle.x + sense * (way & 1u), middle.z + sense * (way >> 1));
        precise vec3 toward = vertexAt(g, neighbour) - corner;
        precise float level = EDGE_SINE * length3(toward);
        inPlane = hasVertex(g, neighbour) && abs(snap(dot3(face, toward))) <= level;
    }
    return inPlane;
}

// Whether the nine vertices around a triangle lie near its plane. An odd triangle is the mirror image of an even one.
bool isFieldGentle(Field g, Convex c) {
    GridPoint cell = cellOf(g, c.triangle);
    vec3 face = triangleFacet(c, vec3(0.0), 0.0).normal;
    bool gentle = abs(face.y) >= HALF_ROOT;
    float limit = g.halfCell;
    for (uint turn = 0u; turn < 9u && gentle; turn++) {
        uint along = (RING_COLUMNS >> (3u * turn)) & 3u;
        uint across = (RING_ROWS >> (3u * turn)) & 3u;
        precise GridPoint p = GridPoint(cell.x + along - 1u, cell.z + across - 1u);
        if ((c.triangle & 1u) != 0u) {
            p = GridPoint(cell.x + across - 1u, cell.z + along - 1u);
        }
        bool holds = hasVertex(g, p);
        if (holds) {
            precise vec3 difference = vertexAt(g, p) - c.corners[0];
            holds = abs(snap(dot3(face, difference))) <= limit;
        }
        gentle = holds;
    }
    return gentle;
}

// A node below LEAST_RANGE_LEVEL has the range of heights of the one above it.
void boundCells(Field g, uint depth, uint index, out vec3 low, out vec3 high, out bool exists) {
    uint first = index << (2u * depth);
    GridPoint least = cellOf(g, first);
    GridPoint size = cellOf(g, (1u << (2u * depth)) - 1u);
    exists = least.x + 1u < g.columns && least.z + 1u < g.rows &&
            first < (readGeometry(g.data).word & ((1u << LEVEL_SHIFT) - 1u));
    uint level = max(depth, LEAST_RANGE_LEVEL);
    uint node = 0u;
    if (exists) {
        node = first >> (2u * level);
    }
    vec3 heights = readGeometry(g.data + readGeometry(g.data + level).word + node).vector;
    low = pointAbove(g, least, heights.x);
    high = pointAbove(g, GridPoint(least.x + size.x + 1u, least.z + size.z + 1u), heights.y);
}
