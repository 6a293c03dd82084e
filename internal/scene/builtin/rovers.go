package builtin

import (
	_ "embed"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/format/meshfile"
	"github.com/gpusim/gpusim/internal/format/mjcf"
	"github.com/gpusim/gpusim/internal/format/xmltree"
	"github.com/gpusim/gpusim/internal/scene/robot"
)

const (
	maxRovers   = 100_000
	roverBodies = 5
)

//go:embed rover.xml
var roverFile []byte

func readRover() (*robot.Assembly, error) {
	root, err := xmltree.Parse("rover.xml", roverFile)
	if err != nil {
		return nil, err
	}
	described, err := mjcf.Read(root, &meshfile.Library{})
	if err != nil {
		return nil, err
	}
	return robot.Build(described, robot.Options{Keyframe: "circling"})
}

// rovers drops robots in a square. Each drives in a circle, and raises its boom against a limit.
func rovers(count int) *builder {
	const spacing = 3
	rover, err := readRover()
	if err != nil {
		panic(err) // the file is our own
	}
	side, d := gridSide(count, 1), newDice()
	s := grounded(count*roverBodies, float32(side*spacing))
	zUp := mgl32.Quat{W: 0.5, V: mgl32.Vec3{-0.5, -0.5, -0.5}}
	for i := range count {
		name := fmt.Sprint("rover", i, " ")
		at := mgl32.Vec3{float32((i%side - side/2) * spacing), d.between(0, 0.2), float32((i/side - side/2) * spacing)}
		placed := rover.Placed(rover.Scene.Bodies, robot.FrameOf(at, zUp), rover.FirstBody)
		for _, body := range placed.Bodies {
			body.Name = name + body.Name
			s.Bodies = append(s.Bodies, body)
		}
		for _, j := range placed.Joints {
			j.Name, j.A, j.B = name+j.Name, name+j.A, name+j.B
			s.Joints = append(s.Joints, j)
		}
		for _, pair := range placed.Ignore {
			s.Ignore = append(s.Ignore, [2]string{name + pair[0], name + pair[1]})
		}
	}
	return s
}
