package scene

import (
	"path/filepath"

	"github.com/gpusim/gpusim/internal/format/infile"
	"github.com/gpusim/gpusim/internal/scene/robot"
)

// Option changes how [Open] reads a file.
type Option func(*folder)

// AllowOutsideFiles lets a scene name files outside its own folder. Use it only for scenes that you trust.
func AllowOutsideFiles() Option { return func(f *folder) { f.Unconfined = true } }

// MeshesAsHulls lets a glTF file without physics data be simulated: each of its meshes becomes a
// dynamic hull, above a ground plane.
func MeshesAsHulls() Option { return func(f *folder) { f.meshesAsHulls = true } }

// FixedBase welds a robot's floating roots to the world.
func FixedBase() Option { return func(f *folder) { f.robot.FixedBase = true } }

// Ground gives a robot that has no plane one at z = 0, and raises it until nothing that moves is below that.
func Ground() Option { return func(f *folder) { f.robot.Ground = true } }

// Keyframe starts a robot from one of its MJCF file's keyframes.
func Keyframe(name string) Option { return func(f *folder) { f.robot.Keyframe = name } }

// PackagePath adds a folder that a URDF file's package:// names lead into: a package, or one that holds packages.
// The robot may read the files in it.
func PackagePath(path string) Option {
	return func(f *folder) { f.packages = append(f.packages, path) }
}

// folder is where the files that a scene names are looked for, with the options for reading them.
type folder struct {
	infile.Folder
	meshesAsHulls bool
	robot         robot.Options
	packages      []string
}

func folderOf(scenePath string, options []Option) folder {
	f := folder{Folder: infile.Folder{Path: filepath.Dir(scenePath)}}
	for _, option := range options {
		if option != nil {
			option(&f)
		}
	}
	return f
}
