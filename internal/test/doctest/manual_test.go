package doctest

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gpusim/gpusim/scene"
)

// pages maps each page's path to its text.
func pages(t *testing.T) map[string]string {
	texts := map[string]string{}
	for _, page := range Pages(t, "../../..") {
		texts[page.Path] = page.Text
	}
	return texts
}

func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	texts, punctuation := pages(t), regexp.MustCompile(`[^\pL\d -]`)
	for path, text := range texts {
		for _, link := range matches(`\]\(([^):]*)\)`, fenced.ReplaceAllString(text, "")) {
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

func TestTheManualDescribesEveryScene(t *testing.T) {
	texts := pages(t)
	for _, b := range scene.Builtins() {
		if !regexp.MustCompile("(?m)^\\| `" + b.Name + "[:`]").MatchString(texts["../../../docs/commands.md"]) {
			t.Errorf("docs/commands.md has no row for the scene %s", b.Name)
		}
	}
}
