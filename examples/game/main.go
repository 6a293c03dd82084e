//go:build cgo && !darwin && !egl

// Command game is a small driving game on the public API alone. Walk to the buggy, get in, drive through the yellow
// gates, shoot the crates out of the way, and rewind what goes wrong.
package main

import (
	"flag"
	"fmt"
	"log"
	"runtime"

	"github.com/go-gl/gl/v4.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
)

// GLFW needs every call to come from one thread.
func init() { runtime.LockOSThread() }

func main() {
	onGPU := flag.Bool("gpu", false, "simulate on the GPU; so few bodies are quicker on the CPU")
	flag.Parse()
	if err := run(*onGPU, func(window *glfw.Window, _ *game) bool { return window.ShouldClose() }); err != nil {
		log.Fatal(err)
	}
}

// run plays until done, which sees each frame before it is shown, says to stop.
func run(onGPU bool, done func(*glfw.Window, *game) bool) error {
	window, err := openWindow()
	if err != nil {
		return err
	}
	defer glfw.Terminate()
	var backend gpusim.Backend = cpuref.New()
	if onGPU {
		if backend, err = gpu.Borrow(glfw.GetProcAddress); err != nil {
			return err
		}
	}
	defer backend.Close()
	g, err := newGame(backend)
	if err != nil {
		return err
	}
	defer g.world.Close()
	painter, err := newPainter()
	if err != nil {
		return err
	}

	for last := glfw.GetTime(); window.GetKey(glfw.KeyEscape) != glfw.Press; glfw.PollEvents() {
		now := glfw.GetTime()
		if err := g.frame(now-last, readKeys(window)); err != nil {
			return err
		}
		last = now
		width, height := window.GetFramebufferSize()
		if err := painter.drawGame(g, width, height); err != nil || done(window, g) {
			return err
		}
		window.SetTitle(g.status())
		window.SwapBuffers()
	}
	return nil
}

func readKeys(window *glfw.Window) controls {
	held := func(keys ...glfw.Key) float32 {
		for _, key := range keys {
			if window.GetKey(key) == glfw.Press {
				return 1
			}
		}
		return 0
	}
	return controls{
		throttle: held(glfw.KeyUp, glfw.KeyW) - 0.5*held(glfw.KeyDown, glfw.KeyS),
		steering: held(glfw.KeyLeft, glfw.KeyA) - held(glfw.KeyRight, glfw.KeyD),
		fire:     held(glfw.KeySpace) > 0, door: held(glfw.KeyE) > 0, rewind: held(glfw.KeyR) > 0,
	}
}

func openWindow() (window *glfw.Window, err error) {
	// Without a display, Init returns nil and the next call panics.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("no window can be opened: %v", cause)
		}
	}()
	if err := glfw.Init(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	if window, err = glfw.CreateWindow(960, 600, "gpusim", nil, nil); err != nil {
		return nil, err
	}
	window.MakeContextCurrent()
	glfw.SwapInterval(1)
	return window, gl.Init()
}
