//go:build cgo && !egl

package releasetest

import (
	"archive/zip"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/internal/test/testbed"
)

const module = "github.com/gpusim/gpusim"

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		testbed.Check(t, err)
		return value
	}
}

// unpack makes a module of the release's examples, which takes gpusim from this checkout.
func unpack(t *testing.T) (folder string) {
	// git archive -o b4a653f.zip b4a653f examples example_test.go
	archive := must(zip.OpenReader("testdata/b4a653f.zip"))(t)
	defer archive.Close()
	folder, checkout := t.TempDir(), must(filepath.Abs("../../.."))(t)
	testbed.Check(t, os.CopyFS(folder, archive))
	for _, name := range []string{"go.mod", "go.sum"} {
		testbed.Check(t, os.WriteFile(filepath.Join(folder, name), must(os.ReadFile(filepath.Join(checkout, name)))(t), 0o600))
	}
	runGo(t, folder, "mod", "edit", "-module", module+"/released", "-require", module+"@v0.0.0", "-replace", module+"="+checkout)

	// Their tests' virtual desktop is internal, and has moved. The programs stay as they are.
	for _, path := range must(filepath.Glob(filepath.Join(folder, "examples/*/*_test.go")))(t) {
		text := bytes.ReplaceAll(must(os.ReadFile(path))(t), []byte("/internal/desktop"), []byte("/internal/test/desktop"))
		testbed.Check(t, os.WriteFile(path, text, 0o600))
	}
	return folder
}

func runGo(t *testing.T, folder string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", args...)
	command.Dir, command.Env = folder, append(os.Environ(), "GOWORK=off")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, output)
	}
	return string(output)
}

func TestTheReleasedExamplesPassTheirOwnTests(t *testing.T) {
	skipped := length.Pick("RaceRepeatsOnEitherBackEnd", "^$")
	output := runGo(t, unpack(t), "test", "-count=1", "-v", "-vet=off", "-ldflags=-s", "-skip", skipped, "./...")
	for _, test := range []string{"ExampleDriver", "TestTheCubesAreSeenToFall", "TestTheRaceCanBeWon", "TestTheKeysDrive", "TestBothPeersEnd"} {
		if !strings.Contains(output, "--- PASS: "+test) {
			t.Errorf("%s did not run:\n%s", test, output)
		}
	}
}
