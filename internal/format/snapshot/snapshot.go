// Package snapshot writes and reads the contents of a .snap file: a world's settings, its tables and the
// state of its device. docs/snapshot-format.md describes them.
//
// No list of fields is kept here but format 1's. Those of the public types and of the device's records are
// found by reflection, and matched by name.
package snapshot

import (
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/engine/table"
	"github.com/gpusim/gpusim/internal/format/snapfile"
)

// World is all that a world's future depends on. S is its settings, P a body's properties and J a joint's definition.
type World[S, P, J any] struct {
	Settings S
	Tables   *table.Tables[P, J] // a clone
	State    *pipeline.State
	// Simulation is the version of the release that saved it.
	Simulation int
}

// Codec is what the format must know of the public types.
type Codec[S, P, J any] struct {
	// A field that a file lacks keeps its value from these, or else is zero.
	DefaultSettings   S
	DefaultProperties P
	Shapes            *snapfile.Variants

	CheckSettings   func(S) error
	CheckProperties func(*P) error
	CheckJoint      func(J) error

	ForPipeline func(S) pipeline.Settings
	HasShape    func(*P) bool // an empty slot has none
	Kind        func(*P) uint32
	Parts       func(*P) int
	IsSensor    func(properties *P, part int) bool
	IsWheel     func(properties *P, part int) bool
	JointSlot   func(*J) table.Joint[J]
}

// Marshal returns a file of the newest format.
func (c *Codec[S, P, J]) Marshal(world *World[S, P, J], leftOut snapfile.Known) ([]byte, error) {
	return snapfile.Pack(world.Simulation, c.Shapes, func(w *snapfile.Writer) {
		w.LeftOut = leftOut
		c.write(w, world)
	})
}

// Unmarshal reads a file of any format, and checks every value in it.
func (c *Codec[S, P, J]) Unmarshal(data []byte, known snapfile.Known) (*World[S, P, J], error) {
	world := &World[S, P, J]{Tables: table.New[P, J](), State: new(pipeline.State)}
	simulation, err := snapfile.Unpack(data, c.Shapes, func(r *snapfile.Reader) {
		r.Known, r.SectionLimits = known, map[string]int{"List": layout.MaxFields}
		l := &loader[S, P, J]{Reader: r, World: world, codec: c}
		if r.Version == 1 {
			l.readFormat1()
		} else {
			l.readFormat2()
		}
	})
	if err != nil {
		return nil, err
	}
	world.Simulation = simulation
	world.Tables = world.Tables.Clone() // marks the pages as shared, before several goroutines can
	return world, nil
}
