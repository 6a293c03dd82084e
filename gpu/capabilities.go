//go:build cgo && !darwin

package gpu

import (
	"github.com/gpusim/gpusim/internal/engine/device"
)

func (d *glDevice) Capabilities() device.Capabilities {
	return device.Capabilities{HardwareGPU: !d.software, Packs: true}
}

func (d *glDevice) Err() error { return d.thread.err() }

func (t *thread) err() error { return t.watch.err(t.stopped.Load()) }

func (l *lender) err() error { return l.watch.err(l.returned.Load()) }

func (w *watch) err(closed bool) error {
	switch {
	case closed:
		return errBackendClosed
	case w.lost.Load():
		return errLost
	}
	return nil
}
