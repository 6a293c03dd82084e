package device

import "errors"

// The causes that callers can tell apart. The root package exports them.
var (
	ErrTooLarge    = errors.New("too large for this device")
	ErrOutOfMemory = errors.New("out of memory")
	ErrClosed      = errors.New("already closed")
)
