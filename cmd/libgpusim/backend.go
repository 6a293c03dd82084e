//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/internal/render/view"
)

// maxThreads catches a slip of the finger.
const maxThreads = 4096

// backend needs no thread of the caller's: package gpu keeps its context on one of its own.
type backend struct {
	gpusim.Backend
	notes []string // why devices were passed over

	drawing  sync.Mutex
	renderer view.Renderer // from the first picture on
}

//export goOpenBackend
func goOpenBackend(kind, device *C.char, threads C.int32_t, out *C.gpusim_backend) C.gpusim_status {
	return answer(func() error {
		return create(out, func() (resource, error) { return openBackend(text("kind", kind), C.GoString(device), int(threads)) })
	})
}

func openBackend(kind, device string, threads int) (*backend, error) {
	switch {
	case threads < 0 || threads > maxThreads:
		return nil, fmt.Errorf("threads must be between 0 and %d, not %d", maxThreads, threads)
	case kind == "cpu":
		return &backend{Backend: cpuref.New(cpuref.Threads(threads))}, nil
	case kind != "auto" && kind != "gpu":
		return nil, fmt.Errorf("the back end must be auto, gpu or cpu, not %q", kind)
	}
	// Whoever names a device wants that one, or an error.
	mayFallBack := kind == "auto" && strings.TrimSpace(device+os.Getenv("GPUSIM_DEVICE")) == ""
	opened, err := gpu.OpenWith(gpu.Options{Device: device, HardwareOnly: mayFallBack})
	if err != nil && mayFallBack {
		return &backend{Backend: cpuref.New(cpuref.Threads(threads)), notes: []string{err.Error()}}, nil
	}
	if err != nil {
		return nil, err
	}
	b := &backend{Backend: opened}
	for _, cause := range opened.Skipped() {
		b.notes = append(b.notes, cause.Error())
	}
	return b, nil
}

func (b *backend) describe() (object, error) {
	return object{"name": b.Name(), "device": b.Device(), "software": b.Software(), "skipped": append([]string{}, b.notes...)}, nil
}

func (b *backend) close() (err error) {
	b.drawing.Lock()
	defer b.drawing.Unlock()
	if b.renderer != nil {
		err, b.renderer = b.renderer.Close(), nil
	}
	return errors.Join(err, b.Close())
}

//export goListDevices
func goListDevices(out *C.gpusim_buffer) C.gpusim_status {
	return answer(func() error {
		devices, err := gpu.Devices()
		if err != nil && !errors.Is(err, gpu.ErrUnavailable) {
			return err
		}
		listed := []object{}
		for _, d := range devices {
			if d.Err == nil {
				listed = append(listed, object{"number": d.Number, "name": d.Name, "opengl": d.Version, "file": d.File, "software": d.Software})
			}
		}
		return giveJSON(out, listed)
	})
}
