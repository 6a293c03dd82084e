package compilers

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Figures is what a shader costs.
type Figures struct {
	Registers    int
	Spilled      int // bytes of a thread that lie in memory: spills, and arrays
	Instructions int
	Loads        int // from buffers; AMD only
	Stores       int
}

// Growth names each figure that is more than a tenth, and more than a little, above what it was.
func (f Figures) Growth(was Figures) (grown []string) {
	for _, figure := range []struct {
		name             string
		now, was, little int
	}{
		{"registers", f.Registers, was.Registers, 8},
		{"spilled bytes", f.Spilled, was.Spilled, 0},
		{"instructions", f.Instructions, was.Instructions, 32},
		{"loads", f.Loads, was.Loads, 1},
		{"stores", f.Stores, was.Stores, 0},
	} {
		if figure.now > figure.was+max(figure.was/10, figure.little) {
			grown = append(grown, fmt.Sprintf("%s grew from %d to %d", figure.name, figure.was, figure.now))
		}
	}
	return grown
}

// Record holds the figures of each kernel under one version of a compiler.
type Record struct {
	Version string
	Kernels map[string]Figures
	Digests map[string]string // of the shaders that gave those figures, and had no inexact operation
}

const columns = "kernel                  registers spilled instructions loads stores digest"

// String is a table, which ParseRecord reads.
func (r Record) String() string {
	var table strings.Builder
	table.WriteString(r.Version + "\n" + columns + "\n")
	for _, name := range slices.Sorted(maps.Keys(r.Kernels)) {
		f := r.Kernels[name]
		fmt.Fprintf(&table, "%-23s %9d %7d %12d %5d %6d %s\n", name, f.Registers, f.Spilled, f.Instructions, f.Loads, f.Stores, r.Digests[name])
	}
	return table.String()
}

// ParseRecord is the inverse of Record.String.
func ParseRecord(text string) (Record, error) {
	version, rows, _ := strings.Cut(text, "\n"+columns+"\n")
	r := Record{Version: version, Kernels: map[string]Figures{}, Digests: map[string]string{}}
	for row := range strings.Lines(rows) {
		var name, digest string
		var f Figures
		if _, err := fmt.Sscan(row, &name, &f.Registers, &f.Spilled, &f.Instructions, &f.Loads, &f.Stores, &digest); err != nil {
			return r, fmt.Errorf("the row %q: %w", row, err)
		}
		r.Kernels[name], r.Digests[name] = f, digest
	}
	return r, nil
}
