package main

import (
	"strings"
	"testing"
)

// In twoHung, the second joint cannot bear its ball.
const twoHung = `{"bodies": [
	{"name": "p", "shape": {"type": "sphere", "radius": 0.5}},
	{"name": "q", "shape": {"type": "sphere", "radius": 0.5}, "position": [3, 0, 0]}],
"joints": [{"type": "ball", "a": "p", "anchor": [1, 0, 0]}],
"inputs": [{"step": 1, "add_joint": {"type": "fixed", "name": "glue", "a": "q", "break_force": 1}}]}`

func expectIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %s in:\n%s", part, text)
		}
	}
}

func TestBreaksAreWrittenWithTheirJoint(t *testing.T) {
	s := newShell(t)
	s.write("s.json", twoHung)
	summary := s.succeed("run s.json --backend cpu --steps 3 --events --out t.jsonl --json").stdout
	expectIn(t, strings.ReplaceAll(summary, " ", ""), `"joints":1,`)
	expectIn(t, s.read("t.jsonl"), `{"step":2,"type":"break","a":1,"b":null,"joint":1,"name":"glue"}`)
	s.succeed("run s.json --backend cpu --steps 3 --events --out t.csv")
	expectIn(t, s.read("t.events.csv"), "\n2,break,1,,,,,,,,,1,\"glue\",\n")
}

func TestTheSolverIsChosenByFlagFileAndSnapshot(t *testing.T) {
	s := newShell(t)
	s.write("s.json", twoHung)
	hash := func(line string) string {
		_, hash, _ := strings.Cut(s.succeed(line+" --backend cpu").stdout, "hash")
		return hash
	}
	seen := map[string]bool{}
	for _, solver := range []string{"jacobi", "gauss-seidel", "exact"} {
		want := hash("run s.json --steps 4 --solver " + solver)
		s.succeed("export s.json --out e.json --solver " + solver)
		hash("run e.json --steps 1 --save a.snap")
		if got := hash("run s.json --resume a.snap --steps 3"); got != want || seen[got] {
			t.Errorf("%s: the resumed export ends on %s, and the scene on %s", solver, got, want)
		}
		seen[want] = true
	}
	if hash("run a.snap --steps 0 --solver jacobi") == hash("run a.snap --steps 0") {
		t.Error("--solver does not change a snapshot's solver")
	}
	expectIn(t, s.succeed("run a.snap --steps 1").stderr, "using the CPU, since the exact solver")
	s.fail("run e.json --backend gpu", 1, "use --backend cpu")
	s.fail("bench e.json --backend gpu", 1, "use --backend cpu")
	s.fail("render e.json --backend gpu --out p.png", 1, "use --backend cpu")
	s.fail("parity s.json --solver exact", 1, "nothing to compare")
}
