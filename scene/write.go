package scene

import (
	"errors"
	"io"
)

// WriteJSON writes the scene as a scene file, one body, joint or input a line, that runs to the same
// bits. It writes nothing if the scene is invalid, starts from a snapshot, or is too large for
// [Open] to read back.
func (s *Scene) WriteJSON(w io.Writer) error {
	if s.snapshot != nil {
		return errors.New("a scene file cannot hold a snapshot's step number and impulses; export the scene that it came from")
	}
	if err := s.check(); err != nil {
		return err
	}
	out := appendCount([]byte("{\n  \"version\": "), FileVersion)
	out = appendSettings(append(out, ",\n  \"settings\": "...), s.Settings)
	out = appendSection(out, "bodies", s.Bodies, appendBody)
	if len(s.joints) > 0 {
		out = appendSection(out, "joints", s.joints, appendJoint)
	}
	if len(s.inputs) > 0 {
		out = appendSection(out, "inputs", s.inputs, appendInput)
	}
	if out = append(out, "\n}\n"...); len(out) > maxFileBytes {
		return errFileTooLarge
	}
	if err := checkBounds(out); err != nil {
		return err
	}
	_, err := w.Write(out)
	return err
}

// appendSection gives up once out is beyond the limit of a file.
func appendSection[T any](out []byte, key string, items []T, appendItem func([]byte, *T) []byte) []byte {
	out = append(appendText(append(out, ",\n  "...), key), ": ["...)
	for i := 0; i < len(items) && len(out) <= maxFileBytes; i++ {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendItem(append(out, "\n    "...), &items[i])
	}
	return append(out, "\n  ]"...)
}
