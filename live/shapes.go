package live

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

// model is geometry that many bodies can share. Equal models are drawn in one call.
type model interface {
	mesh(segments int) mesh
}

type mesh struct {
	Positions triangles `json:"positions"`
}

// part is a model as one body shows it.
type part struct {
	model model
	scale mgl32.Vec3
}

// appendParts is the one place that knows how each of the engine's shapes is drawn.
func appendParts(parts []part, shape gpusim.Shape) ([]part, error) {
	switch s := shape.(type) {
	case gpusim.Box:
		return append(parts, part{model: cubeModel{}, scale: s.Size}), nil
	case gpusim.Sphere:
		return append(parts, part{model: sphereModel{}, scale: mgl32.Vec3{s.Radius, s.Radius, s.Radius}}), nil
	}
	return nil, fmt.Errorf("a %T cannot be drawn", shape)
}

type cubeModel struct{}

func (cubeModel) mesh(int) mesh { return mesh{Positions: unitCube()} }

type sphereModel struct{}

func (sphereModel) mesh(segments int) mesh { return mesh{Positions: unitSphere(segments)} }
