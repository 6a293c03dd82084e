package trajectory

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

// Observer makes frames of a world. A body's id in them is its UserData, where a scene keeps its
// own ids. If two bodies start with the same, as in a program's own snapshot, it is the body's slot.
type Observer struct {
	world    *gpusim.World
	bySlot   bool
	userData map[int]uint64 // by slot; it outlasts a removal, which an end event follows
	events   []Event

	// Welded, unless it is nil, reads the links of a robot that share another link's body. Their ids follow the bodies'.
	Welded func() ([]Body, error)

	jointNames   []string
	jointsBySlot bool
}

// Observe starts to observe a world.
func Observe(world *gpusim.World) (*Observer, error) {
	o, taken := &Observer{world: world, userData: map[int]uint64{}}, map[uint64]bool{}
	for _, id := range world.BodyIDs() {
		p, err := world.Properties(id)
		if err != nil {
			return nil, err
		}
		o.bySlot = o.bySlot || taken[p.UserData]
		o.userData[id.Index()], taken[p.UserData] = p.UserData, true
	}
	var err error
	o.jointsBySlot, err = jointsShareUserData(world)
	return o, err
}

func (o *Observer) idOf(body gpusim.BodyID) uint64 {
	if p, err := o.world.Properties(body); err == nil {
		o.userData[body.Index()] = p.UserData
	}
	if id, known := o.userData[body.Index()]; known && !o.bySlot {
		return id
	}
	return uint64(body.Index())
}

// CollectEvents keeps the last step's events for the next frame. Call it after every step.
func (o *Observer) CollectEvents() error {
	events, err := o.world.Events()
	for _, e := range events {
		if e.Type == gpusim.EventBreak {
			o.events = append(o.events, o.breakEvent(e))
			continue
		}
		a, b := o.idOf(e.A), o.idOf(e.B)
		if a > b {
			a, b, e.Normal = b, a, mgl32.Vec3{}.Sub(e.Normal)
		}
		event := Event{Step: o.world.StepNumber(), Type: e.Type, A: a, B: b, Point: e.Point, Normal: e.Normal, Impulse: e.Impulse}
		if e.Sensor != (gpusim.BodyID{}) {
			event.Sensor = new(o.idOf(e.Sensor))
		}
		o.events = append(o.events, event)
	}
	return err
}

// Capture reads the world back from its device, and hands over the collected events.
func (o *Observer) Capture() (Frame, error) {
	ids := o.world.BodyIDs()
	states, err := o.world.Bodies(ids)
	if err != nil {
		return Frame{}, err
	}
	bodies := make([]Body, len(ids))
	for i, id := range ids {
		properties, err := o.world.Properties(id)
		if err != nil {
			return Frame{}, err
		}
		bodies[i] = Body{ID: properties.UserData, Name: properties.Name, BodyState: states[i], Static: properties.Type == gpusim.Static}
		if o.bySlot {
			bodies[i].ID = uint64(id.Index())
		}
		if !properties.Disabled && !properties.Sensor {
			bodies[i].Shape = properties.Shape
		}
	}
	if o.Welded != nil {
		links, err := o.Welded()
		if err != nil {
			return Frame{}, err
		}
		bodies = slices.Concat(bodies, links)
	}
	slices.SortFunc(bodies, func(a, b Body) int { return cmp.Compare(a.ID, b.ID) })
	step := o.world.StepNumber()
	frame := Frame{Step: step, Time: elapsed(step, o.world.Settings().Timestep), Bodies: bodies, Events: o.events}
	o.events = nil
	return frame, nil
}
