package cpuref

// Portable turns the vector kernels and the Verlet list off.
func Portable() Option { return func(c *cpu) { c.vector, c.listless = nil, true } }

// HasVectorKernels reports whether this build and processor have any.
func HasVectorKernels() bool { return len(vectorKernels) > 0 }

// OnlyAVX2 keeps the vector kernels from AVX-512.
func OnlyAVX2() Option { return func(c *cpu) { c.evex = false } }
