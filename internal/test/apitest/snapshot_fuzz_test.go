package apitest

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/internal/test/testbed"
)

// survive runs whatever the reader accepts. What it then saves must read back, so it holds no NaN.
func survive(t *testing.T, w world, snapshot *gpusim.Snapshot) {
	t.Helper()
	check(t, w.Restore(snapshot))
	w.add(ball(vec{0, 50, 0}))
	w.steps(2)
	w.add(ball(vec{}))
	w.steps(1)
	if w.Settings().Sleep {
		// These reach the next search for islands, and then wake them all.
		w.steps(8)
		must(parse(w.bytes()))(t)
		check(t, w.SetSleep(false))
	}
	if asleep := w.Stats().Awake - len(w.awake()); asleep != 0 {
		t.Errorf("the count of those awake is off by %d", asleep)
	}
	must(w.CastRays([]gpusim.Ray{{Direction: down}}))(t)
	must(w.Overlaps(everywhere))(t)
	must(parse(w.bytes()))(t)
}

// sleepingAndSensing has a sleeping stack with a joint and a sensor part, a sensor around it, a sleeper
// that was just removed, a free slot, and an awake body with locks.
func sleepingAndSensing(t testing.TB) world {
	settings := sleepy()
	settings.Substeps, settings.SleepTime = 4, 0.1
	w, zone, walker := newWorld(t, cpu(), settings), crate(vec{0, 1, 0}), ball(vec{6, 0.5, 0})
	zone.Type, zone.Sensor, walker.StayAwake, walker.Locks = gpusim.Static, true, true, gpusim.LockRotation
	feeler := must(gpusim.NewCompound([]gpusim.Part{{Shape: gpusim.Sphere{Radius: 0.5}}, {Shape: gpusim.Sphere{Radius: 0.6}, Sensor: true}}))(t)
	ids := must(w.AddBodies([]gpusim.BodyDef{ground(), crate(vec{0, 0.5, 0}), at(feeler, vec{0, 1.5, 0}), zone, walker, ball(vec{3, 0.5, 0}), ball(vec{})}))(t)
	check(t, w.RemoveBody(ids[6]))
	w.join(gpusim.BallJoint(ids[1], theWorld, vec{0, 0.5, 0}))
	if w.steps(70); w.Stats().Awake != 1 || len(must(w.Inside(ids[3]))(t)) != 2 {
		t.Fatalf("%v are awake, and %v inside", w.awake(), must(w.Inside(ids[3]))(t))
	}
	check(t, w.RemoveBody(ids[5]))
	return w
}

// FuzzSnapshot seals its input, so that it gets past the checksum.
func FuzzSnapshot(f *testing.F) {
	f.Add(false, unseal(f, everyKindOfRecord(f).bytes()))
	f.Add(false, unseal(f, sleepingAndSensing(f).bytes()))
	f.Add(false, unseal(f, newWorld(f, cpu(), weightless()).bytes()))
	for _, name := range samples {
		f.Add(true, unseal(f, sampleFile(f, 1, name)))
		f.Add(false, unseal(f, sampleFile(f, 2, name)))
	}
	f.Fuzz(func(t *testing.T, old bool, contents []byte) {
		_, err := parse(contents)
		wantError(t, err, nil, "snapshot")
		format := uint32(2)
		if old {
			format = 1
		}
		snapshot, err := parse(seal(format, contents))
		if err == nil {
			survive(t, newWorld(t, cpu(), weightless()), snapshot)
		} else if !errors.Is(err, gpusim.ErrInvalidSnapshot) && (old || !errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, gpusim.ErrMissingShape)) {
			t.Error(err)
		}
	})
}

func TestAnyWordMayHoldAnything(t *testing.T) {
	words := []uint32{0, 1, 5, 1 << 24, math.MaxInt32}
	for _, v := range []float64{-1, 3e5, 1e17, -1e30, math.Inf(1)} {
		words = append(words, math.Float32bits(float32(v)))
	}
	few := []uint32{0, 1, 5, math.MaxInt32}
	tryEachValue := func(t *testing.T, sample world, words []uint32) {
		p := parseFormat2(t, sample.bytes())
		maps.DeleteFunc(p.offsets, func(path string, _ int) bool { return isUnused(p, path) })
		tryEachWord(t, 2, p.contents, slices.Sorted(maps.Values(p.offsets)), words)
	}
	t.Run("awake", func(t *testing.T) { tryEachValue(t, everyKindOfRecord(t), words) })
	t.Run("asleep", func(t *testing.T) { tryEachValue(t, sleepingAndSensing(t), few) })
	t.Run("format 1", func(t *testing.T) {
		contents := unseal(t, must(os.ReadFile("testdata/version1.snap"))(t))
		var offsets []int
		for offset := 0; offset < len(contents); offset += 4 {
			offsets = append(offsets, offset)
		}
		tryEachWord(t, 1, contents, offsets, []uint32{5, math.MaxInt32})
	})
}

