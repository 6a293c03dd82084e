package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress counts steps on standard error, if that is a terminal. A bar that cannot be drawn is
// no reason to stop a run, so its errors are dropped.
type progress struct{ bar *progressbar.ProgressBar }

func startProgress(label string, steps int) progress {
	if steps == 0 || !term.IsTerminal(int(os.Stderr.Fd())) {
		return progress{}
	}
	return progress{progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription(label),
		progressbar.OptionShowCount(),
		progressbar.OptionFullWidth(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)}
}

func (p progress) advance() {
	if p.bar != nil {
		_ = p.bar.Add(1)
	}
}

func (p progress) erase() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
