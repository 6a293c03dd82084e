package gltfscene

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/gltf"
	"github.com/gpusim/gpusim/internal/format/scenefile"
	"github.com/gpusim/gpusim/internal/scene/model"
)

// A shape that the extensions lack is written as the nearest geometry that they have. The extras of
// that implicit shape or mesh say what it stands for, and count until it is edited or scaled.

// meshExtras has one of Shape, Cell and Whole.
type meshExtras struct {
	// Shape is a convex one, as the scene file has it. The mesh's hull stands for it while its vertices have the Checksum.
	Shape    json.RawMessage `json:"shape,omitempty"`
	Checksum uint32          `json:"checksum,omitempty"`
	// Cell is that of the heightfield whose grid the mesh is.
	Cell float32 `json:"cell,omitempty"`
	// Whole keeps a mesh as it is stored: with the vertices that no triangle uses, and on a dynamic body too.
	Whole   bool `json:"whole,omitempty"`
	Concave bool `json:"concave,omitempty"` // of a whole mesh
	// A whole mesh has these while its triangles are as many.
	Materials         []gpusim.Material `json:"materials,omitempty"`
	TriangleMaterials []uint32          `json:"triangle_materials,omitempty"`
}

// extrasOfImplicit is nil if the reader would make the same shape of it anyway.
func extrasOfImplicit(shape gpusim.Shape, implicit *gltf.Shape) json.RawMessage {
	var back builtShape
	if back.makeImplicit(implicit, gltf.Identity.Stretch, false) == nil && back.shape == shape {
		return nil
	}
	return wrapMember("shape", scenefile.AppendShape(nil, shape))
}

func extrasOfMesh(shape gpusim.Shape, vertices []mgl32.Vec3) json.RawMessage {
	var extras meshExtras
	switch s := shape.(type) {
	case *gpusim.Hull:
		return nil
	case *gpusim.Mesh:
		extras.Whole, extras.Concave = true, s.IsConcave()
		extras.Materials, extras.TriangleMaterials = s.Materials()
	case *gpusim.Heightfield:
		extras.Cell = s.Cell()
	default:
		extras.Shape, extras.Checksum = scenefile.AppendShape(nil, shape), checksum(vertices)
	}
	text, _ := json.Marshal(extras) // the shape has been checked, so its numbers are finite
	return wrapExtras(text)
}

func checksum(vertices []mgl32.Vec3) uint32 {
	data, _ := binary.Append(nil, binary.LittleEndian, vertices) // they are of fixed size
	return crc32.ChecksumIEEE(data)
}

// writtenShape returns nil unless the geometry still stands for the shape in its extras.
func (im *importer) writtenShape(g *gltf.Geometry, stretch gltf.Stretch, dynamic bool) (*builtShape, error) {
	if stretch != gltf.Identity.Stretch || g.Node != nil {
		return nil, nil
	}
	key := im.keyOf(g, stretch, dynamic)
	if known, found := im.writtenShapes[key]; found {
		return known, nil
	}
	var shape gpusim.Shape
	var err error
	if g.Shape != nil {
		shape, err = im.shapeBehindImplicit(im.Extensions.Shapes.Shapes[*g.Shape])
	} else {
		shape, err = im.shapeBehindMesh(g, dynamic)
	}
	if err != nil {
		return nil, err
	}
	var built *builtShape
	if shape != nil {
		built = &builtShape{turn: gltf.Identity.Rotation}
		built.keep(shape, dynamic)
	}
	im.writtenShapes[key] = built
	return built, nil
}

func (im *importer) shapeInExtras(extras json.RawMessage) (gpusim.Shape, error) {
	own, err := im.parseExtras(extras)
	if err != nil {
		return nil, err
	}
	return own.Member("shape").Shape()
}

func (im *importer) shapeBehindImplicit(found gltf.Shape) (gpusim.Shape, error) {
	shape, err := im.shapeInExtras(found.Extras)
	if err != nil {
		return nil, err
	}
	found.Extras = nil
	if implicit, is := implicitOf(shape); !is || !reflect.DeepEqual(implicit, found) {
		return nil, nil
	}
	return shape, nil
}

func (im *importer) shapeBehindMesh(g *gltf.Geometry, dynamic bool) (gpusim.Shape, error) {
	stored := &im.Meshes[*g.Mesh]
	own := ownExtras(stored.Extras)
	if own == nil {
		return nil, nil
	}
	var extras meshExtras
	if err := json.Unmarshal(own, &extras); err != nil {
		return nil, fmt.Errorf("meshes[%d].extras.%s: %w", *g.Mesh, extrasKey, err)
	}
	if g.ConvexHull != (extras.Shape != nil) || stored.Weights != nil {
		return nil, nil
	}
	m, err := im.wholeMesh(g)
	switch {
	case m == nil:
		return nil, err
	case extras.Shape != nil && checksum(m.Vertices) == extras.Checksum:
		return im.shapeInExtras(stored.Extras)
	case extras.Cell != 0 && !dynamic:
		return heightfieldOf(m, extras.Cell), nil
	case extras.Whole:
		mesh, err := gpusim.NewMesh(m.Vertices, m.Triangles)
		if err == nil && extras.Concave {
			mesh, err = mesh.AsConcave()
		}
		if err != nil || len(extras.TriangleMaterials) != len(m.Triangles) {
			return mesh, err
		}
		return mesh.WithMaterials(extras.Materials, extras.TriangleMaterials)
	}
	return nil, nil
}

// wholeMesh returns nil unless the mesh is one primitive of triangles, as it was written.
func (im *importer) wholeMesh(g *gltf.Geometry) (*model.Mesh, error) {
	n := im.nodeOfGeometry(g)
	if err := im.checkSize([]placedMesh{{Node: n}}, false); err != nil {
		return nil, err
	}
	pieces, err := im.Pieces(n)
	if err != nil || len(pieces) != 1 || pieces[0].Triangles == nil {
		return nil, err
	}
	whole, err := im.WithAllVertices(pieces[0])
	if err != nil {
		return nil, err
	}
	m := &model.Mesh{Triangles: whole.Triangles}
	for _, position := range whole.Positions {
		m.Vertices = append(m.Vertices, position)
	}
	return m, nil
}

// heightfieldOf returns nil if the mesh is no longer a grid.
func heightfieldOf(m *model.Mesh, cell float32) gpusim.Shape {
	columns := slices.IndexFunc(m.Vertices, func(v mgl32.Vec3) bool { return v.Z() != m.Vertices[0].Z() })
	var heights []float32
	for _, v := range m.Vertices {
		heights = append(heights, v.Y())
	}
	field, err := gpusim.NewHeightfield(slices.Collect(slices.Chunk(heights, max(columns, 1))), cell)
	if err != nil {
		return nil
	}
	if grid := gridOf(field); !slices.Equal(grid.Vertices, m.Vertices) || !slices.Equal(grid.Triangles, m.Triangles) {
		return nil
	}
	return field
}
