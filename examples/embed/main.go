//go:build cgo && !darwin && !egl

// Command embed has a window of its own. It lends its OpenGL context to the engine, and draws
// falling cubes straight from the pose buffer.
package main

import (
	"fmt"
	"log"
	"runtime"

	"github.com/go-gl/gl/v4.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/gpu"
)

// GLFW and a lent context both need every call to come from one thread.
func init() { runtime.LockOSThread() }

func main() {
	if err := run((*glfw.Window).ShouldClose); err != nil {
		log.Fatal(err)
	}
}

// run shows the window until done, which sees each frame before it is shown, says to stop.
func run(done func(*glfw.Window) bool) error {
	window, err := openWindow()
	if err != nil {
		return err
	}
	defer glfw.Terminate()
	backend, err := gpu.Borrow(glfw.GetProcAddress)
	if err != nil {
		return err
	}
	defer backend.Close()
	world, err := newWorld(backend)
	if err != nil {
		return err
	}
	defer world.Close()
	clock, err := gpusim.NewClock(world.Settings().Timestep, 4)
	if err != nil {
		return err
	}
	program, err := setUpDrawing()
	if err != nil {
		return err
	}

	for last := glfw.GetTime(); ; glfw.PollEvents() {
		now := glfw.GetTime()
		if err := advance(world, clock, now-last); err != nil {
			return err
		}
		last = now
		poses, err := world.PoseBuffer()
		if err != nil {
			return err
		}
		width, height := window.GetFramebufferSize()
		drawCubes(program, poses, width, height)
		if done(window) {
			return nil
		}
		window.SwapBuffers()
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
	glfw.WindowHint(glfw.ContextRobustness, glfw.LoseContextOnReset) // so that a reset gives gpu.ErrLost
	if window, err = glfw.CreateWindow(800, 600, "gpusim, embedded", nil, nil); err != nil {
		return nil, err
	}
	window.MakeContextCurrent()
	glfw.SwapInterval(1)
	return window, gl.Init()
}
