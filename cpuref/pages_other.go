//go:build !linux

package cpuref

func preferHugePages([]uint32) {}
