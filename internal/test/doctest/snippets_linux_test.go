//go:build cgo && !egl

package doctest

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gpusim/gpusim/internal/test/desktop"
)

// promises has, for some words of a snippet, what must be true at its end. The givens are in testdata/snippets.
var promises = map[string]string{
	"// it has fallen 4.9 m":            `near(must(world.Body(ball)).Position.Y(), -4.9)`,
	"// of that step":                   `slices.ContainsFunc(events, func(e gpusim.Event) bool { return e.Type == gpusim.EventContact && e.B == player })`,
	"Ignore: player":                    `found && hit.Body == ball && slices.Contains(ids, ball) && !slices.Contains(ids, player)`,
	"up to the ball":                    `hits[0].Body == ball && near(hits[0].Distance, 9) && near(nearest[0].Distance, 1.3) && near(sunk[0][0].Depth, 0.2)`,
	"// a list for each body":           `len(contacts[0]) == 1 && contacts[0][0].NormalImpulse > 2`,
	"// until the next call":            `crouched && grounds[0].Normal.Y() == 1 && near(must(after(12).Body(hero)).Position.Y(), 1.15)`,
	"// until it is driven otherwise":   `len(wheels) == 4 && must(after(60).Body(car)).Velocity.X() > 1`,
	"// as another peer did":            `hash != must(world.Hash()) && difference.Body == ball && difference.Field == "Velocity.Linear.X"`,
	"at the centre, in the next step":   `must(after(300).Body(ball)).Position.Y() > 3`,
	"driver.Advance(seconds)":           `frame.Steps == 2 && near(frame.Alpha, 0.5) && inputsGiven == 2 && eventsRead == 2 && pose.Position.X() > eye.X()`,
	"entities.Sync(all)":                `len(states) == 1`,
	"Min: 0, Max: 1.5":                  `near(must(after(120).JointState(hinge)).Angular[0], 1.5)`,
	"// ajar, and closing":              `near(must(world.Body(door)).Position.X(), 0.18) && near(must(after(12).JointState(hinge)).Angular[0], 1.1)`,
	"// lambda[0] is 6":                 `report.Converged && math.Abs(lambda[0]-6) < 1e-6`,
	"history.Replay(k, apply)":          `inputsGiven == 2 && world.StepNumber() == 1`,
	"received.UnmarshalBinary(data)":    `slices.Equal(data, must(must(world.Save()).MarshalBinary()))`,
	"UnmarshalWith(data, level...)":     `len(level) == 1 && received.UnmarshalBinary(data) != nil`,
	"// from column 4 and row 7":        `world.Shapes()[0].(*gpusim.Heightfield).Heights()[8][5] == -0.3`,
	"whose Sensor is goal":              `len(events) > 0 && !slices.ContainsFunc(events, func(e gpusim.Event) bool { return e.Sensor != goal })`,
	"all that have begun and not ended": `slices.Equal(players, []gpusim.BodyID{player, door})`,
	"gpusim.NewHull(points)":            `def.Validate() == nil`,
	"shot.Bullet = true":                `shot.Validate() == nil`,
	"// but for the elbow":              `after(30) != nil && left.ReadJoints(values, nil) == nil && near(values[1], 0) && near(values[2], 1) && right.ReadJoints(values, nil) == nil && values[0] > 1`,
	"// a weak gain lets the pole fall": `falls[0] > 1 && falls[99] == 0`,
	"// copy 4 pans":                    `seen.AxisValues[4*6] > 0.1 && near(seen.AxisValues[5*6], 0)`,
	"settings.Sleep = true":             `world.Settings().Sleep`,
	"gl.DrawArraysInstanced":            `drawnAt(must(world.Body(ball)))`,
}

// wrongSnippets must each fail with their message.
var wrongSnippets = map[string]string{
	"wrong.md:2: ":       "_ = world.RemoveBody(ball)\nerr = world.RemoveBody(ball)\nerr = world.Step()\n",
	"wrong.md:3: ":       "for range 1 {\n_ = world.RemoveBody(ball)\n_, err := world.Body(ball)\n}\n",
	`4.9 m" is not kept`: "after(1) // it has fallen 4.9 m\n",
}

