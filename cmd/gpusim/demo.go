package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/internal/render/demo"
	"github.com/gpusim/gpusim/internal/render/view"
	"github.com/gpusim/gpusim/scene"
)

type demoCommand struct {
	Scene        string     `arg:"" optional:"" help:"${scene}"`
	Frames       *int       `placeholder:"N" help:"Quit after N frames, each of one step."`
	Screenshot   string     `placeholder:"F.png" help:"Save the last frame."`
	Size         *view.Size `placeholder:"1280x720" help:"Width and height of the window."`
	Paused       bool       `help:"Start paused."`
	Follow       bool       `help:"Have the camera go along with the first dynamic body, such as a robot's root."`
	RewindMemory int        `default:"1024" help:"MiB to spend on steps to rewind through; 0 for none."`
	styleFlags
	backendFlags
	settingsFlags
	copiesFlag
}

func (c *demoCommand) Validate() error {
	if c.Screenshot != "" && !hasExtension(c.Screenshot, ".png") {
		return fmt.Errorf("--screenshot must name a .png file, not %q", c.Screenshot)
	}
	if c.Frames != nil && *c.Frames < 1 {
		return checkAtLeast("--frames", *c.Frames, 1)
	}
	return cmp.Or(
		checkBetween("--rewind-memory", float32(c.RewindMemory), 0, 1<<19),
		checkNotScene("--screenshot", c.Screenshot, c.Scene),
		c.backendFlags.check(),
		c.check(),
	)
}

func (c *demoCommand) Run() (err error) {
	cpu := c.openCPU()
	defer closeInto(&err, cpu)
	options := demo.Options{
		Open: func(name string) (*scene.Scene, error) { return c.copied(c.openScene(name)) }, CPU: cpu, Notef: notef,
		Style: c.style(), Paused: c.Paused, Follow: c.Follow, Screenshot: c.Screenshot, RewindBytes: int64(c.RewindMemory) << 20,
	}
	if c.Scene != "" {
		if options.Scene, err = options.Open(c.Scene); err != nil {
			return err
		}
	}
	solver := c.solver(gpusim.Jacobi)
	if options.Scene != nil {
		solver = options.Scene.Settings.Solver
	}
	if err := c.suit(solver); err != nil {
		return err
	}
	chosen, err := c.chosenDevices()
	if err != nil {
		return err
	}
	options.StartsOnCPU = func(graphics *gpu.Backend) bool {
		if chosen != nil && !slices.ContainsFunc(chosen, func(d gpu.Device) bool { return d.Name == graphics.Device() }) {
			notef("warning: the chosen device is not used, since the system gives a window %s", graphics.Device())
		}
		return c.simulatesOnCPU(graphics)
	}
	if c.Frames != nil {
		options.Frames = *c.Frames
	}
	if c.Size != nil {
		options.Size = *c.Size
	}
	interrupt, release := catchInterrupt()
	defer release()
	err = demo.Run(interrupt, options)
	if errors.Is(err, gpu.ErrUnavailable) || errors.Is(err, gpu.ErrInexact) {
		return cannotDraw(err)
	}
	return err
}
