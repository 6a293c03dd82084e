package main

import (
	"encoding/csv"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

type event struct {
	Step, A, B    int
	Type          string
	Point, Normal [3]float64
	Impulse       float64
}

func (s shell) eventsByLine(name string) (lines [][]event) {
	s.t.Helper()
	for text := range strings.Lines(s.read(name)) {
		var line struct{ Events []event }
		if s.decode(text, &line); line.Events == nil {
			s.t.Fatalf("a line has no list of events: %s", text)
		}
		lines = append(lines, line.Events)
	}
	return lines
}

func TestEventsHaveSceneIDs(t *testing.T) {
	s := newShell(t)
	s.write("a.json", replacement)
	s.succeed("run a.json --backend cpu --steps 90 --events --out a.jsonl")
	events := slices.Concat(s.eventsByLine("a.jsonl")...)
	var story []string
	for _, e := range events {
		if e.Type != "contact" {
			story = append(story, fmt.Sprint(e.Type, " ", e.A, e.B))
		}
		if e.Type == "end" && e.Step != 3 {
			t.Errorf("an input of step 2 gave %+v", e)
		}
	}
	if want := []string{"begin 0 1", "end 0 1", "begin 0 2"}; !slices.Equal(story, want) {
		t.Errorf("got %q, want %q", story, want)
	}
	last := events[len(events)-1]
	if last.Step != 90 || last.Normal[1] < 0.999 || math.Abs(last.Point[1]) > 0.001 || math.Abs(last.Impulse-9.81/60) > 0.002 {
		t.Errorf("a resting ball gives %+v", last)
	}
}

func TestEventsOfSkippedStepsAreKept(t *testing.T) {
	s := newShell(t)
	for _, flags := range []string{"--out all.jsonl", "--out some.jsonl --every 7", "--out some.csv --every 7"} {
		s.succeed("run inputs --backend cpu --steps 40 --events " + flags)
	}
	all, some := slices.Concat(s.eventsByLine("all.jsonl")...), s.eventsByLine("some.jsonl")
	if len(all) == 0 || len(some) != 7 || !slices.Equal(all, slices.Concat(some...)) {
		t.Fatalf("%d lines hold %d events of %d", len(some), len(slices.Concat(some...)), len(all))
	}
	rows, err := csv.NewReader(strings.NewReader(s.read("some.events.csv"))).ReadAll()
	s.check(err)
	if len(rows) != 1+len(all) || strings.Join(rows[0], ",") != "step,type,a,b,x,y,z,nx,ny,nz,impulse,joint,name,sensor" {
		t.Fatalf("got %d rows under %q, for %d events", len(rows), rows[0], len(all))
	}
	for i, want := range all {
		var e event
		_, err := fmt.Sscan(strings.Join(rows[i+1], " "), &e.Step, &e.Type, &e.A, &e.B,
			&e.Point[0], &e.Point[1], &e.Point[2], &e.Normal[0], &e.Normal[1], &e.Normal[2], &e.Impulse)
		if err != nil || e != want {
			t.Fatalf("row %q is not %+v: %v", rows[i+1], want, err)
		}
	}
}

func TestASceneFileChoosesItsEvents(t *testing.T) {
	s := newShell(t)
	s.write("a.json", `{"settings": {"events": {"min_impulse": 1, "watched_only": true}}, "bodies": [
		{"type": "static", "shape": {"type": "box", "size": [20, 1, 20]}, "position": [0, -0.5, 0]},
		{"shape": {"type": "sphere", "radius": 0.5}, "position": [0, 0.5, 0], "mass": 20},
		{"shape": {"type": "sphere", "radius": 0.5}, "position": [2, 0.5, 0], "mass": 20, "watched": true},
		{"shape": {"type": "sphere", "radius": 0.5}, "position": [4, 0.5, 0], "watched": true}]}`)
	s.succeed("export a.json --out b.json")
	s.succeed("run b.json --backend cpu --steps 10 --events --out a.jsonl")
	seen := map[string]bool{}
	for _, e := range slices.Concat(s.eventsByLine("a.jsonl")...) {
		seen[fmt.Sprint(e.Type, " ", e.B)] = true
	}
	if len(seen) != 3 || !seen["begin 2"] || !seen["begin 3"] || !seen["contact 2"] {
		t.Errorf("got %v", seen)
	}
	s.write("bad.json", `{"bodies": [], "settings": {"events": {"min_impulse": -1}}}`)
	s.fail("run bad.json", exitFailure, "bad.json:1: settings.events.min_impulse: must be between 0")
}

func TestASensorsEventsNameIt(t *testing.T) {
	s := newShell(t)
	for _, out := range []string{"t.jsonl", "t.csv"} {
		s.succeed("run pachinko --backend cpu --steps 600 --every 600 --events --out " + out)
	}
	// The gate is body 3, and each of the 24 pieces enters and leaves it.
	if json, csv := strings.Count(s.read("t.jsonl"), `"sensor":3}`), strings.Count(s.read("t.events.csv"), ",,,3\n"); json != 48 || csv != 48 {
		t.Errorf("the files have %d and %d of its events", json, csv)
	}
	expectIn(t, s.read("t.jsonl"), `"asleep":true`)
}
