package physicstest

import (
	"flag"
	"slices"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/test/length"
)

// passiveAxis draws limits and a motor that start at rest, and so have no energy to give.
func (d dice) passiveAxis(reach float64) (a gpusim.JointAxis) {
	if d.oneIn(2) {
		a = gpusim.JointAxis{Mode: gpusim.AxisLimited, Min: -float32(d.between(0, reach)), Max: float32(d.between(0, reach))}
		if d.oneIn(4) {
			a.Stiffness, a.Damping = float32(d.magnitude(1, 1e9)), d.orZero(d.magnitude, 1e6)
		}
	}
	if d.oneIn(2) {
		a.Motor = gpusim.Motor{Mode: gpusim.MotorMode(1 + d.IntN(3)), MaxForce: float32(d.magnitude(1e-2, 1e6))}
		if a.Motor.Mode == gpusim.MotorSpring {
			a.Motor.Stiffness, a.Motor.Damping = float32(d.magnitude(1e-2, 1e10)), d.orZero(d.magnitude, 1e6)
		}
		if d.oneIn(3) {
			a.Motor.MaxForce = unlimited
		}
	}
	return a
}

func (d dice) passiveJoint(a, b gpusim.BodyID, anchor vec, length float64) (def gpusim.JointDef) {
	at, axis := narrow(anchor), narrow(d.direction())
	switch kind := d.IntN(10); {
	case kind < 3:
		def = gpusim.BallJoint(a, b, at)
	case kind < 4:
		def = gpusim.BallJoint(a, b, at)
		def.FrameA.Axis, def.FrameB.Axis = axis, axis
		def.Angular[0], def.Cone = d.passiveAxis(1), gpusim.JointAxis{Mode: gpusim.AxisLimited, Max: float32(d.between(0.1, 2))}
	case kind < 8:
		def = gpusim.HingeJoint(a, b, at, axis)
		def.Angular[0] = d.passiveAxis(2)
	case kind < 9:
		def = gpusim.SliderJoint(a, b, at, axis)
		def.Linear[0] = d.passiveAxis(length)
		def.Linear[0].Mode, def.Linear[0].Min, def.Linear[0].Max = gpusim.AxisLimited, -float32(length), float32(length)
	default:
		def = gpusim.FixedJoint(a, b, at)
	}
	return def
}

// fit gives the joints from first on passive parts, gimbals and gears, none of which has energy to give.
func (w world) fit(d dice, first int, geared bool) {
	var axes []gpusim.AxisID
	for _, id := range w.JointIDs()[first:] {
		w.changeJoint(id, func(def *gpusim.JointDef) {
			if def.Cone.Mode == gpusim.AxisLimited {
				def.Gimbal, def.Cone, def.Angular[2] = true, gpusim.JointAxis{}, d.passiveAxis(2)
				def.Angular[1] = gpusim.JointAxis{Mode: gpusim.AxisLimited, Min: -1, Max: float32(d.between(0, 1))}
			}
			main := gpusim.AngularX
			if def.Angular[0].Mode == gpusim.AxisLocked {
				main = gpusim.LinearX
			}
			if def.Axis(main).Mode == gpusim.AxisLocked || def.Angular[1].Mode == gpusim.AxisFree {
				return
			}
			def.Axis(main).Passive = gpusim.Passive{
				Armature: d.orZero(d.magnitude, 100), Friction: d.orZero(d.magnitude, 1e4), Stiffness: d.orZero(d.magnitude, 1e8), Damping: 1e-6 + d.orZero(d.magnitude, 1e4),
			}
			axes = append(axes, gpusim.AxisID{Joint: id, Axis: main})
		})
	}
	for i := 1; geared && i < len(axes); i++ {
		if d.oneIn(2) {
			w.gear(axes[i], axes[d.IntN(i)], d.between(-2, 2), 0)
		}
	}
}

// fittedSeeds is where the seeds begin whose mechanisms are fitted.
const fittedSeeds = 1_000_000

// addMechanism hangs a random tree from the origin, closes some loops in it, and returns its weight times its reach.
func (w world) addMechanism(d dice, loops int) (fall float64) {
	type link struct {
		id  gpusim.BodyID
		end vec
	}
	links, ratio := []link{{}}, d.magnitude(1, 1000)
	shortest := d.magnitude(0.02, 2)
	longest := d.magnitude(shortest, 2)
	var mass, reach float64
	for range 2 + d.IntN(9) {
		parent := links[len(links)-1]
		if d.oneIn(3) {
			parent = links[d.IntN(len(links))]
		}
		length, turned := d.magnitude(shortest, longest), d.rotation()
		along := turned.Rotate(vec{length, 0, 0})
		b := box(length, length*d.between(0.1, 0.5), length*d.between(0.1, 0.5)).turned(turned).ghostly()
		b = b.weighing([]float64{1, ratio, d.magnitude(1, ratio)}[d.IntN(3)])
		var def gpusim.JointDef
		start := parent.end
		if d.oneIn(10) {
			start = start.Add(d.direction().Mul(length))
		}
		id := w.add(b.at(start.Add(along.Mul(0.5)).Elem()))
		if def = d.passiveJoint(id, parent.id, start, length); start != parent.end {
			def = gpusim.DistanceJoint(id, parent.id, narrow(start), narrow(parent.end))
			def.Distance.Min *= float32(d.IntN(2))
		}
		w.join(def)
		links = append(links, link{id, start.Add(along)})
		mass, reach = mass+float64(b.Mass), reach+length
	}
	for range loops {
		pair := d.Perm(len(links) - 1)
		a, b := links[pair[0]+1], links[pair[1]+1]
		def := d.passiveJoint(a.id, b.id, a.end, shortest)
		if d.oneIn(3) && a.end != b.end {
			def = gpusim.DistanceJoint(a.id, b.id, narrow(a.end), narrow(b.end))
		}
		w.join(def)
	}
	return mass * gravity * reach
}

