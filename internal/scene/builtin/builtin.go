// Package builtin makes the scenes that are known by name.
package builtin

import (
	_ "embed"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/format/infile"
	"github.com/gpusim/gpusim/internal/format/scenefile"
	"github.com/gpusim/gpusim/internal/scene/model"
)

// Recipe makes a scene at any of its sizes.
type Recipe struct {
	Name        string
	DefaultSize int    // 0 for a scene that takes no size
	Description string // one line, in which N is the size

	maxSize int
	build   func(size int) *builder
}

//go:embed inputs.json
var inputsFile []byte

// Recipes lists the built-in scenes.
var Recipes = []Recipe{
	{"pile", 1000, "N cubes in ten interlocking layers", layout.MaxBodies - 1, pile},
	{"shuffled", 300, "the pile, with its cubes created in random order", maxVariedPile, shuffledPile},
	{"stirred", 300, "the pile in a pit, over paddles that never let it rest", maxVariedPile, stirredPile},
	{"spheres", 300, "the pile in a pit, made of spheres", maxVariedPile, spherePile},
	{"sizes", 500, "N cubes from 10 m down to 0.1 m, the small on the large", maxVariedPile, mixedSizes},
	{"pyramid", 20, "a flat pyramid with N cubes in its lowest row", maxPyramidBase, pyramid},
	{"column", 10, "a column of N cubes, slightly out of line", int(layout.MaxCoordinate), column},
	{"ratio", 100, "a cube of N kg on one of 1 kg", int(layout.MaxMass), ratio},
	{"tumble", 200, "N spinning spheres and boxes, some bouncy, fall into a pit", maxLooseBodies, tumble},
	{"dominoes", 50, "a row of N dominoes topples", maxDominoes, dominoes},
	{"mixer", 300, "a kinematic paddle stirs N spheres and boxes in a tub", maxLooseBodies, mixer},
	{"tower", 400, "a ball knocks down a round tower of N bricks", maxBricks, tower},
	{"wall", 300, "a ball bursts through a wall of N bricks", maxBricks, wall},
	{"avalanche", 500, "N spheres and boxes pour down a stair", maxAvalanche, avalanche},
	{"spiral", 300, "a spiral of N dominoes topples from the centre", maxSpiral, spiral},
	{"chain", 100, "a cube of N kg swings on a chain of 20 links of 1 kg", int(layout.MaxMass), chain},
	{"bridge", 16, "crates fall on a bridge of N hinged planks, and a cord under it snaps", maxPlanks, bridge},
	{"car", 1, "N cars on springs drive over a bump, then steer into a circle", maxCars, cars},
	{"wrecking", 80, "a ball on a rope swings into a wall of N bricks", maxWreckedBricks, wrecking},
	{"ragdolls", 9, "N dolls of 11 bodies fall and come to rest", maxRagdolls, ragdolls},
	{"net", 10, "a hanging net of N × N balls on ball joints swings and twists", maxNetSide, net},
	{"quadrupeds", 4, "N four-legged robots of 12 kg stand on position motors", maxQuadrupeds, quadrupeds},
	{"clockwork", 2, "in N machines a given torque drives a wheel, which gears tie to a rack and to a crank with a rod on a gimbal", maxClockworks, clockwork},
	{"rovers", 10, "N robots of an MJCF file drive in circles, each with a boom on a swaying mast", maxRovers, rovers},
	{"rocks", 150, "N rocks tumble into a valley of a heightfield", maxOnTerrain, rocks},
	{"quarry", 36, "a pit is dug under N rocks on a heightfield, and a chair gains and loses a part", maxQuarryRocks, quarry},
	{"chairs", 40, "N chairs, each a compound, fall in a heap", 1_000_000, chairs},
	{"staircase", 60, "N bodies of every shape go down a mesh staircase", 1_000_000, staircase},
	{"hulls", 200, "the pile, made of hulls of 16 vertices", maxVariedPile, hullPile},
	{"terrain", 100, "N spheres, boxes and hulls on a mesh of 10·N triangles", maxOnTerrain, terrain},
	{"capsules", 200, "N capsules fall in a heap, in a pit", maxVariedPile, capsules},
	{"stripes", 36, "N boxes and balls fall on a sloping mesh with lanes of three materials", maxOnTerrain, stripes},
	{"crowd", 100, "N characters walk and jump over hills, among steps, crates and a turntable", maxCrowd, crowd},
	{"traffic", 27, "N cars on cast wheels drive round uneven lanes and over loose boards, stop, and go on", maxTraffic, traffic},
	{"pool", 50, "N bodies float or sink in water, in a wind, around a spring", maxOnTerrain, pool},
	{"conveyors", 25, "N parcels ride two belts past a gate that is disabled, and others are thrown through a one-way shelf", maxParcels, conveyors},
	{"fountain", 2, "two emitters each throw up N bodies six times a second, and a sensor on the ground removes them", maxJets, fountain},
	{"cups", 9, "small bodies fall into N cups, which are concave meshes, and another cup falls on a post", maxCups, cups},
	{"level", 20_000, "300 cubes on a floor of N static boxes", maxLevelBoxes, level},
	{"hopper", 400, "N grains of 5 mm settle in a bin, and then run out of it", maxGrains, hopper},
	{"heap", 300, "a tube is lifted off N grains of 5 mm, whose rolling friction keeps them in a heap", maxGrains, heap},
	{"bullets", 60, "N fast bodies ricochet in a pen of thin walls, off a spinning blade and loose plates", maxShots, bullets},
	{"asleep", 300, "the pile falls asleep, beside a hundredth as many cubes that keep sliding", maxVariedPile, sleepingPile},
	{"pachinko", 24, "N pieces of a flat game fall past pegs and through a sensor, and sleep in a bin", maxPachinko, pachinko},
	{"cartpole", 0, "a pole on a cart that a force drives along a track; for --copies", 0, cartpole},
	{"inputs", 0, "a few bodies meet every kind of input, material and filter", 0, inputs},
}

func inputs(int) *builder {
	s, err := scenefile.Parse("inputs", inputsFile, infile.Folder{})
	if err != nil {
		panic(err) // the file is our own
	}
	return &builder{s}
}

// Build takes the default size, or one that [Recipe.ParseSize] has passed.
func (r Recipe) Build(size int) *model.Scene {
	s := r.build(size).Scene
	model.NumberBodies(s.Bodies)
	return s
}

// sizePattern allows a fraction only before a suffix: to some, "1.000" is a thousand.
var sizePattern = regexp.MustCompile(`^(\d+|\d+(\.\d+)?[km])$`)

// ParseSize reads a size such as 500, 2k or 1m.
func (r Recipe) ParseSize(text string) (int, error) {
	if r.DefaultSize == 0 {
		return 0, fmt.Errorf("%s takes no size", r.Name)
	}
	size, err := strconv.ParseFloat(strings.NewReplacer("k", "e3", "m", "e6").Replace(text), 64)
	if !sizePattern.MatchString(text) || err != nil || size != math.Floor(size) || size < 1 || size > float64(r.maxSize) {
		return 0, fmt.Errorf("the size must be a whole number from 1 to %d, written as 500, 2k or 1m", r.maxSize)
	}
	return int(size), nil
}
