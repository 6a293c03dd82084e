package doctest

import (
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// desk is where the manual's reader sits: with gpusim on the PATH, the files that the pages speak of, a checkout,
// and no display.
type desk struct {
	ctx         context.Context
	folder      string
	clone       string
	cloned      bool
	environment []string
}

// files makes what a page assumes, and what one command leaves for the next, so that each also runs alone.
const files = `
gpusim export car --out level.glb
gpusim export chairs:5 --steps 0 --out model.glb
gpusim run inputs --steps 40 --save a.snap
cp a.snap A.snap; cp a.snap B.snap
gpusim bench pile:1k --steps 1 --no-rollback --json > old.json
`

func newDesk(t *testing.T) *desk {
	// Each command has a process group of its own, which must not outlive a test that is ended early.
	ctx, stop := signal.NotifyContext(t.Context(), os.Interrupt, syscall.SIGTERM)
	t.Cleanup(stop)
	if deadline, ok := t.Deadline(); ok {
		ctx, stop = context.WithDeadline(ctx, deadline.Add(-10*time.Second))
		t.Cleanup(stop)
	}
	programs := t.TempDir()
	d := &desk{ctx: ctx, folder: t.TempDir(), clone: t.TempDir()}
	d.environment = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "GPUSIM_") || strings.Contains(variable, "DISPLAY=")
	})
	d.environment = append(d.environment, "PATH="+programs+":"+os.Getenv("PATH"), "PROGRAMS="+programs, "CLONE="+d.clone)

	eachBlock(t, "json", func(page Page, block Block) {
		if page.Name() == "scene-file.md" && strings.Contains(block.Text, `"version"`) {
			check(t, os.WriteFile(filepath.Join(d.folder, "ball.json"), []byte(block.Text), 0o600))
		}
	})
	d.prepare(t, "../../..", `go build -o "$PROGRAMS" ./cmd/gpusim`)
	d.prepare(t, d.folder, files)
	return d
}

func (d *desk) prepare(t *testing.T, folder, script string) (output string) {
	j := d.newJob(t, folder, script)
	j.start()
	if <-j.ended; j.err != nil {
		t.Fatalf("%s: %v: %s", script, j.err, j.output())
	}
	return j.output()
}

// checkout is a clone of the last commit, as it is after make run.
func (d *desk) checkout(t *testing.T) string {
	if !d.cloned {
		d.prepare(t, "../../..", `git clone --quiet . "$CLONE"; cp -R "$PROGRAMS" "$CLONE/bin"`)
		d.cloned = true
	}
	return d.clone
}

// checkUnchanged finds a generated file that was committed out of date.
func (d *desk) checkUnchanged(t *testing.T) {
	if changes := d.prepare(t, d.clone, "git diff --stat; git checkout --quiet ."); changes != "" {
		t.Errorf("it changed the checkout:\n%s", changes)
	}
}
