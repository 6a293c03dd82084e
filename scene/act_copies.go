package scene

import (
	"errors"

	"github.com/gpusim/gpusim"
)

// inAllCopies makes an edit once for all the copies of a batch, or in each in turn if the batch refuses that, as it does
// once they differ. An edit that is refused must have changed nothing.
func (r *Run) inAllCopies(edit func() error) error {
	err := edit()
	if errors.Is(err, errors.ErrUnsupported) && r.standsForAll() {
		return r.inEachCopy(edit)
	}
	return err
}

// inEachCopy is for an edit that depends on a copy's own state.
func (r *Run) inEachCopy(edit func() error) error {
	if !r.standsForAll() {
		return edit()
	}
	for index := range r.batch.Copies() {
		if err := r.batch.InCopy(index, func(*gpusim.World) error { return edit() }); err != nil {
			return err
		}
	}
	return nil
}

// standsForAll is false for a lone world, and inside [gpusim.Batch.InCopy], which refuses to be entered twice.
func (r *Run) standsForAll() bool {
	return r.batch != nil && r.batch.InCopy(0, func(*gpusim.World) error { return nil }) == nil
}
