//go:build cgo && linux

package main

// #include "gpusim.h"
// #include <stdlib.h>
// void setMessage(const char *text);
import "C"

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime/debug"
	"unsafe"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/scene"
)

var (
	errBusy     = errors.New("another thread is using this world; give each thread its own, or hold a lock")
	errNotFound = errors.New("not found")
	errStep     = errors.New("the step failed")
	errBug      = errors.New("gpusim has a bug; please report it")
)

// statuses are tried in this order, since one error may have several causes.
var statuses = []struct {
	status C.gpusim_status
	causes []error
}{
	{C.GPUSIM_LOST, []error{gpu.ErrLost}},
	{C.GPUSIM_CLOSED, []error{gpusim.ErrClosed}},
	{C.GPUSIM_BUSY, []error{errBusy}},
	{C.GPUSIM_TOO_LARGE, []error{gpusim.ErrTooLarge, gpusim.ErrOutOfMemory}},
	{C.GPUSIM_NO_GPU, []error{gpu.ErrUnavailable, gpu.ErrInexact}},
	{C.GPUSIM_UNSUPPORTED, []error{errors.ErrUnsupported, scene.ErrNoRobot}},
	{C.GPUSIM_NOT_FOUND, []error{errNotFound, gpusim.ErrNoSuchBody, gpusim.ErrNoSuchJoint, scene.ErrBadName, fs.ErrNotExist}},
	{C.GPUSIM_FAILED, []error{errStep, errBug}},
}

// answer runs a call, and leaves its error with the calling thread. A call from C stays on that thread.
func answer(call func() error) C.gpusim_status {
	err := guard(call)
	if err == nil {
		return C.GPUSIM_OK
	}
	message := C.CString(err.Error())
	defer C.free(unsafe.Pointer(message))
	C.setMessage(message)
	for _, known := range statuses {
		for _, cause := range known.causes {
			if errors.Is(err, cause) {
				return known.status
			}
		}
	}
	return C.GPUSIM_INVALID
}

// guard turns a panic into an error, since it would end the caller's process.
func guard(call func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case badArgument:
			err = errors.New(string(cause))
		default:
			err = fmt.Errorf("%w: %v\n%s", errBug, cause, debug.Stack())
		}
	}()
	return call()
}