var (
	mechanisms     = length.Count("mechanisms", 80, 800, "how many random mechanisms to run")
	firstMechanism = flag.Int("first-mechanism", 0, "the seed of the first of them; those below 0 are harsher")
)

// passiveRun is what one random mechanism did. Its gain is a share of its fall.
type passiveRun struct {
	seed              int
	bodies            []gpusim.BodyID
	fall, start       float64
	gain, speed, spin float64
}

const harshGravity = 4

func abs(seed int) int { return max(seed, -seed) }

// A negative seed is its opposite's mechanism, under harshGravity and with 2 to 4 substeps.
func passiveSettings(seed int) (gpusim.Settings, dice) {
	d, settings := newDice(abs(seed)), gpusim.DefaultSettings()
	settings.Substeps, settings.Solver = 2+d.IntN(19), iterativeSolvers[abs(seed)/2%2]
	if seed < 0 {
		settings.Substeps, settings.Gravity = 2+settings.Substeps%3, settings.Gravity.Mul(harshGravity)
	}
	return settings, d
}

// runPassive runs mechanisms of the same settings in one world, where they do not meet. The odd seeds have loops.
func runPassive(t *testing.T, seeds []int) []passiveRun {
	settings, _ := passiveSettings(seeds[0])
	w, runs := worldOn(t, cpu(), settings), make([]passiveRun, len(seeds))
	defer w.Close()
	for i, seed := range seeds {
		_, d := passiveSettings(seed)
		others, joints := len(w.BodyIDs()), len(w.JointIDs())
		fall := w.addMechanism(d, abs(seed)%2*(1+d.IntN(3)))
		if abs(seed) >= fittedSeeds {
			w.fit(d, joints, abs(seed)%4 == 0)
		}
		runs[i] = passiveRun{seed: seed, bodies: w.BodyIDs()[others:], fall: fall}
		if seed < 0 {
			runs[i].fall *= harshGravity
		}
	}
	ids := w.BodyIDs()
	states := w.states(ids...)
	for step := range 5*second + 1 {
		read, err := w.Bodies(ids)
		must(t, err)
		for i, s := range read {
			states[i].x, states[i].v, states[i].w, states[i].q = widen(s.Position), widen(s.Velocity), widen(s.AngularVelocity), widenQuat(s.Rotation)
		}
		rest := states
		for i := range runs {
			run := &runs[i]
			own := rest[:len(run.bodies)]
			rest = rest[len(own):]
			energy := leapfrogEnergyOf(own, settings)
			if step == 0 {
				run.start = energy
			}
			run.gain = max(run.gain, (energy-run.start)/run.fall)
			for _, s := range own {
				run.speed, run.spin = max(run.speed, s.v.Len()), max(run.spin, s.w.Len())
			}
		}
		w.Run(1)
	}
	return runs
}

func checkPassive(t *testing.T, seeds []int) {
	alike := map[gpusim.Settings][]int{}
	for _, seed := range seeds {
		settings, _ := passiveSettings(seed)
		alike[settings] = append(alike[settings], seed)
	}
	var worst passiveRun
	for settings, seeds := range alike {
		for together := range slices.Chunk(seeds, 32) {
			for _, run := range runPassive(t, together) {
				if !(run.gain < 0.002 && run.speed < float64(layout.MaxSpeed)/2 && run.spin < 0.995*float64(layout.MaxAngularSpeed)) {
					t.Errorf("mechanism %d, at %d substeps, gains %.2g of its fall, and reaches %.3g m/s and %.4g rad/s", run.seed, settings.Substeps, run.gain, run.speed, run.spin)
				}
				worst.gain, worst.spin = max(worst.gain, run.gain), max(worst.spin, run.spin)
			}
		}
	}
	t.Logf("the greatest gain is %.2g, and the greatest spin %.4g rad/s", worst.gain, worst.spin)
}

func TestPassiveMechanismsGainNoEnergyAndMeetNoCap(t *testing.T) {
	seeds := make([]int, *mechanisms)
	for i := range seeds {
		seeds[i] = *firstMechanism + i
	}
	checkPassive(t, seeds)
}

func TestFittedMechanismsGainNoEnergyAndMeetNoCap(t *testing.T) {
	seeds := make([]int, *mechanisms/2)
	for i := range seeds {
		seeds[i] = fittedSeeds + abs(*firstMechanism) + i
	}
	checkPassive(t, seeds)
}

// Longer runs of the test above found these: a late soft limit, a bent loop, a whip on a brake, a limit that pulls from afar,
// inertia lent at speed, loops that pump, and a gear on a brake.
func TestHardestPassiveMechanisms(t *testing.T) {
	checkPassive(t, []int{944, 2255, 2614, -155, -2255, -4325, -7221, -10805, -11553, -11685, fittedSeeds + 52})
}

func TestPassiveMechanismsAgreeOnBothBackends(t *testing.T) {
	for seed := range 4 {
		d, settings := newDice(seed), gpusim.DefaultSettings()
		settings.Substeps, settings.Solver = 2+seed, iterativeSolvers[seed%2]
		w := worldOn(t, lockstep(t), settings)
		for i := range 12 {
			joints, loops := len(w.JointIDs()), d.IntN(4)
			if w.addMechanism(d, loops); i%2 == 0 && seed >= 2 {
				w.fit(d, joints, loops == 0)
			}
		}
		w.Run(second / 2)
	}
}
