// Package demo is the window in which a scene is watched, played with and rewound.
// docs/demo.md is its manual.
package demo

import (
	"context"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/internal/render/view"
	"github.com/gpusim/gpusim/scene"
)

// Options say how the demo starts.
type Options struct {
	// Scene is the first. If it is nil, the demo takes one that suits the device.
	Scene *scene.Scene
	// Open finds the scenes that are chosen later.
	Open func(name string) (*scene.Scene, error)
	// CPU is the back end to switch to. The other one is made in the window's context.
	CPU gpusim.Backend
	// StartsOnCPU chooses between the two.
	StartsOnCPU func(*gpu.Backend) bool
	// Notef tells the user something outside the window.
	Notef func(format string, args ...any)

	Size        view.Size // zero for one that suits the device
	Style       view.Style
	Paused      bool
	Follow      bool // the camera goes along with the first dynamic body
	RewindBytes int64
	// Frames, unless 0, is the number to quit after. Each then takes one step, whatever its time.
	Frames int
	// Screenshot, unless empty, is the file for the last frame.
	Screenshot string
}

// Run shows the window until it is closed, or ctx ends.
func Run(ctx context.Context, options Options) error { return run(ctx, options) }
