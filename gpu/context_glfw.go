//go:build cgo && !darwin && !egl

package gpu

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// glfwMutex keeps the threads of several back ends out of GLFW at the same time.
var glfwMutex sync.Mutex

func makeHiddenWindowContext() (c context, err error) {
	if runtime.GOOS != "windows" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return context{}, errors.ErrUnsupported
	}
	glfwMutex.Lock()
	defer glfwMutex.Unlock()
	// When the display cannot be opened, Init returns nil and the next call panics.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the display cannot be opened (%v)", cause)
		}
	}()
	if err := glfw.Init(); err != nil {
		return context{}, err
	}
	glfw.DefaultWindowHints()
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.ContextRobustness, glfw.LoseContextOnReset)
	window, err := glfw.CreateWindow(1, 1, "gpusim", nil, nil)
	if err != nil { // the driver may be unable to report a reset
		glfw.WindowHint(glfw.ContextRobustness, glfw.NoRobustness)
		window, err = glfw.CreateWindow(1, 1, "gpusim", nil, nil)
	}
	glfw.DefaultWindowHints()
	if err != nil {
		return context{}, fmt.Errorf("a hidden window failed (%w)", err)
	}
	window.MakeContextCurrent()
	return context{procAddress: glfw.GetProcAddress, destroy: func() {
		glfwMutex.Lock()
		defer glfwMutex.Unlock()
		glfw.DetachCurrentContext()
		window.Destroy()
	}}, nil
}
