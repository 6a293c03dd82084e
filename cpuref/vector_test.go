//go:build amd64 && !purego

package cpuref_test

import (
	"testing"

	"golang.org/x/sys/cpu"

	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/parity"
	"github.com/gpusim/gpusim/scene"
)

func TestVectorKernelsGiveThePortableBits(t *testing.T) {
	if cpuref.HasVectorKernels() != cpu.X86.HasAVX2 {
		t.Fatalf("the vector kernels must be in use exactly when the processor has AVX2 (it has: %v)", cpu.X86.HasAVX2)
	}
	for _, builtin := range scene.Builtins() {
		t.Run(builtin.Name, func(t *testing.T) {
			s, err := scene.Open(builtin.Name)
			if err != nil {
				t.Fatal(err)
			}
			if _, err := parity.Check(s, cpuref.New(), cpuref.New(cpuref.Portable()), 100, nil); err != nil {
				t.Error(err)
			}
		})
	}
}
