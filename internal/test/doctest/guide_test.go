package doctest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const guide = "guide.md"

// The first program is whole. Each of the others is a main function that takes the place of that one's.
func TestTheGuidesProgramsPrintWhatTheySay(t *testing.T) {
	var programs []Block
	eachBlock(t, "go", func(page Page, block Block) {
		if page.Name() == guide {
			programs = append(programs, block)
		}
	})
	if len(programs) < 7 {
		t.Fatalf("found only %d programs", len(programs))
	}
	mainFunction := regexp.MustCompile(`(?s)func main\(\) \{.*?\n\}\n`)
	folder := t.TempDir()
	for _, block := range programs {
		t.Run(fmt.Sprint("line ", block.Line), func(t *testing.T) {
			source := mainFunction.ReplaceAllLiteralString(programs[0].Text, mainFunction.FindString(block.Text)) + "var _ mgl32.Vec3\nvar _ gpusim.Pose\n"
			if strings.Contains(block.Text, "scene.") {
				source = strings.Replace(source, "import (", `import ("github.com/gpusim/gpusim/scene";`, 1)
			}
			path := filepath.Join(folder, "main.go")
			check(t, os.WriteFile(path, []byte(source), 0o600))
			run := exec.CommandContext(t.Context(), "go", "run", path)
			run.Dir = "../../.."
			output, err := run.CombinedOutput()
			if want := strings.Join(matches(`// Output: (.*\n)`, block.Text), ""); err != nil || want == "" || string(output) != want {
				t.Errorf("got %v and %q, want %q", err, output, want)
			}
		})
	}
}
