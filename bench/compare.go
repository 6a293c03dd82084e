package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// slowerBy is more than two runs on an idle machine differ by.
	slowerBy = 0.05
	// matters is the share of a step by which a kernel must grow to be named.
	matters        = 0.01
	maxReportBytes = 16 << 20
)

// ReadRows reads a report that "gpusim bench --json" wrote.
func ReadRows(path string) ([]Row, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	// PowerShell redirects output as UTF-16.
	text := transform.NewReader(io.LimitReader(file, maxReportBytes), unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	var read []figures
	err = json.NewDecoder(text).Decode(&read)
	if err == nil && (len(read) == 0 || slices.ContainsFunc(read, func(r figures) bool { return r.Scene == "" || r.MsPerStep <= 0 })) {
		err = errors.New("each row needs a scene and an ms_per_step")
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not a report of bench --json: %w", path, err)
	}
	rows := make([]Row, len(read))
	for i := range read {
		rows[i].figures = read[i]
	}
	return rows, nil
}

// Compare returns a sentence for each scene and kernel that is over 5% slower than in an older
// report, and for each scene that cannot be fairly compared.
func Compare(before, now []Row) (findings []string) {
	old := figuresOf(before)
	for _, r := range figuresOf(now) {
		i := slices.IndexFunc(old, func(o figures) bool { return o.label() == r.label() && o.Backend == r.Backend })
		if i < 0 {
			findings = append(findings, fmt.Sprintf("%s: the old report has no such row for the %s back end", r.label(), r.Backend))
			continue
		}
		if old[i].Device != r.Device {
			findings = append(findings, fmt.Sprintf("%s: the old report is from another device, %s", r.label(), old[i].Device))
		}
		findings = append(findings, slowdowns(&old[i], &r)...)
	}
	return findings
}

func slowdowns(old, now *figures) (findings []string) {
	note := func(what string, before, after float64) {
		if after > before*(1+slowerBy) && after-before > matters*old.MsPerStep {
			findings = append(findings, fmt.Sprintf("%s: %s is slower: %.3f ms, and was %.3f", now.label(), what, after, before))
		}
	}
	note("the step", old.MsPerStep, now.MsPerStep)
	for _, k := range now.Kernels {
		var before float64
		if i := slices.IndexFunc(old.Kernels, func(o kernelFigures) bool { return o.Name == k.Name }); i >= 0 {
			before = old.Kernels[i].Ms
		}
		note("kernel "+k.Name, before, k.Ms)
	}
	return findings
}
