package shapetest

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/length"
)

const wallThickness = 0.02

// boxWalls returns the six walls of a cubic room, whose inside reaches half from the origin.
func boxWalls(half float64) (walls []gpusim.Part) {
	for side := range 6 {
		size, centre := vec{1, 1, 1}.Mul(2*(half+wallThickness)), vec{}
		size[side/2], centre[side/2] = wallThickness, (half+wallThickness/2)*float64(side%2*2-1)
		walls = append(walls, gpusim.Part{Shape: gpusim.Box{Size: narrow(size)}, Position: narrow(centre)})
	}
	return walls
}

func boxRoom(half float64) (walls []body) {
	for _, wall := range boxWalls(half) {
		walls = append(walls, static(wall.Shape).at(widen(wall.Position)))
	}
	return walls
}

// meshRoom has the inside of boxRoom, with each side cut into cells × cells squares.
func meshRoom(half float64, cells int) []body {
	var vertices []mgl32.Vec3
	var triangles [][3]uint32
	for side := range 6 {
		for i := range (cells + 1) * (cells + 1) {
			var p vec
			u, v, at, row := i%(cells+1), i/(cells+1), uint32(len(vertices)), uint32(cells+1)
			p[side/2], p[(side/2+1)%3], p[(side/2+2)%3] = float64(side%2*2-1), float64(2*u-cells)/float64(cells), float64(2*v-cells)/float64(cells)
			if vertices = append(vertices, narrow(p.Mul(half))); u > 0 && v > 0 {
				triangles = append(triangles, [3]uint32{at, at - row, at - row - 1}, [3]uint32{at, at - row - 1, at - 1})
			}
		}
	}
	return []body{static(sure(gpusim.NewMesh(vertices, triangles)))}
}

func rooms(half float64) map[string][]body {
	return map[string][]body{"boxes": boxRoom(half), "mesh": meshRoom(half, 3)}
}

// volley is bodies in a cubic room.
type volley struct {
	world
	half    float64
	ids     []gpusim.BodyID
	centres []vec
}

// fire puts bodies on a grid that fills the room, and sends each its own way.
func (w world) fire(half float64, count int, speed float64, choose func(d dice, i int) body) *volley {
	v, d, side := &volley{world: w, half: half}, newDice(count), int(math.Ceil(math.Cbrt(float64(count))))
	for i := range count {
		cell := vec{float64(i % side), float64(i / side % side), float64(i / side / side)}
		b := choose(d, i).turned(d.rotation()).at(cell.Add(vec{0.5, 0.5, 0.5}).Mul(2 / float64(side)).Sub(vec{1, 1, 1}).Mul(half - 0.5))
		b = b.moving(d.direction().Mul(d.between(0.1, 1) * speed)).spinning(d.direction().Mul(d.between(0, 200)))
		b.Restitution = float32(i%3) * 0.45
		v.ids, v.centres = append(v.ids, w.add(b)), append(v.centres, widen(sure(b.MassProperties()).CenterOfMass))
	}
	return v
}

// staysInside fails once any centre of mass is outside the room, which may be a body that moves.
func (v *volley) staysInside(steps int, room ...gpusim.BodyID) {
	v.T.Helper()
	v.Run(steps, func() {
		frame, outside := gpusim.BodyState{Rotation: mgl32.QuatIdent()}, 0
		if len(room) > 0 {
			frame = v.state(room[0])
		}
		for i, s := range sure(v.Bodies(v.ids)) {
			centre := widen(s.Position).Add(widenQuat(s.Rotation).Rotate(v.centres[i]))
			p := widenQuat(frame.Rotation).Inverse().Rotate(centre.Sub(widen(frame.Position)))
			if !(max(math.Abs(p[0]), math.Abs(p[1]), math.Abs(p[2])) < v.half) {
				if outside++; outside < 4 {
					v.T.Errorf("body %d is at %.4f", i, p)
				}
			}
		}
		if outside > 0 {
			v.T.Fatalf("after step %d, %d bodies are outside", v.StepNumber(), outside)
		}
	})
}

func anyConvex(d dice, i int) body {
	return dynamic(d.shape(convexKinds[i%len(convexKinds)], d.between(0.02, 0.3)))
}

func aloof(b body) body {
	b.Layer, b.Mask = 2, ^uint32(2)
	return b
}

func TestThousandsOfFastBodiesStayInARoom(t *testing.T) {
	for name, walls := range rooms(10) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			v := worldOn(t, cpu(), walls...).fire(10, length.Pick(2000, 10_000), 300, func(d dice, i int) body { return aloof(anyConvex(d, i)) })
			v.staysInside(20)
		})
	}
}

func TestFastBodiesThatStrikeEachOtherStayInARoom(t *testing.T) {
	dumbbell := sure(gpusim.NewCompound([]gpusim.Part{
		{Shape: cuboid(0.4, 0.02, 0.02)},
		{Shape: gpusim.Sphere{Radius: 0.05}, Position: mgl32.Vec3{0.2, 0, 0}},
		{Shape: gpusim.Cylinder{Radius: 0.06, Height: 0.02}, Position: mgl32.Vec3{-0.2, 0, 0}},
	}))
	mixed := func(d dice, i int) body {
		b := anyConvex(d, i)
		if i%10 == 0 {
			b = dynamic(dumbbell)
		}
		b.Bullet = i%7 == 0
		return b
	}
	for name, walls := range rooms(2.5) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			worldOn(t, cpu(), walls...).fire(2.5, 200, 500, mixed).staysInside(second)
		})
		t.Run(name+" in lockstep", func(t *testing.T) {
			t.Parallel()
			worldOn(t, lockstep(t), walls...).fire(2.5, 60, 500, mixed).staysInside(10)
		})
	}
}

func TestFastKinematicRoomKeepsItsBodies(t *testing.T) {
	for name, room := range map[string]body{"boxes": dynamic(sure(gpusim.NewCompound(boxWalls(2)))), "mesh": meshRoom(2, 1)[0]} {
		for motion, room := range map[string]body{
			"flies": room.moving(vec{400, 200, -100}), "spins": room.spinning(vec{100, -150, 50}), "tumbles": room.moving(vec{0, 0, 60}).spinning(vec{9, 3, 0}),
		} {
			t.Run(name+" "+motion, func(t *testing.T) {
				t.Parallel()
				room.Type = gpusim.Kinematic
				w := worldOn(t, cpu())
				id := w.add(room)
				w.fire(2, 100, 20, anyConvex).staysInside(20, id)
			})
		}
	}
}
