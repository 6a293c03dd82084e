package gpusim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

// Batch is many copies of a world, which are stepped together and never meet. Each has, at every step, the bits that
// its world has alone. The ids of the world that it was made from hold in every copy.
//
// A call that is refused for its arguments changes nothing. One goroutine may use a batch at a time.
type Batch struct {
	world  *World
	start  *Snapshot
	copies int

	// The device works on one wave of width copies at a time. The last may be filled up with some that nobody sees.
	waves   []*wave
	width   int
	current int

	busy  bool // with a call of its own, in which any wave may be the current one
	focus focus
	// common is the world's tables while no copy is in focus; nil once those have changed.
	common    *tables
	fromStart struct {
		own   *ownState
		err   error
		known bool
	}
	own       []*ownState    // by copy
	varied    int            // copies that have one
	ownBodies map[uint32]int // by slot: the copies in which it differs
	marks     []copyMarks    // by copy

	grid     *gridStore // once it has been drawn
	watch    watchlist
	loads    []layout.Load
	controls []layout.ControlEdit
	scratch  []uint32
}

// copyMarks say what has become of a copy since the last step.
type copyMarks uint8

const (
	replaced copyMarks = 1 << iota // so it has no events
	bare                           // by a state without manifolds
)

// wave is the host's part of a [pipeline.Wave].
type wave struct {
	*pipeline.Wave
	events                     waveEvents
	sleepers, pairs, manifolds int // when its turn ended
}

const maxCopies = 1 << 24

var (
	errBatchClosed = fmt.Errorf("the batch is %w", ErrClosed)
	errNoBatch     = errors.New("there is no batch: get one from NewBatch, or set a scene's Copies before it is started")
)

// NewBatch makes copies of the world in a snapshot, from [World.Save] or [ReadSnapshot]. The snapshot is also the
// start that [Batch.Reset] goes back to.
func NewBatch(backend Backend, start *Snapshot, copies int) (*Batch, error) {
	if start.empty() {
		return nil, errEmptySnapshot
	}
	if copies < 1 || copies > maxCopies {
		return nil, fieldErrorf("copies", "must be between 1 and %d, not %d", maxCopies, copies)
	}
	w, err := NewWorld(backend, start.Settings())
	if err != nil {
		return nil, err
	}
	waves := (copies + pipeline.LargestWave - 1) / pipeline.LargestWave
	width := (copies + waves - 1) / waves
	b := &Batch{
		world: w, start: start, copies: copies, waves: make([]*wave, waves), width: width, focus: focus{index: noFocus},
		own: make([]*ownState, waves*width), ownBodies: map[uint32]int{}, marks: make([]copyMarks, waves*width),
	}
	if err = w.engine.MakeBatch(width, w.settings.forPipeline()); err == nil {
		w.batch, b.waves[0] = b, &wave{Wave: w.engine.Wave()}
		err = w.Restore(start)
	}
	if err == nil {
		err = w.applyEdits() // so that a batch which does not fit says so here
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%d copies: %w", copies, err), w.Close())
	}
	return b, nil
}

// Copies is the number of copies.
func (b *Batch) Copies() int { return b.copies }

// World stands for all the copies at once. Its steps are the batch's, its edits go to every copy, its reads describe
// the state of copy 0 and the definitions that the copies have in common, and its [Stats] are sums.
// It refuses the edits that cannot be the same for all: docs/batches.md lists them.
func (b *Batch) World() *World { return b.world }

// Close frees the batch, as closing its [Batch.World] does. Closing twice does no harm.
func (b *Batch) Close() error {
	if b.world == nil {
		return nil
	}
	return b.world.Close()
}

func (b *Batch) closeWaves() (err error) {
	for _, wave := range b.waves {
		if wave != nil {
			err = errors.Join(err, wave.Close())
		}
	}
	return err
}

// begin opens a call, which must then defer end.
func (b *Batch) begin() error {
	switch {
	case b == nil:
		return errNoBatch
	case b.world == nil || b.world.engine == nil:
		return errBatchClosed
	case b.busy:
		return errors.New("inside Batch.InCopy only that copy can be used: the batch and its steps must wait until it returns")
	}
	b.busy = true
	err := b.prepare()
	b.busy = err == nil
	return err
}

func (b *Batch) end() { b.busy = false }

// prepare brings up to date what follows from the common tables.
func (b *Batch) prepare() error {
	if err := b.world.sync(); err != nil || b.common != nil {
		return err
	}
	b.common, b.fromStart.known = b.world.tables.Clone(), false
	return b.writeRays()
}

