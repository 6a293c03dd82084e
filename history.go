package gpusim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

// History is a ring of a world's last saved steps. They stay on the device, so that saving and
// going back are buffer copies. Use it from the goroutine that uses the world.
type History struct {
	world *World // nil once closed
	size  int
	saved []*savedStep // oldest first
	spare []*savedStep // their buffers are used again

	hashing bool
}

type savedStep struct {
	settings Settings
	tables   *tables
	scope    idScope
	frame    pipeline.Frame
	hash     uint64
	hashed   bool
}

// ErrNotInHistory reports a step that was never saved, or has left the ring.
var ErrNotInHistory = errors.New("not in the history")

const maxHistory = 1 << 16

// NewHistory makes an empty ring for the given number of steps. Each takes memory when it is first
// saved, and is freed with the history or with the world.
func (w *World) NewHistory(steps int) (*History, error) {
	if err := w.checkOpen(); err != nil {
		return nil, err
	}
	if steps < 1 || steps > maxHistory {
		return nil, fieldErrorf("steps", "must be between 1 and %d, not %d", maxHistory, steps)
	}
	h := &History{world: w, size: steps}
	w.histories = append(w.histories, h)
	return h, nil
}

var errHistoryClosed = fmt.Errorf("the history is %w", ErrClosed)

// Save keeps the world as it is now, under its step number. It drops any saved step that is not
// earlier, since those belong to a future that was given up; and the oldest, if the ring is full.
func (h *History) Save() error {
	if h.world == nil {
		return errHistoryClosed
	}
	if err := cmp.Or(h.world.sync(), h.world.checkHistory()); err != nil {
		return err
	}
	var hash uint64
	if h.hashing {
		var err error
		if hash, err = h.world.Hash(); err != nil {
			return err
		}
	}
	earlier, _ := h.search(h.world.StepNumber())
	target := h.nextTarget(earlier)
	if err := h.world.engine.Keep(&target.frame, h.world.tables.CloneBytes()); err != nil {
		return err
	}
	target.settings = h.world.settings
	target.tables = h.world.tables.Clone()
	target.scope = h.world.scope
	target.hash, target.hashed = hash, h.hashing
	isTarget := func(m *savedStep) bool { return m == target }
	h.spare = slices.DeleteFunc(append(h.spare, h.saved[earlier:]...), isTarget)
	h.saved = append(slices.DeleteFunc(h.saved[:earlier], isTarget), target)
	return nil
}

// checkHistory refuses a batch whose copies have something of their own on the host, which a history does not keep.
func (w *World) checkHistory() error {
	if w.batch != nil && (w.batch.varied > 0 || !w.engine.Alike()) {
		return fmt.Errorf("%w: a history cannot keep copies that differ in their definitions or step numbers; use Batch.Save", errors.ErrUnsupported)
	}
	return w.checkAllCopies("be kept in a history")
}

// nextTarget chooses the buffers to save into, given how many saved steps are earlier.
func (h *History) nextTarget(earlier int) *savedStep {
	switch {
	case earlier < len(h.saved):
		return h.saved[earlier]
	case earlier == h.size:
		return h.saved[0]
	case len(h.spare) == 0:
		h.spare = append(h.spare, new(savedStep))
	}
	return h.spare[0]
}

func (h *History) search(step int) (int, bool) {
	return slices.BinarySearchFunc(h.saved, step, func(m *savedStep, step int) int { return m.frame.Step() - step })
}

func (h *History) find(step int) (*savedStep, error) {
	if h.world == nil {
		return nil, errHistoryClosed
	}
	if err := cmp.Or(h.world.Wait(), h.world.checkHistory()); err != nil {
		return nil, err
	}
	i, found := h.search(step)
	if !found && len(h.saved) == 0 {
		return nil, fmt.Errorf("step %d is %w, which is empty", step, ErrNotInHistory)
	}
	if !found {
		oldest, newest := h.Range()
		return nil, fmt.Errorf("step %d is %w, which holds %d saved steps from %d to %d", step, ErrNotInHistory, len(h.saved), oldest, newest)
	}
	return h.saved[i], nil
}

// Restore puts the world back as it was saved at a step, as [World.Restore] does. Later steps stay
// in the ring until the next Save.
func (h *History) Restore(step int) error {
	saved, err := h.find(step)
	if err != nil {
		return err
	}
	if err := h.world.engine.Recall(&saved.frame); err != nil {
		return err
	}
	h.world.restoreHost(saved.settings, saved.tables, saved.scope)
	if b := h.world.batch; b != nil {
		return b.afterRestore(replaced)
	}
	return nil
}

// Replay goes back to a saved step and comes forward again to the present one. For each step on
// the way it calls apply, which gives the world that step's inputs, then steps and saves. Within
// apply, [World.Events] holds the events of the step replayed before. If apply or a step fails,
// the world stays at the step reached.
func (h *History) Replay(from int, apply func(step int) error) error {
	if h.world == nil {
		return errHistoryClosed
	}
	if err := h.world.Wait(); err != nil {
		return err
	}
	world, present := h.world, h.world.StepNumber()
	if from > present {
		return fmt.Errorf("cannot replay from step %d: the world is at step %d", from, present)
	}
	err := h.Restore(from)
	for step := from; step < present && err == nil; step++ {
		if apply != nil {
			err = apply(step)
		}
		if err == nil {
			err = world.Step()
		}
		if err == nil {
			err = h.Save()
		}
	}
	return err
}

// Range returns the oldest and the newest saved step, or 0 and -1 if there is none.
func (h *History) Range() (oldest, newest int) {
	if len(h.saved) == 0 {
		return 0, -1
	}
	return h.saved[0].frame.Step(), h.saved[len(h.saved)-1].frame.Step()
}

func (h *History) bytes() (bytes int64) {
	for _, m := range slices.Concat(h.saved, h.spare) {
		bytes += m.frame.Bytes()
	}
	return bytes
}

// Close frees the saved steps. Closing twice does no harm.
func (h *History) Close() (err error) {
	if h.world == nil {
		return nil
	}
	for _, m := range slices.Concat(h.saved, h.spare) {
		err = errors.Join(err, m.frame.Close())
	}
	h.world.histories = slices.DeleteFunc(h.world.histories, func(other *History) bool { return other == h })
	*h = History{}
	return err
}

// KeepHashes makes each later [History.Save] note the world's hash, for which it waits for the device.
func (h *History) KeepHashes(keep bool) { h.hashing = keep }

// Hash is what [World.Hash] gave as a step was saved. It costs nothing, but [History.KeepHashes] must have been on by then.
func (h *History) Hash(step int) (uint64, error) {
	saved, err := h.find(step)
	if err != nil {
		return 0, err
	}
	if !saved.hashed {
		return 0, fmt.Errorf("step %d was saved without its hash: call KeepHashes first", step)
	}
	return saved.hash, nil
}

// Snapshot copies a saved step to the host, and leaves the world as it is.
func (h *History) Snapshot(step int) (*Snapshot, error) {
	saved, err := h.find(step)
	if err != nil {
		return nil, err
	}
	s := &Snapshot{scope: saved.scope}
	s.saved.Settings, s.saved.Tables, s.saved.Simulation = saved.settings, saved.tables, SimulationVersion
	if s.saved.State, err = h.world.engine.DownloadFrame(&saved.frame); err != nil {
		return nil, err
	}
	return s, nil
}
