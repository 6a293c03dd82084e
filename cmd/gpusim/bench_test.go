package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestBenchReportsWhatRunDoes(t *testing.T) {
	s := newShell(t)
	report := s.succeed("bench column:3 ratio --backend cpu --warmup 5 --steps 3 --no-rollback --json --plot a.svg --profile a.prof").stdout
	var rows []map[string]any
	var run map[string]any
	s.check(json.Unmarshal([]byte(report), &rows))
	s.check(json.Unmarshal([]byte(s.succeed("run column:3 --backend cpu --steps 8 --json").stdout), &run))
	if len(rows) != 2 || rows[0]["stages"] == nil || rows[0]["ms_per_step"] == nil {
		t.Fatalf("got %s", report)
	}
	for _, key := range []string{"scene", "backend", "device", "bodies", "manifolds", "memory_bytes", "max_y", "mean_speed", "hash"} {
		if rows[0][key] == nil || rows[0][key] != run[key] {
			t.Errorf("%s: bench gives %v, and run %v", key, rows[0][key], run[key])
		}
	}
	if !strings.Contains(s.read("a.svg"), "column after 5 steps") || !strings.HasPrefix(s.read("a.prof"), "\x1f\x8b") {
		t.Error("the plot or the profile is not what was asked for")
	}

	s.write("old.json", `[{"scene": "column:3", "backend": "cpu", "warmup": 5, "steps": 3, "ms_per_step": 1e-9}]`)
	got := s.succeed("bench column:3 --backend cpu --warmup 5 --steps 3 --no-rollback --kernels --compare old.json").stdout
	for _, text := range []string{"column:3, steps 6-8: the step is slower", "another device", "solve_manifolds", "narrowphase"} {
		if !strings.Contains(got, text) {
			t.Errorf("no %q in\n%s", text, got)
		}
	}
}

func TestBenchRefusesBeforeItRuns(t *testing.T) {
	s := newShell(t)
	s.write("old.json", "{}")
	s.fail("bench --steps 0", exitUsage, "--steps must be at least 1")
	s.fail("bench --warmup=-1", exitUsage, "--warmup must be at least 0")
	s.fail("bench --plot a.txt", exitUsage, ".png or .svg")
	s.fail("bench piel --backend cpu", exitUsage, `did you mean "pile"?`)
	s.fail("bench --compare old.json", exitFailure, "old.json is not a report")
	s.fail("bench --peer ./absent", exitFailure, "--peer")
	s.fail("bench --backend cpu --profile absent/a.prof", exitFailure, "cannot write absent/a.prof")
}
