package gpusim

import (
	"fmt"
	"math"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Watchlist says what [Batch.Read] gives of every copy.
type Watchlist struct {
	Bodies   []BodyID   // their poses and velocities
	Axes     []AxisID   // their values and rates
	Contacts []BodyID   // dynamic bodies: the net force of their contacts
	Rays     []FixedRay // how far they reach
}

// FixedRay is a ray that a body carries, and that passes through it.
type FixedRay struct {
	Body BodyID // the zero id fixes it in the world
	Ray  Ray    // in the body's frame, and without an Ignore
}

// Readings are flat arrays, copy by copy, and within a copy in the order of a [Watchlist]. All that concerns a
// body or a joint which has since been removed is 0.
type Readings struct {
	// As in a [BodyState]: three numbers for each body, and x, y, z, w for a rotation.
	Positions, Rotations, Velocities, AngularVelocities []float32
	// As in a [JointState]: one for each axis. Those of a broken joint are 0.
	AxisValues, AxisRates []float32
	// ContactForces has three for each body, in N and in world space. The part along the contacts' normals is the mean
	// over the last step, and friction is that of its end. A sleeper keeps its last, and a copy that was reset has 0.
	ContactForces []float32
	// Distances has one for each ray: that of its hit, or else its MaxDistance, which without a limit is 4,000 km.
	Distances []float32
}

// The readings of one gauge.
const (
	forceReadings = 3
	bodyReadings  = 13
	axisReadings  = 2
)

type watchlist struct {
	list Watchlist
	rays []layout.Ray // used again by each call
}

// Watch sets what comes back with each [Batch.Steps]. If the Contacts change, their forces are 0 until the next.
func (b *Batch) Watch(list Watchlist) error {
	if err := b.begin(); err != nil {
		return err
	}
	defer b.end()
	if err := b.checkWatchlist(list); err != nil {
		return err
	}
	var gauges []layout.Gauge
	var readings uint32
	add := func(kind, slot, row, count uint32) {
		gauges, readings = append(gauges, layout.Gauge{Kind: kind, Slot: slot, Row: row, First: readings}), readings+count
	}
	for _, id := range list.Contacts {
		add(layout.GaugeContacts, id.slot.Index, 0, forceReadings)
	}
	for _, id := range list.Bodies {
		add(layout.GaugeBody, id.slot.Index, 0, bodyReadings)
	}
	for _, axis := range list.Axes {
		add(layout.GaugeAxis, axis.Joint.slot.Index, uint32(axis.Axis), axisReadings)
	}
	for i := range list.Rays {
		add(layout.GaugeRay, uint32(i), 0, 1)
	}
	sameContacts := slices.Equal(list.Contacts, b.watch.list.Contacts)
	// A wave that is put aside keeps only as many contact forces as are then watched.
	if err := b.inEachWave(func(int) error { return b.world.engine.Watch(gauges, int(readings), len(list.Rays), sameContacts) }); err != nil {
		return err
	}
	b.watch.list = Watchlist{slices.Clone(list.Bodies), slices.Clone(list.Axes), slices.Clone(list.Contacts), slices.Clone(list.Rays)}
	err := b.writeRays()
	for index := 0; len(list.Rays) > 0 && index < b.copies && err == nil; index++ {
		if b.own[index].bodies() != nil {
			err = b.inFocus(index, func(*World) error { return b.writeRays() })
		}
	}
	return err
}

func (b *Batch) checkWatchlist(list Watchlist) error {
	w := b.world
	for i, id := range list.Bodies {
		if _, err := w.findBody(id); err != nil {
			return fmt.Errorf("%s: %w", indexed("Bodies", i), err)
		}
	}
	for i, axis := range list.Axes {
		if err := b.checkAxis(axis); err != nil {
			return fmt.Errorf("%s: %w", indexed("Axes", i), err)
		}
	}
	for i, id := range list.Contacts {
		if body, err := w.findBody(id); err != nil {
			return fmt.Errorf("%s: %w", indexed("Contacts", i), err)
		} else if body.Properties.Type != Dynamic {
			return fieldErrorf(indexed("Contacts", i), "%v is not dynamic, and only such a body has the sum of its contacts", id)
		}
	}
	for i := range list.Rays {
		fixed := &list.Rays[i]
		_, err := w.rayRecord(&fixed.Ray)
		if err == nil && fixed.Body != (BodyID{}) {
			_, err = w.findBody(fixed.Body)
		}
		if err == nil && fixed.Ray.Ignore != (BodyID{}) {
			err = fieldErrorf("Ignore", "must be zero: a fixed ray passes through its own body, and through those that its Mask leaves out")
		}
		if err != nil {
			return fmt.Errorf("%s: %w", indexed("Rays", i), err)
		}
	}
	return nil
}

// hasWatchedSlots reports whether the device can still take the readings after a restore. A slot may be empty.
func (b *Batch) hasWatchedSlots() bool {
	w, list := b.world, &b.watch.list
	lacks := func(id BodyID) bool {
		return int64(id.slot.Index) >= int64(w.tables.Bodies.Len()) || !w.scope.takes(id.world)
	}
	lacksJoint := func(axis AxisID) bool {
		return int64(axis.Joint.slot.Index) >= int64(w.tables.Joints.Len()) || !w.scope.takes(axis.Joint.world)
	}
	lacksCarrier := func(ray FixedRay) bool { return ray.Body != BodyID{} && lacks(ray.Body) }
	return !slices.ContainsFunc(list.Bodies, lacks) && !slices.ContainsFunc(list.Contacts, lacks) &&
		!slices.ContainsFunc(list.Axes, lacksJoint) && !slices.ContainsFunc(list.Rays, lacksCarrier)
}

// checkAxis takes that of a joint that has broken in some copies, or in all.
func (b *Batch) checkAxis(axis AxisID) error {
	w, id := b.world, axis.Joint
	if int64(id.slot.Index) >= int64(w.tables.Joints.Len()) || w.tables.Joints.At(id.slot.Index).Generation != id.slot.Generation || !w.scope.takes(id.world) {
		return w.refuseID(id, id.world, ErrNoSuchJoint)
	}
	if axis.Axis >= layout.JointRows {
		return fieldErrorf("Axis", "%d is no axis", axis.Axis)
	}
	return nil
}

// writeRays gives the device the fixed rays, about the centres of mass that their bodies have in the tables.
func (b *Batch) writeRays() error {
	w, records := b.world, b.watch.rays[:0]
	for i := range b.watch.list.Rays {
		fixed := &b.watch.list.Rays[i]
		record, _ := w.rayRecord(&fixed.Ray) // it has been checked
		if body := w.tables.FindBody(fixed.Body.slot); body != nil {
			frame := body.Properties.massFrame()
			record.Origin, _ = frame.Locate(geom.Widen(record.Origin), geom.WidenQuat(fmath.Identity))
			record.Direction = frame.Turn().Conjugate().Rotate(geom.Widen(record.Direction)).Narrow().Snap()
			record.Ignore = fixed.Body.slot.Index
		}
		records = append(records, record)
	}
	b.watch.rays = records
	return w.engine.WriteSlots(layout.FixedRays, 0, layout.Words(records))
}

// Read gives the arrays their lengths, and fills them. Straight after a [Batch.Steps] it does not wait for the device.
func (b *Batch) Read(into *Readings) error {
	if err := b.begin(); err != nil {
		return err
	}
	defer b.end()
	if into == nil {
		return fieldErrorf("into", "must not be nil")
	}
	list := &b.watch.list
	for _, array := range [...]struct {
		numbers *[]float32
		each    int
	}{
		{&into.Positions, 3 * len(list.Bodies)}, {&into.Rotations, 4 * len(list.Bodies)},
		{&into.Velocities, 3 * len(list.Bodies)}, {&into.AngularVelocities, 3 * len(list.Bodies)},
		{&into.AxisValues, len(list.Axes)}, {&into.AxisRates, len(list.Axes)},
		{&into.ContactForces, 3 * len(list.Contacts)}, {&into.Distances, len(list.Rays)},
	} {
		*array.numbers = slices.Grow((*array.numbers)[:0], array.each*b.copies)[:array.each*b.copies]
	}
	for k, begun := 0, b.current; k < len(b.waves); k++ {
		number := (begun + k) % len(b.waves)
		if _, observed := b.waves[number].Readings(); !observed || number == b.current {
			if err := b.turnTo(number); err != nil {
				return err
			}
			if err := b.world.engine.Observe(); err != nil {
				return err
			}
		}
		words, _ := b.waves[number].Readings()
		b.unpack(into, waveReadings{words: words, width: b.width, first: number * b.width, count: min(b.width, b.copies-number*b.width)})
	}
	return nil
}

// waveReadings are those that have yet to be unpacked. Each is a row of words, one for each copy.
type waveReadings struct {
	words               []uint32
	width, first, count int
	gone                bool // what the next rows were read from; its slot may hold another by now
}

func (r *waveReadings) at(row, c int) float32 {
	if r.gone {
		return 0
	}
	return math.Float32frombits(r.words[row*r.width+c])
}

func (r *waveReadings) vectorAt(row, c int) fmath.Vec3 {
	return fmath.Vec3{X: r.at(row, c), Y: r.at(row+1, c), Z: r.at(row+2, c)}
}

// take moves some rows to their place among the numbers that each copy has in an array.
func (r *waveReadings) take(rows int, array []float32, place, each int) {
	for row := range rows {
		for c := range r.count {
			array[(r.first+c)*each+place+row] = r.at(row, c)
		}
	}
	r.words = r.words[rows*r.width:]
}

func (b *Batch) unpack(into *Readings, r waveReadings) {
	list := &b.watch.list
	isGone := func(id BodyID) bool { return b.world.tables.FindBody(id.slot) == nil }
	for k, id := range list.Contacts {
		r.gone = isGone(id)
		r.take(forceReadings, into.ContactForces, 3*k, 3*len(list.Contacts))
	}
	for k, id := range list.Bodies {
		r.gone = isGone(id)
		b.unpackPoses(into, &r, k, id.slot.Index)
		r.take(3, into.Velocities, 3*k, 3*len(list.Bodies))
		r.take(3, into.AngularVelocities, 3*k, 3*len(list.Bodies))
	}
	for k, axis := range list.Axes {
		r.gone = b.world.tables.Joints.At(axis.Joint.slot.Index).Generation != axis.Joint.slot.Generation
		r.take(1, into.AxisValues, k, len(list.Axes))
		r.take(1, into.AxisRates, k, len(list.Axes))
	}
	for k := range list.Rays {
		r.gone = list.Rays[k].Body != BodyID{} && isGone(list.Rays[k].Body)
		r.take(1, into.Distances, k, len(list.Rays))
	}
}

// unpackPoses goes from the centre of mass to the origin.
func (b *Batch) unpackPoses(into *Readings, r *waveReadings, k int, slot uint32) {
	if each := len(b.watch.list.Bodies); r.gone {
		r.take(3, into.Positions, 3*k, 3*each)
		r.take(4, into.Rotations, 4*k, 4*each)
		return
	}
	frame, differs := b.world.tables.Bodies.At(slot).Properties.massFrame(), b.ownBodies[slot] > 0
	for c := range r.count {
		if differs {
			frame = b.propertiesOf(r.first+c, slot).massFrame()
		}
		pose := layout.Pose{Position: r.vectorAt(0, c), Rotation: r.vectorAt(3, c).With(r.at(6, c))}
		position, rotation := frame.Outward(&pose)
		place := (r.first+c)*len(b.watch.list.Bodies) + k
		*(*[3]float32)(into.Positions[3*place:]) = fromVec(position)
		*(*[4]float32)(into.Rotations[4*place:]) = rotation.Array()
	}
	r.words = r.words[7*r.width:]
}
