package gpusim

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geomcache"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// This file has all that concerns a property of a body: its field, default and limits, and its way to
// the device's records. Snapshots find the fields by themselves, and store them under their names.

// BodyType says what moves a body.
type BodyType uint8

// The types of body.
const (
	Dynamic   BodyType = iota // moved by gravity, forces and contacts
	Static                    // never moves by itself
	Kinematic                 // moved by its velocity or its target, and by nothing that it hits
)

// Combine is a rule that makes one friction or restitution from those of two bodies.
// A set rule beats CombineDefault, and of two set rules the one listed first wins.
type Combine uint8

// The rules for combining materials.
const (
	CombineDefault Combine = iota // geometric for friction, maximum for restitution
	CombineAverage
	CombineMinimum
	CombineMaximum
	CombineMultiply
	CombineGeometric // √(ab)
)

// Locks is a set of the world's axes, along or about which a dynamic body's centre of mass cannot move.
type Locks uint8

// The locks. An upright character has LockRotation, and a game in the XY plane has
// LockZ|LockRotationX|LockRotationY.
const (
	LockX Locks = 1 << iota
	LockY
	LockZ
	LockRotationX
	LockRotationY
	LockRotationZ

	LockRotation = LockRotationX | LockRotationY | LockRotationZ
	allLocks     = LockX | LockY | LockZ | LockRotation
)

// Properties are the parts of a body that a step does not change.
type Properties struct {
	Name     string   // for the caller's use; it need not be unique
	UserData uint64   // for the caller's use
	Type     BodyType // static, kinematic or dynamic
	Shape    Shape    // in the body's frame; bodies may share one

	Mass    float32 // kg; ignored when Density is set
	Density float32 // kg/m³; 0 leaves the choice to Mass

	// These override what the shape gives a dynamic body. See [Properties.MassProperties].
	HasCenterOfMass bool
	CenterOfMass    mgl32.Vec3 // from the body's origin
	Inertia         mgl32.Vec3 // kg·m² about the principal axes; +Inf locks one, and all zero leaves them to the shape
	InertiaAxes     mgl32.Quat // turns those axes into the body's frame; the zero value means none

	Friction           float32 // Coulomb's coefficient
	Restitution        float32 // 0 to 1
	FrictionCombine    Combine // how it is mixed with the other body's
	RestitutionCombine Combine // likewise

	// Where a round shape touches, these resist its rolling, and its spinning on the spot. The torque is at most
	// the coefficient, times the rolling radius, times the normal force. Two are mixed as two frictions are.
	RollingFriction, SpinningFriction float32

	// SurfaceVelocity, in m/s in the body's frame, is that of its surface to friction, as of a conveyor's belt.
	SurfaceVelocity mgl32.Vec3
	// OneWay, unless zero, is a direction in the body's frame: it stops only what comes from that side.
	OneWay mgl32.Vec3

	LinearDamping  float32 // 1/s: the velocity decays as exp(-damping·t)
	AngularDamping float32 // 1/s
	GravityScale   float32 // 1 for the world's gravity, and 0 for none

	// Two bodies collide when each one's Layer shares a bit with the other's Mask.
	Layer, Mask uint32

	Locks     Locks // the world axes that it cannot move along or turn about
	Sensor    bool  // it pushes nothing, and reports what enters and leaves it; see [World.Inside]
	Bullet    bool  // it is swept against dynamic bodies too, and not only against the others
	StayAwake bool  // it never sleeps, nor does what it touches or is joined to
	Watched   bool  // chosen for events; see [EventSettings]
	Disabled  bool  // it is out of the world, with its joints, and keeps its id, pose and velocities

	Character Character // it walks, if that is enabled
}

// Material holds a part's own values of the [Properties] with these names.
type Material struct {
	Friction, Restitution               float32 // Coulomb's coefficient; 0 to 1
	FrictionCombine, RestitutionCombine Combine // how each is mixed with the other body's
	RollingFriction, SpinningFriction   float32 // of round shapes
}

