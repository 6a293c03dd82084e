package parity_test

import (
	"os"
	"sync"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/scene"
)

// noisyGPU starts its buffers full of noise, where the CPU's are zero. A kernel that reads what
// nothing wrote then shows as a difference.
var noisyGPU = sync.OnceValues(func() (*gpu.Backend, error) {
	if err := os.Setenv("GPUSIM_DEBUG", "noise"); err != nil {
		return nil, err
	}
	return gpu.Open()
})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openGPU(t *testing.T) gpusim.Backend {
	t.Helper()
	backend, err := noisyGPU()
	must(t, err)
	return backend
}

func openScene(t *testing.T, name string) *scene.Scene {
	t.Helper()
	s, err := scene.Open(name)
	must(t, err)
	return s
}

func start(t *testing.T, name string, backend gpusim.Backend) *scene.Run {
	t.Helper()
	run, err := openScene(t, name).Start(backend)
	must(t, err)
	t.Cleanup(func() { must(t, run.Close()) })
	return run
}

func hashAfter(t *testing.T, run *scene.Run, steps int) uint64 {
	t.Helper()
	for range steps {
		must(t, run.Step())
	}
	hash, err := run.World().Hash()
	must(t, err)
	return hash
}
