//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
)

// runIntoPipe starts an endless run whose trajectory is a named pipe, and returns once its first
// line has come through, by when the run is sure to be under way.
func (s shell) runIntoPipe() (process *os.Process, wait func() outcome, pipe *os.File, trajectory io.Reader) {
	s.check(syscall.Mkfifo(s.path("pipe.jsonl"), 0o600))
	process, wait = s.start("run tumble:30 --backend cpu --steps 1000000000 --every 7 --out pipe.jsonl --save last.snap")
	pipe, err := os.Open(s.path("pipe.jsonl"))
	s.check(err)
	rest := bufio.NewReader(pipe)
	first, err := rest.ReadString('\n')
	s.check(err)
	return process, wait, pipe, io.MultiReader(strings.NewReader(first), rest)
}

func TestAnInterruptedRunLeavesAWholeTrajectoryAndItsState(t *testing.T) {
	for _, signal := range []os.Signal{syscall.SIGINT, syscall.SIGTERM} {
		s := newShell(t)
		process, wait, pipe, trajectory := s.runIntoPipe()
		s.check(process.Signal(signal))
		text, err := io.ReadAll(trajectory)
		s.check(err)
		s.check(pipe.Close())

		s.write("copy.jsonl", string(text))
		frames := s.frames("copy.jsonl")
		want := fmt.Sprintf("interrupted at step %d; pipe.jsonl holds", frames[len(frames)-1].Step)
		if got := wait(); got.status != exitFailure || !strings.Contains(got.stderr, want) || text[len(text)-1] != '\n' {
			t.Errorf("%v: got %+v, want %q", signal, got, want)
		}
		straight := s.summary(fmt.Sprint("tumble:30 --backend cpu --steps ", frames[len(frames)-1].Step))
		if saved := s.summary("last.snap --backend cpu --steps 0"); saved["hash"] != straight["hash"] {
			t.Errorf("%v: saved %v, want %v", signal, saved, straight)
		}
	}
}

func TestAFailedWriteEndsTheRun(t *testing.T) {
	s := newShell(t)
	_, wait, pipe, _ := s.runIntoPipe()
	s.check(pipe.Close())
	if got := wait(); got.status != exitFailure || !strings.Contains(got.stderr, "cannot write step") || got.stdout != "" {
		t.Errorf("got %+v", got)
	}
}
