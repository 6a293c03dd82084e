package demo

import (
	"errors"
	"fmt"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/internal/render/view"
)

// app is all of the demo but its window.
type app struct {
	options  Options
	graphics *gpu.Backend
	renderer view.Renderer
	*stage
	playback

	size    view.Size
	density float32
	camera  view.Camera
	style   view.Style

	pointer     mgl32.Vec2 // in pixels
	pointerSeen bool
	gesture     gesture
	grip        grip

	hidesPanels bool
	meter       meter
	notice      string
	noticeUntil time.Time
	hash        string // of a still world, else empty
}

const noticeTime = 4 * time.Second

func newApp(options Options, graphics *gpu.Backend) (a *app, err error) {
	a = &app{options: options, graphics: graphics, style: options.Style, playback: playback{paused: options.Paused}}
	var backend gpusim.Backend = graphics
	if options.StartsOnCPU(graphics) {
		backend = options.CPU
	}
	first := options.Scene
	if first == nil {
		if first, err = options.Open(sized(tour()[0], backend)); err != nil {
			return nil, err
		}
	}
	quality := view.Fine
	if graphics.Software() {
		quality = view.Quick
		why := "OpenGL runs in software here, so the picture is plain"
		if options.Scene == nil {
			why += " and the scene is small: " + first.Name
		}
		options.Notef("%s", why)
		a.notify("%s", why)
	}
	if a.renderer, err = view.New(graphics, quality); err != nil {
		return nil, err
	}
	if a.stage, err = newStage(first, backend, &options); err != nil {
		return nil, errors.Join(err, a.renderer.Close())
	}
	return a, nil
}

func (a *app) close() error { return errors.Join(a.run.Close(), a.renderer.Close()) }

// showFrame moves the world on by a frame's time, and draws it.
func (a *app) showFrame(elapsed time.Duration) error {
	lag, err := a.play(elapsed)
	if err != nil && a.options.Frames > 0 {
		return err
	}
	if err != nil {
		a.paused, a.rewinding = true, false
		a.report(err)
	}
	if a.options.Follow {
		a.report(a.follow(lag))
	}
	a.hash = ""
	if a.paused && !a.rewinding {
		hash, err := a.world().Hash()
		if err != nil {
			return err
		}
		a.hash = fmt.Sprintf("%016x", hash)
	}
	a.meter.countFrame(elapsed, !a.isStill())
	frame := view.Frame{Size: a.size, Camera: a.camera, Style: a.style, Lag: lag, Held: a.marked(), Wardrobe: a.wardrobe}
	frame.Panels, frame.Density = a.panels()
	if err := a.renderer.Draw(a.world(), frame); err != nil {
		return err
	}
	return a.renderer.Present()
}

// isStill reports whether the picture changes only with an event.
func (a *app) isStill() bool { return a.paused && !a.rewinding && a.options.Frames == 0 }

func (a *app) notify(format string, args ...any) {
	a.notice, a.noticeUntil = fmt.Sprintf(format, args...), time.Now().Add(noticeTime)
}

// report shows why a command failed. The demo goes on, since the world is as it was.
func (a *app) report(err error) {
	if err != nil {
		a.options.Notef("%v", err)
		a.notify("%v", err)
	}
}
