package gpusim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/engine/table"
)

// A batch has one set of tables. To put a copy in focus it writes into them the slots in which that copy differs, and
// has the engine take edits and reads for it alone. So all that a World does holds for a copy, by the same code.

const noFocus = -1

type focus struct {
	index   int
	edited  bool       // its tables or its gravity may have changed
	gravity mgl32.Vec3 // that the copies have in common
}

// ownState is what the host holds of a copy that differs from the others. It never changes, and nil differs in nothing.
type ownState struct {
	tables     *table.Variant[Properties, JointDef]
	gravity    *mgl32.Vec3
	lost       []table.Own[jointSlot] // joints that differed, and are gone: a reset brings them back
	moreJoints int
	step       int // the engine's, when it was made
}

func (o *ownState) variant() *table.Variant[Properties, JointDef] {
	if o == nil {
		return nil
	}
	return o.tables
}

func (o *ownState) bodies() []table.Own[bodySlot] {
	if o.variant() == nil {
		return nil
	}
	return o.tables.Bodies
}

// joint returns one that differs, or did before it broke; or nil.
func (o *ownState) joint(index uint32) *jointSlot {
	if o == nil {
		return nil
	}
	slot := findOwn(o.lost, index)
	if slot == nil && o.tables != nil {
		slot = findOwn(o.tables.Joints, index)
	}
	if slot == nil || slot.Empty() {
		return nil
	}
	return slot
}

func (o *ownState) settings(common Settings) Settings {
	if o != nil && o.gravity != nil {
		common.Gravity = *o.gravity
	}
	return common
}

func findOwn[T any](list []table.Own[T], index uint32) *T {
	if i, found := slices.BinarySearchFunc(list, index, func(o table.Own[T], index uint32) int { return cmp.Compare(o.Index, index) }); found {
		return &list[i].Slot
	}
	return nil
}

// InCopy calls use with a world that is one of the copies, until use returns. It can be read, queried, edited, saved
// and restored as a lone world is, but not stepped, and nothing can be added to it. The copies may differ in gravity,
// in their joints, and in their bodies' properties, but not in those bodies' types, sensors, bullets, characters, hulls or meshes,
// nor in which are disabled.
func (b *Batch) InCopy(index int, use func(*World) error) error {
	if err := b.begin(); err != nil {
		return err
	}
	defer b.end()
	if err := b.checkCopy("index", index); err != nil {
		return err
	}
	if use == nil {
		return fieldErrorf("use", "must not be nil")
	}
	return b.inFocus(index, use)
}

func (b *Batch) inFocus(index int, use func(*World) error) (err error) {
	if err := b.turnTo(index / b.width); err != nil {
		return err
	}
	if err := b.prepare(); err != nil {
		return err
	}
	w, own := b.world, b.own[index]
	b.focus = focus{index: index, gravity: w.settings.Gravity}
	w.engine.SetFocus(uint32(index % b.width))
	b.put(own)
	w.tables.ForgetStale()
	defer func() {
		if err = cmp.Or(err, b.leaveFocus()); err != nil {
			err = fmt.Errorf("copy %d: %w", index, err)
		}
	}()
	return use(w)
}

func (b *Batch) put(own *ownState) {
	w := b.world
	own.variant().Apply(w.tables, own != nil && w.engine.Steps > own.step)
	w.settings.Gravity = b.focus.gravity
	w.settings, w.lastStep.inside = own.settings(w.settings), nil
}

func (b *Batch) leaveFocus() error {
	w := b.world
	if w.engine == nil {
		return nil
	}
	err := w.sync()
	if b.focus.edited {
		b.harvest()
		err = cmp.Or(err, b.writeRays())
	}
	b.own[b.focus.index].variant().Undo(w.tables, b.common)
	w.tables.ForgetStale()
	w.settings.Gravity, w.lastStep.inside, b.focus.index = b.focus.gravity, nil, noFocus
	w.engine.SetFocus(pipeline.EveryCopy)
	return err
}

