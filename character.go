package gpusim

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Character makes a dynamic [Capsule] walk, with its Y axis as up. It never tips or sleeps, and has
// no friction or restitution. Steer it with [World.Walk] and [World.Jump].
type Character struct {
	Enabled         bool    // without it, the rest must be zero
	StepHeight      float32 // m that it climbs, and follows the ground down
	MaxSlope        float32 // rad: steeper ground does not hold it
	MaxForce        float32 // N with which it pushes dynamic bodies, and resists them
	AirAcceleration float32 // m/s² with which it steers off the ground
}

// DefaultCharacter returns a character of 80 kg, which climbs 0.35 m and 46°, and pushes with 400 N.
func DefaultCharacter(shape Capsule) BodyDef {
	def := DefaultBody(shape)
	def.Mass = 80
	def.Character = Character{Enabled: true, StepHeight: 0.35, MaxSlope: 0.8, MaxForce: 400, AirAcceleration: 10}
	return def
}

const (
	steepestSlope      = 1.45 // rad, whose cosine is above layout.LevelShare
	maxAirAcceleration = 1e6
)

func (p *Properties) checkCharacter() error {
	c := &p.Character
	capsule, isCapsule := p.Shape.(Capsule)
	switch {
	case *c == Character{}:
		return nil
	case !c.Enabled:
		return fieldErrorf("Character", "counts only if it is enabled")
	case p.Type != Dynamic || p.Sensor:
		return fieldErrorf("Character", "a character must be dynamic, and no sensor")
	case !isCapsule || capsule.Tapered:
		return fieldErrorf("Character", "a character's shape must be a capsule that does not taper")
	case p.OneWay != mgl32.Vec3{}:
		return fieldErrorf("Character", "a character cannot be one-way")
	case p.HasCenterOfMass || p.Inertia != mgl32.Vec3{}:
		return fieldErrorf("Character", "a character cannot tip, so it takes no centre of mass or inertia")
	}
	return cmp.Or(
		checkRange("Character.StepHeight", c.StepHeight, 0, layout.MaxSize),
		checkRange("Character.MaxSlope", c.MaxSlope, 0.01, steepestSlope),
		checkRange("Character.MaxForce", c.MaxForce, 0, layout.MaxLoad),
		checkRange("Character.AirAcceleration", c.AirAcceleration, 0, maxAirAcceleration),
	)
}

func (p *Properties) characterRecord() (_ layout.Character, isOne bool) {
	c := &p.Character
	if !c.Enabled {
		return layout.Character{}, false
	}
	return layout.Character{
		StepHeight: fmath.Snap(c.StepHeight), SlopeCosine: float32(geom.Cosine(float64(c.MaxSlope))),
		MaxForce: fmath.Snap(c.MaxForce), AirAcceleration: fmath.Snap(c.AirAcceleration),
	}, true
}

func (w *World) findCharacter(id BodyID) (*bodySlot, error) {
	body, err := w.findBody(id)
	if err == nil && !body.Properties.Character.Enabled {
		return nil, fmt.Errorf("%v is no character", id)
	}
	return body, err
}

// Walk sets the velocity that a character wants from now on, against its ground. The part along its axis is ignored.
// On the ground it has that velocity at once, as far as walls allow.
func (w *World) Walk(id BodyID, velocity mgl32.Vec3) error {
	if _, err := w.findCharacter(id); err != nil {
		return err
	}
	if err := checkLength("Velocity", velocity, layout.MaxSpeed); err != nil {
		return err
	}
	return w.queue(layout.Edit{Kind: layout.EditWalk, Body: id.slot.Index, Vector: toVec(velocity)})
}

// Jump makes a character leave the ground at a speed in the next step. In the air it does nothing.
func (w *World) Jump(id BodyID, speed float32) error {
	if _, err := w.findCharacter(id); err != nil {
		return err
	}
	if err := checkRange("Speed", speed, 0, layout.MaxSpeed); err != nil {
		return err
	}
	return w.queue(layout.Edit{Kind: layout.EditJump, Body: id.slot.Index, Vector: fmath.Vec3{X: fmath.Snap(speed)}})
}

