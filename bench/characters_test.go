package bench_test

import (
	"flag"
	"fmt"
	"math"
	"os/exec"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

var joltCharacters = flag.String("jolt-characters", "", "the program built from jolt/characters.cpp, for BenchmarkCharacters to run in turn")

// walkMicroseconds is the whole of a step, for one of 256 characters that walk over hills. They pass through each
// other, as Jolt's do by default.
func walkMicroseconds(b *testing.B) float64 {
	const side, row = 128, 16
	heights := make([][]float32, side)
	for i := range side * side {
		heights[i/side] = append(heights[i/side], float32(math.Sin(float64(i%side)/3)*math.Cos(float64(i/side)/4)))
	}
	bodies := []gpusim.BodyDef{gpusim.DefaultBody(ok(gpusim.NewHeightfield(heights, 1)))}
	bodies[0].Type = gpusim.Static
	for i := range row * row {
		def := gpusim.DefaultCharacter(gpusim.Capsule{Radius: 0.3, Height: 1.2})
		def.Position, def.Layer, def.Mask = mgl32.Vec3{float32(6*(i%row) - 45), 2, float32(6*(i/row) - 45)}, 2, 1
		bodies = append(bodies, def)
	}
	world, ids := settled(b, gpusim.DefaultSettings(), bodies, 0)
	for i, id := range ids[1:] {
		sin, cos := math.Sincos(float64(i))
		ok(0, world.Walk(id, mgl32.Vec3{float32(3 * cos), 0, float32(3 * sin)}))
	}
	medianMs(60, world.Step)
	return 1000 * medianMs(61, world.Step) / (row * row)
}

// BenchmarkCharacters takes turns with Jolt's CharacterVirtual.
func BenchmarkCharacters(b *testing.B) {
	var times, others, ratios []float64
	for b.Loop() {
		own, other := walkMicroseconds(b), math.NaN()
		if *joltCharacters != "" {
			ok(fmt.Sscan(string(ok(exec.CommandContext(b.Context(), *joltCharacters).Output())), &other))
		}
		times, others, ratios = append(times, own), append(others, other), append(ratios, own/other)
	}
	b.Logf("a character takes %.2f µs against %.2f: median %.2f times, from %.2f to %.2f; at best %.2f against %.2f",
		middle(times), middle(others), middle(ratios), slices.Min(ratios), slices.Max(ratios), slices.Min(times), slices.Min(others))
}
