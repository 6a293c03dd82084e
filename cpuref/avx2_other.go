//go:build !amd64 || purego

package cpuref

var vectorKernels map[string]kernel

const hasQuickAVX512 = false
