package cpuref

// Portable turns the vector kernels off.
func Portable() Option { return func(c *cpu) { c.vector = nil } }

// HasVectorKernels reports whether this build and processor have any.
func HasVectorKernels() bool { return len(vectorKernels) > 0 }

// OnlyAVX2 keeps the vector kernels from AVX-512.
func OnlyAVX2() Option { return func(c *cpu) { c.evex = false } }
