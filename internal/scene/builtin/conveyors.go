package builtin

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/format/infile"
	"github.com/gpusim/gpusim/internal/format/scenefile"
	"github.com/gpusim/gpusim/internal/scene/model"
)

const maxParcels = 100_000

// conveyors has a belt carry parcels against a gate, until that is disabled. They fall on a second belt, which brings them
// back and later reverses. Some are thrown up through a one-way shelf, and land on it.
func conveyors(count int) *builder {
	const spacing = 0.9
	side := gridSide(count, 1)
	reach := fmath.Mul(float32(side+1), spacing/2)
	width := fmath.Mul(2, reach)
	s := grounded(count+side+4, fmath.Mul(8, reach))
	s.Settings.Sleep = true
	upper := s.addStatic(mgl32.Vec3{width, 0.2, width}, mgl32.Vec3{0, 2, 0})
	upper.Name, upper.SurfaceVelocity = "upper belt", mgl32.Vec3{1.5, 0, 0}
	s.addStatic(mgl32.Vec3{0.1, 0.8, width}, mgl32.Vec3{reach, 2.5, 0}).Name = "gate"
	lower := s.addStatic(mgl32.Vec3{width + 4, 0.2, width + 1}, mgl32.Vec3{2, 0.6, 0})
	lower.Name, lower.SurfaceVelocity = "lower belt", mgl32.Vec3{-1, 0, 0}
	shelf := s.addStatic(mgl32.Vec3{1.5, 0.1, width}, mgl32.Vec3{-reach - 3, 1.5, 0})
	shelf.Name, shelf.OneWay = "shelf", mgl32.Vec3{0, 1, 0}

	kinds := []gpusim.Shape{gpusim.Box{Size: mgl32.Vec3{0.5, 0.3, 0.4}}, gpusim.Box{Size: mgl32.Vec3{0.4, 0.4, 0.4}}, gpusim.Cylinder{Radius: 0.2, Height: 0.3}}
	s.scatter(count, side, spacing, mgl32.Vec3{0, 2.5, 0}, func(i int) gpusim.Shape { return kinds[i%len(kinds)] })
	for i := range side { // every other one falls short
		thrown := s.add(kinds[i%len(kinds)], mgl32.Vec3{-reach - 3, 0.2, fmath.Mul(float32(2*i+1-side), spacing/2)})
		thrown.Velocity[1] = float32(13-3*(i%2)) / 2
	}
	s.set(60, "gate", `{"enabled": false}`)
	s.set(300, "lower belt", `{"surface_velocity": [1, 0, 0]}`)
	s.set(600, "shelf", `{"enabled": false}`)
	s.set(660, "shelf", `{"enabled": true}`)
	return s
}

// set adds the input of that name, whose keys are given as a file has them.
func (s *builder) set(step int, body, keys string) {
	fragment, err := scenefile.NewFragmentReader(infile.Folder{}).Parse("set", []byte(keys))
	in := model.Input{Step: step, Until: step + 1, Body: body}
	if err == nil {
		in.Set, err = fragment.Patch(scenefile.BodyKeys)
	}
	if err != nil {
		panic(err) // the text is our own
	}
	s.Inputs = append(s.Inputs, in)
}
