package scene

import (
	"errors"
	"io"

	"github.com/gpusim/gpusim/internal/format/infile"
	"github.com/gpusim/gpusim/internal/format/scenefile"
)

// FileVersion is the newest version of the format that is read, and the one that is written.
const FileVersion = 1

func openJSON(path string, options []Option) (*Scene, error) {
	data, err := infile.Read(path)
	if err != nil {
		return nil, err
	}
	return parseJSON(path, data, folderOf(path, options))
}

func parseJSON(path string, data []byte, from folder) (*Scene, error) {
	m, err := scenefile.Parse(path, data, from.Folder)
	if err != nil {
		return nil, err
	}
	return newScene(path, m), nil
}

// WriteJSON writes the scene as a scene file, one body, joint or input a line, that runs to the same
// bits. It writes nothing if the scene is invalid, starts from a snapshot, or is too large for
// [Open] to read back.
func (s *Scene) WriteJSON(w io.Writer) error {
	if s == nil {
		return errNoScene
	}
	if s.snapshot != nil {
		return errors.New("a scene file cannot hold a snapshot's step number and impulses; export the scene that it came from")
	}
	if err := s.contents().Check(); err != nil {
		return err
	}
	return scenefile.Write(w, s.contents())
}
