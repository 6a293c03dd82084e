package gpusim

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/geomcache"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/format/snapfile"
)

// Mesh is a surface of triangles, which collides from both sides. On a dynamic body it collides as
// its convex hull, unless it is [Mesh.AsConcave]. Make one with [NewMesh].
type Mesh struct {
	built     *geom.Mesh
	cached    *geomcache.Geometry
	vertices  []mgl32.Vec3
	triangles [][3]uint32
	wrapped   lazy[*Hull]

	materials   []Material
	ofTriangles []uint32

	concave bool
	weighed lazy[geom.Mass]
}

// NewMesh takes up to 4,194,304 triangles, as indices into vertices, wound either way. Those that
// are repeated or have no area are left out; see [Properties.Warnings]. Triangles whose corners
// have equal positions are joined, so that bodies slide over their seams.
func NewMesh(vertices []mgl32.Vec3, triangles [][3]uint32) (*Mesh, error) {
	if len(triangles) > layout.MaxTriangles {
		return nil, fieldErrorf("Triangles", "a mesh has at most %d triangles, not %d", layout.MaxTriangles, len(triangles))
	}
	if len(vertices) > layout.MaxMeshVertices {
		return nil, fieldErrorf("Vertices", "a mesh has at most %d vertices, not %d", layout.MaxMeshVertices, len(vertices))
	}
	points, err := checkPoints("Vertices", vertices)
	if err != nil {
		return nil, err
	}
	for i, t := range triangles {
		if index := max(t[0], t[1], t[2]); int64(index) >= int64(len(vertices)) {
			return nil, fieldErrorf(indexed("Triangles", i), "names vertex %d, but there are only %d, counted from 0", index, len(vertices))
		}
	}
	m := &Mesh{vertices: slices.Clone(vertices), triangles: slices.Clone(triangles)}
	if m.built, err = geom.NewMesh(points, triangles); err != nil {
		return nil, fieldErrorf("Triangles", "%v", err)
	}
	m.cached = &geomcache.Geometry{Digest: digestMesh(vertices, triangles), Source: m.built, Triangles: uint32(m.built.Triangles), Levels: uint32(m.built.Levels)}
	livingMeshes.Add(m.cached.Digest, m)
	return m, nil
}

func digestMesh(vertices []mgl32.Vec3, triangles [][3]uint32) geomcache.Digest {
	return geomcache.DigestOf(geomcache.OfMesh, layout.Words(vertices), layout.Words(triangles))
}

// Vertices returns them as they were given.
func (m *Mesh) Vertices() []mgl32.Vec3 { return slices.Clone(m.vertices) }

// Triangles returns them as they were given.
func (m *Mesh) Triangles() [][3]uint32 { return slices.Clone(m.triangles) }

func (m *Mesh) check() error { return checkMade(m != nil && m.cached != nil, "Mesh") }

func (m *Mesh) digest() geomcache.Digest {
	if m.concave {
		return digestConcave(m.cached.Digest)
	}
	return m.cached.Digest
}

func (m *Mesh) geometry() geometry {
	return geometry{kind: layout.ShapeMesh, half: m.built.Half, centre: m.built.Centre, cached: m.cached}
}

func (m *Mesh) hull() (*Hull, error) { return m.wrapped.get(m.wrap) }

func (m *Mesh) wrap() (*Hull, error) {
	var points []mgl32.Vec3
	used := make([]bool, len(m.vertices))
	for _, index := range layout.Words(m.triangles) {
		if !used[index] {
			points = append(points, m.vertices[index])
			used[index] = true
		}
	}
	return NewHull(points)
}

func (m *Mesh) solid() geom.Mass {
	if m.concave {
		mass, _ := m.weighed.get(m.weigh)
		return mass
	}
	return collidesAs(m, true).solid()
}

// collidesAs replaces the mesh of a dynamic body, which checkSolid has passed, with its hull.
func collidesAs(shape Shape, dynamic bool) Shape {
	if mesh, isMesh := shape.(*Mesh); isMesh && dynamic {
		hull, _ := mesh.hull()
		return hull
	}
	return shape
}

func (m *Mesh) warnings(dynamic bool) []string {
	if dynamic && !m.concave {
		return append([]string{"a dynamic mesh collides as its convex hull, unless it is concave"}, warningsOf(collidesAs(m, true), true)...)
	}
	if m.built.Dropped > 0 {
		return []string{fmt.Sprintf("%d of the mesh's %d triangles are repeated or have no area, and are left out", m.built.Dropped, len(m.triangles))}
	}
	return nil
}

type savedMesh struct {
	Vertices          []mgl32.Vec3
	Triangles         [][3]uint32
	Materials         []Material
	TriangleMaterials []uint32
	Concave           bool
}

// livingMeshes spares a snapshot's reader from building a mesh that the program has already.
var livingMeshes geomcache.Living[Mesh]

func loadMesh(s savedMesh) (*Mesh, error) {
	m, err := loadTriangles(s)
	if err != nil || !s.Concave {
		return m, err
	}
	return m.AsConcave()
}

func loadTriangles(s savedMesh) (*Mesh, error) {
	painted := len(s.Materials)+len(s.TriangleMaterials) > 0
	if painted {
		if err := checkMeshMaterials(s.Materials); err != nil {
			return nil, err
		}
	}
	if m := livingMeshes.Find(digestPainted(digestMesh(s.Vertices, s.Triangles), s.Materials, s.TriangleMaterials)); m != nil {
		return m, nil
	}
	m, err := NewMesh(s.Vertices, s.Triangles)
	if err != nil || !painted {
		return m, err
	}
	return m.WithMaterials(s.Materials, s.TriangleMaterials)
}

func init() {
	snapfile.AddShared(&shapeTypes, snapfile.Shared[Mesh, savedMesh]{
		Digest: (*Mesh).digest,
		Save: func(m *Mesh) savedMesh {
			return savedMesh{m.vertices, m.triangles, m.materials, m.ofTriangles, m.concave}
		},
		Load: loadMesh,
		Limits: map[string]int{
			"Vertices": layout.MaxMeshVertices, "Triangles": layout.MaxTriangles, "Materials": layout.MaxMaterials, "TriangleMaterials": layout.MaxTriangles,
		},
	})
}
