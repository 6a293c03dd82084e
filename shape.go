package gpusim

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/geomcache"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/format/snapfile"
)

// Shape is the geometry of a body: a [Sphere], [Box], [Capsule], [Cylinder] or [Plane], passed by
// value, or a [*Hull], [*Mesh], [*Heightfield] or [*Compound] from its constructor. Those never
// change, and any number of bodies and worlds may share one.
type Shape interface {
	check() error
	geometry() geometry
	// solid is asked only of a shape that checkSolid has passed.
	solid() geom.Mass
}

// geometry is a shape as the kernels need it. layout.Collider explains the fields.
type geometry struct {
	kind       uint32
	half, form fmath.Vec3
	centre     fmath.Vec3 // of the collider, in the shape's frame
	cached     *geomcache.Geometry
}

// Each shape's file adds its type to these.
var (
	shapeTypes  snapfile.Variants
	valueShapes []Shape // the zero value of each that is passed by value
)

// addValueShape lets bodies have a shape that is a few sizes. Snapshots store its fields under their names.
// If it has the method of geom.Convex, it is drawn and exported without more ado.
func addValueShape[T Shape]() {
	snapfile.AddPlain[T](&shapeTypes)
	valueShapes = append(valueShapes, *new(T))
	slices.SortFunc(valueShapes, func(a, b Shape) int { return cmp.Compare(a.geometry().kind, b.geometry().kind) })
}

// builtShape is one that comes from a constructor. A snapshot holds the constructor's arguments, so that
// no tree or face of a file's making reaches a kernel.
type builtShape interface {
	Shape
	// digest is the same for equal shapes, whichever pointer they have.
	digest() geomcache.Digest
}

func sameShape(a, b Shape) bool {
	builtA, isBuiltA := a.(builtShape)
	builtB, isBuiltB := b.(builtShape)
	return a == b || isBuiltA && isBuiltB && builtA.digest() == builtB.digest()
}

func checkShape(shape Shape) error {
	if shapeTypes.Has(shape) {
		return shape.check()
	}
	var names []string
	for _, s := range valueShapes {
		names = append(names, reflect.TypeOf(s).Name())
	}
	last := len(names) - 1
	return fieldErrorf("Shape", "must be a %s or %s value, or come from a shape's constructor, not %T", strings.Join(names[:last], ", "), names[last], shape)
}

func checkMade(made bool, name string) error {
	if made {
		return nil
	}
	return fieldErrorf("Shape", "a %s must come from New%[1]s", name)
}

// checkSolid refuses a shape that a dynamic body cannot have.
func checkSolid(shape Shape) error {
	switch s := shape.(type) {
	case Plane:
		return fieldErrorf("Shape", "a plane has no mass, so its body must be static or kinematic")
	case *Heightfield:
		return fieldErrorf("Shape", "a heightfield has no mass, so its body must be static or kinematic")
	case *Mesh:
		if _, err := s.hull(); err != nil {
			fault, _ := errors.AsType[*FieldError](err)
			if s.concave {
				return fieldErrorf("Shape", "a concave mesh rests on the ground by its hull, and %s", fault.Reason)
			}
			return fieldErrorf("Shape", "a dynamic mesh collides as its hull, and %s", fault.Reason)
		}
	case *Compound:
		_, err := s.mass()
		return err
	}
	return nil
}

// Warnings says in what ways the body will differ from what its shape asks for. It is empty for
// properties that are not valid.
func (p Properties) Warnings() []string {
	if p.check() != nil {
		return nil
	}
	return warningsOf(p.Shape, p.Type == Dynamic)
}

func warningsOf(shape Shape, dynamic bool) []string {
	switch s := shape.(type) {
	case *Hull:
		return s.warnings()
	case *Mesh:
		return s.warnings(dynamic)
	case *Compound:
		return s.warnings(dynamic)
	}
	return nil
}

// checkPoints names the first point that is not finite, or too far out.
func checkPoints(field string, points []mgl32.Vec3) ([]fmath.Vec3, error) {
	converted := make([]fmath.Vec3, len(points))
	for i, p := range points {
		if checkOffset(field, p) != nil {
			return nil, checkOffset(indexed(field, i), p)
		}
		converted[i] = toVec(p)
	}
	return converted, nil
}

// lazy holds what few bodies need of a shape.
type lazy[T any] struct {
	once  sync.Once
	value T
	err   error
}

func (l *lazy[T]) get(compute func() (T, error)) (T, error) {
	l.once.Do(func() { l.value, l.err = compute() })
	return l.value, l.err
}

// placePart returns the fields of a part's collider that say what shape it has, and where.
func (p *Properties) placePart(part *Part, g geometry) (layout.Collider, *geomcache.Geometry) {
	c := layout.Collider{
		Shape:    g.kind,
		HalfSize: g.half,
		Form:     g.form,
		Offset:   g.centre,
		Rotation: fmath.Identity,
		Traits:   bitIf(layout.IsOneOf(g.kind, layout.SurfaceShapes), layout.TraitSurface) | bitIf(g.cached != nil && g.cached.Materials, layout.TraitMaterials),
	}
	if frame := p.massFrame(); frame != geom.OriginFrame || part.Shape != p.Shape {
		position, rotation := part.pose()
		c.Offset, c.Rotation = frame.Locate(position.Add(rotation.Rotate(geom.Widen(g.centre))), rotation)
	}
	return c, g.cached
}
