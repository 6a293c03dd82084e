// Package scene reads and writes scene files, holds the built-in scenes, and runs either on a
// back end with its timed inputs. docs/scene-file.md describes the file, and docs/gltf.md glTF.
package scene

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gpusim/gpusim"
)

// ErrBadName reports an argument of [Open] that is neither a file nor a built-in scene at a size
// that it can have.
var ErrBadName = errors.New("no such scene")

// Scene is a world at step 0, and the inputs that act on it later. Its fields may be changed
// before it is started or written. No two bodies may share a name, since joints and inputs go by names.
type Scene struct {
	Name     string           // "pile:1000", or the path of the file
	Settings gpusim.Settings  // of the world that it starts
	Bodies   []gpusim.BodyDef // in the order they are added

	joints       []joint
	inputs       []input // in the order of the file
	snapshot     *gpusim.Snapshot
	snapshotOnly bool    // there are no bodies to hold it against
	source       *source // nil unless it was read from glTF
}

// Open returns a built-in scene, given as "name" or "name:size", or reads a scene file, a .gltf or
// .glb file, or a .snap file. The last has no Bodies and no inputs, and starts at its saved step.
// What a file asks for that this version cannot simulate is an [errors.ErrUnsupported].
func Open(nameOrPath string, options ...Option) (*Scene, error) {
	extension := strings.ToLower(filepath.Ext(nameOrPath))
	switch extension {
	case ".json":
		return readFile(nameOrPath, options)
	case ".snap":
		return openSnapshot(nameOrPath)
	case ".gltf", ".glb":
		return readGLTF(nameOrPath, options)
	}
	name, size, sized := strings.Cut(strings.ToLower(nameOrPath), ":")
	for _, b := range builtins {
		if b.Name == name {
			return b.open(size, sized)
		}
	}
	if _, err := os.Stat(nameOrPath); err == nil || extension != "" || strings.ContainsAny(nameOrPath, `/\`) {
		return readFile(nameOrPath, options)
	}
	return nil, fmt.Errorf("%w %s; %s", ErrBadName, quote(nameOrPath), hint(name, builtinNames()))
}

// numberBodies gives each body its scene id: its place in the list.
func numberBodies(bodies []gpusim.BodyDef) {
	for i := range bodies {
		bodies[i].UserData = uint64(i)
	}
}