// SetCharacterHeight crouches or stands up: it gives the capsule another Height, and leaves its foot where it is.
// If a taller one has no room, nothing changes and it returns false. It waits for the device unless the height is the same.
func (w *World) SetCharacterHeight(id BodyID, height float32) (fits bool, err error) {
	body, err := w.findCharacter(id)
	if err != nil {
		return false, err
	}
	if w.standsForAll() {
		return false, fmt.Errorf("%w: set a character's height in each copy, through Batch.InCopy", errors.ErrUnsupported)
	}
	changed := body.Properties
	old, _ := changed.Shape.(Capsule)
	if height == old.Height {
		return true, nil
	}
	changed.Shape = Capsule{Radius: old.Radius, Height: height}
	if err := changed.check(); err != nil {
		return false, err
	}
	state, err := w.Body(id)
	if err != nil {
		return false, err
	}
	up := unitQuat(state.Rotation).Rotate(fmath.Vec3{Y: 1})
	along := func(distance float32) mgl32.Vec3 { return fromVec(toVec(state.Position).Add(up.Scale(distance))) }
	if height > old.Height && !changed.Disabled {
		// The head is a little narrower, so that a wall which it is pressed against is no ceiling.
		slack := fmath.Mul(layout.GroundSkin, old.Radius)
		head := Query{
			Shape: Sphere{Radius: max(old.Radius-slack, layout.MinSize/2)}, Position: along(old.Height / 2), Direction: fromVec(up),
			MaxDistance: height - old.Height + slack, Mask: changed.Mask, Ignore: []BodyID{id},
		}
		if blocked, err := w.meetsHead(body, &head); blocked || err != nil {
			return false, err
		}
	}
	centre := along((height - old.Height) / 2)
	if err := checkPosition("Position", centre); err != nil {
		return false, err
	}
	if err := w.SetProperties(id, changed); err != nil {
		return false, err
	}
	return true, w.SetPose(id, centre, state.Rotation)
}

// meetsHead reports whether a cast hits something that the character collides with.
func (w *World) meetsHead(character *bodySlot, head *Query) (bool, error) {
	hits, err := w.CastAll(*head)
	if err != nil || character.Properties.Mask == 0 {
		return false, err
	}
	for _, hit := range hits[0] {
		other, _ := w.tables.Bodies.At(hit.Body.slot.Index).Properties.colliderRecord(hit.Part)
		if other.Mask&character.Properties.Layer == 0 || w.uploader.Excludes(character.Collider, hit.Body.slot.Index) {
			continue
		}
		if stops, err := w.stopsAt(&hit); stops || err != nil {
			return stops, err
		}
	}
	return false, nil
}

// Ground is what a character stands on.
type Ground struct {
	Body           BodyID     // the zero id in the air, or on a slope that is too steep
	Part, Triangle int        // as in a [Hit]
	Point          mgl32.Vec3 // in world space
	Normal         mgl32.Vec3 // towards the capsule; on the edge of a step it may lean more than MaxSlope
	Velocity       mgl32.Vec3 // with which the ground carries it
}

// Grounds returns what some characters stand on now. Each call waits for the device, which looks at all of them.
func (w *World) Grounds(characters ...BodyID) ([]Ground, error) {
	for _, id := range characters {
		if _, err := w.findCharacter(id); err != nil {
			return nil, err
		}
	}
	if err := w.sync(); err != nil || len(characters) == 0 {
		return nil, err
	}
	strides, err := w.engine.ReadStrides()
	if err != nil {
		return nil, err
	}
	grounds := make([]Ground, len(characters))
	for i, id := range characters {
		if !w.tables.Bodies.At(id.slot.Index).IsInWorld() {
			continue
		}
		if s := &strides[w.uploader.CharacterOf(w.tables.Bodies.At(id.slot.Index).Collider)]; s.Ground != layout.None {
			hit := w.hitOf(&layout.Finding{Collider: s.Ground, Triangle: s.Triangle, Point: s.Point, Normal: s.Normal})
			grounds[i] = Ground{hit.Body, hit.Part, hit.Triangle, hit.Point, hit.Normal, fromVec(s.Gait.Carrier)}
		}
	}
	return grounds, nil
}
