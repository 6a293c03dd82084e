package doctest

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

const (
	architecture = "../../../docs/architecture.md"
	contributing = "../../../CONTRIBUTING.md"
)

var checkout = os.DirFS("../../..")

func quoted(text string) []string { return matches("`([^`\n]+)`", text) }

// goSources maps each folder that holds Go to all its text.
func goSources(t *testing.T) map[string]string {
	sources := map[string]string{}
	err := fs.WalkDir(checkout, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || slices.Contains([]string{"bin", "dist", "testdata", "node_modules"}, entry.Name())):
			return fs.SkipDir
		case path.Ext(name) != ".go":
			return nil
		}
		text, err := fs.ReadFile(checkout, name)
		sources[path.Dir(name)] += string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

func TestTheFilesKernelsAndFunctionsThatTheDesignNamesExist(t *testing.T) {
	var (
		isFile   = regexp.MustCompile(`^[a-z_.]+(/[a-z_.]+)+$|^[a-z_]+\.go$`)
		isKernel = regexp.MustCompile(`^[a-z]+(_[a-z]+)+$`)
		isCamel  = regexp.MustCompile(`^[A-Za-z][a-z]+([A-Z][a-z]+)+$`)
	)
	var code strings.Builder
	for _, text := range goSources(t) {
		code.WriteString(text)
	}
	shaders, _ := fs.Glob(checkout, "shaders/*/*")
	for _, name := range shaders {
		text, err := fs.ReadFile(checkout, name)
		if err != nil {
			t.Fatal(err)
		}
		code.Write(text)
	}
	texts := pages(t)
	for _, name := range quoted(texts[architecture] + texts[contributing]) {
		_, err := fs.Stat(checkout, name)
		switch {
		case isFile.MatchString(name) && err != nil:
			t.Errorf("there is no file %s", name)
		case isKernel.MatchString(name) && !slices.ContainsFunc(pipeline.Kernels, func(k *device.Kernel) bool { return k.Name == name }):
			t.Errorf("there is no kernel %s", name)
		case isCamel.MatchString(name) && !strings.Contains(code.String(), name):
			t.Errorf("the code has no %s", name)
		}
	}
}
