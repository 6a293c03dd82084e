package doctest

import (
	"slices"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eachBlock visits those of one language, of which the manual must have some.
func eachBlock(t *testing.T, language string, visit func(Page, Block)) {
	found := false
	for _, page := range Pages(t, "../../..") {
		for _, block := range page.Blocks() {
			if block.Language == language {
				visit(page, block)
				found = true
			}
		}
	}
	if !found {
		t.Fatalf("no page has a block of %s", language)
	}
}

func TestCommandsAreFoundWhereverTheyAreWritten(t *testing.T) {
	page := Page{Text: "With `make`, `make_manifolds` and `gpusim run SCENE`, try `A=1 gpusim\ninfo`.\n\n" +
		"```sh\n# first\nls a \\\nb > c   # why\n```\n\n```go\ngo f(`make x`)\n```\n\n" +
		"    A = J\n    go test ./lcp\n\n| `.ci/run` | `gpusim demo [SCENE]` |\n"}
	want := []string{"A=1 gpusim info", "ls a b > c", "go test ./lcp", ".ci/run"}
	if got := page.Commands(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
