package trajectory

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
)

// format is one kind of trajectory file that is made of lines.
type format struct {
	header      string
	appendFrame func(out []byte, frame Frame) []byte // whole lines
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// CheckName tells whether the extension of a path names a format.
func CheckName(path string) error {
	switch extensionOf(path) {
	case ".jsonl", ".csv", ".pvd":
		return nil
	}
	return fmt.Errorf("the name of a trajectory must end in .jsonl, .csv or .pvd, and %q does not", path)
}

// appendFloats writes the fewest digits that read back to the same float32s, with commas between.
func appendFloats(out []byte, values ...float32) []byte {
	for i, value := range values {
		if i > 0 {
			out = append(out, ',')
		}
		out = strconv.AppendFloat(out, float64(value), 'g', -1, 32)
	}
	return out
}
