package gpusim

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/table"
)

// EventSettings say which events a step records. They change no trajectory and no hash.
type EventSettings struct {
	Enabled     bool    // without it a step records none
	MinImpulse  float32 // N·s that a step's normal impulse must exceed to give an EventContact
	WatchedOnly bool    // only for pairs with a body whose Watched property is set, or with a sensor
}

func (s EventSettings) scope() uint32 {
	switch {
	case !s.Enabled:
		return layout.EventsOff
	case s.WatchedOnly:
		return layout.EventsWatched
	}
	return layout.EventsAll
}

// EventType says what happened to a pair of bodies.
type EventType uint8

// The types of event. Later releases may add more.
const (
	EventContact EventType = iota // a manifold pushed
	EventBegin                    // the pair pushed or overlapped, and was not touching before
	EventEnd                      // the pair is more than 1 cm apart, or can no longer collide
	EventBreak                    // a joint broke
)

// Event is something that happened to two bodies in a step. An EventEnd has only its Type, A, B and Sensor,
// and may name a body that was removed. An EventBreak has those and Joint, with A and B as the joint had them.
type Event struct {
	Type EventType // which of the fields count
	A, B BodyID    // A has the lower index
	// Sensor is whichever of A and B is, or has, a sensor that the other entered or left; otherwise zero.
	Sensor  BodyID
	Point   mgl32.Vec3 // the centre of pressure, in world space
	Normal  mgl32.Vec3 // from A to B
	Impulse float32    // along the normal, over the whole step, in N·s
	Joint   JointID    // the one that broke
	// JointUserData is that of the joint, which can no longer be asked for it.
	JointUserData uint64
	// These say which parts met, and which triangle if one is a mesh, as in a [Hit]. Parts are numbered as they
	// are when the events are read, and one that has been removed is -1.
	PartA, PartB, Triangle int
}

// SetEvents changes which events the next steps record. When events are turned on, pairs that
// already touch give an EventBegin, though sleeping ones only as they wake;
// when they are turned off, none gives an EventEnd.
func (w *World) SetEvents(events EventSettings) error {
	settings := w.settings
	settings.Events = events
	return w.change(settings)
}

// stepEvents is what the host holds of the last step's events.
type stepEvents struct {
	// manyManifolds is set if a pair of bodies could have several, whose events must then be merged.
	manyManifolds bool
	merged        []layout.Event // once they have been read
	breaks        []Event
	inside        map[table.ID][]table.ID // by sensor, once Inside has read it
}

// Events returns the events of the last step, and none after a restore. Their order is the same
// on every back end: pair by pair, each EventBegin before its EventContact, then every EventEnd,
// then every EventBreak.
func (w *World) Events() ([]Event, error) {
	events, err := w.AppendEvents([]Event{})
	if err != nil {
		return nil, err
	}
	return events, nil
}

// AppendEvents is [World.Events] into the caller's slice. Events that were read after one step come back
// with the next, and so need no wait of their own.
func (w *World) AppendEvents(events []Event) ([]Event, error) {
	if err := w.checkOpen(); err != nil {
		return events, err
	}
	if w.batch != nil {
		return w.batch.appendEvents(events)
	}
	records, err := w.deviceEvents()
	if err != nil {
		return events, err
	}
	return append(w.appendDecoded(events, records), w.lastStep.breaks...), nil
}

func (w *World) appendDecoded(events []Event, records []layout.Event) []Event {
	events = slices.Grow(events, len(records))
	for i := range records {
		for _, kind := range eventKinds {
			if records[i].Reports&kind.report != 0 {
				events = append(events, w.decodeEvent(kind.eventType, &records[i]))
			}
		}
	}
	return events
}

var eventKinds = [...]struct {
	report    uint32
	eventType EventType
}{{layout.ReportBegin, EventBegin}, {layout.ReportContact, EventContact}, {layout.ReportEnd, EventEnd}}

