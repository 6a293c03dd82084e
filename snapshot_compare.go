package gpusim

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

// Difference is the first value in which two snapshots differ.
type Difference struct {
	Of     string    // "world", "body", "joint" or "contact"
	Body   BodyID    // the body, a joint's A, or the first of a contact; as the first snapshot that has it does
	Name   string    // of that body
	Other  BodyID    // the other body of a joint or a contact
	Joint  JointID   // if the difference is in a joint
	Field  string    // a path such as "Friction" or "Velocity.Linear.X"; poses are those of centres of mass
	Values [2]string // what the first snapshot has, and the second
}

// String names the place and both values.
func (d Difference) String() string {
	place := "the world"
	if d.Of != "world" {
		place = d.Body.String()
	}
	if d.Name != "" {
		place += fmt.Sprintf(" %q", d.Name)
	}
	switch d.Of {
	case "joint":
		place = fmt.Sprintf("%v on %s", d.Joint, place)
	case "contact":
		place = fmt.Sprintf("the contact of %s with %v", place, d.Other)
	}
	return fmt.Sprintf("%s: %s is %s in the first, and %s in the second", place, d.Field, d.Values[0], d.Values[1])
}

// Compare returns the first difference that bears on the future, or nil. It looks at the step and the settings, then at what
// the bodies and joints were given, then at their states, and last at the contacts. As [World.Hash] does, it passes over
// names, user data and events.
func (s *Snapshot) Compare(other *Snapshot) (*Difference, error) {
	if s.empty() || other.empty() {
		return nil, errEmptySnapshot
	}
	c := comparison{s, other}
	for _, compare := range []func() *Difference{c.world, c.bodies, c.joints, c.bodyStates, c.wheelStates, c.jointStates, c.contacts, c.slots} {
		if d := compare(); d != nil {
			return d, nil
		}
	}
	return nil, nil
}

type comparison [2]*Snapshot

// differ compares what a function takes from each side.
func differ[T comparable](c comparison, of string, take func(*Snapshot) T) *Difference {
	a, b := take(c[0]), take(c[1])
	if a == b {
		return nil
	}
	d := firstDifference("", reflect.ValueOf(a), reflect.ValueOf(b))
	if d != nil {
		d.Of, d.Field = of, strings.TrimPrefix(d.Field, ".")
	}
	return d
}

// firstDifference goes into arrays, slices, pointers, and structs whose fields are exported.
func firstDifference(path string, a, b reflect.Value) *Difference {
	switch kind := a.Kind(); {
	case a.Type() == reflect.TypeFor[Shape]():
		shapeA, _ := reflect.TypeAssert[Shape](a)
		if shapeB, _ := reflect.TypeAssert[Shape](b); sameShape(shapeA, shapeB) {
			return nil
		}
	case kind == reflect.Pointer && !a.IsNil() && !b.IsNil():
		return firstDifference(path, a.Elem(), b.Elem())
	case kind == reflect.Array || kind == reflect.Slice:
		for i := range min(a.Len(), b.Len()) {
			if d := firstDifference(indexed(path, i), a.Index(i), b.Index(i)); d != nil {
				return d
			}
		}
		return firstDifference("the length of "+strings.TrimPrefix(path, "."), reflect.ValueOf(a.Len()), reflect.ValueOf(b.Len()))
	case kind == reflect.Struct && a.Type() != reflect.TypeFor[BodyID]() && a.Type() != reflect.TypeFor[JointID]():
		return firstOfFields(path, a, b)
	case a.Equal(b):
		return nil
	}
	return &Difference{Field: path, Values: [2]string{describeValue(a), describeValue(b)}}
}

func firstOfFields(path string, a, b reflect.Value) *Difference {
	for field := range a.Type().Fields() {
		inner := path + "." + field.Name
		if field.Anonymous {
			inner = path
		}
		if !field.IsExported() {
			continue
		}
		if d := firstDifference(inner, a.Field(field.Index[0]), b.Field(field.Index[0])); d != nil {
			return d
		}
	}
	return nil
}

func describeValue(v reflect.Value) string {
	switch value := v.Interface().(type) {
	case nil:
		return "none"
	case builtShape:
		digest := value.digest()
		return fmt.Sprintf("a %s with the digest %x", reflect.TypeOf(value).Elem().Name(), digest[:4])
	case Shape:
		return fmt.Sprintf("%s%+v", reflect.TypeOf(value).Name(), value)
	}
	return fmt.Sprintf("%+v", v)
}

// about names the body in a slot, from the first side that has one.
func (c comparison) about(d *Difference, index uint32) *Difference {
	for _, s := range c {
		if body := s.bodyAt(index); !body.Empty() && d.Body == (BodyID{}) {
			d.Body, d.Name = BodyID{slot: s.saved.Tables.BodyID(index)}, body.Properties.Name
		}
	}
	return d
}

func (s *Snapshot) bodyAt(index uint32) *bodySlot {
	if int64(index) >= int64(s.saved.Tables.Bodies.Len()) {
		return new(bodySlot)
	}
	return s.saved.Tables.Bodies.At(index)
}

func (s *Snapshot) jointAt(index uint32) *jointSlot {
	if int64(index) >= int64(s.saved.Tables.Joints.Len()) {
		return new(jointSlot)
	}
	return s.saved.Tables.Joints.At(index)
}

func (c comparison) bodySlots() uint32 {
	return uint32(max(c[0].saved.Tables.Bodies.Len(), c[1].saved.Tables.Bodies.Len()))
}

