// Package urdf reads a robot in the Unified Robot Description Format. docs/robots.md says what it heeds.
package urdf

import (
	"maps"
	"slices"
	"strings"

	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/format/hint"
	"github.com/gpusim/gpusim/internal/format/meshfile"
	"github.com/gpusim/gpusim/internal/format/xmltree"
	"github.com/gpusim/gpusim/internal/scene/robot"
)

var schema = xmltree.Schema{
	"robot":            {Attributes: "name version", Children: "link joint material"},
	"link":             {Attributes: "name", Children: "inertial visual collision contact"},
	"inertial":         {Children: "origin mass inertia"},
	"origin":           {Attributes: "xyz rpy"},
	"mass":             {Attributes: "value"},
	"inertia":          {Attributes: "ixx ixy ixz iyy iyz izz"},
	"visual":           {Attributes: "name", Children: "origin geometry material"},
	"collision":        {Attributes: "name", Children: "origin geometry"},
	"geometry":         {Children: "box cylinder capsule sphere mesh"},
	"box":              {Attributes: "size"},
	"cylinder":         {Attributes: "radius length"},
	"capsule":          {Attributes: "radius length"},
	"sphere":           {Attributes: "radius"},
	"mesh":             {Attributes: "filename scale"},
	"material":         {Attributes: "name", Children: "color"},
	"color":            {Attributes: "rgba"},
	"contact":          {Children: "lateral_friction"},
	"lateral_friction": {Attributes: "value"},
	"joint":            {Attributes: "name type", Children: "origin parent child axis limit dynamics mimic"},
	"parent":           {Attributes: "link"},
	"child":            {Attributes: "link"},
	"axis":             {Attributes: "xyz"},
	"limit":            {Attributes: "lower upper effort velocity"},
	"dynamics":         {Attributes: "damping friction"},
	"mimic":            {Attributes: "joint multiplier offset"},
}

type reader struct {
	xmltree.Reader
	*robot.Model
	meshes  *meshfile.Library
	links   map[string]*xmltree.Element
	joints  map[string]*xmltree.Element
	colours map[string]*[4]float64
	moving  map[*xmltree.Element]*robot.Joint // those of one value
}

// Read takes a <robot>.
func Read(root *xmltree.Element, meshes *meshfile.Library) (*robot.Model, error) {
	r := &reader{meshes: meshes, colours: map[string]*[4]float64{}, moving: map[*xmltree.Element]*robot.Joint{}}
	r.Model = &robot.Model{Root: root, Gravity: geom.Vec{Z: -9.81}, Unchecked: true, Warnings: xmltree.Warnings{File: root.File}}
	r.refuseXacro()
	r.links, r.joints = r.index("link", robot.MaxLinks), r.index("joint", robot.MaxJoints)
	if len(r.links) == 0 {
		r.Failf(root, "it has no <link>")
	}
	if r.Err != nil {
		return nil, r.Err
	}
	r.Warnings.AddIgnored(root, schema)
	r.readColours()
	r.readTree()
	r.readMimics()
	r.addMotors()
	return r.Model, r.Err
}

func (r *reader) refuseXacro() {
	const advice = "this file is xacro, and not URDF; expand it first, as in: xacro robot.urdf.xacro > robot.urdf"
	for _, top := range r.Root.Children {
		heeded := top.Tag == "link" || top.Tag == "joint"
		top.Walk(func(e *xmltree.Element) {
			if strings.HasPrefix(e.Tag, "xacro:") {
				r.Failf(e, advice)
			}
			for _, a := range e.Attributes {
				if heeded && (strings.Contains(a.Value, "${") || strings.Contains(a.Value, "$(")) {
					r.Failf(e, "%s is %s, so %s", hint.Shorten(a.Key), hint.Quote(a.Value), advice)
				}
			}
		})
	}
}

func (r *reader) index(tag string, most int) map[string]*xmltree.Element {
	named := map[string]*xmltree.Element{}
	for e := range r.Root.All(tag) {
		r.Require(e, "name")
		if first := named[e.Get("name")]; first != nil {
			r.Failf(e, "the %s at line %d has that name already", tag, first.Line)
		}
		if named[e.Get("name")] = e; len(named) > most {
			r.Failf(e, "a robot may have at most %d %ss", most, tag)
			break
		}
	}
	return named
}

// find follows a name to a link or a joint. It returns nil after an error.
func (r *reader) find(e *xmltree.Element, tag string, named map[string]*xmltree.Element) *xmltree.Element {
	r.Require(e, tag)
	name := e.Get(tag)
	if named[name] != nil || r.Err != nil {
		return named[name]
	}
	r.Failf(e, "no %s is named %s%s", tag, hint.Quote(name), hint.DidYouMean(name, slices.Sorted(maps.Keys(named))))
	return nil
}

// child returns an empty element in place of one that is missing.
func (r *reader) child(e *xmltree.Element, tag string) *xmltree.Element {
	if found := e.First(tag); found != nil {
		return found
	}
	r.Failf(e, "it needs a <%s>", tag)
	return e
}

// origin turns about the fixed X, Y and Z, in that order.
func (r *reader) origin(holder *xmltree.Element) robot.Frame {
	e := holder.First("origin")
	angles := r.Vector(e, "rpy", geom.Vec{})
	roll, pitch, yaw := geom.TurnAbout(geom.Vec{X: 1}, angles.X), geom.TurnAbout(geom.Vec{Y: 1}, angles.Y), geom.TurnAbout(geom.Vec{Z: 1}, angles.Z)
	return robot.Frame{Position: r.Vector(e, "xyz", geom.Vec{}), Rotation: yaw.Compose(pitch).Compose(roll).Unit()}
}
