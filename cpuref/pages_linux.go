package cpuref

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

const hugePageBytes = 2 << 20

// preferHugePages spares a large world most of its misses in the translation cache. It is only
// advice, so a refusal is no error.
func preferHugePages(words []uint32) {
	if bytes := 4 * len(words); bytes >= 2*hugePageBytes {
		memory := unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), bytes)
		unaligned := int(-uintptr(unsafe.Pointer(&words[0])) % uintptr(os.Getpagesize()))
		_ = unix.Madvise(memory[unaligned:], unix.MADV_HUGEPAGE)
	}
}