func (c comparison) world() *Difference {
	type world struct {
		Step     int
		Settings Settings
	}
	return differ(c, "world", func(s *Snapshot) world {
		settings := s.saved.Settings
		settings.Events = EventSettings{}
		return world{s.StepNumber(), settings}
	})
}

func (c comparison) bodies() *Difference {
	type body struct {
		Exists     bool
		Generation uint32
		Properties
	}
	for index := range c.bodySlots() {
		d := differ(c, "body", func(s *Snapshot) body {
			slot := s.bodyAt(index)
			return body{!slot.Empty(), slot.Generation, slot.Properties.physical()}
		})
		if d != nil {
			return c.about(d, index)
		}
	}
	return nil
}

func (c comparison) bodyStates() *Difference {
	type state struct {
		layout.State
		Gait    layout.Gait
		Driving layout.DriveControls
		Input   layout.Input
	}
	for index := range c.bodySlots() {
		d := differ(c, "body", func(s *Snapshot) (own state) {
			saved := s.saved.State
			own = state{State: layout.State{Pose: at(saved.Poses, index), Velocity: at(saved.Velocities, index)}, Input: at(saved.Inputs, index)}
			if own.Driving = kernels.ControlsOf(&own.Input); own.Input.HasGait() {
				own.Gait = kernels.GaitOf(&own.Input)
			}
			return own
		})
		if d != nil {
			return c.about(d, index)
		}
	}
	return nil
}

func (c comparison) wheelStates() *Difference {
	type wheel struct{ Wheel layout.WheelState }
	for index, state := range c[0].saved.State.WheelStates {
		if d := differ(c, "body", func(s *Snapshot) wheel { return wheel{at(s.saved.State.WheelStates, uint32(index))} }); d != nil {
			return c.about(d, c[0].saved.Tables.Colliders.At(state.Collider).Body)
		}
	}
	return nil
}

// at is zero past the end.
func at[T any](list []T, index uint32) (record T) {
	if int64(index) < int64(len(list)) {
		record = list[index]
	}
	return record
}

func eachJoint[T comparable](c comparison, take func(*Snapshot, uint32) T) *Difference {
	for index := range uint32(max(c[0].saved.Tables.Joints.Len(), c[1].saved.Tables.Joints.Len())) {
		d := differ(c, "joint", func(s *Snapshot) T { return take(s, index) })
		if d == nil {
			continue
		}
		joint := c[0].jointAt(index)
		if joint.Empty() {
			joint = c[1].jointAt(index)
		}
		d.Joint.slot.Index, d.Joint.slot.Generation, d.Other = index, joint.Generation, BodyID{slot: joint.B}
		return c.about(d, joint.A.Index)
	}
	return nil
}

func (c comparison) joints() *Difference {
	type joint struct {
		Exists     bool
		Generation uint32
		JointDef
	}
	return eachJoint(c, func(s *Snapshot, index uint32) joint {
		slot := s.jointAt(index)
		own := joint{!slot.Empty(), slot.Generation, slot.Def}
		own.UserData = 0
		return own
	})
}

func (c comparison) jointStates() *Difference {
	type state struct {
		Controls [layout.JointRows]layout.Control
		State    layout.JointState
	}
	return eachJoint(c, func(s *Snapshot, index uint32) (own state) {
		for axis := range own.Controls {
			own.Controls[axis] = at(s.saved.State.Controls, index*uint32(len(own.Controls))+uint32(axis))
		}
		own.State = at(s.saved.State.JointStates, index)
		return own
	})
}

// contactAt counts the manifolds that are awake, and then those that sleep.
func contactAt(s *pipeline.State, index uint32) (contact layout.Contact, asleep bool) {
	if awake := uint32(len(s.Anchors)); index >= awake {
		contact, asleep = at(s.SleepingManifolds, index-awake), true
	} else {
		contact = layout.Contact{Anchor: s.Anchors[index], Manifold: s.Manifolds[index], Impulse: s.Impulses[index]}
	}
	contact.Anchor.Flags &^= layout.FlagTouching
	return contact, asleep
}

func (c comparison) contacts() *Difference {
	type contact struct {
		Exists, Asleep bool
		layout.Contact
	}
	count := func(s *Snapshot) uint32 {
		return uint32(len(s.saved.State.Anchors) + len(s.saved.State.SleepingManifolds))
	}
	for index := range max(count(c[0]), count(c[1])) {
		d := differ(c, "contact", func(s *Snapshot) (own contact) {
			own.Exists = index < count(s)
			own.Contact, own.Asleep = contactAt(s.saved.State, index)
			return own
		})
		if d == nil {
			continue
		}
		side := c[bitIf(index >= count(c[0]), 1)]
		found, _ := contactAt(side.saved.State, index)
		d.Other = BodyID{slot: side.saved.Tables.BodyID(found.Manifold.BodyA)}
		return c.about(d, found.Manifold.BodyB)
	}
	return nil
}

// slots finds the traces of edits that were undone, which still decide the order of contacts, or whether one is kept.
func (c comparison) slots() *Difference {
	type traces struct{ Revision, Collider uint32 }
	for index := range c.bodySlots() {
		if d := differ(c, "body", func(s *Snapshot) traces { return traces{s.bodyAt(index).Revision, s.bodyAt(index).Collider} }); d != nil {
			return c.about(d, index)
		}
	}
	type counts struct{ ColliderSlots int }
	return differ(c, "world", func(s *Snapshot) counts { return counts{s.saved.Tables.Colliders.Len()} })
}
