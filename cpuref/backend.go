// Package cpuref is the pure-Go back end. It runs the kernels that the compute shaders are generated from,
// on all cores, and gives the same bits at any number of threads.
package cpuref

import (
	"fmt"
	"maps"
	"runtime"
	"sync/atomic"

	"github.com/gpusim/gpusim/internal/engine/device"
)

type handle = device.Handle

// Backend runs worlds on the CPU.
type Backend struct {
	handle
	cpu *cpu
}

// Option changes how a back end runs.
type Option func(*cpu)

// Threads sets how many threads share a step. Less than 1 means one for each core.
func Threads(n int) Option { return func(c *cpu) { c.threads = min(n, maxThreads) } }

// MemoryLimit caps the bytes that all the back end's worlds together hold: their buffers, their records of
// bodies and joints, and their histories.
// With or without it, a world on Linux does not grow past the memory that is free.
func MemoryLimit(bytes int64) Option { return func(c *cpu) { c.memory.limit = bytes } }

const maxThreads = 1024

// New makes a back end.
func New(options ...Option) *Backend {
	c := &cpu{vector: vectorKernels, evex: hasQuickAVX512}
	for _, option := range options {
		option(c)
	}
	if c.threads < 1 {
		c.threads = runtime.GOMAXPROCS(0)
	}
	c.kernels = maps.Clone(portableKernels)
	maps.Copy(c.kernels, c.vector)
	return &Backend{device.NewHandle(c), c}
}

// Name is "cpu".
func (b *Backend) Name() string { return "cpu" }

// Device names the processor and the number of threads.
func (b *Backend) Device() string {
	if b == nil || b.cpu == nil {
		return ""
	}
	if b.cpu.threads == 1 {
		return processorName() + ", 1 thread"
	}
	return fmt.Sprintf("%s, %d threads", processorName(), b.cpu.threads)
}

// Software is false: no OpenGL is emulated.
func (b *Backend) Software() bool { return false }

// Close makes the back end's worlds refuse further work.
func (b *Backend) Close() error {
	if b == nil || b.cpu == nil {
		return device.ErrNoBackend
	}
	b.cpu.closed.Store(true)
	return nil
}

type cpu struct {
	threads  int
	vector   map[string]kernel // nil leaves every kernel to its portable form
	evex     bool
	listless bool // it keeps no Verlet list
	kernels  map[string]kernel
	memory   budget
	closed   atomic.Bool
}

func (c *cpu) checkOpen() error {
	if c.closed.Load() {
		return fmt.Errorf("the CPU back end is %w", device.ErrClosed)
	}
	return nil
}

func (c *cpu) NewStore() (device.Store, error) {
	if err := c.checkOpen(); err != nil {
		return nil, err
	}
	return newStore(c), nil
}

// MaxBufferBytes is 8 GiB, or what a 32-bit process can hope for. A limit makes a hopeless world
// fail in seconds, and not once it has filled the memory.
func (c *cpu) MaxBufferBytes() int64 {
	if ^uintptr(0)>>31 == 1 {
		return 1 << 29
	}
	return 1 << 33
}
