package physicstest

import (
	"sync"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/parity"
)

// sharedGPU compiles the shaders once for all the tests.
var sharedGPU = sync.OnceValues(func() (*gpu.Backend, error) { return gpu.Open() })

func openGPU(t testing.TB) gpusim.Backend {
	t.Helper()
	backend, err := sharedGPU()
	must(t, err)
	return backend
}

func lockstep(t testing.TB) gpusim.Backend { return parity.Lockstep(openGPU(t), cpu()) }

func onBothBackends(t *testing.T, test func(*testing.T, gpusim.Backend)) {
	t.Run("cpu", func(t *testing.T) { test(t, cpu()) })
	t.Run("gpu", func(t *testing.T) { test(t, openGPU(t)) })
}
