//go:build cgo

package main

import (
	"os"
	"strings"
	"testing"
	"time"
)

// failInOneSentence expects a failure that points to a command which does work.
func (s shell) failInOneSentence(line, cause, instead string) {
	s.t.Helper()
	got := s.run(line)
	if got.status != exitFailure || strings.Count(got.stderr, "\n") != 1 || strings.Contains(got.stderr, ". ") ||
		!strings.Contains(got.stderr, cause) || !strings.Contains(got.stderr, instead) || strings.Contains(got.stderr, "CPU back end") {
		s.t.Errorf("gpusim %s: got %+v, want one sentence with %q and %q", line, got, cause, instead)
	}
}

func TestWithoutADisplayOrOpenGLTheySayWhatWorks(t *testing.T) {
	s := newShell(t)
	t.Setenv("WAYLAND_DISPLAY", "")
	// Without a colon the name is malformed, so Xlib connects to nothing.
	for _, display := range []string{"malformed", ""} {
		t.Setenv("DISPLAY", display)
		s.failInOneSentence("demo", "window", "gpusim render")
	}
	t.Setenv("__EGL_VENDOR_LIBRARY_FILENAMES", s.path("absent.json"))
	s.failInOneSentence("render pile --out a.png", "OpenGL 4.3", "gpusim run")
}

func TestAnInterruptedRenderLeavesTheOldFile(t *testing.T) {
	s := newShell(t)
	s.write("a.png", "old")
	process, wait := s.start("render ratio --steps 2000000000 --backend cpu --out a.png")
	files := func() int {
		entries, err := os.ReadDir(s.dir)
		s.check(err)
		return len(entries)
	}
	for deadline := time.Now().Add(2 * time.Minute); files() == 1 && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	s.check(process.Signal(os.Interrupt))
	if got := wait(); got.status != exitFailure || !strings.Contains(got.stderr, "interrupted at step") || s.read("a.png") != "old" || files() != 1 {
		t.Errorf("got %+v, and %d files", got, files())
	}
}
