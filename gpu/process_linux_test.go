//go:build cgo

package gpu

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// onlyMesa hides other vendors' drivers from EGL, as they ignore Mesa's variables.
const onlyMesa = "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json"

// inOwnProcess runs body in a new process of this test, for what a driver reads only once and
// what cannot be undone. The prefix holds arguments for env: variables, then perhaps a wrapper.
func inOwnProcess(t *testing.T, prefix []string, body func()) {
	t.Helper()
	const marker = "GPUSIM_TEST_PROCESS"
	if os.Getenv(marker) == t.Name() {
		body()
		return
	}
	command := exec.Command("env", slices.Concat(
		[]string{"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", marker + "=" + t.Name()}, prefix,
		[]string{must(os.Executable())(t), "-test.v", "-test.timeout=5m", "-test.run=^" + t.Name() + "$"})...)
	if out, err := command.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS: "+t.Name()) {
		t.Fatalf("%v: %v\n%s\nIf a program or a driver is missing, make test installs it.", command, err, out)
	}
}

func TestOldOpenGLIsNamed(t *testing.T) {
	inOwnProcess(t, []string{onlyMesa, "MESA_GL_VERSION_OVERRIDE=3.3"}, func() {
		_, err := Open()
		wantError(t, err, ErrUnavailable, "older than 4.3", "Install")
	})
}

const noEGLDriver = "__EGL_VENDOR_LIBRARY_FILENAMES=" + os.DevNull

func TestMissingDriverSaysWhatToInstall(t *testing.T) {
	inOwnProcess(t, []string{noEGLDriver}, func() {
		_, err := Open()
		wantError(t, err, ErrUnavailable, "EGL finds no device", "libegl-mesa0")
	})
}
