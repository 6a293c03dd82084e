//go:build cgo && !darwin

package gpu

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// buffer is an OpenGL buffer object. Its methods must run on the context's thread, and use only
// the two copy targets, which no drawing depends on.
type buffer struct {
	name   uint32
	bytes  int
	offset int // within an arena
}

// onDevice is the usage of a buffer that kernels work in. Mesa's d3d12 driver puts a DYNAMIC_COPY one in system memory.
const onDevice = gl.STATIC_COPY

func newBuffer(bytes int, usage uint32) (buffer, error) {
	b := buffer{bytes: bytes}
	gl.GenBuffers(1, &b.name)
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, b.name)
	// A driver rounds a block up to whole quads, and a smaller buffer under it has undefined results.
	gl.BufferData(gl.COPY_WRITE_BUFFER, (bytes+15)&^15, nil, usage)
	if err := takeError(); err != nil {
		b.free()
		return buffer{}, fmt.Errorf("%w: it refused a buffer of %s", err, device.Size(int64(bytes)))
	}
	return b, nil
}

func (b *buffer) free() {
	gl.DeleteBuffers(1, &b.name)
	*b = buffer{}
}

func (b buffer) write(offset int, words []uint32) {
	if len(words) > 0 {
		gl.BindBuffer(gl.COPY_WRITE_BUFFER, b.name)
		gl.BufferSubData(gl.COPY_WRITE_BUFFER, b.offset+offset, 4*len(words), unsafe.Pointer(&words[0]))
	}
}

// mailboxBytes is the most that one copy brings to the host.
const mailboxBytes = 4 << 20

// read goes through a buffer that serves nothing else. NVIDIA's driver may move a buffer that the
// host reads into host memory, where every kernel would then have to fetch it.
func (d *glDevice) read(b buffer, offset int, words []uint32) {
	gl.BindBuffer(gl.COPY_READ_BUFFER, b.name)
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, d.mailbox.name)
	for piece := range slices.Chunk(words, mailboxBytes/4) {
		gl.CopyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, b.offset+offset, 0, 4*len(piece))
		gl.GetBufferSubData(gl.COPY_WRITE_BUFFER, 0, 4*len(piece), unsafe.Pointer(&piece[0]))
		offset += 4 * len(piece)
	}
}

func (b buffer) fillWithNoise() {
	noise := make([]uint32, b.bytes/4)
	for i := range noise {
		noise[i] = rand.Uint32()
	}
	b.write(0, noise)
}

// bytesFor is the room that records take, in whole tiles if the buffer is tiled.
func bytesFor(b *layout.Buffer, records int) int {
	if tile := int(layout.TileSize); b.Tiled {
		records = (records + tile - 1) / tile * tile
	}
	return records * b.StoredBytes()
}
