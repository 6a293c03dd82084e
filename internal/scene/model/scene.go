// Package model is a scene as every format reads and writes it: bodies, the joints between them, and
// timed inputs. It checks a scene without running it, and names what is wrong by the scene file's keys.
package model

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

// Scene is a world at step 0, and the inputs that act on it later.
type Scene struct {
	Settings gpusim.Settings
	Bodies   []gpusim.BodyDef
	Joints   []Joint
	Ignore   [][2]string // names of bodies that do not collide with each other
	Inputs   []Input     // in the order of the file
}

// New returns a scene with the default settings, and nothing in it.
func New() *Scene { return &Scene{Settings: gpusim.DefaultSettings()} }

// DefaultBody has the values of all that a file leaves out.
var DefaultBody = gpusim.DefaultBody(nil)

// MaterialOf is the material of a body's parts that have none of their own.
func MaterialOf(p *gpusim.Properties) gpusim.Material {
	return gpusim.Material{
		Friction: p.Friction, Restitution: p.Restitution, FrictionCombine: p.FrictionCombine, RestitutionCombine: p.RestitutionCombine,
		RollingFriction: p.RollingFriction, SpinningFriction: p.SpinningFriction,
	}
}

// FilterOf is the filter of a body's parts that have none of their own.
func FilterOf(p *gpusim.Properties) gpusim.Filter { return gpusim.Filter{Layer: p.Layer, Mask: p.Mask} }

// NumberBodies gives each body its scene id: its place in the list.
func NumberBodies(bodies []gpusim.BodyDef) {
	for i := range bodies {
		bodies[i].UserData = uint64(i)
	}
}

// PlacedJoint is one of the joints that a scene starts with, as the engine takes it.
type PlacedJoint struct {
	Def  gpusim.JointDef // without its bodies
	A, B int             // places in the scene's list, or [World]
}

// World stands for no body.
const World = -1

// PlacedJoints yields each joint's scene id, and the joint where its bodies now are. A name that
// no body has stands for the world.
func (s *Scene) PlacedJoints() iter.Seq2[int, PlacedJoint] {
	return func(yield func(int, PlacedJoint) bool) {
		if len(s.Joints) == 0 {
			return
		}
		places := map[string]int{}
		for i := range s.Bodies {
			if name := s.Bodies[i].Name; name != "" {
				places[name] = i
			}
		}
		find := func(name string) (int, mgl32.Vec3) {
			if i, found := places[name]; found {
				return i, s.Bodies[i].Position
			}
			return World, mgl32.Vec3{}
		}
		for i := range s.Joints {
			a, atA := find(s.Joints[i].A)
			b, atB := find(s.Joints[i].B)
			if !yield(i, PlacedJoint{s.Joints[i].Define(atA, atB), a, b}) {
				return
			}
		}
	}
}
