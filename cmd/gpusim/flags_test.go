package main

import (
	"strings"
	"testing"
)

func TestARobotsFlagsOnAnotherSceneGetAWarning(t *testing.T) {
	if got := newShell(t).succeed("run ratio --backend cpu --steps 0 --ground"); !strings.Contains(got.stderr, "ratio is no robot") {
		t.Errorf("got %+v", got)
	}
}

func TestVersionIsThatOfInfo(t *testing.T) {
	if got := newShell(t).succeed("--version"); got.stdout != "gpusim "+releaseVersion()+"\n" {
		t.Errorf("got %+v", got)
	}
}
