// Code generated from internal/engine/kernels/characters_triangles.go. DO NOT EDIT.
#include "shapes/mesh_bvh.glsl"

// Whether the box between two corners lies behind a screen.
bool isScreened(vec4 all[4], int count, vec3 low, vec3 high) {
    bool screened = false;
    for (int k = 0; k < count && !screened; k++) {
        vec3 normal = all[k].xyz;
        precise vec3 value = max(normal * low, normal * high);
        precise float difference = sum3(value) - all[k].w;
        screened = snap(difference) <= 0.0;
    }
    return screened;
}

bool areCornersScreened(vec4 all[4], int count, Convex c) {
    bool screened = false;
    for (int k = 0; k < count && !screened; k++) {
        vec3 normal = all[k].xyz;
        precise float difference = max(max(dot3(normal, c.corners[0]), dot3(normal, c.corners[1])), dot3(normal, c.corners[2])) -
                all[k].w;
        screened = snap(difference) <= 0.0;
    }
    return screened;
}

// The core of a capsule or of a ray, as a box in a collider's frame, and how near to that a surface must come.
struct Vicinity {
    vec3 low, high;
    float distance;
};

bool isWithin(Vicinity v, vec3 low, vec3 high) {
    precise vec3 between = max(low - v.high, v.low - high);
    if (greatest(between) > v.distance) {
        return false;
    }
    between = snap(max(between, vec3(0.0)));
    precise float product = v.distance * v.distance;
    return dot3(between, between) <= product;
}

// A walk over the triangles in a vicinity. That of a few cells of a heightfield goes row by row, and any other down the tree.
struct TriangleWalk {
    uint mesh, top, node;
    bool inRows;
    Field grid;
    GridPoint first, last, cell;
};

TriangleWalk triangleWalkOf(uint mesh, Vicinity v) {
    precise TriangleWalk walk = TriangleWalk(mesh, rootOf(mesh), rootOf(mesh), false, Field(0u, 0u, 0u, 0u, 0.0, 0.0),
            GridPoint(0u, 0u), GridPoint(0u, 0u), GridPoint(0u, 0u));
    if (isField(mesh)) {
        Field g = fieldAt(mesh);
        walk.grid = g;
        precise vec3 point = v.low - vec3(v.distance);
        walk.first = cellUnder(g, point);
        precise vec3 point2 = v.high + vec3(v.distance);
        walk.last = cellUnder(g, point2);
        walk.cell = walk.first;
        walk.inRows = max(walk.last.x - walk.first.x, walk.last.z - walk.first.z) < MOST_CELLS;
        if (walk.inRows) {
            walk.node = firstTriangleOf(g, walk.cell);
        }
    }
    return walk;
}

// It passes over all that lies below the present node.
void walkPast(precise inout TriangleWalk walk) {
    if (!walk.inRows) {
        walk.node = nodeAfter(walk.node, walk.top);
    } else if ((walk.node & 1u) == 0u) {
        walk.node++;
    } else if (walk.cell == walk.last) {
        walk.node = NONE;
    } else {
        walk.cell.x++;
        if (walk.cell.x > walk.last.x) {
            walk.cell = GridPoint(walk.first.x, walk.cell.z + 1u);
        }
        walk.node = firstTriangleOf(walk.grid, walk.cell);
    }
}

// Takes the triangle that a walk in rows is at, if it is in the vicinity. Most are told from above, without their heights.
bool takeFromCell(TriangleWalk walk, Vicinity v, inout Convex mesh) {
    Field g = walk.grid;
    GridPoint cell = walk.cell;
    uint odd = walk.node & 1u;
    precise float column = whole(2u * cell.x + 1u) - whole(g.columns);
    precise float row = whole(2u * cell.z + 1u) - whole(g.rows);
    precise float west = column * g.halfCell;
    precise float east = (column + 2.0) * g.halfCell;
    precise float north = row * g.halfCell;
    precise float south = (row + 2.0) * g.halfCell;
    precise float beyondDiagonal = (v.low.x - west) - (v.high.z - north);
    if (odd != 0u) {
        beyondDiagonal = (v.low.z - north) - (v.high.x - west);
    }
    precise float x = max(max(west - v.high.x, v.low.x - east), 0.0);
    x = snap(x);
    precise float z = max(max(north - v.high.z, v.low.z - south), 0.0);
    z = snap(z);
    precise float room = v.distance * v.distance - (x * x + z * z);
    room = snap(room);
    precise float product = DIAGONAL_SLACK * v.distance;
    if (room < 0.0 || beyondDiagonal > product) {
        return false;
    }
    uint index = cell.z * g.columns + cell.x;
    precise float first = heightAt(g, index) - g.middle;
    first = snap(first);
    precise float opposite = heightAt(g, index + g.columns + 1u) - g.middle;
    opposite = snap(opposite);
    precise float third = heightAt(g, index + odd + (1u - odd) * g.columns) - g.middle;
    third = snap(third);
    mesh.triangle = walk.node;
    mesh.corners[0] = vec3(west, first, north);
    if (odd == 0u) {
        mesh.corners[1] = vec3(west, third, south);
        mesh.corners[2] = vec3(east, opposite, south);
    } else {
        mesh.corners[1] = vec3(east, opposite, south);
        mesh.corners[2] = vec3(east, third, north);
    }
    precise float y = max(max(min(min(first, opposite), third) - v.high.y, v.low.y - max(max(first, opposite), third)), 0.0);
    y = snap(y);
    precise float product2 = y * y;
    return product2 <= room;
}

bool hasTriangle(uint mesh, uint triangle) {
    bool exists;
    exists = triangle < indexOf(readGeometry(mesh).word);
    if (isField(mesh)) {
        Field g = fieldAt(mesh);
        GridPoint cell = cellOf(g, triangle);
        exists = exists && cell.x + 1u < g.columns && cell.z + 1u < g.rows;
    }
    return exists;
}

// Goes on to a triangle that is in the vicinity and behind no screen, and takes it. The node is None if there is no more.
void walkToTriangle(inout TriangleWalk walk, Vicinity v, vec4 hidden[4], int known, inout Convex mesh) {
    while (walk.node != NONE) {
        bool taken = false;
        if (walk.inRows) {
            taken = takeFromCell(walk, v, mesh);
        } else if (depthOf(walk.node) == 0u && hasTriangle(walk.mesh, walk.node)) {
            takeTriangle(mesh, walk.node);
            taken = isWithin(v, min(min(mesh.corners[0], mesh.corners[1]), mesh.corners[2]),
                    max(max(mesh.corners[0], mesh.corners[1]), mesh.corners[2]));
        } else {
            vec3 low;
            vec3 high;
            bool exists;
            boundNode(walk.mesh, walk.node, low, high, exists);
            if (exists && isWithin(v, low, high) && !isScreened(hidden, known, low, high)) {
                walk.node = firstChildOf(walk.node);
                continue;
            }
        }
        if (taken && !areCornersScreened(hidden, known, mesh)) {
            break;
        }
        walkPast(walk);
    }
}