// isUnused reports whether a value is one that an empty slot has only so that its row is like the others.
func isUnused(p *parser, path string) bool {
	space := max(strings.LastIndex(path, " "), 0)
	row, name := path[:space], path[space+1:]
	empty := p.values[row+" Shape"] == "0" || p.values[row+" A.Generation"] == "0"
	return empty && !slices.Contains([]string{"Generation", "Revision", "Shape", "A.Index", "A.Generation"}, name)
}

func tryEachWord(t *testing.T, format uint32, contents []byte, offsets []int, words []uint32) {
	w, accepted := newWorld(t, cpu(), weightless()), 0
	tried, stride := 0, length.Pick(3, 1) // briefly, each word takes every third value
	for i, offset := range offsets {
		t.Run(fmt.Sprint("byte ", offset), func(t *testing.T) {
			for k := i % stride; k < len(words); k += stride {
				word := words[k]
				if tried++; word == binary.LittleEndian.Uint32(contents[offset:]) {
					continue
				}
				file := seal(format, withWord(contents, offset, word))
				if snapshot, err := readThriftily(t, func() (*gpusim.Snapshot, error) { return parse(file) }); err == nil {
					survive(t, world{testbed.Rig{World: w.World, T: t}}, snapshot)
					accepted++
				}
			}
		})
	}
	if accepted < tried/10 || accepted > tried/2 {
		t.Errorf("%d of %d were accepted", accepted, tried)
	}
}

// extreme takes each value from the ends of its range.
func (d dice) extreme(around vec) gpusim.BodyDef {
	edge := func() float32 { return oneOf[float32](d, 1e-3, 1, 1e5) }
	def := at(oneOf[gpusim.Shape](d, gpusim.Sphere{Radius: edge() / 2}, gpusim.Box{Size: vec{edge(), edge(), edge()}}, gpusim.Box{Size: vec{1e5, 1e5, 1e5}}), around)
	for axis, offset := range d.vec(oneOf[float32](d, 0, 1, 1e5, 3e5)) {
		def.Position[axis] = min(max(around[axis]+offset, -1e6), 1e6)
	}
	def.Rotation, def.Type = oneOf(d, upright, d.rotation()), oneOf(d, gpusim.Dynamic, gpusim.Dynamic, gpusim.Kinematic, gpusim.Static)
	def.Mass, def.Friction, def.Restitution = oneOf[float32](d, 1e-6, 1, 1e9), oneOf[float32](d, 0, 1000), oneOf[float32](d, 0, 1)
	def.FrictionCombine, def.GravityScale, def.AngularDamping = gpusim.Combine(d.IntN(6)), oneOf[float32](d, -1000, 1, 1000), oneOf[float32](d, 0, 1e6)
	if def.Type != gpusim.Static {
		def.Velocity = d.vec(1).Normalize().Mul(oneOf[float32](d, 0, 500))
		def.AngularVelocity = d.vec(1).Normalize().Mul(oneOf[float32](d, 0, 200))
	}
	return def
}

func TestEveryStateThatAWorldCanReachReadsBack(t *testing.T) {
	for seed := range uint64(length.Pick(60, 300)) {
		d, settings := newDice(seed, 0), withEvents()
		settings.Timestep, settings.Substeps = oneOf[float32](d, 1e-5, h, 1), oneOf(d, 1, 10, 10, 200)
		settings.Gravity = down.Mul(oneOf[float32](d, 0, 1e4))
		w, around := newWorld(t, cpu(), settings), oneOf(d, vec{}, vec{1e6, -1e6, 1e6})
		for range 10 {
			def := d.extreme(around)
			switch id := w.add(def); def.Type {
			case gpusim.Dynamic:
				check(t, oneOf(d, w.ApplyForceAt, w.ApplyImpulseAt)(id, d.vec(oneOf[float32](d, 0, 1e15)), d.vec(1e6)))
			case gpusim.Kinematic:
				check(t, w.SetTarget(id, oneOf(d, around, d.vec(1e6)), d.rotation()))
			}
		}
		for _, steps := range []int{0, 1, 1, 8} {
			w.steps(steps)
			if _, err := parse(w.bytes()); err != nil {
				t.Errorf("seed %d, step %d: %v", seed, w.StepNumber(), err)
				break
			}
		}
	}
}
