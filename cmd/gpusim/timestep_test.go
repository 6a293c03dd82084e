package main

import (
	"math"
	"testing"
)

func TestTimestepOverridesTheScenes(t *testing.T) {
	s := newShell(t)
	s.write("fall.json", `{"settings": {"timestep": 0.1}, "bodies": [{"shape": {"type": "sphere", "radius": 1}}]}`)
	const run = "fall.json --backend cpu --timestep 0.002 "
	got := s.summary(run + "--steps 50")
	if speed := got["mean_speed"].(float64); math.Abs(speed-9.81*50*0.002) > 1e-4 {
		t.Errorf("after 0.1 s the ball falls at %g m/s", speed)
	}
	s.succeed("run " + run + "--steps 20 --save a.snap")
	s.succeed("export fall.json --timestep 0.002 --out fine.json")
	for _, same := range []string{run + "--resume a.snap --steps 30", "a.snap --backend cpu --steps 30", "fine.json --backend cpu --steps 50"} {
		if hash := s.summary(same)["hash"]; hash != got["hash"] {
			t.Errorf("%s gives the hash %v, want %v", same, hash, got["hash"])
		}
	}
	s.fail("run a.snap --backend cpu --timestep 0.01", exitFailure, "a timestep of 0.002 s")
	s.fail("run fall.json --backend cpu --resume a.snap", exitFailure, "its timestep is 0.002 s")
}

func TestBadTimestepsAreWrongUsage(t *testing.T) {
	s := newShell(t)
	for _, value := range []string{"0", "-0.01", "1e-6", "60", "NaN", "Inf"} {
		s.fail("run pile --timestep="+value, exitUsage, "--timestep must be between 1e-05 and 1")
	}
	for _, value := range []string{"60hz", "soon", "1e99", ""} {
		s.fail("run pile --timestep="+value, exitUsage, "--timestep")
	}
	for _, command := range []string{"bench", "parity", "demo", "render --out a.png", "export --out a.json"} {
		s.fail(command+" pile --timestep 2", exitUsage, "--timestep must be between")
	}
}

func TestATimestepMayBeAFraction(t *testing.T) {
	s := newShell(t)
	const run = "ratio --backend cpu --steps 5"
	if s.summary(run + " --timestep 1/60")["hash"] != s.summary(run)["hash"] {
		t.Error("1/60 is not the default timestep")
	}
	s.fail("run ratio --timestep 1/x", exitUsage, "written as 0.01 or 1/120")
	s.fail("run ratio --timestep 1/0", exitUsage, "--timestep must be between")
}