const preamble = `package main

import (
	"fmt"
	"log"
	"math"
	"runtime"
	"slices"

	"github.com/go-gl/gl/v4.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/lcp"
	"github.com/gpusim/gpusim/scene"
)

var snippets = map[string]func(){
`

func usesWindow(snippet string) bool { return strings.Contains(snippet, "window.") }

// checked follows each assignment to err with a check, and uses each new variable. The lines keep their numbers.
func checked(t *testing.T, snippet string) string {
	const opening = "package p; func _() {"
	file, err := parser.ParseFile(token.NewFileSet(), "", opening+snippet+"}", 0)
	check(t, err)
	additions := map[int]string{}
	ast.Inspect(file, func(node ast.Node) bool {
		var statements []ast.Stmt
		switch node := node.(type) {
		case *ast.BlockStmt:
			statements = node.List
		case *ast.CaseClause:
			statements = node.Body
		}
		for _, statement := range statements {
			assignment, ok := statement.(*ast.AssignStmt)
			if !ok {
				continue
			}
			end := int(assignment.End()-file.FileStart) - len(opening)
			for _, target := range assignment.Lhs {
				if name, ok := target.(*ast.Ident); ok && name.Name == "err" {
					additions[end] += "; check(err)"
				} else if ok && name.Name != "_" {
					additions[end] += "; _ = " + name.Name
				}
			}
		}
		return true
	})
	for _, end := range slices.Backward(slices.Sorted(maps.Keys(additions))) {
		snippet = snippet[:end] + additions[end] + snippet[end:]
	}
	return snippet
}

// entry is a snippet as a line of the program's table. Faults in it are reported at its place in the page.
func entry(t *testing.T, name, place, snippet string) string {
	body := fmt.Sprintf("//line %s\n%s", place, checked(t, snippet))
	if usesWindow(snippet) {
		body = "openWindow()\n" + body
	}
	for _, words := range slices.Sorted(maps.Keys(promises)) {
		if strings.Contains(snippet, words) {
			body += fmt.Sprintf("promise(%s, %q)\n", promises[words], words)
		}
	}
	return fmt.Sprintf("%q: func() {\n%s},\n", name, body)
}

// build adds the entries to the givens. The build has this test's own settings, so only that one package is new.
func build(t *testing.T, entries string) (program string) {
	folder := t.TempDir()
	check(t, os.CopyFS(folder, os.DirFS("testdata/snippets")))
	check(t, os.WriteFile(filepath.Join(folder, "snippets.go"), []byte(preamble+entries+"}\n"), 0o600))
	sources, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	program = filepath.Join(folder, "snippets")
	output, err := exec.CommandContext(t.Context(), "go", append([]string{"build", "-ldflags=-s", "-o", program}, sources...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return program
}

func TestEveryGoSnippetRuns(t *testing.T) {
	snippets, entries := map[string]string{}, ""
	eachBlock(t, "go", func(page Page, block Block) {
		if page.Name() == guide || strings.HasPrefix(block.Text, "package main") { // whole programs have tests of their own
			return
		}
		place := fmt.Sprintf("%s:%d", page.Name(), block.Line)
		snippets[place] = block.Text
		entries += entry(t, place, place, block.Text)
	})
	for words := range promises {
		if !slices.ContainsFunc(slices.Collect(maps.Values(snippets)), func(s string) bool { return strings.Contains(s, words) }) {
			t.Errorf("no snippet says %q any more", words)
		}
	}
	for _, message := range slices.Sorted(maps.Keys(wrongSnippets)) {
		entries += entry(t, message, "wrong.md:1", wrongSnippets[message])
	}
	program := build(t, entries)

	for _, place := range slices.Sorted(maps.Keys(snippets)) {
		t.Run(place, func(t *testing.T) {
			if usesWindow(snippets[place]) {
				t.Setenv("DISPLAY", desktop.Start(t).Display)
			}
			if output, err := exec.CommandContext(t.Context(), program, place).CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, output)
			}
		})
	}
	for message, snippet := range wrongSnippets {
		if output, err := exec.CommandContext(t.Context(), program, message).CombinedOutput(); err == nil || !strings.Contains(string(output), message) {
			t.Errorf("this should fail with %q, and gave %v: %s\n%s", message, err, output, snippet)
		}
	}
}
