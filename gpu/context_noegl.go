//go:build cgo && !linux && !darwin

package gpu

import "errors"

func makeDisplaylessContext() (context, error) { return context{}, errors.ErrUnsupported }