func sameBodySlot(a, b *bodySlot) bool {
	other := *b
	if sameShape(a.Properties.Shape, b.Properties.Shape) {
		other.Properties.Shape = a.Properties.Shape
	}
	return *a == other
}

// ownOf says how tables with the common slots, and a gravity, differ from the common ones.
func ownOf(t *tables, gravity mgl32.Vec3, common *tables, commonGravity mgl32.Vec3) *ownState {
	own := ownState{tables: table.VariantOf(t, common, sameBodySlot, func(a, b *jointSlot) bool { return *a == *b }), moreJoints: t.Joints.Used() - common.Joints.Used()}
	if gravity != commonGravity {
		own.gravity = &gravity
	}
	if own.tables == nil && own.gravity == nil {
		return nil
	}
	return &own
}

// harvest notes what has been edited of the copy in focus.
func (b *Batch) harvest() {
	w, old := b.world, b.own[b.focus.index]
	own := ownOf(w.tables, w.settings.Gravity, b.common, b.focus.gravity)
	var lost []table.Own[jointSlot]
	for index := uint32(0); old != nil && index < uint32(w.tables.Joints.Len()); index++ {
		if was := old.joint(index); was != nil && w.tables.Joints.At(index).Empty() {
			lost = append(lost, table.Own[jointSlot]{Index: index, Slot: *was})
		}
	}
	if own == nil && lost != nil {
		own = &ownState{}
	}
	if own != nil {
		own.step, own.lost = w.engine.Steps, lost
	}
	b.setOwn(own)
}

// setOwn is for the copy in focus, whose tables are already so.
func (b *Batch) setOwn(own *ownState) {
	b.count(b.own[b.focus.index], -1)
	b.count(own, 1)
	b.own[b.focus.index] = own
}

// noteGravity tells the engine that of the copy in focus.
func (b *Batch) noteGravity() {
	gravity := b.world.settings.Gravity
	b.world.engine.SetOwnGravity(toVec(gravity), gravity != b.focus.gravity)
}

func (b *Batch) count(own *ownState, by int) {
	if own != nil {
		b.varied += by
	}
	for _, body := range own.bodies() {
		b.ownBodies[body.Index] += by
	}
}

// adopt gives the copy in focus other definitions, and leaves its state alone.
func (b *Batch) adopt(own *ownState) error {
	if b.focus.edited {
		b.harvest()
	}
	b.own[b.focus.index].variant().Undo(b.world.tables, b.common)
	b.put(own)
	b.world.tables.Joints.MarkAllStale() // their records go by their bodies' centres of mass
	b.setOwn(own)
	b.noteGravity()
	b.focus.edited = false
	return b.writeRays()
}

// inFirstCopy is for a read of the batch's world that needs all of a copy's definitions.
func inFirstCopy[T any](b *Batch, read func(*World) (T, error)) (result T, err error) {
	err = b.InCopy(0, func(w *World) (err error) {
		result, err = read(w)
		return err
	})
	return result, err
}

// standsForAll holds for a batch's world while no copy is in focus.
func (w *World) standsForAll() bool { return w.batch != nil && w.batch.focus.index == noFocus }

func (w *World) isOneCopy() bool { return w.batch != nil && w.batch.focus.index != noFocus }

// propertiesOf returns a body's, in a copy that is not in focus.
func (b *Batch) propertiesOf(index int, slot uint32) *Properties {
	return &cmp.Or(findOwn(b.own[index].bodies(), slot), b.world.tables.Bodies.At(slot)).Properties
}

// jointOf returns a joint's slot, in a copy that is not in focus.
func (b *Batch) jointOf(index int, slot uint32) *jointSlot {
	if variant := b.own[index].variant(); variant != nil {
		return cmp.Or(findOwn(variant.Joints, slot), b.world.tables.Joints.At(slot))
	}
	return b.world.tables.Joints.At(slot)
}
