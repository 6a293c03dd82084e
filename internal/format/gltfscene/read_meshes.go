package gltfscene

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/format/gltf"
	"github.com/gpusim/gpusim/internal/scene/model"
)

// nodeWork is the number of vertices that take as long as a node.
const nodeWork = 8

var errNoVolume = errors.New("its geometry is no more than a line, and has no hull")

func (im *importer) makeOfMeshes(b *builtShape, g *gltf.Geometry, stretch gltf.Stretch, dynamic bool) error {
	if g.ConvexHull && stretch != gltf.Identity.Stretch {
		// A mesh that is used at many sizes is wrapped once. What that fails on may do at its true size.
		if plain, err := im.shapeOf(g, gltf.Identity.Stretch, dynamic); err == nil && !slices.Contains(plain.warnings, thickened) {
			var points []geom.Vec
			for _, p := range plain.shape.(*gpusim.Hull).Points() {
				points = append(points, widen(p))
			}
			for _, warning := range plain.warnings {
				warning, _, _ = strings.Cut(warning, ", which leaves") // a distance that the stretch would change
				b.warn(warning)
			}
			return b.makeHull(stretched(points, stretch))
		}
	}
	// In our own files a concave mesh says so in its extras. The first release wrote others, which stood for their hulls.
	standsForHull := dynamic && im.ByGpusim()
	m, err := im.gather(b, im.nodeOfGeometry(g), stretch, g.ConvexHull || standsForHull)
	switch {
	case err != nil:
		return err
	case g.ConvexHull || standsForHull:
		return b.makeHull(m.Vertices)
	case dynamic:
		return b.makeConcave(m.Vertices, m.Triangles)
	}
	return b.makeMesh(m.Vertices, m.Triangles)
}

// nodeOfGeometry takes a mesh for a node that has nothing else.
func (im *importer) nodeOfGeometry(g *gltf.Geometry) *gltf.Node {
	if g.Node == nil {
		return &gltf.Node{Mesh: g.Mesh}
	}
	return &im.Nodes[*g.Node]
}

// placedMesh is a node with a mesh, in the space of a geometry.
type placedMesh struct {
	*gltf.Node
	at gltf.Transform
}

// meshesBelow lists the meshes of a node and its descendants, in that node's own space.
func (im *importer) meshesBelow(top *gltf.Node, stretch gltf.Stretch) ([]placedMesh, error) {
	found := []placedMesh{{top, gltf.Transform{Rotation: gltf.Identity.Rotation, Stretch: stretch}}}
	for i := 0; i < len(found); i++ {
		parent := found[i]
		if err := im.Spend(nodeWork * len(parent.Children)); err != nil {
			return nil, err
		}
		for _, child := range parent.Children {
			found = append(found, placedMesh{&im.Nodes[child], parent.at.Compose(im.Nodes[child].Local())})
		}
	}
	return slices.DeleteFunc(found, func(n placedMesh) bool { return n.Mesh == nil }), nil
}

// checkSize refuses too large a geometry before any of it is decoded. A hull has any number of triangles.
func (im *importer) checkSize(meshes []placedMesh, forHull bool) error {
	var vertices, triangles int64
	sizes := map[int]gltf.MeshSize{}
	for _, n := range meshes {
		if _, known := sizes[*n.Mesh]; !known {
			sizes[*n.Mesh] = im.SizeOf(*n.Mesh)
		}
		vertices = min(vertices+sizes[*n.Mesh].Vertices, math.MaxInt32)
		if !forHull {
			triangles = min(triangles+sizes[*n.Mesh].Triangles, math.MaxInt32)
		}
	}
	return model.CheckMeshSize(int(vertices), int(triangles))
}

