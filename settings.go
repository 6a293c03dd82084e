package gpusim

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

// SimulationVersion names the arithmetic of this release. Back ends with the same
// version give the same bits.
const SimulationVersion = layout.SimulationVersion

const (
	maxSubsteps  = 1000
	maxGravity   = 1e4  // m/s²
	maxSleepTime = 3600 // s
)

// Solver is a way to find the impulses of contacts and joints. docs/solvers.md compares them.
type Solver uint8

// The solvers.
const (
	Jacobi      Solver = iota // the fastest
	GaussSeidel               // projected Gauss–Seidel, in parallel by colours
	Exact                     // float64, for small islands; only on the CPU back end, and with the same bits on one architecture only
)

// Settings are a world's constants. Start from [DefaultSettings].
type Settings struct {
	Timestep float32       // seconds that one step lasts, 0.00001 to 1
	Gravity  mgl32.Vec3    // m/s²
	Substeps int           // solver passes in a step, 1 to 1000; more make contacts stiffer
	Solver   Solver        // of contacts and joints
	Events   EventSettings // none unless they are enabled

	// BounceSpeed, in m/s, is the least speed of an impact that bounces. With 0 it follows the timestep: it is that
	// of a fall of about three steps, or 0.5 m/s at 60 steps a second.
	BounceSpeed float32

	// With Sleep, bodies that touch or are joined stop together, and cost almost nothing, once each
	// has been slower than SleepSpeed for SleepTime. Whatever could move them wakes them.
	Sleep      bool
	SleepSpeed float32 // m/s, of a body's centre and its spin together
	SleepTime  float32 // s

	Fields *ForceFields // nil for none
}

// DefaultSettings returns 60 steps a second of 10 substeps each, and the Earth's gravity along -Y.
func DefaultSettings() Settings {
	return Settings{Timestep: 1.0 / 60, Gravity: mgl32.Vec3{0, -9.81, 0}, Substeps: 10, SleepSpeed: 0.05, SleepTime: 0.5}
}

// Validate returns a [*FieldError] for the first setting that is out of range.
func (s Settings) Validate() error {
	if s.Substeps < 1 || s.Substeps > maxSubsteps {
		return fieldErrorf("Substeps", "must be between 1 and %d, not %d", maxSubsteps, s.Substeps)
	}
	if s.Solver > Exact {
		return fieldErrorf("Solver", "must be Jacobi, GaussSeidel or Exact, not %d", s.Solver)
	}
	return cmp.Or(
		checkTimestep(s.Timestep),
		s.Fields.check(),
		checkLength("Gravity", s.Gravity, maxGravity),
		checkRange("Events.MinImpulse", s.Events.MinImpulse, 0, layout.MaxLoad),
		checkRange("BounceSpeed", s.BounceSpeed, 0, layout.MaxSpeed),
		checkRange("SleepSpeed", s.SleepSpeed, 0, layout.MaxSpeed),
		checkRange("SleepTime", s.SleepTime, 0, maxSleepTime),
	)
}

func checkTimestep(timestep float32) error {
	return checkRange("Timestep", timestep, pipeline.MinTimestep, 1)
}

// MaxAngularSpeed is the fastest that a body can spin, in rad/s. It is 200 up to 60 steps a second, and grows with their number.
func (s Settings) MaxAngularSpeed() float32 { return pipeline.SpinCap(s.Timestep) }

// sleepSteps is 0 with sleep off.
func (s Settings) sleepSteps() uint32 {
	if !s.Sleep {
		return 0
	}
	return uint32(max(math.Round(float64(s.SleepTime)/float64(s.Timestep)), 1))
}

var solvers = [...]uint32{Jacobi: layout.SolverJacobi, GaussSeidel: layout.SolverGaussSeidel, Exact: layout.SolverExact}

func (s Settings) forPipeline() pipeline.Settings {
	return pipeline.Settings{
		Gravity:     toVec(s.Gravity),
		Timestep:    s.Timestep,
		Substeps:    s.Substeps,
		Solver:      solvers[s.Solver],
		Events:      s.Events.scope(),
		MinImpulse:  s.Events.MinImpulse,
		SleepSteps:  s.sleepSteps(),
		SleepSpeed:  s.SleepSpeed,
		BounceSpeed: s.BounceSpeed,
	}
}

// hashed lists the settings that a trajectory depends on.
func (s Settings) hashed() []float32 {
	return []float32{
		s.Timestep, float32(s.Substeps), float32(s.Solver), s.Gravity[0], s.Gravity[1], s.Gravity[2],
		float32(bitIf(s.Sleep, 1)), s.SleepSpeed, s.SleepTime, s.BounceSpeed,
	}
}

// Settings returns the world's settings.
func (w *World) Settings() Settings { return w.settings.detached() }

// detached shares nothing with the original.
func (s Settings) detached() Settings {
	s.Fields = s.Fields.clone()
	return s
}

// SetGravity changes the gravity, in m/s², which wakes every body.
func (w *World) SetGravity(gravity mgl32.Vec3) error {
	if w.standsForAll() && w.batch.differsInGravity() { // even the common one would be a change to some
		return cmp.Or(w.checkOpen(), w.checkAlike("change gravity"))
	}
	settings := w.settings
	settings.Gravity = gravity
	return w.change(settings)
}

// SetSleep turns sleep on or off. Turning it off wakes every body.
func (w *World) SetSleep(sleep bool) error {
	settings := w.settings
	settings.Sleep = sleep
	return w.change(settings)
}

// SetSolver changes the solver. The new one starts from the impulses that the old one left.
func (w *World) SetSolver(solver Solver) error {
	settings := w.settings
	settings.Solver = solver
	return w.change(settings)
}

// SetSubsteps changes the number of substeps. Contacts and joints keep the forces that they bear.
func (w *World) SetSubsteps(substeps int) error {
	settings := w.settings
	settings.Substeps = substeps
	return w.change(settings)
}

func (w *World) change(settings Settings) error {
	if err := w.checkOpen(); err != nil {
		return err
	}
	if err := settings.Validate(); err != nil {
		return err
	}
	if err := w.checkSettings(settings); err != nil {
		return err
	}
	if err := w.engine.ReserveFor(settings.forPipeline()); err != nil {
		return err
	}
	disturbs := toVec(settings.Gravity) != toVec(w.settings.Gravity) || !slices.Equal(settings.Fields.list(), w.settings.Fields.list())
	if settings.Sleep != w.settings.Sleep || settings.Sleep && disturbs {
		if err := w.sync(); err != nil {
			return err
		}
		if err := w.engine.WakeAll(); err != nil {
			return err
		}
	}
	if w.settings.Events.Enabled && !settings.Events.Enabled {
		if err := w.engine.ForgetTouches(); err != nil {
			return err
		}
	}
	if settings.Substeps != w.settings.Substeps {
		if err := w.sync(); err != nil {
			return err
		}
		if err := w.engine.RescaleFor(settings.Substeps); err != nil {
			return err
		}
	}
	w.configure(settings)
	return nil
}

func (w *World) configure(s Settings) {
	s.Gravity = fromVec(toVec(s.Gravity))
	s.Events.MinImpulse = fmath.Snap(s.Events.MinImpulse)
	s.SleepSpeed = fmath.Snap(s.SleepSpeed)
	s.BounceSpeed = fmath.Snap(s.BounceSpeed)
	w.settings = s.detached()
	if w.isOneCopy() {
		w.batch.noteGravity()
		return
	}
	w.engine.SetFields(s.Fields.records())
	w.engine.Configure(s.forPipeline())
	if !s.Events.Enabled {
		w.lastStep.inside = nil
	}
}
