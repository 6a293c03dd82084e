package cpuref

import (
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	// chunkSize is the threads of a kernel that a worker takes at a time.
	chunkSize = 256
	// spinsBeforeYield keeps a waiting worker on its core across the short gaps between kernels.
	spinsBeforeYield = 2000
)

// team is the workers of one run. They start at its first large kernel and stay until it ends,
// since waking a sleeping thread costs more than most kernels of a small world.
type team struct {
	workers int
	helper  func() // made once, so that starting a worker allocates nothing
	leaving atomic.Bool
	left    sync.WaitGroup

	// The task may be read only by a worker that holds one of its chunks.
	task  kernel
	count int

	_       [64]byte      // spinning workers poll the next line
	claims  atomic.Uint64 // the number of chunks in the upper half, those taken in the lower
	_       [64]byte
	working atomic.Int64 // chunks not yet finished
}

// spread runs task over [0, count) on all threads, and returns once it is done.
func (s *store) spread(count int, task kernel) {
	t := &s.team
	chunks := (count + chunkSize - 1) / chunkSize
	if s.cpu.threads == 1 || chunks < 3 {
		for first := 0; first < count; first += chunkSize {
			task(s, first, min(first+chunkSize, count))
		}
		return
	}
	t.task, t.count = task, count
	t.working.Store(int64(chunks))
	t.claims.Store(uint64(chunks) << 32)
	if t.helper == nil {
		t.helper = s.help
	}
	for ; t.workers < min(s.cpu.threads, chunks)-1; t.workers++ {
		t.left.Add(1)
		go t.helper()
	}
	for s.workOnce() {
	}
	for spins := 0; t.working.Load() != 0; spins++ {
		pause(spins)
	}
}

// workOnce does one chunk, and reports whether any was left.
func (s *store) workOnce() bool {
	t := &s.team
	for {
		claims := t.claims.Load()
		if uint32(claims) >= uint32(claims>>32) {
			return false
		}
		if t.claims.CompareAndSwap(claims, claims+1) {
			first := int(uint32(claims)) * chunkSize
			t.task(s, first, min(first+chunkSize, t.count))
			t.working.Add(-1)
			return true
		}
	}
}

func (s *store) help() {
	defer s.team.left.Done()
	for spins := 0; !s.team.leaving.Load(); spins++ {
		if s.workOnce() {
			spins = 0
		}
		pause(spins)
	}
}

func pause(spins int) {
	if spins > spinsBeforeYield {
		runtime.Gosched()
	}
}

func (t *team) dismiss() {
	if t.workers > 0 {
		t.leaving.Store(true)
		t.left.Wait()
		t.leaving.Store(false)
		t.workers = 0
	}
}
