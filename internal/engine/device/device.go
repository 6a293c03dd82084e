// Package device is the contract between the engine and its back ends.
package device

import (
	"time"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Kernel describes one pass over a device's buffers.
type Kernel struct {
	// Name is what timings and parity report, and so never changes.
	Name string
	// Function is the kernel's in the shaders, where that is not Name in camel case.
	Function string
	Stage    string
	Over     layout.Extent
	Reads    []*layout.Buffer
	Writes   []*layout.Buffer // may be read too
	// Unfinished is the one of Writes, if any, that the next kernel to write it completes.
	Unfinished *layout.Buffer
	// Counts is set if the kernel changes a count that sizes later ones.
	Counts bool
	// Appends is set if the only such count is that of layout.Pending, and it calls planPending for each.
	Appends bool
	// ByColour is set if it runs once for each colour, on the constraints that layout.Schedule lists.
	ByColour bool
	// ByResult is set if only the result is defined, and each back end gets it in its own way.
	ByResult bool
	// Hashes is set if each thread gives a digest, and the counters get their sum.
	Hashes bool
	// AllShapes is set if its shader has the code for more than spheres and boxes, which its function may also do without.
	AllShapes bool
	// Rare is set if few worlds run the kernel, so that a device need not prepare it in advance.
	Rare bool
	// EndsStep is set if it has one thread, and the params follow the counters that it leaves: see layout.Params.Follow.
	EndsStep bool
	// OwnPull is set in a variant whose threads each take gravity from their copy's layout.Pull.
	OwnPull bool
	// Resumable is set if a thread that the driver cuts short leaves a resume point to go on from.
	Resumable bool
}

// Timing is the time that a device spent in one run of a kernel.
type Timing struct {
	Kernel     *Kernel
	Dispatches int
	Time       time.Duration
	Step       int   // as in a Job; the pipeline sets it
	Bytes      int64 // of memory traffic, which the pipeline estimates
}

// Job is a list of kernels to run in order.
type Job struct {
	Params  layout.Params
	Kernels []*Kernel
	// Step is the step that the job belongs to, or comes before, counted from 1.
	Step int
	// Continues keeps the counters of the job before, instead of clearing them.
	Continues bool
	// Resumes, with Continues, lifts the pause of a queue.
	Resumes bool
	// Queued lets the device return at once, without counters. A later job that Continues gets them, even if it has no kernel.
	Queued bool
	// Fetches are read once the kernels have run, in the same wait as the counters.
	Fetches []Fetch
	// Timings, unless nil, gets one entry for each kernel appended to it.
	Timings *[]Timing
	// Cancel, once closed, lets a device break the job off with ErrCancelled. The store can then only be closed.
	Cancel <-chan struct{}
}

// Fetch is a read of the first records of a buffer that is not tiled.
type Fetch struct {
	Buffer *layout.Buffer
	Words  []uint32
}

// Device runs kernels. It serves many stores, from any goroutine.
type Device interface {
	NewStore() (Store, error)
	// MaxBufferBytes is the size of the largest buffer that a kernel can address.
	MaxBufferBytes() int64
	Capabilities() Capabilities
	// Err is nil until the device is closed or lost. It never waits, so that every edit can ask it.
	Err() error
}

// Capabilities are what a device states of itself.
type Capabilities struct {
	// ExactSolver is set if it has the float64 kernels of the exact solver.
	ExactSolver bool
	// HardwareGPU is set if it takes far larger worlds than a CPU does to keep it busy.
	HardwareGPU bool
	// Packs is set if it keeps the records that have a packed form in that.
	Packs bool
}

// RecordBytes is the room that each record of a buffer takes on such a device.
func (c Capabilities) RecordBytes(b *layout.Buffer) int64 {
	if c.Packs {
		return int64(b.StoredBytes())
	}
	return int64(b.RecordBytes())
}

// Store holds the buffers of one world. One goroutine uses it at a time.
type Store interface {
	// Reserve grows the buffers to the given counts, and keeps all but Scratch contents.
	// New records hold anything. After an error every buffer is at least as large as before.
	Reserve(layout.Counts) error
	// Trim shrinks the buffers that are larger than the given counts ask for, and keeps what fits of all but Scratch contents.
	Trim(layout.Counts) error
	// Write and Read move whole records, from record first on. In a tiled buffer that must
	// begin a tile, and a write may spoil the rest of its last one.
	// words must not lie in an allocation that also holds pointers, which cgo refuses.
	Write(buffer *layout.Buffer, first int, words []uint32) error
	Read(buffer *layout.Buffer, first int, words []uint32) error
	// CopyFrom copies parts of the Evolving buffers from another store of the same device,
	// after growing those buffers alone to room. After an error their contents are as before.
	CopyFrom(source Store, room layout.Counts, parts []Part) error
	Run(*Job) (layout.Counters, error)
	Bytes() int64
	Close() error
}

// Part is a run of a buffer's records. In a tiled buffer it begins a tile, and may take the rest of its last one along.
type Part struct {
	Buffer     *layout.Buffer
	First, End int
}

// WholeState lists the records in use of every Evolving buffer.
func WholeState(used layout.Counts) (parts []Part) {
	for _, b := range layout.EvolvingBuffers() {
		parts = append(parts, Part{Buffer: b, End: b.Len(used)})
	}
	return parts
}
