package main

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/gpusim/gpusim/internal/test/doctest"
)

// Many of them take minutes, so internal/test/doctest runs them only with -long.
func TestEveryCommandInTheManualIsValid(t *testing.T) {
	ours, found := regexp.MustCompile(`^(?:\w+=\S+ )*(?:bin/)?gpusim ([^>]*)`), 0
	for _, page := range doctest.Pages(t, "../..") {
		for _, command := range page.Commands() {
			if words := ours.FindStringSubmatch(command); words != nil && command != "gpusim run" { // which is only a name
				if _, err := newParser().Parse(strings.Fields(words[1])); err != nil {
					t.Errorf("%s: %s: %v", page.Name(), command, err)
				}
				found++
			}
		}
	}
	if found < 40 {
		t.Errorf("found only %d commands", found)
	}
}

// rounded leaves out the last digits, which any change to the solver moves.
func rounded(text string) string {
	return regexp.MustCompile(`-?\d+(\.\d+)?(e[-+]\d+)?`).ReplaceAllStringFunc(text, func(number string) string {
		value, _ := strconv.ParseFloat(number, 64)
		return strings.Replace(strconv.FormatFloat(value, 'f', 3, 64), "-0.000", "0.000", 1)
	})
}

func TestTheManualsSamplesOfOutputAreReal(t *testing.T) {
	s, samples := newShell(t), ""
	for _, page := range doctest.Pages(t, "../..") {
		for _, block := range page.Blocks() {
			switch {
			case page.Name() == "c.md", page.Name() == "python.md": // not the command's output: see python/tests
			case block.Language == "text", block.Language == "json" && strings.HasPrefix(block.Text, `{"step"`):
				samples += block.Text
			case page.Name() == "scene-file.md" && strings.Contains(block.Text, `"version"`):
				s.write("ball.json", block.Text)
			}
		}
	}
	s.succeed("run ball.json --backend cpu --every 10 --out ball.csv")
	s.succeed("run ball.json --backend cpu --every 10 --out ball.jsonl")
	s.succeed("run ball.json --backend cpu --every 10 --out events.jsonl --events")
	s.succeed("run bridge --backend cpu --steps 60 --every 60 --out bridge.jsonl --events")
	const ball = `{"shape": {"type": "sphere", "radius": 1}},`
	s.write("tower.json", `{"bodies": [`+strings.Repeat(ball, 3)+strings.Repeat("\n", 13)+strings.Replace(ball, "radius", "raduis", 1)+"]}")
	s.write("arm.urdf", `<robot name="arm"><link name="a"/><link name="b"/>`+strings.Repeat("\n", 13)+
		`<joint name="elbow" type="revolut"><parent link="a"/><child link="b"/></joint></robot>`)
	output := rounded(s.run("run arm.urdf").stderr) + rounded(s.read("ball.csv")+s.read("ball.jsonl")+s.read("events.jsonl")+s.read("bridge.jsonl")+s.run("run tower.json").stderr)

	if strings.Count(samples, "\n") < 6 {
		t.Fatalf("found only %q", samples)
	}
	for line := range strings.Lines(samples) {
		if !strings.Contains(output, rounded(strings.TrimSpace(line))) {
			t.Errorf("no command wrote %s", line)
		}
	}
}
