//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"fmt"
	"sync"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/scene"
)

// resource is what a handle stands for.
type resource interface {
	describe() (object, error)
	close() error
}

var handles = struct {
	sync.Mutex
	last C.uint64_t
	open map[C.uint64_t]resource
}{open: map[C.uint64_t]resource{}}

// create makes a resource, if there is a place for its handle.
func create(out *C.uint64_t, open func() (resource, error)) error {
	*required("the place for the handle", out) = 0
	r, err := open()
	if err != nil {
		return err
	}
	handles.Lock()
	defer handles.Unlock()
	handles.last++
	handles.open[handles.last], *out = r, handles.last
	return nil
}

func find[T resource](kind string, handle C.uint64_t) (T, error) {
	handles.Lock()
	defer handles.Unlock()
	r, open := handles.open[handle]
	found, fits := r.(T)
	switch {
	case !open:
		return found, fmt.Errorf("the %s is %w, or was never opened", kind, gpusim.ErrClosed)
	case !fits:
		return found, fmt.Errorf("the handle %d is not that of a %s", handle, kind)
	}
	return found, nil
}

//export goClose
func goClose(handle C.uint64_t) C.gpusim_status {
	return answer(func() error {
		r, err := find[resource]("handle", handle)
		if err != nil {
			return err
		}
		if w, isWorld := r.(*world); isWorld {
			if !w.inUse.TryLock() {
				return errBusy
			}
			defer w.inUse.Unlock()
		}
		handles.Lock()
		_, open := handles.open[handle]
		delete(handles.open, handle)
		handles.Unlock()
		if !open {
			return nil // another thread has closed it meanwhile
		}
		return r.close()
	})
}

//export goDescribe
func goDescribe(handle C.uint64_t, out *C.gpusim_buffer) C.gpusim_status {
	return answer(func() error {
		if handle == 0 {
			return giveJSON(out, describeLibrary())
		}
		r, err := find[resource]("handle", handle)
		if err != nil {
			return err
		}
		description, err := r.describe()
		if err != nil {
			return err
		}
		return giveJSON(out, description)
	})
}

func describeLibrary() object {
	scenes := object{}
	for _, s := range scene.Builtins() {
		scenes[s.Name] = s.Description
	}
	return object{"version": version, "simulation_version": gpusim.SimulationVersion, "scenes": scenes}
}
