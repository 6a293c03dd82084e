// Package upload keeps a device's copy of the host's tables up to date, a page at a time.
package upload

import (
	"cmp"
	"slices"
	"unsafe"

	"github.com/gpusim/gpusim/internal/engine/forest"
	"github.com/gpusim/gpusim/internal/engine/geomcache"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/engine/table"
)

// Records turn what a user gave into the device's records. The uploader fills in what the tables know:
// kinds, indices, generations and revisions.
type Records[P, J any] struct {
	Body      func(properties *P, substep float32) (layout.Body, layout.BodyOptions)
	Collider  func(properties *P, part int) (layout.Collider, *geomcache.Geometry)
	Substance func(properties *P, part int) layout.Substance
	// Options is asked only of a part that has one of layout.TraitOptions.
	Options func(properties *P, part int) layout.ColliderOptions
	// Drawing is what a renderer needs of a part that has no other geometry, or nil.
	Drawing   func(properties *P, part int) *geomcache.Geometry
	Character func(properties *P) (_ layout.Character, isOne bool)
	Wheel     func(properties *P, part int) (_ layout.Wheel, isOne bool)
	Joint     func(def *J, a, b *P) layout.Joint // b is nil for the world
	Fitting   func(def *J) layout.Fitting
}

// Uploader serves one world.
type Uploader[P, J any] struct {
	// Cache holds the hulls and meshes. A Sync frees those that no collider uses.
	Cache *geomcache.Cache

	engine  *pipeline.Engine
	tables  *table.Tables[P, J]
	records *Records[P, J]

	substep     float32      // that the bodies' records were made for
	lockedPages map[int]bool // those of the body table that hold a body with locks
	bodyDigests recordDigests
	colliders   colliderPages
	characters  characterList
	wheels      wheelList
	graph       jointGraph

	// These are used again for each page.
	bodyRecords      []layout.Body
	optionRecords    []layout.BodyOptions
	colliderRecords  []layout.Collider
	substanceRecords []layout.Substance
}

// New makes an uploader for tables of which the device knows nothing yet.
func New[P, J any](engine *pipeline.Engine, tables *table.Tables[P, J], records *Records[P, J]) *Uploader[P, J] {
	// Beside the tables there are the records' digests, and the graph of the joints.
	engine.SetSlotBytes(pipeline.SlotBytes{
		Body: tables.Bodies.SlotBytes() + 10, Collider: tables.Colliders.SlotBytes() + 8, Joint: tables.Joints.SlotBytes() + int64(unsafe.Sizeof(forest.Edge{})),
	})
	engine.SetColliderLookup(tables.AppendColliders)
	return &Uploader[P, J]{Cache: geomcache.New(engine), engine: engine, tables: tables, records: records, lockedPages: map[int]bool{}}
}

// Sync sends the device the pages that have changed. After an error it can be called again.
func (u *Uploader[P, J]) Sync() error {
	if substep := u.engine.Substep(); substep != u.substep {
		u.tables.Bodies.MarkAllStale()
		u.substep = substep
	}
	if err := u.tables.Bodies.DrainStale(u.uploadBodies); err != nil {
		return err
	}
	if err := u.syncColliders(); err != nil {
		return err
	}
	flags := &u.colliders.flags
	u.engine.SetFeatures(pipeline.Features{
		Bounce:     flags.bounce,
		Strikes:    flags.strikes,
		Rolling:    flags.rolling,
		Locks:      len(u.lockedPages) > 0,
		Sensors:    flags.sensors,
		RareShapes: flags.rareShapes,
		Materials:  flags.materials,
		Conveyors:  flags.traits&layout.TraitConveyor != 0,
		Concave:    flags.traits&layout.TraitConcave != 0,
		OneWays:    flags.traits&layout.TraitOneWay != 0,
		MeshLevels: flags.meshLevels,
	})
	u.tables.RemoveOrphans()
	if err := u.tables.Joints.DrainStale(u.uploadJoints); err != nil {
		return err
	}
	if err := u.syncCharacters(); err != nil {
		return err
	}
	return cmp.Or(u.engine.FitWheels(), u.syncForest(), u.resetJointStates())
}