// deviceEvents returns those of the last step, which the caller must not change.
func (w *World) deviceEvents() (_ []layout.Event, err error) {
	last := &w.lastStep
	if !last.manyManifolds {
		return w.engine.ReadEvents()
	}
	if last.merged == nil {
		last.merged, err = w.engine.ReadPairEvents()
	}
	return last.merged, err
}

// keepEventsThroughSleepCheck keeps the last step's events through a step that fails: merging them needs
// the touches that falling asleep takes away.
func (w *World) keepEventsThroughSleepCheck() (err error) {
	if w.lastStep.manyManifolds && w.engine.ChecksSleepNext() {
		_, err = w.deviceEvents()
	}
	return err
}

func bodiesOf(c layout.Couple) (a, b table.ID) {
	return table.ID{Index: c.BodyA, Generation: c.GenerationA}, table.ID{Index: c.BodyB, Generation: c.GenerationB}
}

func (w *World) decodeEvent(eventType EventType, record *layout.Event) Event {
	a, b := bodiesOf(record.Couple)
	event := Event{
		Type:    eventType,
		A:       w.bodyID(a),
		B:       w.bodyID(b),
		Point:   fromVec(record.Point),
		Normal:  fromVec(record.Normal),
		Impulse: record.Impulse,
	}
	if eventType != EventEnd {
		event.PartA, event.Triangle = w.partAndTriangle(record.A, record.Triangle)
		event.PartB, _ = w.partAndTriangle(record.B, 0)
	}
	switch record.Reports & layout.FlagSensors {
	case layout.FlagSensorA:
		event.Sensor = event.A
	case layout.FlagSensorB:
		event.Sensor = event.B
	}
	if a.Index > b.Index {
		event.A, event.B = event.B, event.A
		event.PartA, event.PartB = event.PartB, event.PartA
		event.Normal = fromVec(record.Normal.Neg().Snap())
	}
	return event
}

func (w *World) noteBreak(index uint32) {
	joint := w.tables.Joints.At(index)
	watched := func(id table.ID) bool {
		body := w.tables.FindBody(id)
		return body != nil && body.Properties.Watched
	}
	settings := w.settings.Events
	if !settings.Enabled || settings.WatchedOnly && !watched(joint.A) && !watched(joint.B) {
		return
	}
	w.lastStep.breaks = append(w.lastStep.breaks, Event{
		Type:          EventBreak,
		A:             w.bodyID(joint.A),
		B:             w.bodyID(joint.B),
		Joint:         w.jointID(table.ID{Index: index, Generation: joint.Generation}),
		JointUserData: joint.Def.UserData,
	})
}

// Inside lists the bodies that have given an [EventBegin] with a body's sensors and no [EventEnd] yet,
// by ascending index, without those removed since. Events must be enabled. Only the first call after a
// step waits for the device.
func (w *World) Inside(sensor BodyID) ([]BodyID, error) {
	if _, err := w.findBody(sensor); err != nil {
		return nil, err
	}
	if !w.settings.Events.Enabled {
		return nil, errors.New("sensors report through events, which are off: set Settings.Events.Enabled, with WatchedOnly to get theirs alone")
	}
	if w.lastStep.inside == nil {
		if err := w.readInside(); err != nil {
			return nil, err
		}
	}
	var inside []BodyID
	for _, id := range w.lastStep.inside[sensor.slot] {
		if w.tables.FindBody(id) != nil {
			inside = append(inside, w.bodyID(id))
		}
	}
	slices.SortFunc(inside, func(a, b BodyID) int { return a.Index() - b.Index() })
	return slices.Compact(inside), nil
}

func (w *World) readInside() error {
	touches, err := w.engine.ReadTouches()
	if err != nil {
		return err
	}
	inside := map[table.ID][]table.ID{}
	for _, touch := range w.engine.TouchesOfCopy(touches[:w.engine.Touches()]) {
		a, b := bodiesOf(touch.Couple)
		switch touch.Sensors {
		case layout.FlagSensorA:
			inside[a] = append(inside[a], b)
		case layout.FlagSensorB:
			inside[b] = append(inside[b], a)
		}
	}
	w.lastStep.inside = inside
	return nil
}
