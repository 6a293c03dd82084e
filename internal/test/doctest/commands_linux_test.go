package doctest

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gpusim/gpusim/internal/test/length"
)

// leftOut has the reason for each command that is not run.
var leftOut = map[string]string{
	"go install github.com/gpusim/gpusim/cmd/gpusim@latest":                                                   "it needs the published module; make check-install installs the last commit",
	"go get github.com/gpusim/gpusim":                                                                         "it needs the published module; make check-install gets the last commit",
	`pip install matplotlib "gpusim[gym,cluster] @ git+https://github.com/gpusim/gpusim#subdirectory=python"`: "it needs the published repository; make test-python installs from a local one",

	"ssh -L 8000:127.0.0.1:8000 HOST":                      "it needs another machine",
	"go test ./internal/test/doctest -v -long -timeout 4h": "it is this test",
	"make test-long": "it takes hours, and is run by itself",
	"go install":     "it is only a name",
	"gpusim run":     "it is only a name",
}

// So that a command whose wording changes is not run by surprise.
func checkLeftOut(t *testing.T) {
	var all []string
	for _, page := range Pages(t, "../../..") {
		all = append(all, page.Commands()...)
	}
	for command := range leftOut {
		if !slices.Contains(all, command) {
			t.Fatalf("the manual no longer has the command %q", command)
		}
	}
}

func TestWhatIsLeftOutIsInTheManual(t *testing.T) { checkLeftOut(t) }

// awkward is what a pattern of -run would take for syntax.
var awkward = regexp.MustCompile(`[^\w.:=-]+`)

// A command runs on the first page that has it.
func TestEveryCommandRuns(t *testing.T) {
	if !length.Long() {
		t.Skip("give -long")
	}
	checkLeftOut(t)
	desk, seen := newDesk(t), map[string]bool{}
	for _, page := range Pages(t, "../../..") {
		commands := slices.DeleteFunc(page.Commands(), func(command string) bool {
			defer func() { seen[command] = true }()
			return seen[command]
		})
		t.Run(page.Name(), func(t *testing.T) {
			for _, command := range commands {
				t.Run(awkward.ReplaceAllString(command, "_"), func(t *testing.T) {
					if reason, ok := leftOut[command]; ok {
						t.Skip(reason)
					}
					desk.try(t, command)
				})
			}
		})
	}
}

// attendants see to the commands that do not end by themselves.
var attendants = map[*regexp.Regexp]func(*job){
	regexp.MustCompile(`(gpusim|make) demo|go run \./examples/(game|embed)`): (*job).watchWindow,
	regexp.MustCompile(`gpusim serve`):                                       (*job).fetchPage,
}

var needsCheckout = regexp.MustCompile(`^(\w+=\S+ )*(make |go |git |gcc |bin/|\.ci/|scripts/)`)

func (d *desk) try(t *testing.T, command string) {
	attend, folder := (*job).start, d.folder
	for pattern, attendant := range attendants {
		if pattern.MatchString(command) {
			attend = attendant
		}
	}
	if needsCheckout.MatchString(command) {
		folder = d.checkout(t)
		defer d.checkUnchanged(t)
	}
	j, began := d.newJob(t, folder, command), time.Now()
	defer func() { t.Logf("$ %s\n%s(%.1f s)", command, j.output(), time.Since(began).Seconds()) }()
	attend(j)
	j.finish()

	// Go passes a pattern that matches nothing.
	if strings.HasPrefix(command, "go test ") && (strings.Contains(j.output(), "no tests to run") ||
		strings.Contains(command, " -bench ") && !strings.Contains(j.output(), "\nBenchmark")) {
		t.Error("it ran nothing")
	}
}