// Filter holds a part's own values of the [Properties] with these names.
type Filter struct {
	Layer, Mask uint32 // the layers that it is in, and those that it collides with
}

// DefaultBody returns a dynamic body of 1 kg at rest at the origin, with a friction of 0.5,
// that collides with everything.
func DefaultBody(shape Shape) BodyDef {
	return BodyDef{
		BodyState:  BodyState{Rotation: mgl32.QuatIdent()},
		Properties: Properties{Shape: shape, Mass: 1, Friction: 0.5, GravityScale: 1, Layer: 1, Mask: 1<<32 - 1},
	}
}

const (
	maxFriction     = 1000
	maxDamping      = 1e6
	maxGravityScale = 1000
	maxNameBytes    = 4096
)

func (p *Properties) check() error {
	if err := checkShape(p.Shape); err != nil {
		return err
	}
	switch {
	case len(p.Name) > maxNameBytes:
		return fieldErrorf("Name", "must be at most %d bytes long, not %d", maxNameBytes, len(p.Name))
	case p.Type > Kinematic:
		return fieldErrorf("Type", "must be Dynamic, Static or Kinematic, not %d", p.Type)
	case p.Locks > allLocks:
		return fieldErrorf("Locks", "%#x has bits that are no axis", uint8(p.Locks))
	case p.FrictionCombine > CombineGeometric:
		return fieldErrorf("FrictionCombine", "%d is no rule", p.FrictionCombine)
	case p.RestitutionCombine > CombineGeometric:
		return fieldErrorf("RestitutionCombine", "%d is no rule", p.RestitutionCombine)
	}
	return cmp.Or(
		p.checkMass(),
		p.checkCharacter(),
		checkContactControl(p.SurfaceVelocity, p.OneWay),
		p.checkVehicle(),
		checkRange("Friction", p.Friction, 0, maxFriction),
		checkRange("RollingFriction", p.RollingFriction, 0, maxFriction),
		checkRange("SpinningFriction", p.SpinningFriction, 0, maxFriction),
		checkRange("Restitution", p.Restitution, 0, 1),
		checkRange("LinearDamping", p.LinearDamping, 0, maxDamping),
		checkRange("AngularDamping", p.AngularDamping, 0, maxDamping),
		checkRange("GravityScale", p.GravityScale, -maxGravityScale, maxGravityScale),
	)
}

func (m *Material) check() error {
	if rule := max(m.FrictionCombine, m.RestitutionCombine); rule > CombineGeometric {
		return fieldErrorf("Material", "%d is no rule to combine by", rule)
	}
	return cmp.Or(
		checkRange("Material.Friction", m.Friction, 0, maxFriction),
		checkRange("Material.RollingFriction", m.RollingFriction, 0, maxFriction),
		checkRange("Material.SpinningFriction", m.SpinningFriction, 0, maxFriction),
		checkRange("Material.Restitution", m.Restitution, 0, 1),
	)
}

// physical leaves out what no trajectory depends on.
func (p Properties) physical() Properties {
	p.Name = ""
	p.UserData = 0
	p.Watched = false
	return p
}

// outdatesManifolds reports whether a change from old affects what a kept manifold holds.
func (p *Properties) outdatesManifolds(old *Properties) bool {
	return p.Shape != old.Shape || p.Friction != old.Friction || p.FrictionCombine != old.FrictionCombine || p.Sensor != old.Sensor ||
		p.Character.Enabled != old.Character.Enabled
}

var bodyKinds = [...]uint32{Dynamic: layout.BodyDynamic, Static: layout.BodyStatic, Kinematic: layout.BodyKinematic}

func (p *Properties) locks() uint32 { return bitIf(p.Type == Dynamic, uint32(p.Locks)) }

