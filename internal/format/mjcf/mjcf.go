// Package mjcf reads a model in MuJoCo's XML format. docs/robots.md says what it heeds.
package mjcf

import (
	"iter"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/format/hint"
	"github.com/gpusim/gpusim/internal/format/meshfile"
	"github.com/gpusim/gpusim/internal/format/xmltree"
	"github.com/gpusim/gpusim/internal/scene/robot"
)

type reader struct {
	xmltree.Reader
	*robot.Model
	compiler
	library *meshfile.Library
	folders map[string]string // of each included file, from the main one's
	hulls   robot.Hulls

	classes   map[string]*class
	meshes    map[string]*mesh
	materials map[string]*[4]float64
	bodies    map[string]int
	joints    map[string]*robot.Joint // nil for a free one
	geoms     map[string]geomPlace
	sites     map[string]site
	tendons   map[string][]robot.Gear

	jointCount, geomCount int
	weighedTriangles      int
}

type geomPlace struct{ link, index int }

type site struct {
	link  int
	frame robot.Frame
}

// compiler holds the options that change how the rest is read.
type compiler struct {
	angleUnit               float64 // rad
	eulerSequence           string
	autoLimits, stripPath   bool
	meshFolder              string
	inertiaFromGeoms        string
	inertiaGroups           []float64
	leastMass, leastInertia float64
	balanceInertia          bool
	totalMass               float64
	contacts                bool
}

// Read takes a <mujoco>, and puts what it includes into it.
func Read(root *xmltree.Element, library *meshfile.Library) (*robot.Model, error) {
	r := &reader{
		Model: &robot.Model{Root: root, Warnings: xmltree.Warnings{File: root.File}}, library: library, folders: map[string]string{},
		classes: map[string]*class{}, meshes: map[string]*mesh{}, materials: map[string]*[4]float64{}, bodies: map[string]int{"world": robot.World},
		joints: map[string]*robot.Joint{}, geoms: map[string]geomPlace{}, sites: map[string]site{}, tendons: map[string][]robot.Gear{},
	}
	for _, stage := range []func(){
		r.expandIncludes, r.readCompiler, r.readOptions, r.readDefaults, r.readAssets, r.readWorld,
		r.readContacts, r.readEqualities, r.readTendons, r.readActuators, r.readKeyframes,
	} {
		if stage(); r.Err != nil {
			return nil, r.Err
		}
	}
	r.Warnings.AddIgnored(root, schema)
	return r.Model, nil
}

// inSections yields the children of every section of a tag, up to the first error.
func (r *reader) inSections(tag string) iter.Seq[*xmltree.Element] {
	return func(yield func(*xmltree.Element) bool) {
		for section := range r.Root.All(tag) {
			for _, e := range section.Children {
				if r.Err != nil || !yield(e) {
					return
				}
			}
		}
	}
}

func (r *reader) readCompiler() {
	c := compiler{angleUnit: math.Pi / 180, eulerSequence: "xyz", autoLimits: true, inertiaFromGeoms: "auto", inertiaGroups: []float64{0, 5}, contacts: true}
	assetFolder := ""
	for e := range r.Root.All("compiler") {
		if e.Has("angle") {
			c.angleUnit = map[string]float64{"degree": math.Pi / 180, "radian": 1}[r.Word(e, "angle", "degree", "radian")]
		}
		if r.Word(e, "coordinate", "local", "global") == "global" {
			r.Failf(e, `coordinate="global" is no longer MJCF; open the file in MuJoCo 2.3.3 or earlier, and save it again`)
		}
		replace(&c.eulerSequence, e, "eulerseq")
		if len(c.eulerSequence) != 3 || strings.Trim(c.eulerSequence, "xyzXYZ") != "" {
			r.Failf(e, "eulerseq must be three of the letters xyzXYZ, not %s", hint.Quote(c.eulerSequence))
		}
		replace(&assetFolder, e, "assetdir")
		replace(&c.meshFolder, e, "meshdir")
		if e.Has("inertiafromgeom") {
			c.inertiaFromGeoms = r.Word(e, "inertiafromgeom", "auto", "true", "false")
		}
		c.autoLimits, c.stripPath = r.Flag(e, "autolimits", c.autoLimits), r.Flag(e, "strippath", c.stripPath)
		c.inertiaGroups = r.Numbers(e, "inertiagrouprange", c.inertiaGroups...)
		c.leastMass, c.leastInertia = r.Amount(e, "boundmass", c.leastMass), r.Amount(e, "boundinertia", c.leastInertia)
		c.balanceInertia, c.totalMass = r.Flag(e, "balanceinertia", c.balanceInertia), r.Number(e, "settotalmass", c.totalMass)
	}
	if c.meshFolder == "" {
		c.meshFolder = assetFolder
	}
	r.compiler = c
}

func replace(text *string, e *xmltree.Element, key string) {
	if value, given := e.Lookup(key); given {
		*text = value
	}
}

func (r *reader) readOptions() {
	r.Timestep, r.Gravity = 0.002, geom.Vec{Z: -9.81}
	gravity := true
	for e := range r.Root.All("option") {
		r.Timestep, r.Gravity = r.Number(e, "timestep", r.Timestep), r.Vector(e, "gravity", r.Gravity)
		if r.Timestep <= 0 {
			r.Failf(e, "timestep must be above 0, not %g", r.Timestep)
		}
		enabled := func(key string, usual bool) bool {
			if flag := e.First("flag"); flag.Has(key) {
				return r.Word(flag, key, "enable", "disable") == "enable"
			}
			return usual
		}
		gravity, r.contacts, r.ParentsCollide = enabled("gravity", gravity), enabled("contact", r.contacts), !enabled("filterparent", !r.ParentsCollide)
	}
	if !gravity {
		r.Gravity = geom.Vec{}
	}
}

// enter files a value under a name, unless that is empty.
func enter[T any](r *reader, e *xmltree.Element, name string, named map[string]T, value T) {
	if _, taken := named[name]; taken {
		r.Failf(e, "another <%s> is named %s already", e.Tag, hint.Quote(name))
	}
	if name != "" {
		named[name] = value
	}
}

// find follows the name in an attribute.
func find[T any](r *reader, e *xmltree.Element, key, what string, named map[string]T) T {
	r.Require(e, key)
	value, found := named[e.Get(key)]
	if !found && r.Err == nil {
		r.Failf(e, "no %s is named %s%s", what, hint.Quote(e.Get(key)), hint.DidYouMean(e.Get(key), slices.Sorted(maps.Keys(named))))
	}
	return value
}

// rangeOf reads a range, and the attribute that says whether it holds.
func (r *reader) rangeOf(e *xmltree.Element, limitedKey, rangeKey string) [2]float64 {
	ends := [2]float64(r.Numbers(e, rangeKey, 0, 0))
	switch limited := r.Word(e, limitedKey, "auto", "true", "false"); {
	case limited == "false" || limited == "auto" && ends == [2]float64{}:
		return robot.Unbounded
	case limited == "auto" && !r.autoLimits:
		r.Failf(e, "it has a %s, so it needs %s too, since autolimits is false", rangeKey, limitedKey)
	case ends[0] >= ends[1]:
		r.Failf(e, "%s must go from a lower number to a higher, not from %g to %g", rangeKey, ends[0], ends[1])
	}
	return ends
}
