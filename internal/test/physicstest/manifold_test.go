package physicstest

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/test/length"
)

type touch struct {
	at  vec
	gap float64
}

// touchesOf unpacks a manifold whose body B was at the given place.
func touchesOf(m layout.Manifold, centreB vec) (touches []touch) {
	first, second := m.Normal.Tangents()
	u, v := m.U.Array(), m.V.Array()
	for k, gap := range m.Gap.Array() {
		if gap < layout.AbsentGap {
			offset := vecOf(first).Mul(float64(u[k])).Add(vecOf(second).Mul(float64(v[k])))
			touches = append(touches, touch{centreB.Add(vecOf(m.ArmB)).Add(offset), float64(gap)})
		}
	}
	return touches
}

// collide returns the engine's normal from a to b, and its points.
func collide(t *testing.T, a, b body) (vec, []touch) {
	w, store := watchedWorld(t, weightless())
	w.add(a)
	w.add(b)
	w.Run(1)
	if w.Stats().Manifolds == 0 {
		return vec{}, nil
	}
	m := records[layout.Manifold](t, store, layout.Manifolds, 1)[0]
	return vecOf(m.Normal), touchesOf(m, widen(b.Position))
}

// offSurfaces slides a rod as long as the gap along the normal through a point, and returns how
// nearly its ends ever lie on the two surfaces at once.
func offSurfaces(a, b solid, normal vec, p touch) float64 {
	best, centre := math.Inf(1), 0.0
	for _, stride := range []float64{4e-4, 1e-5} {
		from := centre
		for k := -1500.0; k <= 1500; k++ {
			onA := p.at.Add(normal.Mul(from + k*stride))
			if off := max(math.Abs(a.distance(onA)), math.Abs(b.distance(onA.Add(normal.Mul(p.gap))))); off < best {
				best, centre = off, from+k*stride
			}
		}
	}
	return best
}

// judge returns what is wrong with the pair's manifold, if anything.
func judge(t *testing.T, d dice, first, second body) string {
	normal, touches := collide(t, first, second)
	a, b := first.solid(), second.solid()
	truth := sampledGap(d, a, b)
	if len(touches) == 0 {
		if truth < -0.5*mm {
			return fmt.Sprintf("no manifold in an overlap of %g", -truth)
		}
		return ""
	}
	deepest := slices.MinFunc(touches, func(p, q touch) int { return cmp.Compare(p.gap, q.gap) }).gap
	sunk := -deepest > min(slices.Min(a.half[:]), slices.Min(b.half[:])) && a.radius+b.radius == 0
	for _, p := range touches {
		allowed := 0.5 * mm
		if a.radius+b.radius == 0 && !a.hasFace(normal) && !b.hasFace(normal) {
			// Edges borrow the points of a face that is up to 26° off. While apart, they may also cross just past an end.
			allowed += max(-0.5*p.gap, p.gap)
		}
		if sunk && p.gap >= 0 {
			continue // the engine narrows this gap, to keep the centre from going through
		}
		if off := offSurfaces(a, b, normal, p); off > allowed {
			return fmt.Sprintf("point %v is %g off the surfaces", p, off)
		}
	}
	// A face wins over edges that are better by less than a twentieth.
	along, allowed := gapAlong(a, b, normal), 0.5*mm+0.06*math.Abs(truth)
	switch {
	case math.Abs(normal.Len()-1) > 1e-5:
		return fmt.Sprintf("the normal's length is %g", normal.Len())
	case deepest < along-1e-5:
		return fmt.Sprintf("a gap is %g, but the shapes leave %g along the normal", deepest, along)
	case truth < 0 && along < truth-allowed:
		return fmt.Sprintf("the overlap along the normal is %g, but %g in another direction", -along, -truth)
	case truth < 0 && deepest > max(truth, along)+allowed:
		return fmt.Sprintf("the deepest gap is %g in an overlap of %g", deepest, -truth)
	}
	return ""
}

// atGap moves b along a line from a's centre until their gap is as given, or as near as it gets.
func atGap(d dice, a, b body, direction vec, gap float64) body {
	low, high := 0.0, 4.0
	for range 14 {
		middle := (low + high) / 2
		if b = b.at(widen(a.Position).Add(direction.Mul(middle)).Elem()); sampledGap(d, a.solid(), b.solid()) < gap {
			low = middle
		} else {
			high = middle
		}
	}
	return b
}

