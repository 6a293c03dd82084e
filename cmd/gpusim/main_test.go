package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// asCommand makes the test binary act as gpusim, so that tests meet real signals and exit statuses.
const asCommand = "GPUSIM_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
		return
	}
	m.Run()
}

// shell runs gpusim in a folder of its own.
type shell struct {
	t        *testing.T
	dir      string
	launcher []string // words that come before the program
}

type outcome struct {
	stdout, stderr string
	status         int
}

func newShell(t *testing.T) shell { return shell{t: t, dir: t.TempDir()} }

func (s shell) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s shell) path(name string) string { return filepath.Join(s.dir, name) }

func (s shell) write(name, text string) { s.check(os.WriteFile(s.path(name), []byte(text), 0o600)) }

func (s shell) read(name string) string {
	s.t.Helper()
	text, err := os.ReadFile(s.path(name))
	s.check(err)
	return string(text)
}

// start starts gpusim with the words of a line, and returns a function that waits for its end.
func (s shell) start(line string) (*os.Process, func() outcome) {
	self, err := os.Executable()
	s.check(err)
	var stdout, stderr strings.Builder
	words := slices.Concat(s.launcher, []string{self}, strings.Fields(line))
	command := exec.CommandContext(s.t.Context(), words[0], words[1:]...)
	command.Dir, command.Env, command.Stdout, command.Stderr = s.dir, append(os.Environ(), asCommand+"=1"), &stdout, &stderr
	s.check(command.Start())
	return command.Process, func() outcome {
		if err := command.Wait(); !errors.As(err, new(*exec.ExitError)) {
			s.check(err)
		}
		return outcome{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
	}
}

func (s shell) run(line string) outcome {
	_, wait := s.start(line)
	return wait()
}

func (s shell) succeed(line string) outcome {
	s.t.Helper()
	got := s.run(line)
	if got.status != 0 {
		s.t.Fatalf("gpusim %s: %+v", line, got)
	}
	return got
}

// fail expects an exit status, a message and no result.
func (s shell) fail(line string, status int, message string) {
	s.t.Helper()
	if got := s.run(line); got.status != status || !strings.Contains(got.stderr, message) || got.stdout != "" {
		s.t.Errorf("gpusim %s: got %+v, want status %d and %q", line, got, status, message)
	}
}

func TestWrongUsage(t *testing.T) {
	s := newShell(t)
	for line, message := range map[string]string{
		"":                                   "--help",
		"fly":                                "fly",
		"run":                                "<scene>",
		"run pile --stepz 1":                 "--steps",
		"run pile --steps=-1":                "--steps must be at least 0",
		"run pile --steps many":              "--steps",
		"run pile --backend cuda":            "--backend",
		"run pile --solver magic":            "--solver",
		"run pile --substeps 0":              "--substeps must be between 1 and 1000",
		"run pile --threads 0":               "--threads must be between",
		"run pile --every 0":                 "--every must be at least 1",
		"run pile --out a.txt":               ".jsonl, .csv or .pvd",
		"run piel":                           `did you mean "pile"?`,
		"run pile:1000m":                     "from 1 to 16777215",
		"export pile":                        "--out",
		"export pile --out pile.yaml":        ".json",
		"export pile --out a.json --steps 1": "--steps needs a .glb file",
		"export pile --out a.glb --every 2":  "--every needs --steps",
		"export pile --out a.glb --steps=-1": "--steps must be at least 0",
	} {
		s.fail(line, exitUsage, message)
	}
}

func TestFailures(t *testing.T) {
	s := newShell(t)
	s.write("tower.json", "{\"bodies\": [\n{\"shape\": {\"type\": \"sphere\", \"raduis\": 1}}]}")
	for line, message := range map[string]string{
		"run tower.json":                             `tower.json:2: bodies[0].shape: unknown key "raduis"; did you mean "radius"?`,
		"run absent.json":                            "absent.json",
		"run ratio --solver exact --backend gpu":     "runs only on the CPU",
		"run ratio --backend cpu --out absent/a.csv": "cannot write the trajectory",
		"export ratio --out absent/a.json":           "cannot write absent/a.json",
	} {
		s.fail(line, exitFailure, message)
	}
}

func TestTheMostThreads(t *testing.T) {
	s := newShell(t)
	s.fail("run pile --threads 4097", exitUsage, "--threads must be between 1 and 4096")
	one, most := s.summary("pile:3k --backend cpu --steps 3 --threads 1"), s.succeed("run pile:3k --backend cpu --steps 3 --threads 4096")
	if !strings.Contains(most.stdout, ", 1024 threads") || !strings.Contains(most.stdout, one["hash"].(string)) {
		t.Errorf("got %+v, want the hash %s", most, one["hash"])
	}
}

func TestHelpIsAResult(t *testing.T) {
	if got := newShell(t).succeed("run --help"); !strings.Contains(got.stdout, "--backend") {
		t.Errorf("got %+v", got)
	}
}

func TestEveryListedSceneRuns(t *testing.T) {
	s := newShell(t)
	lines := strings.Split(strings.TrimSpace(s.succeed("scenes").stdout), "\n")[1:]
	if len(lines) < 8 {
		t.Fatalf("only %q are listed", lines)
	}
	for _, line := range lines {
		s.succeed("run --backend cpu --steps 1 " + strings.Fields(line)[0])
	}
}
