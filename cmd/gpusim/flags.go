package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/scene"
)

// settingsFlags are for every command that opens a scene.
type settingsFlags struct {
	Solver   *string  `enum:"jacobi,gauss-seidel,exact" placeholder:"NAME" help:"Override the scene's solver: jacobi, gauss-seidel, or exact, which needs the CPU."`
	Timestep *seconds `placeholder:"S" help:"Override the scene's timestep, in seconds: 0.01 or 1/120."`
	Substeps *int     `placeholder:"N" help:"Override the scene's substeps."`
	Sleep    *bool    `negatable:"" help:"Override whether bodies at rest fall asleep."`

	AllowOutsideFiles bool `help:"Let the scene read files outside its own folder."`
	Hulls             bool `help:"For a glTF file without physics data: make each mesh a dynamic hull, above a ground plane."`

	FixedBase   bool     `help:"For a robot: weld its floating root to the world."`
	Ground      bool     `help:"For a robot: stand it on a plane."`
	PackagePath []string `placeholder:"DIR" sep:"none" help:"For URDF: a folder that package:// leads into. It may be given several times."`
	Keyframe    string   `placeholder:"NAME" help:"For MJCF: the keyframe to start from."`
}

// seconds may be given as a fraction, since most rates have no short decimal.
type seconds float32

func (s *seconds) UnmarshalText(text []byte) error {
	above, below, isFraction := strings.Cut(string(text), "/")
	if !isFraction {
		below = "1"
	}
	numerator, aboveErr := strconv.ParseFloat(above, 32)
	denominator, belowErr := strconv.ParseFloat(below, 32)
	if aboveErr != nil || belowErr != nil {
		return fmt.Errorf("must be a number of seconds, written as 0.01 or 1/120, not %q", text)
	}
	*s = seconds(numerator / denominator)
	return nil
}

func (f settingsFlags) check() error {
	if refused, ok := errors.AsType[*gpusim.FieldError](f.override(gpusim.DefaultSettings()).Validate()); ok {
		return fmt.Errorf("--%s %s", strings.ToLower(refused.Field), refused.Reason)
	}
	return nil
}

func (f settingsFlags) override(settings gpusim.Settings) gpusim.Settings {
	if f.Timestep != nil {
		settings.Timestep = float32(*f.Timestep)
	}
	if f.Substeps != nil {
		settings.Substeps = *f.Substeps
	}
	if f.Sleep != nil {
		settings.Sleep = *f.Sleep
	}
	settings.Solver = f.solver(settings.Solver)
	return settings
}

func (f settingsFlags) openScene(nameOrPath string) (*scene.Scene, error) {
	return f.resumeScene(nameOrPath, "")
}

// resumeScene opens a scene that starts from the snapshot at a path, unless that is empty.
func (f settingsFlags) resumeScene(nameOrPath, snapshotPath string) (*scene.Scene, error) {
	var options []scene.Option
	if f.AllowOutsideFiles {
		options = append(options, scene.AllowOutsideFiles())
	}
	if f.Hulls {
		options = append(options, scene.MeshesAsHulls())
	}
	s, err := scene.Open(nameOrPath, append(options, f.robotOptions()...)...)
	if err == nil && snapshotPath != "" {
		s.Settings.Timestep = f.override(s.Settings).Timestep // which the snapshot's must equal
		err = resume(s, snapshotPath)
	}
	if err != nil {
		return nil, err
	}
	warnOfOtherSimulation(cmp.Or(snapshotPath, nameOrPath), s.Snapshot())
	f.warnOfRobotFlags(nameOrPath)
	for _, warning := range s.Warnings() {
		notef("warning: %s: %s", nameOrPath, warning)
	}
	if err := leaveExact(s, f.solver(s.Settings.Solver)); err != nil {
		return nil, err
	}
	s.Settings = f.override(s.Settings)
	return s, nil
}

func (f settingsFlags) robotOptions() []scene.Option {
	options := []scene.Option{scene.Keyframe(f.Keyframe)}
	if f.FixedBase {
		options = append(options, scene.FixedBase())
	}
	if f.Ground {
		options = append(options, scene.Ground())
	}
	for _, path := range f.PackagePath {
		options = append(options, scene.PackagePath(path))
	}
	return options
}

func (f settingsFlags) warnOfRobotFlags(nameOrPath string) {
	given := f.FixedBase || f.Ground || f.Keyframe != "" || len(f.PackagePath) > 0
	if given && !slices.Contains([]string{".urdf", ".xml", ".mjcf", ".zip"}, strings.ToLower(filepath.Ext(nameOrPath))) {
		notef("warning: %s is no robot, so --fixed-base, --ground, --keyframe and --package-path do nothing", nameOrPath)
	}
}

func checkAtLeast(flag string, value, least int) error {
	if value < least {
		return fmt.Errorf("%s must be at least %d, not %d", flag, least, value)
	}
	return nil
}

// checkNotScene keeps an output from replacing the scene file, by any name or link.
func checkNotScene(flag, output, scenePath string) error {
	outputInfo, outputErr := os.Stat(output)
	sceneInfo, sceneErr := os.Stat(scenePath)
	if outputErr == nil && sceneErr == nil && os.SameFile(outputInfo, sceneInfo) {
		return fmt.Errorf("%s %s is the scene file itself; choose another name", flag, output)
	}
	return nil
}

// closeInto, when deferred, adds a failure to close to a function's error.
func closeInto(err *error, closer io.Closer) { *err = errors.Join(*err, closer.Close()) }