func TestManifoldsAgainstSampling(t *testing.T) {
	anyGap := func(d dice) float64 { return d.between(-30*mm, 10*mm) }
	for name, pose := range map[string]func(d dice, a, b body) body{
		"deep":     func(d dice, a, b body) body { return b.at(widen(a.Position).Add(d.vector(0.2)).Elem()) },
		"one spot": func(_ dice, a, b body) body { return b.at(widen(a.Position).Elem()) },
		"shallow":  func(d dice, a, b body) body { return atGap(d, a, b, d.direction(), anyGap(d)) },
		"touching": func(d dice, a, b body) body { return atGap(d, a, b, d.direction(), -1*mm) },
		"parallel": func(d dice, a, b body) body {
			return atGap(d, a, b.turned(widenQuat(a.Rotation)), d.direction(), anyGap(d))
		},
		"nearly flat": func(d dice, a, b body) body {
			lie := turn(d.between(0.06, 0.3), d.direction()).Mul(turn(d.between(0.3, 1.2), vec{0, 1, 0}))
			return atGap(d, a, b.turned(widenQuat(a.Rotation).Mul(lie)), d.direction(), anyGap(d))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range length.Pick(40, 150) {
				d := newDice(seed)
				a := d.shape(0.1, 1.2).at(d.vector(5).Elem()).turned(d.rotation())
				if fault := judge(t, d, a, pose(d, a, d.shape(0.1, 1.2).turned(d.rotation()))); fault != "" {
					t.Errorf("seed %d: %s", seed, fault)
				}
			}
		})
	}
}

func TestCrossedRidgesTouchAtOnePoint(t *testing.T) {
	ridge := math.Sqrt(0.5)
	normal, touches := collide(t, box(4, 1, 1).turned(turn(math.Pi/4, vec{1, 0, 0})),
		box(1, 1, 4).at(0.7, 2*ridge-0.01, -0.4).turned(turn(math.Pi/4, vec{0, 0, 1})))
	if len(touches) != 1 {
		t.Fatalf("the points are %v; want one", touches)
	}
	nearVec(t, "the normal", normal, vec{0, 1, 0}, 1e-5)
	nearVec(t, "the point", touches[0].at, vec{0.7, ridge - 0.005, 0}, 1e-5)
	near(t, "the gap", touches[0].gap, -0.01, 1e-5)
}

func TestFlushFacesTouchAtTheCornersOfTheirOverlap(t *testing.T) {
	_, touches := collide(t, cube(), cube().at(0.3, 1, -0.6))
	for _, corner := range []vec{{-0.2, 0.5, -0.5}, {0.5, 0.5, -0.5}, {0.5, 0.5, -0.1}, {-0.2, 0.5, -0.1}} {
		if !slices.ContainsFunc(touches, func(p touch) bool { return p.at.Sub(corner).Len()+math.Abs(p.gap) < 1e-5 }) {
			t.Errorf("%v is not among %v", corner, touches)
		}
	}
}

// A cube hovers over a slab, and both drift and turn.
func TestKeptManifoldsFollowTheirBodies(t *testing.T) {
	var worst, kept, renewed float64
	for seed := range 20 {
		d := newDice(seed)
		w, store := watchedWorld(t, weightless())
		q, slab := d.rotation(), box(3, 1, 3)
		lower := w.add(slab.turned(q).spinning(d.vector(0.002)))
		drift := q.Rotate(level(d.vector(0.1)).Add(vec{0, d.between(-1*mm, 1*mm), 0}))
		upper := w.add(cube().at(q.Rotate(vec{0, 1.01, 0}).Elem()).turned(q).moving(drift).spinning(d.vector(0.002)))
		for range second {
			a, b := w.state(lower), w.state(upper)
			w.Run(1)
			m := records[layout.Manifold](t, store, layout.Manifolds, 1)[0]
			if records[layout.Anchor](t, store, layout.Anchors, 1)[0].FirstGap == m.Gap {
				renewed++
			} else {
				kept++
			}
			var heights []float64
			for _, corner := range solidAt(cube().Shape, b.x, b.q).corners {
				heights = append(heights, solidAt(slab.Shape, a.x, a.q).distance(corner))
			}
			gaps := m.Gap.Array()
			slices.Sort(heights)
			slices.Sort(gaps[:])
			for k, gap := range gaps {
				worst = max(worst, math.Abs(float64(gap)-heights[k]))
			}
		}
	}
	above(t, "the number of steps that kept the manifold", kept, 1000)
	above(t, "the number that renewed it", renewed, 30)
	below(t, "the worst error of a gap", worst, 0.25*mm)
}
