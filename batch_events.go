package gpusim

import (
	"cmp"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// CopyEvent is an event in one copy of a batch.
type CopyEvent struct {
	Copy  int // its index in the batch
	Event     // as its world alone would give it
}

// waveEvents are those of a wave's last step.
type waveEvents struct {
	grouped bool
	records []layout.Event // by copy, with a lone world's indices
	starts  []uint32       // of each copy's, and their end; empty if there are none
	breaks  []CopyEvent    // by copy
}

func (e *waveEvents) clear() {
	*e = waveEvents{records: e.records[:0], starts: e.starts[:0], breaks: e.breaks[:0]}
}

// groupEvents reads the current wave's, and sorts them by counting.
func (b *Batch) groupEvents() error {
	e, width := &b.waves[b.current].events, uint32(b.width)
	if e.grouped {
		return nil
	}
	all, err := b.world.deviceEvents()
	if e.grouped = err == nil; err != nil || len(all) == 0 {
		return err
	}
	// The end of a touch that a reset has dropped is that of a body with itself.
	isReal := func(c *layout.Couple) bool { return c.BodyA != c.BodyB }
	e.starts = resized(e.starts[:0], b.width+1)
	for i := range all {
		if c := &all[i].Couple; isReal(c) {
			e.starts[c.BodyB%width]++
		}
	}
	for i := range b.width {
		e.starts[i+1] += e.starts[i]
	}
	e.records = resized(e.records[:0], int(e.starts[width]))
	for _, record := range slices.Backward(all) {
		if c := &record.Couple; isReal(c) {
			start := &e.starts[c.BodyB%width]
			c.BodyA, c.BodyB, record.A, record.B = c.BodyA/width, c.BodyB/width, record.A/width, record.B/width
			*start--
			e.records[*start] = record
		}
	}
	return nil
}

// eventsOf returns those of a copy whose wave's are grouped.
func (b *Batch) eventsOf(index int) (records []layout.Event, breaks []CopyEvent) {
	e := &b.waves[index/b.width].events
	if b.marks[index]&replaced != 0 {
		return nil, nil
	}
	if len(e.starts) > 0 {
		records = e.records[e.starts[index%b.width]:e.starts[index%b.width+1]]
	}
	byCopy := func(e CopyEvent, index int) int { return cmp.Compare(e.Copy, index) }
	first, _ := slices.BinarySearchFunc(e.breaks, index, byCopy)
	end, _ := slices.BinarySearchFunc(e.breaks, index+1, byCopy)
	return records, e.breaks[first:end]
}

// appendEvents is AppendEvents for the copy that the world describes.
func (b *Batch) appendEvents(events []Event) ([]Event, error) {
	if err := b.groupEvents(); err != nil {
		return events, err
	}
	records, breaks := b.eventsOf(max(b.focus.index, 0))
	events = b.world.appendDecoded(events, records)
	for i := range breaks {
		events = append(events, breaks[i].Event)
	}
	return events, nil
}

// AppendEvents appends the events of the last step, copy by copy. One that has been reset since has none.
func (b *Batch) AppendEvents(events []CopyEvent) ([]CopyEvent, error) {
	if err := b.begin(); err != nil {
		return events, err
	}
	defer b.end()
	if err := b.groupEvents(); err != nil {
		return events, err
	}
	var room [len(eventKinds)]Event
	for index := range b.copies {
		records, breaks := b.eventsOf(index)
		for i := range records {
			for _, event := range b.world.appendDecoded(room[:0], records[i:i+1]) {
				events = append(events, CopyEvent{index, event})
			}
		}
		events = append(events, breaks...)
	}
	return events, nil
}

// removeBrokenJoints takes each from its own copy, or from the common tables if it broke in all.
func (b *Batch) removeBrokenJoints() error {
	w, width := b.world, uint32(b.width)
	broken, err := w.engine.ReadBreaks()
	if err != nil || len(broken) == 0 {
		return err
	}
	slices.SortStableFunc(broken, func(x, y uint32) int { return cmp.Compare(x%width, y%width) })
	alike, each := b.varied == 0 && len(b.waves) == 1 && len(broken)%b.width == 0, len(broken)/b.width
	for i := 0; alike && i < len(broken); i++ {
		alike = broken[i] == broken[i%each]+uint32(i/each) && broken[i%each]%width == 0
	}
	if alike {
		b.common = nil
		b.breakJoints(broken[:each], 0, b.width)
		return nil
	}
	for len(broken) > 0 && err == nil {
		index, count := b.current*b.width+int(broken[0]%width), 1
		for count < len(broken) && broken[count]%width == broken[0]%width {
			count++
		}
		err = b.inFocus(index, func(*World) error {
			b.focus.edited = true
			b.breakJoints(broken[:count], index, index+1)
			return nil
		})
		broken = broken[count:]
	}
	return err
}

// breakJoints removes those of one copy from the tables, and notes their events for a run of copies.
func (b *Batch) breakJoints(broken []uint32, first, end int) {
	w, e := b.world, &b.waves[b.current].events
	for _, index := range broken {
		w.noteBreak(index / uint32(b.width))
		w.tables.RemoveJoint(index / uint32(b.width))
	}
	w.tables.FreeRetired()
	for index := first; index < end; index++ {
		for _, event := range w.lastStep.breaks {
			e.breaks = append(e.breaks, CopyEvent{index, event})
		}
	}
	w.lastStep.breaks = nil
}
