package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Many of them take minutes, or open a window, so they are only parsed.
func TestEveryCommandInTheManualIsValid(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	found := 0
	for _, page := range append(pages, "../../README.md", "../../CONTRIBUTING.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range regexp.MustCompile("(?s)```sh\n.*?```").FindAllString(string(text), -1) {
			for _, line := range regexp.MustCompile(`(?m)^(?:bin/)?gpusim ([^#>\n]*)`).FindAllStringSubmatch(block, -1) {
				if _, err := newParser().Parse(strings.Fields(line[1])); err != nil {
					t.Errorf("%s: %s: %v", page, line[0], err)
				}
				found++
			}
		}
	}
	if found < 20 {
		t.Errorf("found only %d commands", found)
	}
}
