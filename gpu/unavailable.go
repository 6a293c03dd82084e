//go:build !cgo || darwin

package gpu

import (
	"fmt"
	"runtime"
	"unsafe"
)

func open() (*Backend, error) {
	if runtime.GOOS == "darwin" {
		return nil, fmt.Errorf("%w: macOS stops at OpenGL 4.1; the CPU back end gives the same results", ErrUnavailable)
	}
	return nil, fmt.Errorf("%w: this program was built without cgo; the CPU back end gives the same results", ErrUnavailable)
}

func borrow(func(string) unsafe.Pointer) (*Backend, error) { return open() }
