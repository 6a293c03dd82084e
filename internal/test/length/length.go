// Package length gives a test binary the flag -long. Without it, each slow test runs briefly.
package length

import "flag"

var (
	long   bool
	counts = map[string]func(){}
)

func init() {
	flag.BoolFunc("long", "give each test its full length", func(string) error {
		long = true
		flag.Visit(func(given *flag.Flag) { delete(counts, given.Name) })
		for _, lengthen := range counts {
			lengthen()
		}
		return nil
	})
}

// Long reports whether -long was given.
func Long() bool { return long }

// Pick returns the second value with -long, and otherwise the first. Call it in a test, when the flags have been parsed.
func Pick[T any](brief, full T) T {
	if long {
		return full
	}
	return brief
}

// Count defines a flag for a number of random runs, whose default -long raises.
func Count(name string, brief, full int, usage string) *int {
	count := flag.Int(name, brief, usage)
	counts[name] = func() { *count = full }
	return count
}
