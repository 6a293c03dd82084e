package gpusim

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

// BatchSnapshot is a whole batch on the host: each copy, and the start. It never changes.
type BatchSnapshot struct {
	start  *Snapshot
	common *Snapshot // its state is the first copy's
	copies []savedCopy
}

type savedCopy struct {
	state *pipeline.State
	own   *ownState
	freed bool // the joints that own has retired
}

var errEmptyBatchSnapshot = errors.New("the snapshot is empty: get one from Batch.Save")

// Save copies every copy to the host. The watchlist and the loads are no part of it.
func (b *Batch) Save() (*BatchSnapshot, error) {
	if err := b.begin(); err != nil {
		return nil, err
	}
	defer b.end()
	w := b.world
	s := &BatchSnapshot{start: b.start, copies: make([]savedCopy, b.copies)}
	err := b.inEachWave(func(first int) error {
		states, err := w.engine.DownloadCopies()
		for i := range min(len(states), b.copies-first) {
			own := b.own[first+i]
			s.copies[first+i] = savedCopy{states[i], own, own != nil && w.engine.Steps > own.step}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	s.common = w.snapshotOf(s.copies[0].state)
	return s, nil
}

// Restore replaces every copy, and the start, with those of a snapshot that has as many.
func (b *Batch) Restore(s *BatchSnapshot) error {
	if err := b.begin(); err != nil {
		return err
	}
	defer b.end()
	switch {
	case s.Copies() == 0:
		return errEmptyBatchSnapshot
	case s.Copies() != b.copies:
		return fmt.Errorf("the snapshot has %d copies, and the batch %d", s.Copies(), b.copies)
	}
	if err := b.turnTo(0); err != nil {
		return err
	}
	if err := b.world.Restore(s.common); err != nil {
		return err
	}
	b.start = s.start
	return b.inEachWave(func(first int) error { return b.restoreWave(s, first) })
}

func (b *Batch) restoreWave(s *BatchSnapshot, first int) error {
	states := make([]*pipeline.State, b.width)
	for i := range states {
		states[i] = s.copies[min(first+i, b.copies-1)].state
		b.marks[first+i] = replaced
	}
	if err := b.world.engine.UploadCopies(states, s.common.StepNumber()); err != nil {
		return err
	}
	for index := first; index < min(first+b.width, b.copies); index++ {
		if saved := s.copies[index]; saved.own != nil {
			own := *saved.own
			own.step = b.world.engine.Steps - int(bitIf(saved.freed, 1))
			if err := b.inFocus(index, func(*World) error { return b.adopt(&own) }); err != nil {
				return err
			}
		}
	}
	return nil
}

// Copies is the number of copies.
func (s *BatchSnapshot) Copies() int {
	if s == nil {
		return 0
	}
	return len(s.copies)
}

// Copy returns one copy as the snapshot of a lone world.
func (s *BatchSnapshot) Copy(index int) (*Snapshot, error) {
	if index < 0 || index >= s.Copies() {
		return nil, fieldErrorf("index", "there is no copy %d: the snapshot has %d", index, s.Copies())
	}
	saved, one := s.copies[index], *s.common
	one.saved.State, one.saved.Settings = saved.state, saved.own.settings(one.saved.Settings)
	if variant := saved.own.variant(); variant != nil {
		own := one.saved.Tables.Clone()
		variant.Apply(own, saved.freed)
		one.saved.Tables = own.Clone() // a snapshot's pages are shared
	}
	return &one, nil
}

// batchMagic begins a batch's file. Then come the number of copies, and the contents of .snap files, each after its
// length: the start, the first copy, and without the shapes of that, the others. The numbers are varints.
const batchMagic = "gpusim batch 1\n"

// MarshalBinary returns the contents of a file.
func (s *BatchSnapshot) MarshalBinary() ([]byte, error) {
	if s.Copies() == 0 {
		return nil, errEmptyBatchSnapshot
	}
	data := binary.AppendUvarint([]byte(batchMagic), uint64(len(s.copies)))
	add := func(one *Snapshot, leftOut []Shape) error {
		contents, err := one.MarshalWithout(leftOut...)
		data = append(binary.AppendUvarint(data, uint64(len(contents))), contents...)
		return err
	}
	if err := add(s.start, nil); err != nil {
		return nil, err
	}
	var shapes []Shape
	for index := range s.copies {
		one, _ := s.Copy(index) // it is in range
		if err := add(one, shapes); err != nil {
			return nil, err
		}
		if index == 0 {
			shapes = shapesIn(one.saved.Tables)
		}
	}
	return data, nil
}

// UnmarshalBinary reads what [BatchSnapshot.MarshalBinary] returned, and checks every value in it.
func (s *BatchSnapshot) UnmarshalBinary(data []byte) error {
	data, isBatch := bytes.CutPrefix(data, []byte(batchMagic))
	count, size := binary.Uvarint(data)
	if !isBatch || size <= 0 || count < 1 || count > maxCopies {
		return fmt.Errorf("%w: it does not begin as a batch's does", ErrInvalidSnapshot)
	}
	data = data[size:]
	next := func(shapes []Shape) (*Snapshot, error) {
		length, size := binary.Uvarint(data)
		if size <= 0 || length > uint64(len(data)-size) {
			return nil, fmt.Errorf("%w: it is cut short", ErrInvalidSnapshot)
		}
		one, contents := new(Snapshot), data[size:size+int(length)]
		data = data[size+len(contents):]
		return one, one.UnmarshalWith(contents, shapes...)
	}
	start, err := next(nil)
	if err != nil {
		return fmt.Errorf("the start: %w", err)
	}
	read := BatchSnapshot{start: start}
	var shapes []Shape
	for index := range count {
		one, err := next(shapes)
		if err != nil {
			return fmt.Errorf("copy %d: %w", index, err)
		}
		if index == 0 {
			read.common, shapes = commonOf(start, one), shapesIn(one.saved.Tables)
		}
		common := &read.common.saved
		if err := checkFits(one, common.Tables, common.Settings); err != nil || one.Settings().Events != common.Settings.Events {
			return fmt.Errorf("%w: copy %d is not of the world that the others are", ErrInvalidSnapshot, index)
		}
		read.copies = append(read.copies, savedCopy{state: one.saved.State, own: ownOf(one.saved.Tables, one.Settings().Gravity, common.Tables, common.Settings.Gravity)})
	}
	if len(data) > 0 {
		return fmt.Errorf("%w: %d bytes follow its end", ErrInvalidSnapshot, len(data))
	}
	*s = read
	return nil
}

// commonOf takes the start's definitions if it can, so that a joint which is broken in the first copy is whole in them.
func commonOf(start, first *Snapshot) *Snapshot {
	common := *first
	if checkFits(start, first.saved.Tables, first.Settings()) == nil {
		common.saved.Tables, common.saved.Settings.Gravity = start.saved.Tables, start.Settings().Gravity
	}
	return &common
}
