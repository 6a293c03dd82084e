//go:build cgo && !darwin && egl

package gpu

import "errors"

func makeHiddenWindowContext() (context, error) { return context{}, errors.ErrUnsupported }
