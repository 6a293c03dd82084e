package cpuref

import (
	"os"
	"runtime"
	"strconv"
	"strings"
)

// lineAfter returns the rest of the first line of a file that starts with prefix.
func lineAfter(path, prefix string) (string, bool) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", false
	}
	for line := range strings.Lines(string(data)) {
		if rest, found := strings.CutPrefix(line, prefix); found {
			return strings.Trim(rest, ": \t\n"), true
		}
	}
	return "", false
}

func numberAfter(path, prefix string) (int64, bool) {
	line, _ := lineAfter(path, prefix)
	first, _, _ := strings.Cut(line, " ")
	n, err := strconv.ParseInt(first, 10, 64)
	return n, err == nil
}

func processorName() string {
	if name, found := lineAfter("/proc/cpuinfo", "model name"); found {
		return name
	}
	return runtime.GOARCH
}

// freeMemory is what Linux would still give this process: the least that the machine, the control
// group and the address-space limit leave. Go cannot recover from a failed allocation, so it is
// asked beforehand.
func freeMemory() (bytes int64, known bool) {
	kilobytes, known := numberAfter("/proc/meminfo", "MemAvailable")
	bytes = kilobytes << 10
	if limit, set := numberAfter("/sys/fs/cgroup/memory.max", ""); set {
		used, _ := numberAfter("/sys/fs/cgroup/memory.stat", "anon ")
		bytes = min(bytes, limit-used)
	}
	if limit, set := numberAfter("/proc/self/limits", "Max address space"); set {
		used, _ := numberAfter("/proc/self/status", "VmSize")
		bytes = min(bytes, limit-used<<10)
	}
	return bytes, known
}
