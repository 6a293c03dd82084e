package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// uniformsBinding is clear of the engine's own uniform block.
const uniformsBinding = 1

// The sun's angles, as a camera's: to the left of the first view, so that shadows fall across it.
const (
	sunYaw   = -0.6
	sunPitch = 0.8
)

// uniforms is the block "view" of every shader. Each vector shares its quad with the number after
// it, as std140 has it. Positions are relative to Origin, the camera's focus.
type uniforms struct {
	Camera, Sun mgl32.Mat4

	Origin      mgl32.Vec3
	Lag         float32
	Eye         mgl32.Vec3
	FocalLength float32 // in pixels
	Right       mgl32.Vec3
	TanX        float32
	Above       mgl32.Vec3
	TanY        float32
	Forward     mgl32.Vec3
	Haze        float32 // the distance at which it sets in
	Up          mgl32.Vec3
	GridCell    float32
	East        mgl32.Vec3
	GridEast    float32 // where Origin lies on the grid
	North       mgl32.Vec3
	GridNorth   float32
	ToSun       mgl32.Vec3
	ShadowReach float32 // half the shadow map's side, in metres
	Midst       mgl32.Vec3
	ShadowTexel float32

	Timestep, InverseSubstep, DotSize float32
	Colouring                         uint32
	Remembered, Held                  uint32 // the number of pasts, and a body or None
	FirstSlot, EndSlot                uint32
	GroundRadius                      float32 // larger scenery is paler
	Covers                            uint32  // the colliders that the wardrobe knows
	_                                 [2]uint32
	_                                 [8]mgl32.Vec4 // so that they can stand in for the params
}

func uniformsFor(frame *Frame, params *layout.Params, quality Quality) uniforms {
	c, subject, size := frame.Camera, frame.Camera.Subject, frame.Size
	u := uniforms{
		Camera: c.projection(size), Origin: c.Focus, Lag: frame.Lag,
		Eye: c.Forward().Mul(-c.Distance), FocalLength: float32(size.Height) / (2 * tanHalfView),
		TanX: tanHalfView * size.aspect(), TanY: tanHalfView,
		GroundRadius: 1.2 * subject.Radius(), Haze: max(c.Distance, 2*subject.Radius()),
		Up: subject.Up(), East: subject.direction(math.Pi/2, 0), North: subject.direction(0, 0),
		ToSun: subject.direction(sunYaw, sunPitch), Midst: subject.midst.Sub(c.Focus),
		Timestep: params.Timestep, InverseSubstep: params.InverseSubstep, DotSize: max(4, float32(size.Height)/140),
		Colouring: uint32(frame.Colouring), Held: layout.None, FirstSlot: subject.firstSlot, EndSlot: subject.endSlot,
	}
	u.Right, u.Above, u.Forward = c.axes()
	if frame.Held != (gpusim.BodyID{}) {
		u.Held = uint32(frame.Held.Index()) * params.Copies() // in the first copy of a batch
	}
	if w := frame.wardrobe(); w != nil {
		u.Covers = uint32(len(w.covers))
	}
	u.placeGrid(subject.Radius())
	u.placeShadows(c.Distance*max(1, 0.55*size.aspect()), quality)
	return u
}

// placeGrid takes a power of ten for a cell, so that the grid also serves as a ruler.
func (u *uniforms) placeGrid(radius float32) {
	cell := math.Pow(10, math.Round(math.Log10(float64(radius)/8)))
	along := func(axis mgl32.Vec3) float32 { return float32(math.Mod(float64(u.Origin.Dot(axis)), 10*cell)) }
	u.GridCell, u.GridEast, u.GridNorth = float32(cell), along(u.East), along(u.North)
}

// placeShadows centres the map on the focus, to a whole texel, so that panning does not shimmer.
func (u *uniforms) placeShadows(reach float32, quality Quality) {
	const depth = 4 // reaches; what is nearer the sun is clamped, and still casts its shadow
	u.ShadowReach, u.ShadowTexel = reach, 2*reach/float32(quality.shadowSize)
	turn := mgl32.LookAtV(u.ToSun, mgl32.Vec3{}, u.Up).Mat3()
	focus := turn.Mul3x1(u.Origin)
	rest := func(x float32) float32 { return float32(math.Mod(float64(x), float64(u.ShadowTexel))) }
	u.Sun = mgl32.Ortho(-reach, reach, -reach, reach, -depth*reach, depth*reach).
		Mul4(mgl32.Translate3D(rest(focus.X()), rest(focus.Y()), 0)).Mul4(turn.Mat4())
}
