package model

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/fmath"
)

// Scatter varies the bodies that an input adds.
type Scatter struct {
	Seed uint32
	// Each component differs from the body's by up to so much, either way and evenly.
	Position, Velocity, AngularVelocity mgl32.Vec3
	Rotation                            bool // each gets any, in place of the body's
}

// Emitted is the body that an input adds after so many others. It depends on nothing else, and has the same bits
// on every machine: it uses only the integers of a specified generator.
func (in *Input) Emitted(before int) gpusim.BodyDef {
	def, s := *in.Add, in.Scatter
	if s == nil {
		return def
	}
	source := rand.NewPCG(uint64(s.Seed), uint64(before))
	roll := func() float32 { return fmath.Mul(float32(source.Uint64()>>40), 1.0/(1<<23)) - 1 }
	s.shift(&def, func(float32) float32 { return roll() })
	// The points of a ball in four dimensions give every rotation equally often.
	for s.Rotation {
		q := fmath.Vec4{X: roll(), Y: roll(), Z: roll(), W: roll()}
		if squared := q.Dot(q); squared <= 1 && squared > 0.01 {
			def.Rotation = mgl32.Quat{W: q.W, V: mgl32.Vec3{q.X, q.Y, q.Z}}
			break
		}
	}
	return def
}

// shift changes each component by a share of its scatter.
func (s *Scatter) shift(def *gpusim.BodyDef, share func(component float32) float32) {
	spreads := [...]mgl32.Vec3{s.Position, s.Velocity, s.AngularVelocity}
	for i, v := range [...]*mgl32.Vec3{&def.Position, &def.Velocity, &def.AngularVelocity} {
		for axis := range v {
			v[axis] += fmath.Mul(share(v[axis]), spreads[i][axis])
		}
	}
}

// check holds the furthest and fastest body that it can make of one against the engine's limits.
func (s *Scatter) check(def gpusim.BodyDef, settings gpusim.Settings) *InvalidError {
	s.shift(&def, fmath.Sign)
	return refusal("scatter.", def.ValidateFor(settings))
}
