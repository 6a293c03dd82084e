package trajectory

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// Writer writes a trajectory file that ends in a whole frame after every call, even one that fails.
type Writer struct {
	file   file
	format format
	size   int64 // up to the end of the last whole frame
	buffer []byte
}

type file interface {
	io.WriteCloser
	Truncate(size int64) error
}

// Contents says what a trajectory holds beside the bodies.
type Contents struct{ Events, Joints bool }

// Files are those of one trajectory.
type Files []interface {
	Write(Frame) error
	io.Closer
}

// Create makes or empties the file at path, in the format that its extension names. Only a .jsonl file has room for more
// than bodies: the events and joints of a.csv or a.pvd go to a.events.csv and a.joints.csv.
func Create(path string, contents Contents) (files Files, err error) {
	if err := CheckName(path); err != nil {
		return nil, err
	}
	add := func(path string, format format) {
		var w *Writer
		if err == nil {
			w, err = create(path, format)
		}
		if err == nil {
			files = append(files, w)
		}
	}
	stem, tables := strings.TrimSuffix(path, filepath.Ext(path)), filepath.Ext(path)
	switch extensionOf(path) {
	case ".jsonl":
		add(path, format{"", contents.appendJSONLine})
		return files, err
	case ".csv":
		add(path, format{csvHeader, appendCSVRows})
	default:
		c, err := createCollection(path, stem+".frames")
		if err != nil {
			return nil, err
		}
		files, tables = Files{c}, ".csv"
	}
	if contents.Events {
		add(stem+".events"+tables, format{csvEventsHeader, appendCSVEvents})
	}
	if contents.Joints {
		add(stem+".joints"+tables, format{csvJointsHeader, appendCSVJoints})
	}
	if err != nil {
		return nil, errors.Join(err, files.Close())
	}
	return files, nil
}

// Write adds a frame to each. After an error they can only be closed.
func (f Files) Write(frame Frame) error {
	for _, file := range f {
		if err := file.Write(frame); err != nil {
			return err
		}
	}
	return nil
}

// Close closes them all.
func (f Files) Close() (err error) {
	for _, file := range f {
		err = errors.Join(err, file.Close())
	}
	return err
}

func create(path string, format format) (*Writer, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err != nil {
		return nil, err
	}
	w := &Writer{file: file, format: format}
	if err := w.writeWhole([]byte(format.header)); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return w, nil
}

// Write adds a frame. After an error the writer can only be closed.
func (w *Writer) Write(frame Frame) error {
	w.buffer = w.format.appendFrame(w.buffer[:0], frame)
	return w.writeWhole(w.buffer)
}

func (w *Writer) writeWhole(lines []byte) error {
	n, err := w.file.Write(lines)
	if err == nil {
		w.size += int64(n)
	} else if n > 0 {
		_ = w.file.Truncate(w.size) // a pipe cannot be cut, and the first error says more
	}
	return err
}

// Close closes the file.
func (w *Writer) Close() error { return w.file.Close() }
