//exact:exempt a surface is only drawn

package trajectory

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/render/visual"
)

// indexedMesh is a model's triangles, with each vertex once.
type indexedMesh struct {
	vertices []mgl32.Vec3
	corners  []int64
}

func indexed(model visual.Model) *indexedMesh {
	m, places := new(indexedMesh), map[mgl32.Vec3]int64{}
	for coordinates := range slices.Chunk(model.Mesh(visual.CoarseSegments).Positions, 3) {
		vertex := mgl32.Vec3(coordinates)
		if _, known := places[vertex]; !known {
			places[vertex] = int64(len(m.vertices))
			m.vertices = append(m.vertices, vertex)
		}
		m.corners = append(m.corners, places[vertex])
	}
	return m
}

// surfacesOf has the triangles of the bodies, in world space. A vertex has its body's id, and the velocity of that body's centre.
func surfacesOf(bodies []Body) (_ *piece, err error) {
	var positions, velocities vectors
	var ids []uint64
	var corners []int64
	var parts []visual.Part
	meshes := map[visual.Model]*indexedMesh{}
	for i := range bodies {
		b := &bodies[i]
		if parts, err = visual.AppendParts(parts[:0], b.Shape); err != nil {
			return nil, err
		}
		for _, part := range parts {
			if part.Sensor {
				continue
			}
			if meshes[part.Model] == nil {
				meshes[part.Model] = indexed(part.Model)
			}
			for _, corner := range meshes[part.Model].corners {
				corners = append(corners, int64(len(ids))+corner)
			}
			origin, axes := b.Position.Add(b.Rotation.Rotate(part.Offset.Position)), b.Rotation.Mul(part.Offset.Rotation).Mat4().Mat3().Mul3(mgl32.Diag3(part.Scale))
			for _, vertex := range meshes[part.Model].vertices {
				positions.add(origin.Add(axes.Mul3x1(vertex)))
				velocities.add(b.Velocity)
				ids = append(ids, b.ID)
			}
		}
	}
	return &piece{
		NumberOfPoints: len(ids), NumberOfPolys: len(corners) / 3, Points: positions.array("position"), Verts: cellsOf(nil, 1), Polys: cellsOf(corners, 3),
		PointData: []array{arrayOf("id", "UInt64", 1, ids), velocities.array("velocity")},
	}, nil
}
