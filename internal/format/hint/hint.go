// Package hint repeats a user's text in errors, and suggests what a misspelt word may have meant.
package hint

import (
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// maxEchoBytes bounds how much of a user's text an error repeats.
const maxEchoBytes = 60

// Shorten cuts a long text off.
func Shorten(text string) string {
	if len(text) <= maxEchoBytes {
		return text
	}
	return strings.ToValidUTF8(text[:maxEchoBytes], "") + "…"
}

// Quote makes a text short, and safe to print.
func Quote(text string) string { return strconv.Quote(Shorten(text)) }

// Suggest offers the choice that word misspells, or else all of them.
func Suggest(word string, choices []string) string {
	if choice, ok := nearest(word, choices); ok {
		return "did you mean " + Quote(choice) + "?"
	}
	return "expected one of " + strings.Join(choices, ", ")
}

// DidYouMean is a clause to end an error with, or "" if the word misspells none of the choices.
func DidYouMean(word string, choices []string) string {
	if choice, ok := nearest(word, choices); ok {
		return "; did you mean " + Quote(choice) + "?"
	}
	return ""
}

// nearest finds the choice that is within a few edits of a word.
func nearest(word string, choices []string) (choice string, found bool) {
	word = strings.ToLower(Shorten(word))
	least := max(2, len(word)/3) + 1
	for _, c := range choices {
		if distance := levenshtein.ComputeDistance(word, strings.ToLower(Shorten(c))); distance < least {
			choice, found, least = c, true, distance
		}
	}
	return choice, found
}
