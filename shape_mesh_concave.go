package gpusim

import (
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/geomcache"
)

// AsConcave returns the mesh as one that collides as its triangles on a dynamic body too, so that a cup holds a ball.
// Its hull stands in for it against planes, heightfields, other meshes, and shapes that are twice as long and wide as it is.
func (m *Mesh) AsConcave() (*Mesh, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	return &Mesh{built: m.built, cached: m.cached, vertices: m.vertices, triangles: m.triangles, materials: m.materials, ofTriangles: m.ofTriangles, concave: true}, nil
}

// IsConcave reports whether the mesh came from [Mesh.AsConcave].
func (m *Mesh) IsConcave() bool { return m.concave }

func digestConcave(convex geomcache.Digest) geomcache.Digest {
	return geomcache.Join(convex, []geomcache.Digest{convex})
}

func (m *Mesh) weigh() (geom.Mass, error) {
	hull, err := m.hull()
	if err != nil {
		return geom.Mass{}, err
	}
	return m.built.Mass(hull.solid().Volume), nil
}

func isConcave(shape Shape) bool {
	mesh, isMesh := shape.(*Mesh)
	return isMesh && mesh.concave
}

// A body has a collider for each part. After those, a dynamic one has the hull of each concave part, to stand in for it.

var onlyPart = []int{0}

// concaveParts returns what the caller must not change.
func (p *Properties) concaveParts() []int {
	if p.Type != Dynamic {
		return nil
	}
	if c, isCompound := p.Shape.(*Compound); isCompound {
		parts, _ := c.concave.get(c.listConcave)
		return parts
	}
	if isConcave(p.Shape) {
		return onlyPart
	}
	return nil
}

func (c *Compound) listConcave() (parts []int, _ error) {
	for i := range c.parts {
		if isConcave(c.parts[i].Shape) {
			parts = append(parts, i)
		}
	}
	return parts, nil
}

func (p *Properties) countColliders() int { return countParts(p.Shape) + len(p.concaveParts()) }

// partNumber is that of the part which one of a body's colliders belongs to.
func (p *Properties) partNumber(collider int) (number int, standsIn bool) {
	if beyond := collider - countParts(p.Shape); beyond >= 0 {
		return p.concaveParts()[beyond], true
	}
	return collider, false
}

func (p *Properties) partAt(collider int) Part {
	number, _ := p.partNumber(collider)
	return partOf(p.Shape, number)
}

// geometryAt is what one of a body's colliders is to the kernels.
func (p *Properties) geometryAt(collider int) geometry {
	number, standsIn := p.partNumber(collider)
	shape := partOf(p.Shape, number).Shape
	return collidesAs(shape, standsIn || p.Type == Dynamic && !isConcave(shape)).geometry()
}
