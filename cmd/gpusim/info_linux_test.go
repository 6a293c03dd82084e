package main

import (
	"os"
	"strings"
	"testing"
)

func TestWithoutOpenGLInfoWorksAndParityFails(t *testing.T) {
	t.Setenv("__EGL_VENDOR_LIBRARY_FILENAMES", os.DevNull)
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	s := newShell(t)
	text := s.succeed("info").stdout
	for _, want := range []string{"cpu limits", "none: OpenGL 4.3 is not available", "not run"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
	s.fail("parity ratio", exitFailure, "no GPU to compare with")
}
