package pipeline

import (
	"reflect"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/forest"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// column is a Mirrored buffer of a batch, as one world has it. The device gets it a tile at a time.
type column struct {
	buffer *layout.Buffer
	size   int      // the words of a slot
	common []uint32 // by slot
	stale  bitset   // the tiles of the device's slots
}

// ownRecords are those of the copies that differ from the common one in a slot.
type ownRecords struct {
	words []uint32 // by copy
	isOwn bitset
}

type columnSlot struct {
	column *column
	slot   uint32
}

// Edges is written as a buffer is, and stays on the host: it has what the forest needs of each joint.
var Edges = &layout.Buffer{Name: "edges", Record: reflect.TypeFor[forest.Edge](), Per: layout.PerJoint, Role: layout.Mirrored}

// recordsInSlot is more than 1 for a buffer with a record for each row of a joint.
func recordsInSlot(b *layout.Buffer) int {
	return b.Len(layout.Counts{Bodies: 1, Colliders: 1, Joints: 1, Characters: 1, Optional: 1, Wheels: 1, Batch: layout.BatchCounts{Copies: 1, FixedRays: 1}})
}

func (b *batch) columnOf(buffer *layout.Buffer) *column {
	for _, c := range b.columns {
		if c.buffer == buffer {
			return c
		}
	}
	c := &column{buffer: buffer, size: recordsInSlot(buffer) * buffer.RecordBytes() / 4}
	b.columns = append(b.columns, c)
	return c
}

func (b *batch) outdate(c *column, slot, firstCopy, endCopy uint32) {
	for tile := (slot*b.copies + firstCopy) / layout.TileSize; tile <= (slot*b.copies+endCopy-1)/layout.TileSize; tile++ {
		c.stale.put(tile, true)
	}
	b.stale, b.wave.observed = true, false
}

// IsBatch reports whether MakeBatch was called.
func (e *Engine) IsBatch() bool { return e.batch != nil }

// WriteSlots is Store.Write for the records of whole bodies, colliders or joints, in the copies that edits go to.
func (e *Engine) WriteSlots(buffer *layout.Buffer, first int, words []uint32) error {
	if e.batch == nil {
		return e.Store.Write(buffer, first, words)
	}
	inSlot := recordsInSlot(buffer)
	slot, size := uint32(first/inSlot), inSlot*buffer.RecordBytes()/4
	for record := range slices.Chunk(words, size) {
		if buffer.Role == layout.Mirrored {
			e.batch.mirror(e.batch.columnOf(buffer), slot, record)
		} else if err := e.writeState(buffer, slot, record); err != nil {
			return err
		}
		slot++
	}
	return nil
}

func (e *Engine) writeState(buffer *layout.Buffer, slot uint32, record []uint32) error {
	if err := e.reserveCopies(); err != nil {
		return err
	}
	b := e.batch
	first, end := e.edited()
	b.words, b.wave.observed = b.words[:0], false
	for range end - first {
		b.words = append(b.words, record...)
	}
	return e.Store.Write(buffer, int(slot*b.copies+first)*recordsInSlot(buffer), b.words)
}

// ReadSlots is Store.Read for such records, of the copy that reads describe.
func (e *Engine) ReadSlots(buffer *layout.Buffer, first int, words []uint32) error {
	if e.batch == nil {
		return e.Store.Read(buffer, first, words)
	}
	inSlot := recordsInSlot(buffer)
	slot := uint32(first / inSlot)
	for record := range slices.Chunk(words, inSlot*buffer.RecordBytes()/4) {
		if err := e.Store.Read(buffer, int(e.indexOf(slot))*inSlot, record); err != nil {
			return err
		}
		slot++
	}
	return nil
}

func (b *batch) mirror(c *column, slot uint32, record []uint32) {
	isNew := len(c.common) < (int(slot)+1)*c.size
	c.common = extended(c.common, (int(slot)+1)*c.size)
	common := c.common[int(slot)*c.size:][:c.size]
	if b.focus == EveryCopy {
		if isNew || !slices.Equal(common, record) {
			copy(common, record)
			b.outdate(c, slot, 0, b.copies)
		}
		return
	}
	own := b.wave.own[columnSlot{c, slot}]
	if slices.Equal(own.recordOf(b.focus, common), record) {
		return
	}
	if own == nil {
		own = &ownRecords{words: make([]uint32, int(b.copies)*c.size)}
		b.wave.own[columnSlot{c, slot}] = own
	}
	copy(own.words[int(b.focus)*c.size:], record)
	own.isOwn.put(b.focus, !slices.Equal(common, record))
	b.outdate(c, slot, b.focus, b.focus+1)
}

func (o *ownRecords) recordOf(which uint32, common []uint32) []uint32 {
	if o == nil || !o.isOwn.has(which) {
		return common
	}
	return o.words[int(which)*len(common):][:len(common)]
}

// slotsIn counts those of one copy.
func (e *Engine) slotsIn(buffer *layout.Buffer) int {
	p, copies := &e.params, int(e.batch.copies)
	used := layout.Counts{
		Bodies: int(p.Bodies), Colliders: int(p.Colliders), Joints: int(p.Joints), Characters: e.batch.characterSlots * copies, Optional: 1,
		Wheels: len(e.wheels.wanted) * copies,
		Batch:  layout.BatchCounts{Copies: copies, FixedRays: e.batch.watch.rays},
	}
	return buffer.Len(used) / recordsInSlot(buffer) / copies
}

func (e *Engine) flushColumns() error {
	const longestRun = 256 // tiles
	b := e.batch
	for _, c := range b.columns {
		c.common = c.common[:min(len(c.common), e.slotsIn(c.buffer)*c.size)]
		used := uint32(len(c.common)/c.size) * b.copies
		for tile := uint32(0); tile < 64*uint32(len(c.stale)) && tile*layout.TileSize < used; tile++ {
			first := tile
			for c.stale.has(tile) && c.stale.has(tile+1) && tile-first < longestRun {
				tile++
			}
			if !c.stale.has(first) {
				continue
			}
			if err := e.writeRun(c, first*layout.TileSize, min((tile+1)*layout.TileSize, used)); err != nil {
				return err
			}
		}
		c.stale = c.stale[:0]
	}
	return e.flushForest()
}

func (e *Engine) writeRun(c *column, first, end uint32) error {
	b := e.batch
	b.words = b.words[:0]
	for index := first; index < end; {
		slot := index / b.copies
		own, common := b.wave.own[columnSlot{c, slot}], c.common[int(slot)*c.size:][:c.size]
		for which := index % b.copies; which < b.copies && index < end; which, index = which+1, index+1 {
			b.words = append(b.words, own.recordOf(which, common)...)
			e.toCopy(which).record(c.buffer, b.words[len(b.words)-c.size:])
		}
	}
	if c.buffer == Edges {
		b.forest.note(int(first), layout.Records[forest.Edge](b.words))
		return nil
	}
	return e.Store.Write(c.buffer, int(first)*recordsInSlot(c.buffer), b.words)
}

// copiedForest is all that the forest of the copies depends on.
type copiedForest struct {
	edges   []forest.Edge
	dynamic []bool // by slot
	changed bool
}

func (f *copiedForest) note(first int, edges []forest.Edge) {
	f.changed = f.changed || len(f.edges) < first+len(edges)
	f.edges = extended(f.edges, first+len(edges))
	f.changed = f.changed || !slices.Equal(f.edges[first:first+len(edges)], edges)
	copy(f.edges[first:], edges)
}

// flushForest cuts the joints of all copies together, which cuts each mechanism as it would be alone.
func (e *Engine) flushForest() error {
	f := &e.batch.forest
	if joints := int(e.params.Joints); joints < len(f.edges) {
		f.edges, f.changed = f.edges[:joints], true
	}
	bodies := layout.Records[layout.Body](e.batch.columnOf(layout.Bodies).common)
	f.dynamic = extended(f.dynamic, len(bodies))
	for slot := range bodies {
		dynamic := bodies[slot].Kind == layout.BodyDynamic
		f.dynamic[slot], f.changed = dynamic, f.changed || len(f.edges) > 0 && dynamic != f.dynamic[slot]
	}
	if !f.changed {
		return nil
	}
	dynamic := make([]bool, e.params.Bodies)
	for i := range dynamic {
		dynamic[i] = f.dynamic[i/int(e.batch.copies)]
	}
	err := e.SetForest(forest.Grow(f.edges, dynamic))
	f.changed = err != nil
	return err
}
