//go:build cgo

package gpu

import (
	"fmt"
	"os"
	"syscall"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// limitAddressSpace lets the process map only spare more bytes, until the result is called.
func limitAddressSpace(t *testing.T, spare uint64) (lift func()) {
	t.Helper()
	var pages uint64
	must(fmt.Sscan(string(must(os.ReadFile("/proc/self/statm"))(t)), &pages))(t)
	var old syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_AS, &old))
	check(t, syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{Cur: pages*uint64(os.Getpagesize()) + spare, Max: old.Max}))
	return func() { check(t, syscall.Setrlimit(syscall.RLIMIT_AS, &old)) }
}

// checkExhaustion asks for one buffer that OpenGL can address, but that alone is more than is left.
// So the allocation fails while the Go runtime and the driver still have room.
func checkExhaustion(t *testing.T, backend gpusim.Backend) {
	const spare, wanted = 100 << 20, 120 << 20
	checkRefusedStep(t, backend, wanted/int64(layout.Contacts.StoredBytes()), func(world *gpusim.World) {
		defer limitAddressSpace(t, spare)()
		wantError(t, world.Step(), gpusim.ErrOutOfMemory, "MiB")
	})
}

// oneArena stops malloc from mapping 64 MiB for each new thread.
const oneArena = "MALLOC_ARENA_MAX=1"

func TestGPUMemoryRunningOut(t *testing.T) {
	inOwnProcess(t, []string{onlyMesa, oneArena}, func() {
		// Only a software device takes its buffers from the address space.
		backend := must(OpenWith(Options{Device: "llvmpipe"}))(t)
		checkExhaustion(t, backend)
	})
}

func TestCPUMemoryRunningOut(t *testing.T) {
	inOwnProcess(t, []string{oneArena}, func() { checkExhaustion(t, cpuref.New()) })
}