func (u *Uploader[P, J]) uploadBodies(page table.Page[table.Body[P]]) error {
	delete(u.lockedPages, page.Number)
	u.bodyRecords = u.bodyRecords[:0]
	u.optionRecords = u.optionRecords[:0]
	for i := range page.Records {
		body := &page.Records[i]
		var record layout.Body
		var options layout.BodyOptions
		if body.IsInWorld() {
			record, options = u.records.Body(&body.Properties, u.substep)
			record.Kind = body.Kind
		}
		u.noteKind(page.First+i, record.Kind)
		if options.Locks != 0 {
			u.lockedPages[page.Number] = true
		}
		u.bodyRecords = append(u.bodyRecords, record)
		u.optionRecords = append(u.optionRecords, options)
		u.noteBody(uint32(page.First+i), &u.bodyRecords[i], &u.optionRecords[i])
	}
	return cmp.Or(write(u.engine, layout.Bodies, page.First, u.bodyRecords), write(u.engine, layout.Options, page.First, u.optionRecords))
}

func (u *Uploader[P, J]) uploadJoints(page table.Page[table.Joint[J]]) error {
	u.characters.stale = u.characters.stale || u.characters.count+len(u.wheels.records) > 0
	records := make([]layout.Joint, len(page.Records))
	fittings := make([]layout.Fitting, len(page.Records))
	for i := range page.Records {
		if records[i] = u.jointRecord(&page.Records[i]); records[i].Traits != 0 {
			fittings[i] = u.records.Fitting(&page.Records[i].Def)
		}
		u.noteEdge(page.First+i, &records[i], &fittings[i])
	}
	return cmp.Or(write(u.engine, layout.Joints, page.First, records), write(u.engine, layout.Fittings, page.First, fittings))
}

func (u *Uploader[P, J]) jointRecord(joint *table.Joint[J]) (record layout.Joint) {
	if u.tables.IsSuspended(joint) {
		return layout.Joint{BodyA: layout.None, BodyB: layout.None, Generation: joint.Generation}
	}
	indexA, a := u.jointEnd(joint.A)
	indexB, b := u.jointEnd(joint.B)
	if !joint.Empty() {
		record = u.records.Joint(&joint.Def, a, b)
	}
	record.BodyA = indexA
	record.BodyB = indexB
	record.Generation = joint.Generation
	if record.Collide == layout.JointFilters {
		record.BodyA, record.BodyB = layout.None, layout.None
		record.Driven, record.Servo = indexA, indexB
	}
	return record
}

func (u *Uploader[P, J]) jointEnd(body table.ID) (index uint32, properties *P) {
	if body == (table.ID{}) {
		return layout.None, nil
	}
	return body.Index, &u.tables.Bodies.At(body.Index).Properties
}

// resetJointStates writes each run of neighbouring slots at once.
func (u *Uploader[P, J]) resetJointStates() error {
	slices.Sort(u.tables.ResetJoints)
	u.tables.ResetJoints = slices.Compact(u.tables.ResetJoints)
	for slots := u.tables.ResetJoints; len(slots) > 0; {
		run := 1
		for run < len(slots) && slots[run] == slots[0]+uint32(run) {
			run++
		}
		err := cmp.Or(
			write(u.engine, layout.JointStates, int(slots[0]), make([]layout.JointState, run)),
			write(u.engine, layout.Controls, layout.JointRows*int(slots[0]), make([]layout.Control, layout.JointRows*run)),
		)
		if err != nil {
			return err
		}
		slots = slots[run:]
	}
	u.tables.ResetJoints = u.tables.ResetJoints[:0]
	return nil
}

func write[T any](engine *pipeline.Engine, buffer *layout.Buffer, first int, records []T) error {
	if len(records) == 0 {
		return nil
	}
	return engine.WriteSlots(buffer, first, layout.Words(records))
}
