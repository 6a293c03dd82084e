package gpusim

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
)

// Entities keeps a world's bodies in line with a game's entities, and answers in the game's own ids.
type Entities[K comparable] struct {
	world   *World
	members map[K]member
	keys    map[BodyID]K
	// departed holds removed bodies while an EventEnd may still name them.
	departed []departure
}

type member struct {
	id    BodyID
	given BodyDef
}

type departure struct {
	id   BodyID
	step int
}

// EntityEvent is an event with the entities that its bodies belong to. A body that was added to
// the world directly has none, and the zero key.
type EntityEvent[K comparable] struct {
	Event
	KeyA, KeyB K // of A and of B
}

var errNoEntities = errors.New("the entities have no world: get them from NewEntities, with one")

// NewEntities makes an adapter that has no entity yet. It leaves the world's other bodies alone.
func NewEntities[K comparable](world *World) *Entities[K] {
	return &Entities[K]{world: world, members: map[K]member{}, keys: map[BodyID]K{}}
}

// Set adds a body for a new entity. For a known one it applies only what differs from the
// definition given before: the same definition again leaves the body to the simulation, and a new
// Position or Rotation teleports it, or for a kinematic body is its target.
func (e *Entities[K]) Set(key K, def BodyDef) error {
	if e.world == nil {
		return errNoEntities
	}
	m, known := e.members[key]
	var err error
	if !known {
		m.id, err = e.world.AddBody(def)
	} else if err = def.ValidateFor(e.world.settings); err == nil {
		err = e.update(m.id, &m.given, &def)
	}
	if err != nil {
		return fmt.Errorf("entity %v: %w", key, err)
	}
	e.members[key] = member{m.id, def}
	e.keys[m.id] = key
	return nil
}

func (e *Entities[K]) update(id BodyID, old, def *BodyDef) (err error) {
	w := e.world
	if def.Properties != old.Properties {
		err = w.SetProperties(id, def.Properties)
	}
	if err == nil && def.Velocity != old.Velocity {
		err = w.SetVelocity(id, def.Velocity)
	}
	if err == nil && def.AngularVelocity != old.AngularVelocity {
		err = w.SetAngularVelocity(id, def.AngularVelocity)
	}
	switch {
	case err != nil || def.Position == old.Position && def.Rotation == old.Rotation:
		return err
	case def.Type == Kinematic:
		return w.SetTarget(id, def.Position, def.Rotation)
	}
	return w.SetPose(id, def.Position, def.Rotation)
}

// Remove removes an entity, and its body if the world still has that.
func (e *Entities[K]) Remove(key K) error {
	if e.world == nil {
		return errNoEntities
	}
	m, known := e.members[key]
	if !known {
		return fmt.Errorf("entity %v: %w", key, ErrNoSuchBody)
	}
	if err := e.world.RemoveBody(m.id); err != nil && !errors.Is(err, ErrNoSuchBody) {
		return fmt.Errorf("entity %v: %w", key, err)
	}
	delete(e.members, key)
	step := e.world.StepNumber()
	for len(e.departed) > 0 && e.departed[0].step+1 < step {
		delete(e.keys, e.departed[0].id)
		e.departed = e.departed[1:]
	}
	e.departed = append(e.departed, departure{m.id, step})
	return nil
}

// Sync calls Set for each entity, then removes those that were not among them. It stops at the
// first error. The order decides the new bodies' ids, so peers must not range over a map.
func (e *Entities[K]) Sync(entities iter.Seq2[K, BodyDef]) error {
	if e.world == nil {
		return errNoEntities
	}
	if entities == nil {
		return fieldErrorf("entities", "must not be nil")
	}
	present := map[K]bool{}
	for key, def := range entities {
		if err := e.Set(key, def); err != nil {
			return err
		}
		present[key] = true
	}
	var absent []BodyID
	for key, m := range e.members {
		if !present[key] {
			absent = append(absent, m.id)
		}
	}
	// The order of removal decides later ids.
	slices.SortFunc(absent, func(a, b BodyID) int { return a.Index() - b.Index() })
	for _, id := range absent {
		if err := e.Remove(e.keys[id]); err != nil {
			return err
		}
	}
	return nil
}

// Body returns an entity's body, for the calls of [World] and [Driver] that take an id.
func (e *Entities[K]) Body(key K) (BodyID, bool) {
	m, known := e.members[key]
	return m.id, known
}

// Key returns the entity that a body belongs to. A removed one is known for at least the next step.
func (e *Entities[K]) Key(id BodyID) (K, bool) {
	key, known := e.keys[id]
	return key, known
}

// States reads the state of every entity's body, in one call to the device.
func (e *Entities[K]) States() (map[K]BodyState, error) {
	if e.world == nil {
		return nil, errNoEntities
	}
	ids := make([]BodyID, 0, len(e.members))
	for _, m := range e.members {
		ids = append(ids, m.id)
	}
	states, err := e.world.Bodies(ids)
	if err != nil {
		return nil, err
	}
	byKey := make(map[K]BodyState, len(ids))
	for i, id := range ids {
		byKey[e.keys[id]] = states[i]
	}
	return byKey, nil
}

// Events returns the last step's events that concern an entity, removed ones included.
func (e *Entities[K]) Events() ([]EntityEvent[K], error) {
	if e.world == nil {
		return nil, errNoEntities
	}
	events, err := e.world.Events()
	var ours []EntityEvent[K]
	for _, event := range events {
		a, knownA := e.keys[event.A]
		b, knownB := e.keys[event.B]
		if knownA || knownB {
			ours = append(ours, EntityEvent[K]{event, a, b})
		}
	}
	return ours, err
}

// Clone copies the adapter. Keep a clone with each saved state, and after a restore go on with a
// clone of that.
func (e *Entities[K]) Clone() *Entities[K] {
	return &Entities[K]{e.world, maps.Clone(e.members), maps.Clone(e.keys), slices.Clone(e.departed)}
}
