//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"errors"
	"fmt"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/scene"
)

var errLone = fmt.Errorf("%w: that needs a batch, and this is a lone world", errors.ErrUnsupported)

func (w *world) checkCopy(index int) error {
	if index < 0 || index >= w.copies {
		return fmt.Errorf("there is no copy %d: the copies are 0 to %d", index, w.copies-1)
	}
	return nil
}

// chosenCopies checks a list, in which NULL stands for all.
func (w *world) chosenCopies(first *C.int32_t, count C.size_t) (copies []int, err error) {
	if first == nil {
		for index := range w.copies {
			copies = append(copies, index)
		}
		return copies, nil
	}
	for _, index := range list("copies", first, length(count)) {
		if err := w.checkCopy(int(index)); err != nil {
			return nil, err
		}
		copies = append(copies, int(index))
	}
	return copies, nil
}

// inCopy makes a call while the world, its run and its robot are those of one copy.
func (w *world) inCopy(index int, call func() error) error {
	if err := w.checkCopy(index); err != nil {
		return err
	}
	if w.batch == nil {
		return call()
	}
	return w.batch.InCopy(index, func(*gpusim.World) error { return call() })
}

// editCopyOrAll is for what may change a copy's motors, of which the robots must know.
func (w *world) editCopyOrAll(index C.int32_t, call func() error) error {
	switch {
	case index == C.GPUSIM_ALL:
		return call()
	case w.robots != nil:
		return w.robots.InCopy(int(index), func(*scene.Robot) error { return call() })
	}
	return w.inCopy(int(index), call)
}

//export goReset
func goReset(handle C.gpusim_world, first *C.int32_t, count C.size_t) C.gpusim_status {
	return changeCopies(handle, first, count, (*gpusim.Batch).Reset)
}

//export goClone
func goClone(handle C.gpusim_world, from C.int32_t, first *C.int32_t, count C.size_t) C.gpusim_status {
	return changeCopies(handle, first, count, func(b *gpusim.Batch, to []int) error { return b.Clone(int(from), to) })
}

func changeCopies(handle C.gpusim_world, first *C.int32_t, count C.size_t, change func(*gpusim.Batch, []int) error) C.gpusim_status {
	return changing(handle, func(w *world) error {
		if w.batch == nil {
			return errLone
		}
		copies, err := w.chosenCopies(first, count)
		if err != nil {
			return err
		}
		return change(w.batch, copies)
	})
}
