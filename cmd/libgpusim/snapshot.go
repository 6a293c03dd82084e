//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"bytes"
	"errors"
	"unsafe"

	"github.com/gpusim/gpusim"
)

// snapshot is of one world, or of a whole batch.
type snapshot struct {
	one   *gpusim.Snapshot
	whole *gpusim.BatchSnapshot
}

func (s snapshot) describe() (_ object, err error) {
	first := s.one
	if first == nil {
		if first, err = s.whole.Copy(0); err != nil {
			return nil, err
		}
	}
	return object{
		"copies": s.whole.Copies(), "step": first.StepNumber(), "simulation_version": first.SimulationVersion(), "settings": describeSettings(first.Settings()),
	}, nil
}

func (snapshot) close() error { return nil }

//export goSave
func goSave(handle C.gpusim_world, index C.int32_t, out *C.gpusim_snapshot) C.gpusim_status {
	return reading(handle, func(w *world) error {
		return create(out, func() (_ resource, err error) {
			var s snapshot
			saveOne := func() (err error) {
				s.one, err = w.Save()
				return err
			}
			switch {
			case index != C.GPUSIM_ALL:
				err = w.inCopy(int(index), saveOne)
			case w.batch == nil:
				err = saveOne()
			default:
				s.whole, err = w.batch.Save()
			}
			return s, err
		})
	})
}

//export goRestore
func goRestore(handle C.gpusim_world, index C.int32_t, from C.gpusim_snapshot) C.gpusim_status {
	return changing(handle, func(w *world) error {
		s, err := find[snapshot]("snapshot", from)
		if err != nil {
			return err
		}
		return w.restore(index, s)
	})
}

func (w *world) restore(index C.int32_t, s snapshot) error {
	if w.batch != nil && index == C.GPUSIM_ALL {
		defer w.watchAgain()
	}
	switch {
	case s.one != nil:
		return w.editCopyOrAll(index, func() error { return w.Restore(s.one) })
	case w.batch == nil || index != C.GPUSIM_ALL:
		return errors.New("the snapshot is of a whole batch, so only a whole batch can take it")
	}
	return w.batch.Restore(s.whole)
}

// startFrom is a restore after which a batch's resets lead to the snapshot. Only that of a whole batch does so.
func (w *world) startFrom(s snapshot, backend gpusim.Backend) error {
	if w.batch != nil && s.one != nil {
		copies, err := gpusim.NewBatch(backend, s.one, w.copies)
		if err != nil {
			return err
		}
		whole, err := copies.Save()
		if err = errors.Join(err, copies.Close()); err != nil {
			return err
		}
		s = snapshot{whole: whole}
	}
	return w.restore(C.GPUSIM_ALL, s)
}

//export goWriteSnapshot
func goWriteSnapshot(handle C.gpusim_snapshot, out *C.gpusim_buffer) C.gpusim_status {
	return answer(func() error {
		s, err := find[snapshot]("snapshot", handle)
		if err != nil {
			return err
		}
		marshal := s.whole.MarshalBinary
		if s.one != nil {
			marshal = s.one.MarshalBinary
		}
		data, err := marshal()
		if err == nil {
			give(out, data)
		}
		return err
	})
}

//export goReadSnapshot
func goReadSnapshot(data unsafe.Pointer, size C.size_t, out *C.gpusim_snapshot) C.gpusim_status {
	return answer(func() error {
		return create(out, func() (resource, error) {
			file := contents(data, size)
			if bytes.HasPrefix(file, []byte("gpusim batch")) {
				s := snapshot{whole: new(gpusim.BatchSnapshot)}
				return s, s.whole.UnmarshalBinary(file)
			}
			s := snapshot{one: new(gpusim.Snapshot)}
			return s, s.one.UnmarshalBinary(file)
		})
	})
}
