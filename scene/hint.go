package scene

import (
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// maxEchoBytes bounds how much of a user's text an error repeats.
const maxEchoBytes = 60

func shorten(text string) string {
	if len(text) <= maxEchoBytes {
		return text
	}
	return strings.ToValidUTF8(text[:maxEchoBytes], "") + "…"
}

func quote(text string) string { return strconv.Quote(shorten(text)) }

// hint offers the choice that word misspells, or else all of them.
func hint(word string, choices []string) string {
	if choice, ok := nearest(word, choices); ok {
		return "did you mean " + quote(choice) + "?"
	}
	return "expected one of " + strings.Join(choices, ", ")
}

func nearest(word string, choices []string) (choice string, found bool) {
	word = strings.ToLower(shorten(word))
	least := max(2, len(word)/3) + 1
	for _, c := range choices {
		if distance := levenshtein.ComputeDistance(word, strings.ToLower(shorten(c))); distance < least {
			choice, found, least = c, true, distance
		}
	}
	return choice, found
}
