//go:build cgo && !darwin

package gpu

import (
	"errors"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/glsl"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// store holds one world's buffers.
type store struct {
	device  *glDevice
	buffers map[*layout.Buffer]buffer
	params  buffer
	// The counters are mostly in a buffer of their own, and otherwise at the head of layout.Pulls.
	counters, ownCounters buffer
	stopwatch             stopwatch
	arenas                [len(arenaPlans)]buffer
	scannedBlocks         uint32 // of the last scan
	upload                upload
	runUpload             func() error // s.write, bound once

	// These belong to the job that is running.
	job        *device.Job
	blocks     *blocks
	runJob     func() error // s.run, bound once so that a step allocates nothing
	dispatches int
	unflushed  int // the load of the dispatches since the last flush
	bindings   [16]buffer
}

// blocks is an allocation of its own, since cgo takes no memory that holds a Go pointer.
type blocks struct {
	params   layout.Params
	counters layout.Counters
}

// ownBuffers have their memory to themselves.
var ownBuffers = slices.DeleteFunc(slices.Concat(layout.Buffers, glsl.Private), isInArena)

func (d *glDevice) NewStore() (device.Store, error) {
	var s *store
	err := d.thread.do(func() (err error) {
		s, err = d.newStore()
		return err
	})
	if err != nil {
		return nil, err
	}
	return s, nil
}

func (d *glDevice) newStore() (s *store, err error) {
	s = &store{device: d, buffers: map[*layout.Buffer]buffer{}, blocks: new(blocks)}
	s.runJob, s.runUpload = s.run, s.write
	if s.params, err = newBuffer(int(unsafe.Sizeof(layout.Params{})), gl.DYNAMIC_DRAW); err == nil {
		s.ownCounters, err = newBuffer(int(unsafe.Sizeof(layout.Counters{})), onDevice)
		s.counters = s.ownCounters
	}
	if err != nil {
		s.free()
	}
	return s, err
}

func (s *store) Reserve(counts layout.Counts) error {
	return s.device.thread.do(func() error {
		for _, b := range ownBuffers {
			if err := s.grow(b, b.Len(counts)); err != nil {
				return err
			}
		}
		return s.fitArenas(func(b *layout.Buffer) int { return max(s.buffers[b].bytes, bytesFor(b, max(b.Len(counts), 1))) })
	})
}

func (s *store) grow(b *layout.Buffer, records int) error {
	// A kernel may bind a buffer that it has no use for yet.
	old, bytes := s.buffers[b], bytesFor(b, max(records, 1))
	if bytes <= old.bytes {
		return nil
	}
	grown, err := newBuffer(bytes, onDevice)
	if err != nil {
		return err
	}
	if glsl.StartsZeroed(b) {
		grown.write(0, make([]uint32, bytes/4))
	} else if s.device.noisy {
		grown.fillWithNoise()
	}
	if b.Role != layout.Scratch {
		grown.copyRange(old, 0, old.bytes)
	}
	// A driver may put off the allocation until the buffer is first used.
	if err := takeError(); err != nil {
		grown.free()
		return err
	}
	old.free()
	s.buffers[b] = grown
	return nil
}

func (s *store) Write(b *layout.Buffer, first int, words []uint32) error {
	s.upload = upload{b, first, stored(b, words)}
	err := s.device.thread.do(s.runUpload)
	s.upload = upload{}
	return err
}

// upload is the arguments of a Write.
type upload struct {
	buffer *layout.Buffer
	first  int
	words  []uint32
}

func (s *store) write() error {
	u := &s.upload
	s.buffers[u.buffer].write(u.first*u.buffer.StoredBytes(), u.words)
	return nil
}

func (s *store) Read(b *layout.Buffer, first int, words []uint32) error {
	held, converted := words, b.Tiled || b.Packed != nil
	if converted {
		held = make([]uint32, bytesFor(b, recordsIn(b, words))/4)
	}
	err := s.device.thread.do(func() error {
		s.device.read(s.buffers[b], first*b.StoredBytes(), held)
		return nil
	})
	if converted {
		unstore(b, held, words)
	}
	return err
}

func (s *store) Bytes() (bytes int64) {
	for _, b := range ownBuffers {
		bytes += int64(s.buffers[b].bytes)
	}
	for _, arena := range s.arenas {
		bytes += int64(arena.bytes)
	}
	return bytes
}

func (s *store) Close() error {
	err := s.device.thread.do(func() error {
		s.free()
		return nil
	})
	if errors.Is(err, device.ErrClosed) {
		return nil // the buffers went with the context
	}
	return err
}

func (s *store) free() {
	for b, held := range s.buffers {
		if !isInArena(b) {
			held.free()
		}
	}
	for i := range s.arenas {
		s.arenas[i].free()
	}
	clear(s.buffers)
	s.params.free()
	s.ownCounters.free()
	s.stopwatch.free()
}
