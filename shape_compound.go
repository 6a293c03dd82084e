package gpusim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/geomcache"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/format/snapfile"
)

// Part is a shape in a [Compound].
type Part struct {
	Shape    Shape      // in the part's own frame
	Position mgl32.Vec3 // from the body's origin
	Rotation mgl32.Quat // the zero value means none
	Material *Material  // nil for the body's
	Filter   *Filter    // nil for the body's
	Sensor   bool       // as [Properties.Sensor], for this part alone
	Wheel    *Wheel     // nil for a part that is none

	// These are as in [Properties], but in the part's own frame. Zero leaves them to the body.
	SurfaceVelocity, OneWay mgl32.Vec3
}

// Compound is several shapes fixed to one body. Its parts are equally dense, and where they overlap
// each counts in full. Sensors among other parts weigh nothing. Make one with [NewCompound].
type Compound struct {
	parts    []Part
	weighed  lazy[geom.Mass]
	digested lazy[geomcache.Digest]
	wheels   lazy[map[int]layout.Wheel]
	concave  lazy[[]int]
}

// NewCompound takes up to 65,536 parts. A part that is a compound is replaced by its own parts.
func NewCompound(parts []Part) (*Compound, error) {
	c := &Compound{}
	for i, part := range parts {
		if err := part.check(); err != nil {
			return nil, inField(indexed("Parts", i), err)
		}
		part.Rotation = fromQuat(unitQuat(orIdentity(part.Rotation)))
		inner, nested := part.Shape.(*Compound)
		if !nested {
			c.parts = append(c.parts, part.detached())
		}
		for k := 0; nested && k < len(inner.parts); k++ {
			placed := inner.parts[k].inside(&part)
			if err := placed.check(); err != nil {
				return nil, inField(indexed("Parts", i), err)
			}
			c.parts = append(c.parts, placed.detached())
		}
		if len(c.parts) > layout.MaxParts {
			return nil, fieldErrorf("Parts", "a compound has at most %d parts", layout.MaxParts)
		}
	}
	if len(c.parts) == 0 {
		return nil, fieldErrorf("Parts", "a compound needs at least one part")
	}
	return c, nil
}

// Parts returns the parts, none of which is a compound.
func (c *Compound) Parts() []Part {
	parts := make([]Part, len(c.parts))
	for i, part := range c.parts {
		parts[i] = part.detached()
	}
	return parts
}

func (p *Part) check() error {
	err := cmp.Or(checkShape(p.Shape), checkOffset("Position", p.Position), checkRotation("Rotation", orIdentity(p.Rotation)),
		checkContactControl(p.SurfaceVelocity, p.OneWay), p.checkWheel())
	if err == nil && p.Material != nil {
		return p.Material.check()
	}
	return err
}

// detached shares no memory that a caller could change.
func (p Part) detached() Part {
	if p.Material != nil {
		p.Material = new(*p.Material)
	}
	if p.Filter != nil {
		p.Filter = new(*p.Filter)
	}
	if p.Wheel != nil {
		p.Wheel = new(*p.Wheel)
	}
	return p
}

func (p *Part) pose() (geom.Vec, geom.Quat) {
	return geom.Widen(toVec(p.Position)), geom.WidenQuat(unitQuat(p.Rotation))
}

func (p Part) inside(outer *Part) Part {
	position, rotation := p.pose()
	shift, turn := outer.pose()
	options := (&Properties{SurfaceVelocity: outer.SurfaceVelocity, OneWay: outer.OneWay}).optionsOf(&p)
	p.SurfaceVelocity, p.OneWay = fromVec(options.SurfaceVelocity), cmp.Or(p.OneWay, fromVec(options.OneWay))
	p.Position = fromVec(shift.Add(turn.Rotate(position)).Narrow())
	p.Rotation = fromQuat(turn.Compose(rotation).Unit().Narrow())
	if p.Wheel == nil {
		p.Material = cmp.Or(p.Material, outer.Material)
	}
	p.Filter = cmp.Or(p.Filter, outer.Filter)
	p.Sensor = p.Sensor || outer.Sensor
	return p
}

func (c *Compound) mass() (geom.Mass, error) { return c.weighed.get(c.weigh) }

func (c *Compound) weigh() (geom.Mass, error) {
	var moments geom.Moments
	anySolid := slices.ContainsFunc(c.parts, func(p Part) bool { return !p.Sensor })
	for i, part := range c.parts {
		if fault, refused := errors.AsType[*FieldError](checkSolid(part.Shape)); refused {
			return geom.Mass{}, fieldErrorf(indexed("Shape.Parts", i), "%s", fault.Reason)
		}
		if position, rotation := part.pose(); !part.Sensor || !anySolid {
			moments.Add(part.Shape.solid(), position, rotation)
		}
	}
	return moments.Mass(), nil
}

func (c *Compound) check() error { return checkMade(c != nil && c.parts != nil, "Compound") }

func (c *Compound) digest() geomcache.Digest {
	digest, _ := c.digested.get(func() (geomcache.Digest, error) { return shapeTypes.DigestOf(c), nil })
	return digest
}

// geometry is never a collider's: each part has its own.
func (c *Compound) geometry() geometry { return geometry{} }

func (c *Compound) solid() geom.Mass {
	mass, _ := c.mass()
	return mass
}

func (c *Compound) warnings(dynamic bool) (warnings []string) {
	var warned []Shape
	for i, part := range c.parts {
		if own := warningsOf(part.Shape, dynamic); own != nil && !slices.Contains(warned, part.Shape) {
			warned = append(warned, part.Shape)
			for _, warning := range own {
				warnings = append(warnings, fmt.Sprintf("part %d: %s", i, warning))
			}
		}
	}
	return warnings
}

func countParts(shape Shape) int {
	if c, isCompound := shape.(*Compound); isCompound {
		return len(c.parts)
	}
	return 1
}

// partOf takes any other shape for a compound of one part.
func partOf(shape Shape, i int) Part {
	if c, isCompound := shape.(*Compound); isCompound {
		return c.parts[i]
	}
	return Part{Shape: shape, Rotation: mgl32.QuatIdent()}
}

// partsOf returns what the caller must not change.
func partsOf(shape Shape) []Part {
	if c, isCompound := shape.(*Compound); isCompound {
		return c.parts
	}
	return []Part{partOf(shape, 0)}
}

type savedCompound struct{ Parts []Part }

func init() {
	snapfile.AddShared(&shapeTypes, snapfile.Shared[Compound, savedCompound]{
		Digest: (*Compound).digest,
		Save:   func(c *Compound) savedCompound { return savedCompound{c.parts} },
		Load:   loadCompound,
		Limits: map[string]int{"Parts": layout.MaxParts},
	})
}

func loadCompound(saved savedCompound) (*Compound, error) {
	for _, part := range saved.Parts {
		if _, nested := part.Shape.(*Compound); nested {
			return nil, errors.New("a part is a compound")
		}
	}
	return NewCompound(saved.Parts)
}
