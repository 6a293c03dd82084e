//go:build cgo && !egl

package main

import (
	"runtime"
	"testing"
	"unsafe"

	"github.com/go-gl/gl/v4.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/gpusim/gpusim/internal/test/desktop"
)

func redPixels(window *glfw.Window) (count int) {
	width, height := window.GetFramebufferSize()
	pixels := make([][4]byte, width*height)
	gl.ReadPixels(0, 0, int32(width), int32(height), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&pixels[0]))
	for _, p := range pixels {
		if int(p[0]) > 3*int(p[1]) {
			count++
		}
	}
	return count
}

func TestTheKeysWalkToTheBuggyDriveThroughAGateAndRewind(t *testing.T) {
	screen := desktop.Start(t)
	t.Setenv("DISPLAY", screen.Display)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	frames, knocked, passed, undone := 0, false, false, false
	check(t, run(false, func(window *glfw.Window, g *game) bool {
		switch frames++; {
		case frames == 1:
			screen.Do("mousemove 200 200 keydown Up")
		case !knocked && place(t, g, g.score.walker).X() > -1.5:
			knocked = true
			screen.Do("keydown e")
		case !passed && g.score.gates == 1:
			if passed = true; redPixels(window) < 1000 {
				t.Error("the buggy is not in the picture")
			}
			screen.Do("keyup Up keydown r")
		case passed:
			undone = g.score.gates == 0
		}
		return undone || frames == 20000
	}))
	if !undone {
		t.Errorf("the gate was not passed and then undone; passed: %v", passed)
	}
}
