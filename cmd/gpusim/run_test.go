package main

import (
	"encoding/csv"
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const fallingBall = `{"bodies": [
	{"name": "ground", "type": "static", "shape": {"type": "box", "size": [10, 1, 10]}, "position": [0, -0.5, 0]},
	{"name": "=ball", "shape": {"type": "sphere", "radius": 0.2}, "position": [0, 10, 0]}]}`

func (s shell) summary(line string) (summary map[string]any) {
	s.t.Helper()
	s.check(json.Unmarshal([]byte(s.succeed("run --json "+line).stdout), &summary))
	return summary
}

type frame struct {
	Step   int
	Time   float64
	Bodies []struct {
		ID       int
		Name     string
		Position [3]float64
	}
}

func (s shell) frames(name string) (frames []frame) {
	s.t.Helper()
	for line := range strings.Lines(s.read(name)) {
		var f frame
		s.check(json.Unmarshal([]byte(line), &f))
		frames = append(frames, f)
	}
	return frames
}

func TestSummaryOfAFall(t *testing.T) {
	s := newShell(t)
	s.write("ball.json", fallingBall)
	got := s.summary("ball.json --backend cpu --steps 60")
	for key, want := range map[string]float64{"step": 60, "bodies": 2, "manifolds": 0, "awake": 1, "max_y": 10 - 9.81/2, "mean_speed": 9.81} {
		if value, ok := got[key].(float64); !ok || math.Abs(value-want) > 0.02 {
			t.Errorf("%s is %v, want %v", key, got[key], want)
		}
	}
	hash := got["hash"].(string)
	if got["backend"] != "cpu" || got["device"] == "" || got["ms_per_step"] == nil || !regexp.MustCompile(`^[0-9a-f]{16}$`).MatchString(hash) {
		t.Errorf("got %v", got)
	}
	if text := s.succeed("run ball.json --backend cpu --steps 60"); !strings.Contains(text.stdout, hash) || text.stderr != "" {
		t.Errorf("got %+v, want the hash %s and, off a terminal, no progress bar", text, hash)
	}
	if rest := s.summary("ball.json --backend cpu"); rest["step"] != 600.0 || rest["manifolds"] != 1.0 {
		t.Errorf("by default the run ends in %v", rest)
	}
}

func TestOnlySettingsChangeTheHash(t *testing.T) {
	s := newShell(t)
	const run = "tumble:20 --steps 40 "
	want := s.summary(run + "--backend cpu --threads 1")["hash"]
	for _, flags := range []string{"--backend cpu --threads 3", "--backend gpu", "--solver jacobi --substeps 10", "--out a.csv"} {
		if got := s.summary(run + flags); got["hash"] != want || flags == "--backend gpu" && got["backend"] != "gpu" {
			t.Errorf("%s gives %v, want the hash %v", flags, got, want)
		}
	}
	if s.summary(run + "--backend cpu --substeps 4")["hash"] == want {
		t.Error("--substeps changes nothing")
	}
}

func TestAutoSaysWhichItTook(t *testing.T) {
	got := newShell(t).succeed("run ratio --steps 0 --json")
	var summary struct{ Backend, Device string }
	if err := json.Unmarshal([]byte(got.stdout), &summary); err != nil ||
		!strings.Contains(got.stderr, "using the "+strings.ToUpper(summary.Backend)) || strings.Contains(summary.Device, "llvmpipe") {
		t.Errorf("got %+v (%v)", got, err)
	}
}

func TestTrajectoryHoldsTheStartEveryKthStepAndTheLast(t *testing.T) {
	s := newShell(t)
	s.write("ball.json", fallingBall)
	for flags, want := range map[string][]int{
		"--steps 2": {0, 1, 2}, "--steps 0": {0}, "--steps 6 --every 3": {0, 3, 6}, "--steps 31 --every 30": {0, 30, 31},
	} {
		s.succeed("run ball.json --backend cpu --out a.jsonl " + flags)
		var steps []int
		for _, f := range s.frames("a.jsonl") {
			steps = append(steps, f.Step)
			ball := f.Bodies[1]
			if f.Time != float64(f.Step)/60 || ball.Name != "=ball" || math.Abs(ball.Position[1]-(10-9.81/2*f.Time*f.Time)) > 0.01 {
				t.Errorf("%s: got %+v", flags, f)
			}
		}
		if !slices.Equal(steps, want) {
			t.Errorf("%s: got the steps %v, want %v", flags, steps, want)
		}
	}

	s.succeed("run ball.json --backend cpu --out a.CSV --steps 1")
	rows, err := csv.NewReader(strings.NewReader(s.read("a.CSV"))).ReadAll()
	if err != nil || len(rows) != 5 || !slices.Equal(rows[2][:7], []string{"0", "0", "1", "'=ball", "0", "10", "0"}) {
		t.Errorf("got %q (%v)", rows, err)
	}
}

func TestTrajectoryListsBodiesBySceneID(t *testing.T) {
	s := newShell(t)
	s.write("swap.json", strings.TrimSuffix(fallingBall, "}")+`, "inputs": [
		{"step": 0, "body": "ground", "remove": true}, {"step": 1, "add": {"name": "new", "shape": {"type": "sphere", "radius": 1}}}]}`)
	s.succeed("run swap.json --backend cpu --out a.jsonl --steps 2")
	if got := s.frames("a.jsonl")[2].Bodies; len(got) != 2 || got[0].ID != 1 || got[1].ID != 2 || got[1].Name != "new" {
		t.Errorf("got %+v, want the ids 1 and 2", got)
	}
}