// bodyRecords are zero for a body that is not dynamic.
func (p *Properties) bodyRecords(substep float32) (layout.Body, layout.BodyOptions) {
	if p.Type != Dynamic {
		return layout.Body{}, layout.BodyOptions{}
	}
	body := layout.Body{
		LinearLoss:   dampingLoss(p.LinearDamping, substep),
		AngularLoss:  dampingLoss(p.AngularDamping, substep),
		GravityScale: fmath.Snap(p.GravityScale),
	}
	body.InverseMass, body.InverseInertia = p.inverseMass()
	options := layout.BodyOptions{Locks: p.locks(), Extent: layout.Huge}
	if !p.StayAwake && !p.Character.Enabled {
		// This is half the length of a rod, and about the radius of any other shape.
		options.Extent = fmath.Root(3 * p.Shape.solid().Gyration.Greatest())
	}
	return body, options
}

// dampingLoss is 1 - exp(-damping·substep). It uses a series, since math.Exp differs by processor.
func dampingLoss(damping, substep float32) float32 {
	if damping == 0 {
		return 0
	}
	x := float64(damping) * float64(substep)
	term, growth := 1.0, 0.0
	for k := 1.0; k <= 6; k++ {
		term = float64(term*x) / k
		growth += term
	}
	return fmath.Snap(float32(growth / (1 + growth)))
}

var combineRules = [...]uint32{
	CombineDefault:   layout.CombineDefault,
	CombineAverage:   layout.CombineAverage,
	CombineMinimum:   layout.CombineMinimum,
	CombineMaximum:   layout.CombineMaximum,
	CombineMultiply:  layout.CombineMultiply,
	CombineGeometric: layout.CombineGeometric,
}

func (m *Material) rules() uint32 {
	return combineRules[m.FrictionCombine] | combineRules[m.RestitutionCombine]<<8
}

func (p *Properties) materialOf(part *Part) Material {
	switch {
	case p.Character.Enabled || part.Wheel != nil:
		return Material{FrictionCombine: CombineMinimum, RestitutionCombine: CombineMinimum}
	case part.Material != nil:
		return *part.Material
	}
	return Material{p.Friction, p.Restitution, p.FrictionCombine, p.RestitutionCombine, p.RollingFriction, p.SpinningFriction}
}

func (p *Properties) substanceRecord(index int) layout.Substance {
	number, standsIn := p.partNumber(index)
	part := partOf(p.Shape, number)
	material := p.materialOf(&part)
	s := layout.Substance{RollingFriction: fmath.Snap(material.RollingFriction), SpinningFriction: fmath.Snap(material.SpinningFriction)}
	if p.Type == Dynamic && !p.Sensor && !part.Sensor && (standsIn || !isConcave(part.Shape)) {
		s.Volume = fmath.Snap(part.Shape.solid().Volume)
	}
	return s
}

// colliderRecord is that of one of the body's colliders.
func (p *Properties) colliderRecord(index int) (layout.Collider, *geomcache.Geometry) {
	number, standsIn := p.partNumber(index)
	part := partOf(p.Shape, number)
	material, filter := p.materialOf(&part), Filter{p.Layer, p.Mask}
	if part.Filter != nil {
		filter = *part.Filter
	}
	c, cached := p.placePart(&part, p.geometryAt(index))
	concave := p.Type == Dynamic && c.Shape == layout.ShapeMesh
	c.Friction = fmath.Snap(material.Friction)
	c.Restitution = fmath.Snap(material.Restitution)
	c.Rules = material.rules()
	c.Layer = filter.Layer
	c.Mask = filter.Mask
	c.Traits |= bitIf(p.Watched, layout.TraitWatched)
	c.Traits |= bitIf(p.Sensor || part.Sensor, layout.TraitSensor)
	c.Traits |= bitIf(p.Bullet && p.Type == Dynamic && !concave, layout.TraitBullet)
	c.Traits |= bitIf(concave, layout.TraitConcave) | bitIf(standsIn, layout.TraitStandIn)
	options := p.optionsOf(&part)
	c.Traits |= bitIf(options.SurfaceVelocity != fmath.Vec3{}, layout.TraitConveyor)
	c.Traits |= bitIf(options.OneWay != fmath.Vec3{}, layout.TraitOneWay)
	return c, cached
}
