// Command gpusim simulates rigid bodies on a GPU or on the CPU, to the same bits.
// docs/commands.md is its manual.
package main

import (
	"errors"
	"os"

	"github.com/alecthomas/kong"

	"github.com/gpusim/gpusim/scene"
)

// commands has a field for each command: a struct of flags with a Run method and, to refuse wrong
// usage before any work is done, a Validate method.
type commands struct {
	Run    runCommand    `cmd:"" help:"Simulate a scene without a window."`
	Demo   demoCommand   `cmd:"" help:"Watch a scene in a window, and play with it."`
	Render renderCommand `cmd:"" help:"Draw a scene as a .png picture or a .gif film, without a display."`
	Bench  benchCommand  `cmd:"" help:"Time scenes, step by step and kernel by kernel."`
	Parity parityCommand `cmd:"" help:"Run scenes on the GPU and on the CPU, and name the first bit that differs."`
	Diff   diffCommand   `cmd:"" help:"Name the first body and field in which two snapshots differ."`
	Serve  serveCommand  `cmd:"" help:"Let browsers and other clients set up scenes and watch them run."`
	Export exportCommand `cmd:"" help:"Write a scene as a .json or .glb file, or a run as a glTF animation."`
	Scenes scenesCommand `cmd:"" help:"List the built-in scenes."`
	Info   infoCommand   `cmd:"" help:"Show the versions, the devices, their limits and the arithmetic self-test."`
	Report reportCommand `cmd:"" help:"Check and time this machine, and write one file for a bug report."`

	ReportWorker reportWorker `cmd:"" hidden:""`

	Version kong.VersionFlag `help:"Show the release."`
}

const (
	exitFailure = 1
	exitUsage   = 2
)

func newParser() *kong.Kong {
	return kong.Must(&commands{},
		kong.Name("gpusim"),
		kong.Description("Simulate rigid bodies on a GPU or on the CPU, to the same bits."),
		kong.Vars{"version": "gpusim " + releaseVersion()},
		kong.Vars{"scene": "A built-in scene, as name or name:size (pile:100k), a .json, .gltf, .glb or .snap file, or a robot as .urdf, .xml, .mjcf or .zip."},
	)
}

func main() {
	command, err := newParser().Parse(os.Args[1:])
	if err != nil {
		notef("%v\nRun \"gpusim --help\" for the commands and their flags.", err)
		os.Exit(exitUsage)
	}
	if err := command.Run(); err != nil {
		notef("%v", err)
		os.Exit(exitStatus(err))
	}
}

func exitStatus(err error) int {
	if errors.Is(err, scene.ErrBadName) {
		return exitUsage
	}
	return exitFailure
}