// turnTo gives a wave the device.
func (b *Batch) turnTo(number int) error {
	if number == b.current {
		return nil
	}
	w, last := b.world, b.waves[b.current]
	if err := cmp.Or(w.sync(), b.groupEvents()); err != nil {
		return err
	}
	last.sleepers, last.pairs, last.manifolds = w.engine.Sleepers(), w.engine.Pairs, w.engine.Manifolds()
	if err := w.engine.TakeTurn(b.waves[number].Wave); err != nil {
		return err
	}
	b.current, w.lastStep = number, stepEvents{}
	return nil
}

// rest gives the first wave the device, for a call on the world that does not come from the batch.
func (b *Batch) rest() error {
	if b.busy || b.current == 0 {
		return nil
	}
	b.busy = true
	defer b.end()
	return b.turnTo(0)
}

// inEachWave calls visit in each one's turn, with its first copy.
func (b *Batch) inEachWave(visit func(first int) error) error {
	for k, begun := 0, b.current; k < len(b.waves); k++ {
		number := (begun + k) % len(b.waves)
		if err := b.turnTo(number); err != nil {
			return err
		}
		if err := visit(number * b.width); err != nil {
			return err
		}
	}
	return nil
}

// Steps takes a number of steps in every copy, and fetches the watched values. It waits for the device once, unless
// something halts the queue as in [World.Submit]. After an error the copies stay at the last step that they took.
func (b *Batch) Steps(steps int) error {
	if err := checkSteps(steps); err != nil {
		return err
	}
	if err := b.begin(); err != nil {
		return err
	}
	defer b.end()
	if steps == 0 {
		return nil
	}
	w, loads := b.world, b.loads
	b.loads = b.loads[:0]
	each := len(loads) / len(b.own)
	return b.inEachWave(func(first int) error {
		err := w.engine.HoldLoads(loads[first*each:][:b.width*each])
		if err == nil {
			err = w.runSteps(steps, false)
		}
		return cmp.Or(err, w.engine.HoldLoads(nil))
	})
}

// afterSteps follows a job that has finished some.
func (b *Batch) afterSteps() error {
	w := b.world
	clear(b.marks[b.current*b.width:][:b.width])
	b.waves[b.current].events.clear()
	if w.tables.HasRetired() {
		w.tables.FreeRetired()
		b.common = nil
	}
	return b.removeBrokenJoints()
}

// AppendHashes appends each copy's [World.Hash].
func (b *Batch) AppendHashes(hashes []uint64) ([]uint64, error) {
	if err := b.begin(); err != nil {
		return hashes, err
	}
	defer b.end()
	w, had := b.world, len(hashes)
	hashes = slices.Grow(hashes, b.copies)[:had+b.copies]
	err := b.inEachWave(func(first int) error {
		digests, err := w.engine.HashCopies()
		for i := 0; i < min(len(digests), b.copies-first) && err == nil; i++ {
			hashes[had+first+i] = w.hashOf(digests[i].Sum(), w.engine.StepsOf(uint32(i)), b.own[first+i].settings(w.settings))
		}
		return err
	})
	if err != nil {
		return hashes[:had], err
	}
	return hashes, nil
}

func (b *Batch) checkCopy(field string, index int) error {
	if index < 0 || index >= b.copies {
		return fieldErrorf(field, "there is no copy %d: the batch has the copies 0 to %d", index, b.copies-1)
	}
	return nil
}

func (b *Batch) checkCopies(field string, copies []int) error {
	for i, index := range copies {
		if index < 0 || index >= b.copies {
			return b.checkCopy(indexed(field, i), index)
		}
	}
	return nil
}

// stats sums up the copies.
func (b *Batch) stats() Stats {
	w, common := b.world, b.world.tables
	if b.focus.index != noFocus {
		common = b.common
	}
	s := Stats{
		Bodies: common.Bodies.Used() * b.copies, Joints: common.Joints.Used() * b.copies, Awake: common.DynamicBodies() * len(b.own),
		MemoryBytes: w.engine.Store.Bytes(),
	}
	for i := 0; b.varied > 0 && i < b.copies; i++ {
		if own := b.own[i]; own != nil {
			s.Joints += own.moreJoints
		}
	}
	now := b.waves[b.current]
	now.sleepers, now.pairs, now.manifolds = w.engine.Sleepers(), w.engine.Pairs, w.engine.Manifolds()
	for _, wave := range b.waves {
		s.Awake, s.Pairs, s.Manifolds, s.MemoryBytes = s.Awake-wave.sleepers, s.Pairs+wave.pairs, s.Manifolds+wave.manifolds, s.MemoryBytes+wave.Bytes()
	}
	// The copies that fill up the last wave are taken to be like the others.
	for _, count := range [...]*int{&s.Awake, &s.Pairs, &s.Manifolds} {
		*count = int(int64(max(*count, 0)) * int64(b.copies) / int64(len(b.own)))
	}
	return s
}
