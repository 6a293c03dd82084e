package bench

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/scene"
)

func need(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, name string) *scene.Scene {
	t.Helper()
	s, err := scene.Open(name)
	need(t, err)
	return s
}

func TestARowDescribesTheRunThatWasTimed(t *testing.T) {
	device, err := gpu.Open()
	need(t, err)
	defer func() { need(t, device.Close()) }()
	s := open(t, "column:3")
	plain, err := s.Start(cpuref.New())
	need(t, err)
	for range 12 {
		need(t, plain.Step())
	}
	hash, err := plain.World().Hash()
	need(t, err)

	for _, backend := range []gpusim.Backend{cpuref.New(), device} {
		row, err := measure(s, backend, Options{Warmup: 8, Steps: 4, Rollback: true, CopySpeed: 1e9})
		need(t, err)
		if row.Hash != fmt.Sprintf("%016x", hash) || row.Bodies != 4 || row.Manifolds != 3 || row.Backend != backend.Name() || row.MemoryBytes == 0 {
			t.Errorf("got %+v, want the hash %016x of 4 bodies and 3 manifolds", row, hash)
		}
		for _, stage := range []string{"predict", "broadphase", "narrowphase", "prepare", "solve", "correct_velocity", "write_pose"} {
			if _, listed := row.Stages[stage]; !listed {
				t.Errorf("%s: no stage %s in %v", row.Backend, stage, row.Stages)
			}
		}
		// In each of 10 substeps: 3 manifolds, each with a mass, impulses both ways and a push; and 4 bodies of 48 bytes.
		each := map[string]int64{"cpu": 96 + 32 + 2*32 + 48, "gpu": 64 + 16 + 2*32 + 32}[row.Backend]
		solve := row.Kernels[slices.IndexFunc(row.Kernels, func(k kernelFigures) bool { return k.Name == "solve_manifolds" })]
		if solve.Dispatches != 10 || solve.Bytes != 10*(3*each+4*48) {
			t.Errorf("%s: got %+v", row.Backend, solve)
		}
		// The scan reads a verdict and writes a rank for each of 3 pairs.
		if ranking := row.Kernels[slices.IndexFunc(row.Kernels, func(k kernelFigures) bool { return k.Name == "rank_manifolds" })]; ranking.Bytes != 3*8 || row.Waits != 1 {
			t.Errorf("%s: got %+v, and %d waits", row.Backend, ranking, row.Waits)
		}
		if r := row.Rollback; r.Rays != 100_000 || r.RaysHit != r.Rays {
			t.Errorf("%s: every ray is aimed at a body, but %d of %d hit", row.Backend, r.RaysHit, r.Rays)
		}
	}
}

func TestBodiesThatTouchNothingCostTheManifoldsKernelsNoBytes(t *testing.T) {
	row, err := measure(open(t, "pile:100"), cpuref.New(), Options{Warmup: 1, Steps: 1, CopySpeed: 1e9})
	need(t, err)
	for _, k := range row.Kernels {
		if row.Manifolds != 0 || (k.Bytes == 0) != strings.HasSuffix(k.Name, "_manifolds") {
			t.Errorf("with %d manifolds, %s moves %d bytes", row.Manifolds, k.Name, k.Bytes)
		}
	}
}

func TestMeasuringStopsOnRequestAndRefusesNoSteps(t *testing.T) {
	stop := errors.New("stop")
	if _, err := Measure(open(t, "ratio"), cpuref.New(), Options{Steps: 1, AfterStep: func() error { return stop }}); !errors.Is(err, stop) {
		t.Errorf("got %v", err)
	}
	if _, err := Measure(open(t, "ratio"), cpuref.New(), Options{}); err == nil || !strings.Contains(err.Error(), "at least 1 step") {
		t.Errorf("got %v", err)
	}
}

func row(name string, bodies int, solve, predict float64) Row {
	return Row{figures{
		Scene: name, Backend: "cpu", Device: "one", Steps: 60, Bodies: bodies, MsPerStep: solve + predict,
		Stages:  map[string]float64{"solve": solve, "predict": predict},
		Kernels: []kernelFigures{{Name: "solve_manifolds", Stage: "solve", Ms: solve}, {Name: "predict", Stage: "predict", Ms: predict}},
	}}
}

func TestCompareNamesOnlyWhatBecameSlower(t *testing.T) {
	old := []Row{row("pile:10", 10, 10, 0.01), row("column:10", 10, 10, 1)}
	got := Compare(old, []Row{row("pile:10", 10, 12, 0.02), row("column:10", 10, 10.2, 0.5), row("ratio:5", 3, 1, 1)})
	want := []string{
		"pile:10, steps 1-60: the step is slower: 12.020 ms, and was 10.010",
		"pile:10, steps 1-60: kernel solve_manifolds is slower: 12.000 ms, and was 10.000",
		"ratio:5, steps 1-60: the old report has no such row for the cpu back end",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAReportReadsBackHoweverItWasSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.json")
	plain, err := json.Marshal([]Row{row("pile:10", 10, 3, 1)})
	need(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(plain)
	need(t, err)
	for _, data := range [][]byte{plain, wide, append([]byte("\ufeff"), plain...)} {
		need(t, os.WriteFile(path, data, 0o600))
		if rows, err := ReadRows(path); err != nil || rows[0].figures.MsPerStep != 4 {
			t.Errorf("got %v and %v", rows, err)
		}
	}
	for _, text := range []string{"", "[]", "{}", `[{"scene": "pile"}]`, string(plain[:40])} {
		need(t, os.WriteFile(path, []byte(text), 0o600))
		if _, err := ReadRows(path); err == nil || !strings.Contains(err.Error(), "old.json is not a report") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestThePlotAndTheTableShowBothEngines(t *testing.T) {
	rows := []Row{row("pile:1000", 1000, 1, 1), row("pile:10000", 10000, 19, 1)}
	rows[1].figures.Peer = &peerRow{Engine: "Other <&>", Threads: 2, MsPerStep: 50, Ratio: 2.5}
	var picture, drawing, table bytes.Buffer
	need(t, errors.Join(WritePlot(&picture, rows[:1], "png"), WritePlot(&drawing, rows, "svg"), WriteTable(&table, rows, true)))
	_, err := png.Decode(&picture)
	need(t, err)
	for _, text := range []string{"gpusim on one", "Other &lt;&amp;&gt;, 2 threads"} {
		if !strings.Contains(drawing.String(), text) {
			t.Errorf("the plot lacks %q", text)
		}
	}
	if words := strings.Join(strings.Fields(table.String()), " "); !strings.Contains(words, "2 threads 50.000 20.000 2.50") || !strings.Contains(words, "solve_manifolds 19.000") {
		t.Errorf("got\n%s", &table)
	}
}
