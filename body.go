package gpusim

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/table"
)

// BodyState is where a body is and how it moves, in world space.
type BodyState struct {
	Position        mgl32.Vec3 // of the body's origin
	Rotation        mgl32.Quat // turns the body's frame into the world's
	Velocity        mgl32.Vec3 // of the centre of mass
	AngularVelocity mgl32.Vec3 // rad/s
	Asleep          bool       // a new body always starts awake
}

// BodyDef describes a body to add. Start from [DefaultBody].
type BodyDef struct {
	BodyState
	Properties
}

// Validate returns a [*FieldError] for the first field that [World.AddBody] would refuse, at 60 steps a second.
func (d BodyDef) Validate() error { return d.ValidateFor(DefaultSettings()) }

// ValidateFor is [BodyDef.Validate] for a world with the given settings, whose timestep decides how fast a body can spin.
func (d BodyDef) ValidateFor(settings Settings) error {
	return cmp.Or(
		d.check(),
		checkPosition("Position", d.Position),
		checkRotation("Rotation", d.Rotation),
		d.checkVelocity("Velocity", d.Velocity, layout.MaxSpeed),
		d.checkVelocity("AngularVelocity", d.AngularVelocity, settings.MaxAngularSpeed()),
	)
}

func (p *Properties) checkVelocity(field string, v mgl32.Vec3, limit float32) error {
	if p.Type == Static && v != (mgl32.Vec3{}) {
		return fieldErrorf(field, "must be zero for a static body; a kinematic one can move")
	}
	return checkLength(field, v, limit)
}

// AddBody adds one body.
func (w *World) AddBody(def BodyDef) (BodyID, error) {
	if err := def.ValidateFor(w.settings); err != nil {
		return BodyID{}, err
	}
	if err := w.reserveBodies([]BodyDef{def}); err != nil {
		return BodyID{}, err
	}
	return w.add(&def)
}

// AddBodies adds all the bodies or none, and returns their ids in the same order.
func (w *World) AddBodies(defs []BodyDef) ([]BodyID, error) {
	for i := range defs {
		if err := defs[i].ValidateFor(w.settings); err != nil {
			return nil, fmt.Errorf("body %d: %w", i, err)
		}
	}
	if err := w.reserveBodies(defs); err != nil {
		return nil, err
	}
	ids := make([]BodyID, len(defs))
	for i := range defs {
		var err error
		if ids[i], err = w.add(&defs[i]); err != nil {
			return nil, err
		}
	}
	return ids, nil
}

// mostEdits is the most that adding or changing one body queues.
const mostEdits = 4

// reserveBodies takes all the memory that adding the bodies needs, so that adding cannot fail halfway.
func (w *World) reserveBodies(defs []BodyDef) error {
	if err := cmp.Or(w.checkOpen(), w.checkAlike("gain a body")); err != nil {
		return err
	}
	parts := 0
	for i := range defs {
		parts += defs[i].countColliders()
		if err := w.cacheGeometry(&defs[i].Properties); err != nil {
			return err
		}
	}
	need := layout.Counts{Bodies: w.tables.Bodies.LenAfterAdding(len(defs)), Colliders: w.tables.Colliders.LenAfterAdding(parts)}
	if err := w.engine.Reserve(need); err != nil {
		return err
	}
	return w.engine.ReserveEdits(mostEdits * len(defs))
}

