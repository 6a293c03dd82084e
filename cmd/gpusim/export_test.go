package main

import (
	"os"
	"testing"
)

func TestAnExportedSceneRunsToTheSameHash(t *testing.T) {
	s := newShell(t)
	for _, source := range []string{"inputs", "mixer:20", "tumble:20 --substeps 4"} {
		s.succeed("export --out scene.json " + source)
		const run = "--backend cpu --steps 100 "
		if got, want := s.summary(run + "scene.json")["hash"], s.summary(run + source)["hash"]; got != want {
			t.Errorf("%s: the export runs to %v, want %v", source, got, want)
		}
	}
}

func TestOutputNeverReplacesTheScene(t *testing.T) {
	s := newShell(t)
	s.write("ball.json", fallingBall)
	s.check(os.Link(s.path("ball.json"), s.path("link.jsonl")))
	for _, line := range []string{"export ball.json --out ./ball.json", "run ball.json --out link.jsonl"} {
		s.fail(line, exitUsage, "is the scene file itself")
	}
	if got := s.read("ball.json"); got != fallingBall {
		t.Errorf("the scene became %q", got)
	}
}
