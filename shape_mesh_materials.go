package gpusim

import (
	"cmp"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geomcache"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// WithMaterials returns the mesh with up to 128 materials, and for each of its triangles an index into those.
// They replace the friction and the restitution of the body or the part, unless it collides as its hull. Rolling and spinning
// friction stay the body's, and must be 0 here.
func (m *Mesh) WithMaterials(materials []Material, ofTriangles []uint32) (*Mesh, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	if len(m.materials) > 0 {
		return nil, fieldErrorf("Materials", "the mesh has its materials already")
	}
	if err := cmp.Or(checkMeshMaterials(materials), checkMaterialIndices(ofTriangles, len(m.triangles), len(materials))); err != nil {
		return nil, err
	}
	cached := *m.cached
	painted := &Mesh{
		built: m.built.Painted(materialRecords(materials), ofTriangles), cached: &cached, vertices: m.vertices, triangles: m.triangles,
		materials: slices.Clone(materials), ofTriangles: slices.Clone(ofTriangles),
	}
	cached.Digest, cached.Source = digestPainted(m.cached.Digest, materials, ofTriangles), painted.built
	cached.Materials, cached.Bounces = true, slices.ContainsFunc(materials, func(m Material) bool { return m.Restitution > 0 })
	livingMeshes.Add(cached.Digest, painted)
	if m.concave {
		return painted.AsConcave()
	}
	return painted, nil
}

// Materials returns what [Mesh.WithMaterials] was given, or nothing.
func (m *Mesh) Materials() (materials []Material, ofTriangles []uint32) {
	return slices.Clone(m.materials), slices.Clone(m.ofTriangles)
}

func checkMeshMaterials(materials []Material) error {
	if len(materials) == 0 || len(materials) > layout.MaxMaterials {
		return fieldErrorf("Materials", "a mesh takes from 1 to %d materials, not %d", layout.MaxMaterials, len(materials))
	}
	for i := range materials {
		if err := materials[i].check(); err != nil {
			return fieldErrorf(indexed("Materials", i), "%v", err)
		}
		if materials[i].RollingFriction != 0 || materials[i].SpinningFriction != 0 {
			return fieldErrorf(indexed("Materials", i), "a triangle has no rolling or spinning friction of its own; give that to the body")
		}
	}
	return nil
}

func checkMaterialIndices(ofTriangles []uint32, triangles, materials int) error {
	if len(ofTriangles) != triangles {
		return fieldErrorf("TriangleMaterials", "must have an index for each of the %d triangles, not %d", triangles, len(ofTriangles))
	}
	for i, index := range ofTriangles {
		if int64(index) >= int64(materials) {
			return fieldErrorf(indexed("TriangleMaterials", i), "names material %d, but there are only %d, counted from 0", index, materials)
		}
	}
	return nil
}

func materialRecords(materials []Material) []layout.Datum {
	records := make([]layout.Datum, len(materials))
	for i, m := range materials {
		records[i] = layout.Datum{Vector: fmath.Vec3{X: m.Friction, Y: m.Restitution}.Snap(), Word: m.rules()}
	}
	return records
}

func digestPainted(bare geomcache.Digest, materials []Material, ofTriangles []uint32) geomcache.Digest {
	if len(materials) == 0 {
		return bare
	}
	return geomcache.Join(bare, []geomcache.Digest{geomcache.DigestOf(geomcache.OfMaterials, layout.Words(materialRecords(materials)), ofTriangles)})
}
