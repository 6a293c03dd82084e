package doctest

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/gpusim/gpusim/scene"
)

// pages maps each page's path to its text.
func pages(t *testing.T) map[string]string {
	texts := map[string]string{}
	for _, pattern := range []string{"../../*.md", "../../docs/*.md"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			texts[path] = string(text)
		}
	}
	if len(texts) < 10 {
		t.Fatalf("found only %d pages", len(texts))
	}
	return texts
}

func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func blocks(language, text string) []string { return matches("(?s)```"+language+"\n(.*?)```", text) }

const module = "github.com/gpusim/gpusim"

var imports = []string{
	"fmt", "iter", "log", "math", "runtime", module, module + "/cpuref", module + "/gpu", module + "/lcp", module + "/scene",
	"github.com/go-gl/mathgl/mgl32", "github.com/go-gl/mathgl/mgl64", "github.com/go-gl/gl/v4.3-core/gl", "github.com/go-gl/glfw/v3.3/glfw",
}

// givens are what a snippet may use without making it.
const givens = `
type EntityID int
var (
	err error
	backend gpusim.Backend
	world *gpusim.World
	ball, door, player gpusim.BodyID
	eye, look, blast mgl32.Vec3
	points []mgl32.Vec3
	seconds float64
	k, maxDelay int
	apply, giveInputs, readEvents func(int) error
	all iter.Seq2[EntityID, gpusim.BodyDef]
	check func(error)
	window *glfw.Window
	program uint32
	vertices, bodies int32
)`

type importer map[string]*types.Package

func (m importer) Import(path string) (*types.Package, error) { return m[path], nil }

func compile(known importer, snippet string) (faults []error) {
	source := fmt.Sprintf("package p\nimport (\"%s\")%s\nfunc _() {\n//line snippet:1\n%s}", strings.Join(imports, `";"`), givens, snippet)
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "", source, 0)
	if err != nil {
		return []error{err}
	}
	config := types.Config{Importer: known, Error: func(err error) {
		if !strings.Contains(err.Error(), "and not used") {
			faults = append(faults, err)
		}
	}}
	_, _ = config.Check("p", positions, []*ast.File{file}, nil) // Error has seen each fault
	return faults
}

func TestEveryGoSnippetCompiles(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, imports...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the packages do not load: ", err)
	}
	known := importer{}
	for _, p := range loaded {
		known[p.PkgPath] = p.Types
	}
	if compile(known, "err = world.Leap()\n") == nil {
		t.Fatal("a wrong snippet passes")
	}
	for path, text := range pages(t) {
		for _, snippet := range blocks("go", text) {
			if faults := compile(known, snippet); faults != nil {
				t.Errorf("%s: %v in\n%s", path, faults, snippet)
			}
		}
	}
}

func TestEveryWholeSceneOpens(t *testing.T) {
	path, opened := filepath.Join(t.TempDir(), "scene.json"), 0
	for page, text := range pages(t) {
		for _, snippet := range blocks("json", text) {
			if !strings.Contains(snippet, `"version"`) {
				continue
			}
			if err := os.WriteFile(path, []byte(snippet), 0o600); err != nil {
				t.Fatal(err)
			}
			if _, err := scene.Open(path); err != nil {
				t.Errorf("%s: %v", page, err)
			}
			opened++
		}
	}
	if opened == 0 {
		t.Error("no page shows a scene")
	}
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	texts, punctuation, code := pages(t), regexp.MustCompile(`[^\pL\d -]`), regexp.MustCompile("(?s)```.*?```")
	for path, text := range texts {
		for _, link := range matches(`\]\(([^):]*)\)`, code.ReplaceAllString(text, "")) {
			file, anchor, _ := strings.Cut(link, "#")
			target := path
			if file != "" {
				target = filepath.Join(filepath.Dir(path), file)
			}
			named := func(heading string) bool {
				return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading), ""), " ", "-") == anchor
			}
			if _, err := os.Stat(target); err != nil || anchor != "" && !slices.ContainsFunc(matches(`(?m)^#+ (.*)$`, texts[target]), named) {
				t.Errorf("%s: the link to %s leads nowhere", path, link)
			}
		}
	}
}

func TestTheReadmeListsEveryPageAndTheCommandsEveryScene(t *testing.T) {
	texts := pages(t)
	for path := range texts {
		if name := strings.TrimPrefix(path, "../../"); name != "README.md" && !strings.Contains(texts["../../README.md"], "("+name+")") {
			t.Errorf("the README has no link to %s", name)
		}
	}
	for _, b := range scene.Builtins() {
		if !regexp.MustCompile("(?m)^\\| `" + b.Name + "[:`]").MatchString(texts["../../docs/commands.md"]) {
			t.Errorf("docs/commands.md has no row for the scene %s", b.Name)
		}
	}
}