// cacheGeometry makes sure that a body's colliders will find their hulls and meshes on the device.
func (w *World) cacheGeometry(p *Properties) error {
	for i := range p.countColliders() {
		cached := p.geometryAt(i).cached
		if cached == nil {
			continue
		}
		if _, err := w.uploader.Cache.Admit(cached); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) add(def *BodyDef) (BodyID, error) {
	slot := w.tables.AddBody(&def.Properties, def.kind(), def.countColliders())
	w.engine.SetBodySlots(w.tables.Bodies.Len(), w.tables.Colliders.Len())
	w.placements++
	err := w.queuePose(layout.EditReset, slot.Index, def.Position, def.Rotation)
	if err == nil && def.Velocity != (mgl32.Vec3{}) {
		err = w.queue(layout.Edit{Kind: layout.EditVelocity, Body: slot.Index, Vector: toVec(def.Velocity)})
	}
	if err == nil && def.AngularVelocity != (mgl32.Vec3{}) {
		err = w.queue(layout.Edit{Kind: layout.EditAngularVelocity, Body: slot.Index, Vector: toVec(def.AngularVelocity)})
	}
	return w.bodyID(slot), err
}

// RemoveBody removes a body and its joints, and makes their ids an error.
func (w *World) RemoveBody(id BodyID) error {
	if _, err := w.findBody(id); err != nil {
		return err
	}
	if err := cmp.Or(w.checkAlike("lose a body"), w.engine.ReserveEdits(2)); err != nil {
		return err
	}
	// The slot keeps its island, for the next step to wake.
	index := id.slot.Index
	stop := layout.Edit{Kind: layout.EditStop, Body: index}
	clearPose := layout.Edit{Kind: layout.EditPose, Body: index, Extra: fmath.Identity}
	if err := cmp.Or(w.queue(stop), w.queue(clearPose)); err != nil {
		return err
	}
	w.tables.RemoveBody(index)
	return nil
}

// BodyIDs lists the bodies, by ascending [BodyID.Index].
func (w *World) BodyIDs() []BodyID {
	if w.engine == nil {
		return []BodyID{}
	}
	bodies := &w.tables.Bodies
	ids := make([]BodyID, 0, bodies.Used())
	for index := range uint32(bodies.Len()) {
		if !bodies.At(index).Empty() {
			ids = append(ids, w.bodyID(w.tables.BodyID(index)))
		}
	}
	return ids
}

// Body reads one body's state. Each call waits for the device: read many with [World.Bodies].
func (w *World) Body(id BodyID) (BodyState, error) {
	states, err := w.Bodies([]BodyID{id})
	if err != nil {
		return BodyState{}, err
	}
	return states[0], nil
}

// Bodies reads the states of the given bodies, in the same order.
func (w *World) Bodies(ids []BodyID) ([]BodyState, error) {
	states, err := w.AppendBodies(make([]BodyState, 0, len(ids)), ids)
	if err != nil {
		return nil, err
	}
	return states, nil
}

// Properties returns a body's properties, as they were given.
func (w *World) Properties(id BodyID) (Properties, error) {
	body, err := w.findBody(id)
	if err != nil {
		return Properties{}, err
	}
	return body.Properties, nil
}

// SetProperties changes a body's properties. A change of type drops its target and the forces
// applied for the coming step, and a body that becomes static stops. Its origin stays where it is, and
// moves as before, even if its centre of mass changes.
func (w *World) SetProperties(id BodyID, p Properties) error {
	body, err := w.findBody(id)
	if err != nil {
		return err
	}
	if err := p.check(); err != nil {
		return err
	}
	index, old := id.slot.Index, body.Properties
	// A peer that read a snapshot has other pointers, and must see no change where the rest see none.
	if sameShape(p.Shape, old.Shape) {
		p.Shape = old.Shape
	}
	if w.isOneCopy() {
		if err := checkSameRole(&old, &p); err != nil {
			return err
		}
	}
	if err := w.checkOwnOrAlike("change a body"); err != nil {
		return err
	}
	if err := w.reserveChange(&old, &p); err != nil {
		return err
	}
	if p.Type != old.Type || p.Character.Enabled != old.Character.Enabled || p.Disabled != old.Disabled {
		if err := w.queueChangeOfRole(index, p.Type); err != nil {
			return err
		}
	}
	if p.Disabled != old.Disabled {
		w.tables.DisturbJointsOf(id.slot)
	}
	if err := w.releaseControls(index, &old, &p); err != nil {
		return err
	}
	from, to := old.massFrame(), p.massFrame()
	if from != to {
		if err := w.moveMassFrame(id.slot, from, to); err != nil {
			return err
		}
	}

	changed := *body
	changed.Properties = p
	changed.Kind = p.kind()
	if from != to || p.outdatesManifolds(&old) {
		changed.Revision++
	}
	if keepsColliders(&old, &p) {
		w.tables.ChangeBody(index, changed)
	} else {
		w.tables.ReshapeBody(index, changed, p.countColliders())
		w.engine.SetBodySlots(w.tables.Bodies.Len(), w.tables.Colliders.Len())
	}
	if p.physical() == old.physical() {
		return nil
	}
	return w.queue(layout.Edit{Kind: layout.EditWake, Body: index})
}

// reserveChange takes all the memory that a change of properties needs.
func (w *World) reserveChange(old, p *Properties) error {
	if err := w.engine.ReserveEdits(mostEdits); err != nil {
		return err
	}
	if !keepsColliders(old, p) {
		if err := w.engine.Reserve(layout.Counts{Colliders: w.tables.Colliders.LenAfterAdding(p.countColliders())}); err != nil {
			return err
		}
	}
	return w.cacheGeometry(p)
}

func (w *World) queueChangeOfRole(body uint32, to BodyType) error {
	if to == Static {
		return w.queue(layout.Edit{Kind: layout.EditStop, Body: body})
	}
	return w.queue(layout.Edit{Kind: layout.EditDropInputs, Body: body})
}

func (w *World) moveMassFrame(body table.ID, from, to geom.MassFrame) error {
	edit := layout.Edit{Kind: layout.EditReframe, Body: body.Index}
	edit.Vector, edit.Extra = from.Locate(geom.Widen(to.Centre), to.Turn())
	if err := w.queue(edit); err != nil {
		return err
	}
	// The device holds the ends of joints from the centre of mass.
	w.tables.OutdateJointsOf(body)
	return nil
}

// keepsColliders reports whether a body's old manifolds still name its parts and triangles.
func keepsColliders(old, p *Properties) bool {
	if p.Shape == old.Shape && (p.Type == Dynamic) == (old.Type == Dynamic) {
		return true
	}
	return p.hasOneManifold() && old.hasOneManifold() && !p.isVehicle() && !old.isVehicle()
}

// hasOneManifold reports whether a body touches another such body in one manifold at most.
func (p *Properties) hasOneManifold() bool {
	return countParts(p.Shape) == 1 && p.geometryAt(0).kind != layout.ShapeMesh
}
