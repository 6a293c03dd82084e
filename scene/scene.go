// Package scene reads and writes scene files, holds the built-in scenes, and runs either on a
// back end with its timed inputs. docs/scene-file.md describes the file, docs/gltf.md glTF,
// and docs/robots.md URDF and MJCF.
package scene

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/gltfscene"
	"github.com/gpusim/gpusim/internal/format/hint"
	"github.com/gpusim/gpusim/internal/scene/builtin"
	"github.com/gpusim/gpusim/internal/scene/model"
	"github.com/gpusim/gpusim/internal/scene/robot"
)

// ErrBadName reports an argument of [Open] that is neither a file nor a built-in scene at a size
// that it can have.
var ErrBadName = errors.New("no such scene")

var errNoScene = errors.New("there is no scene: get one from Open or Read")

// Scene is a world at step 0, and the inputs that act on it later. Its fields may be changed
// before it is started or written. No two bodies may share a name, since joints and inputs go by names.
type Scene struct {
	Name     string           // "pile:1000", or the path of the file
	Settings gpusim.Settings  // of the world that it starts
	Bodies   []gpusim.BodyDef // in the order they are added
	Copies   int              // above 0, [Scene.Start] makes a batch of so many, each of which gets the inputs

	joints       []model.Joint
	ignore       [][2]string
	inputs       []model.Input // in the order of the file
	snapshot     *gpusim.Snapshot
	snapshotOnly bool              // there are no bodies to hold it against
	source       *gltfscene.Source // nil unless it was read from glTF
	robot        *robot.Assembly   // nil unless it was read from URDF or MJCF
}

func newScene(name string, m *model.Scene) *Scene {
	return &Scene{Name: name, Settings: m.Settings, Bodies: m.Bodies, joints: m.Joints, ignore: m.Ignore, inputs: m.Inputs}
}

// contents shares the scene's lists.
func (s *Scene) contents() *model.Scene {
	return &model.Scene{Settings: s.Settings, Bodies: s.Bodies, Joints: s.joints, Ignore: s.ignore, Inputs: s.inputs}
}

// Open returns a built-in scene, given as "name" or "name:size", or reads a scene file, a .gltf or
// .glb file, a robot as .urdf, .xml, .mjcf or .zip, or a .snap file. The last has no Bodies and no inputs, and starts at its saved step.
// What a file asks for that this version cannot simulate is an [errors.ErrUnsupported].
func Open(nameOrPath string, options ...Option) (*Scene, error) {
	extension := strings.ToLower(filepath.Ext(nameOrPath))
	switch extension {
	case ".json":
		return openJSON(nameOrPath, options)
	case ".snap":
		return openSnapshot(nameOrPath)
	case ".gltf", ".glb":
		return openGLTF(nameOrPath, options)
	case ".urdf", ".xml", ".mjcf", ".xacro", ".zip":
		return openRobot(nameOrPath, options)
	}
	name, size, sized := strings.Cut(strings.ToLower(nameOrPath), ":")
	for _, recipe := range builtin.Recipes {
		if recipe.Name == name {
			return openBuiltin(recipe, size, sized)
		}
	}
	if _, err := os.Stat(nameOrPath); err == nil || extension != "" || strings.ContainsAny(nameOrPath, `/\`) {
		return openJSON(nameOrPath, options)
	}
	return nil, fmt.Errorf("%w %s; %s", ErrBadName, hint.Quote(nameOrPath), hint.Suggest(name, builtinNames()))
}
