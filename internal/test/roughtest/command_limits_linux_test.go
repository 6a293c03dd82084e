//go:build cgo

package roughtest

import (
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"

	"github.com/gpusim/gpusim/internal/render/view"
	"github.com/gpusim/gpusim/internal/test/length"
)

// command is the path of a built gpusim.
type command string

// run returns the most memory that the command held, in bytes. A failure must leave no file.
func (c command) run(t *testing.T, folder, line string) (int64, error) {
	before, process := len(must(os.ReadDir(folder))(t)), exec.CommandContext(t.Context(), string(c), strings.Fields(line)...)
	process.Dir = folder
	// A child's peak starts at its parent's, so that is set back to what the parent holds now.
	debug.FreeOSMemory()
	check(t, os.WriteFile("/proc/self/clear_refs", []byte("5"), 0))
	output, err := process.CombinedOutput()
	if process.ProcessState == nil {
		t.Fatal(err)
	}
	peak := int64(process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) << 10 //nolint:unconvert // it has 32 bits on some machines
	if t.Logf("%s: %d MiB", line, peak>>20); err == nil {
		return peak, nil
	}
	if files := must(os.ReadDir(folder))(t); len(files) != before {
		t.Errorf("%s left %v", line, files)
	}
	return peak, fmt.Errorf("%w: %s", err, output)
}

// render wants a picture or a film of the size that was asked for.
func (c command) render(t *testing.T, folder, source, out string, size image.Point, steps int) error {
	if _, err := c.run(t, folder, fmt.Sprintf("render %s --backend cpu --out %s --size %dx%d --steps %d", source, out, size.X, size.Y, steps)); err != nil {
		return err
	}
	file := must(os.Open(filepath.Join(folder, out)))(t)
	defer file.Close()
	decode := map[string]func(io.Reader) (image.Image, error){".png": png.Decode, ".gif": gif.Decode}[filepath.Ext(out)]
	if got := must(decode(file))(t).Bounds().Size(); got != size {
		t.Errorf("%s is %v", out, got)
	}
	return nil
}

func (c command) limits() []sizeLimit {
	const stepOfAFrame = `{"settings": {"timestep": 0.04}, "bodies": [{"type": "static", "shape": {"type": "sphere", "radius": 1}}]}`
	return []sizeLimit{
		{"picture side", 8192, "from 16 to 8192", 3, func(t *testing.T, n int) error {
			return c.render(t, t.TempDir(), "ratio", "a.png", image.Pt(n, n), 0)
		}},
		{"film frames", 1501, "may have 1501 frames", 1, func(t *testing.T, n int) error {
			return c.render(t, folderWith(t, "a.json", stepOfAFrame), "a.json", "a.gif", image.Pt(16, 16), n-1)
		}},
		{"film of most pixels", 1 << 30 / (2048 * 2048), "may have 256 frames", 3, func(t *testing.T, n int) error {
			return c.render(t, folderWith(t, "a.json", stepOfAFrame), "a.json", "a.gif", image.Pt(2048, 2048), n-1)
		}},
		{"exported steps", 25_000_000 / 1000, "the limit of 25000000 poses", 4, func(t *testing.T, n int) error {
			var text strings.Builder
			check(t, spinners().WriteJSON(&text))
			return errorOf(c.run(t, folderWith(t, "a.json", text.String()), fmt.Sprint("export a.json --backend cpu --out a.glb --steps ", n)))
		}},
	}
}

func TestCommandsAtTheirLimits(t *testing.T) {
	for text, valid := range map[string]bool{"16x8192": true, "8192x16": true, "15x16": false, "16x15": false, "8193x16": false, "16x8193": false} {
		if err := new(view.Size).UnmarshalText([]byte(text)); (err == nil) != valid {
			t.Errorf("--size %s gives %v", text, err)
		}
	}
	if !length.Long() {
		return
	}
	c := command(filepath.Join(t.TempDir(), "gpusim"))
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-tags", "egl", "-o", string(c), "../../../cmd/gpusim").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	trySizeLimits(t, c.limits())
	t.Run("most triangles are drawn", func(t *testing.T) {
		folder := folderWith(t, "a.gltf", gltfParts{nodes: nodesOfTriangles(1<<28 - 1<<16), indices: 3 << 16}.text())
		check(t, c.render(t, folder, "a.gltf --zoom 0.01", "a.png", image.Pt(16, 16), 0))
	})
	t.Run("most texels are drawn", func(t *testing.T) {
		folder := folderWith(t, "a.gltf", texturedParts(t, largestTexture, largestTexture, largestTexture, largestTexture).text())
		check(t, c.render(t, folder, "a.gltf", "a.png", image.Pt(64, 64), 0))
	})
	t.Run("a million bodies fit a scene file", func(t *testing.T) {
		folder := t.TempDir()
		must(c.run(t, folder, "export pile:1m --out a.json"))(t)
		if peak := must(c.run(t, folder, "export a.json --out b.json"))(t); peak > 5<<30 {
			t.Errorf("reading it takes %d MiB", peak>>20)
		}
	})
	t.Run("a value takes at most 500 bytes", func(t *testing.T) {
		const values = 1 << 22 // in one list, which is the worst
		peak, err := c.run(t, folderWith(t, "a.json", `{"bodies": [`+strings.Repeat("0,", values)+"]}"), "export a.json --out b.json")
		if err == nil || !strings.Contains(err.Error(), "expected an object") || peak > 500*values {
			t.Errorf("%d bytes each, and %v", peak/values, err)
		}
	})
}
