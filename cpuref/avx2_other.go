//go:build !amd64 || purego

package cpuref

var vectorKernels map[string]kernel