// gather joins the meshes of a node and its descendants. For a hull it leaves the triangles out.
func (im *importer) gather(b *builtShape, top *gltf.Node, stretch gltf.Stretch, forHull bool) (m model.Mesh, err error) {
	meshes, err := im.meshesBelow(top, stretch)
	if err == nil {
		err = im.checkSize(meshes, forHull)
	}
	if err != nil {
		return m, err
	}
	for _, n := range meshes {
		if n.Skin != nil {
			b.warn("the skin of its collider's mesh is ignored")
		}
		pieces, err := im.Pieces(n.Node)
		if err != nil {
			return m, err
		}
		for _, p := range pieces {
			if p.Triangles == nil {
				b.warn("the points and lines of its collider's mesh count only towards a hull")
			}
			if forHull {
				p.Triangles = nil
			}
			if err := model.CheckMeshSize(len(m.Vertices)+len(p.Positions), len(m.Triangles)+len(p.Triangles)); err != nil {
				return m, err
			}
			first := uint32(len(m.Vertices))
			for _, position := range p.Positions {
				m.Vertices = append(m.Vertices, narrow(n.at.Point(widen(position))))
			}
			for _, t := range p.Triangles {
				m.Triangles = append(m.Triangles, [3]uint32{first + t[0], first + t[1], first + t[2]})
			}
		}
	}
	b.warnings = slices.Compact(slices.Sorted(slices.Values(b.warnings)))
	return m, nil
}

func (b *builtShape) makeMesh(vertices []mgl32.Vec3, triangles [][3]uint32) error {
	if len(triangles) == 0 {
		return errors.New("its geometry has no triangles")
	}
	mesh, err := gpusim.NewMesh(vertices, triangles)
	if err == nil {
		b.keep(mesh, false)
	}
	return err
}

// makeConcave falls back on the hull for what is flat, or has no triangles.
func (b *builtShape) makeConcave(vertices []mgl32.Vec3, triangles [][3]uint32) error {
	mesh, err := gpusim.NewMesh(vertices, triangles)
	if err == nil {
		mesh, err = mesh.AsConcave()
	}
	if err != nil || gpusim.DefaultBody(mesh).Validate() != nil {
		b.warn("a dynamic mesh collides as its convex hull where its triangles span no volume")
		return b.makeHull(vertices)
	}
	b.keep(mesh, true)
	return nil
}

const thickened = "its hull would be flat, and is made 4 mm thick, or a 2,500th of its length"

func (b *builtShape) makeHull(points []mgl32.Vec3) error {
	hull, err := gpusim.NewHull(points)
	if refused, ok := errors.AsType[*gpusim.FieldError](err); ok && refused.Field == "Points" {
		normal, length, found := planeOf(points)
		if !found {
			return errNoVolume
		}
		var slab []mgl32.Vec3
		lift := normal.Scale(max(2*float64(layout.MinSize), length/5000))
		for _, p := range points {
			slab = append(slab, narrow(widen(p).Add(lift)), narrow(widen(p).Sub(lift)))
		}
		b.warn(thickened)
		if hull, err = gpusim.NewHull(slab); err != nil {
			return errNoVolume
		}
	}
	if err == nil {
		b.keep(hull, false)
	}
	return err
}

func (b *builtShape) keep(shape gpusim.Shape, dynamic bool) {
	def := gpusim.DefaultBody(shape)
	if !dynamic {
		def.Type = gpusim.Static
	}
	b.shape, b.warnings = shape, append(b.warnings, def.Warnings()...)
}

// planeOf finds the unit normal of a flat cloud, and at least half its length.
func planeOf(points []mgl32.Vec3) (normal geom.Vec, length float64, found bool) {
	furthest := func(measure func(geom.Vec) geom.Vec) (best geom.Vec) {
		for _, p := range points {
			if v := measure(widen(p).Sub(widen(points[0]))); v.Dot(v) > best.Dot(best) {
				best = v
			}
		}
		return best
	}
	along := furthest(func(v geom.Vec) geom.Vec { return v })
	normal = furthest(along.Cross)
	return normal.Scale(1 / normal.Length()), along.Length(), normal.Length() > 0
}
