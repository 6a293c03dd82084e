// Package bench times scenes on a back end, beside a peer engine if one is given, and reports on them.
package bench

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/scene"
)

// Options say how a scene is timed.
type Options struct {
	Warmup, Steps int
	// Rollback also times saving, restoring, hashing and casting rays, after the steps.
	Rollback bool
	// CopySpeed is the result of [CopySpeed], to state each kernel's share of; or 0.
	CopySpeed float64
	// Screen, if not nil, also times the drawing of each step.
	Screen *Screen
	// AfterStep, if not nil, is called after each step, outside the timing. Its error ends the run.
	AfterStep func() error
}

// Row is the result of one scene. Times are medians over the timed steps, in milliseconds.
type Row struct {
	Scene       string             `json:"scene"`
	Backend     string             `json:"backend"`
	Device      string             `json:"device"`
	Warmup      int                `json:"warmup"` // the steps taken before the timed ones, a snapshot's included
	Steps       int                `json:"steps"`
	Bodies      int                `json:"bodies"`
	Awake       int                `json:"awake"`
	Manifolds   int                `json:"manifolds"`
	MsPerStep   float64            `json:"ms_per_step"` // by the wall clock
	Stages      map[string]float64 `json:"stages"`      // by the device's timers
	Kernels     []Kernel           `json:"kernels"`
	CopySpeed   float64            `json:"copy_bytes_per_s"`
	SetupMs     float64            `json:"setup_ms"` // to add the bodies and have them on the device
	MemoryBytes int64              `json:"memory_bytes"`
	MaxY        float32            `json:"max_y"`
	MeanSpeed   float32            `json:"mean_speed"`
	Hash        string             `json:"hash"`
	Rollback    *RollbackTimes     `json:"rollback,omitempty"`
	Drawing     *DrawingTimes      `json:"drawing,omitempty"`
	Peer        *PeerRow           `json:"peer,omitempty"`
}

// Kernel is one kernel's work in a step.
type Kernel struct {
	Name       string  `json:"name"`
	Stage      string  `json:"stage"`
	Ms         float64 `json:"ms"`
	Dispatches int     `json:"dispatches"`
	Bytes      int64   `json:"bytes"`      // an estimate, from the records that it uses
	CopyShare  float64 `json:"copy_share"` // its bytes a second over the copy speed; caches can lift it past 1
}

// Measure runs a scene, and times its steps after the warm-up.
func Measure(s *scene.Scene, backend gpusim.Backend, o Options) (row Row, err error) {
	if o.Steps < 1 || o.Warmup < 0 {
		return Row{}, fmt.Errorf("a benchmark needs at least 1 step and no negative warm-up, not %d and %d", o.Steps, o.Warmup)
	}
	start := time.Now()
	run, err := s.Start(backend)
	if err != nil {
		return Row{}, err
	}
	defer func() { err = errors.Join(err, run.Close()) }()
	if _, err := run.World().Hash(); err != nil { // waits for the upload
		return Row{}, err
	}
	row = Row{
		Scene: s.Name, Backend: backend.Name(), Device: backend.Device(), Warmup: run.World().StepNumber() + o.Warmup, Steps: o.Steps,
		CopySpeed: o.CopySpeed, SetupMs: milliseconds(time.Since(start)),
	}
	samples, err := takeSteps(run, o)
	if err != nil {
		return Row{}, err
	}
	row.summarize(samples)
	if o.Screen != nil {
		row.Drawing = summarizeDrawing(o.Screen, samples)
	}
	if err := row.describe(run); err != nil || !o.Rollback {
		return row, err
	}
	row.Rollback, err = measureRollback(run.World())
	return row, err
}

// sample is one timed step.
type sample struct {
	wall, drawing time.Duration
	kernels       []gpusim.KernelTime
}

func takeStep(run *scene.Run) (sample, error) {
	start := time.Now()
	if err := run.ApplyInputs(); err != nil {
		return sample{}, err
	}
	kernels, err := run.World().StepTimed()
	return sample{wall: time.Since(start), kernels: kernels}, err
}

func takeSteps(run *scene.Run, o Options) ([]sample, error) {
	step := func() (sample, error) { return takeStep(run) }
	if _, err := repeat(o.Warmup, step, o.AfterStep); err != nil {
		return nil, err
	}
	if o.Screen != nil {
		return takeFrames(run.World(), step, o)
	}
	return repeat(o.Steps, step, o.AfterStep)
}

func repeat(times int, step func() (sample, error), after func() error) (samples []sample, err error) {
	for range times {
		s, err := step()
		if err == nil && after != nil {
			err = after()
		}
		if err != nil {
			return nil, err
		}
		samples = append(samples, s)
	}
	return samples, nil
}

func (r *Row) summarize(samples []sample) {
	r.MsPerStep = medianOf(samples, func(s sample) float64 { return milliseconds(s.wall) })
	r.Stages = map[string]float64{}
	for _, s := range samples {
		for _, k := range s.kernels {
			if !slices.ContainsFunc(r.Kernels, func(known Kernel) bool { return known.Name == k.Kernel }) {
				r.Kernels = append(r.Kernels, summarizeKernel(samples, k, r.CopySpeed))
				r.Stages[k.Stage] += r.Kernels[len(r.Kernels)-1].Ms
			}
		}
	}
}

// summarizeKernel counts a step in which the kernel did not run as zero.
func summarizeKernel(samples []sample, like gpusim.KernelTime, copySpeed float64) Kernel {
	median := func(value func(gpusim.KernelTime) float64) float64 {
		return medianOf(samples, func(s sample) float64 {
			if i := slices.IndexFunc(s.kernels, func(k gpusim.KernelTime) bool { return k.Kernel == like.Kernel }); i >= 0 {
				return value(s.kernels[i])
			}
			return 0
		})
	}
	k := Kernel{
		Name: like.Kernel, Stage: like.Stage,
		Ms:         median(func(k gpusim.KernelTime) float64 { return milliseconds(k.Time) }),
		Dispatches: int(median(func(k gpusim.KernelTime) float64 { return float64(k.Dispatches) })),
		Bytes:      int64(median(func(k gpusim.KernelTime) float64 { return float64(k.Bytes) })),
	}
	if k.Ms > 0 && copySpeed > 0 {
		k.CopyShare = float64(k.Bytes) / (k.Ms / 1000) / copySpeed
	}
	return k
}

func (r *Row) describe(run *scene.Run) error {
	summary, err := run.Summary()
	if err != nil {
		return err
	}
	hash, err := run.World().Hash()
	stats := run.World().Stats()
	r.Bodies, r.Awake, r.Manifolds, r.MemoryBytes = stats.Bodies, stats.Awake, stats.Manifolds, stats.MemoryBytes
	r.MaxY, r.MeanSpeed, r.Hash = summary.MaxY, summary.MeanSpeed, fmt.Sprintf("%016x", hash)
	return err
}
