package scene

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Option changes how [Open] reads a file.
type Option func(*folder)

// AllowOutsideFiles lets a scene name files outside its own folder. Use it only for scenes that you trust.
func AllowOutsideFiles() Option { return func(f *folder) { f.unconfined = true } }

// MeshesAsHulls lets a glTF file without physics data be simulated: each of its meshes becomes a
// dynamic hull, above a ground plane.
func MeshesAsHulls() Option { return func(f *folder) { f.meshesAsHulls = true } }

// folder is where the files that a scene names are looked for, with the options for reading them.
type folder struct {
	path          string
	unconfined    bool
	meshesAsHulls bool
}

func folderOf(scenePath string, options []Option) folder {
	f := folder{path: filepath.Dir(scenePath)}
	for _, option := range options {
		option(&f)
	}
	return f
}

// read takes a name with either kind of slash. A link may not lead out of the folder either.
func (f folder) read(name string) ([]byte, error) {
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	stat, open := os.Stat, os.Open
	if f.unconfined && !filepath.IsAbs(path) {
		path = filepath.Join(f.path, path)
	} else if !f.unconfined {
		root, err := os.OpenRoot(f.path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = root.Close() }() // nothing was written
		stat, open = root.Stat, root.Open
	}
	// A pipe or a device could make opening or reading wait for ever.
	switch info, err := stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: %w", quote(name), fs.ErrNotExist)
	case err != nil && !f.unconfined && !errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("%s is not a file inside the scene's folder; move it there, or pass --allow-outside-files", quote(name))
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a regular file", quote(name))
	}
	file, err := open(path)
	if err != nil {
		return nil, err
	}
	return readAndClose(file, name)
}
