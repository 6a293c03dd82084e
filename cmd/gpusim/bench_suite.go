package main

import (
	"path/filepath"
	"strings"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/scene"
)

// stepsToSleep is long enough for the last cube to stop falling off the pile.
const stepsToSleep = 480

type benchEntry struct {
	scene  string
	warmup int
}

// suite is the scenes that were named; or else the pile at some sizes, its variations, ragdolls, and the pile
// while it falls and while it sleeps. A hardware GPU gets more bodies.
func (c *benchCommand) suite(hardwareGPU bool) (entries []benchEntry) {
	names, falling := c.Scenes, ""
	if len(names) == 0 && hardwareGPU {
		names = []string{"pile:1k", "pile:10k", "pile:100k", "pile:1m", "shuffled:100k", "stirred:100k", "spheres:100k", "sizes:100k", "hulls:100k", "capsules:100k", "terrain:100k", "level:200k", "crowd:10k", "traffic:1k", "pyramid:100", "ragdolls:10k"}
		falling = "pile:100k"
	} else if len(names) == 0 {
		names = []string{"pile:1k", "pile:10k", "shuffled:10k", "stirred:10k", "spheres:10k", "sizes:10k", "hulls:10k", "capsules:5k", "terrain:10k", "level:20k", "crowd:10k", "traffic:1k", "pyramid:100", "ragdolls:1k"}
		falling = "pile:10k"
	}
	for _, name := range names {
		entries = append(entries, benchEntry{name, c.Warmup})
	}
	if falling != "" && c.Warmup > 0 {
		entries = append(entries, benchEntry{falling, 0}, benchEntry{strings.Replace(falling, "pile", "asleep", 1), max(c.Warmup, stepsToSleep)})
	}
	return entries
}

// strictestSolver is the exact one if any scene will use it. Only a file can ask for it by itself,
// and one that does not open is reported in its turn.
func (c *benchCommand) strictestSolver() gpusim.Solver {
	for _, name := range c.Scenes {
		if c.Solver != nil || filepath.Ext(name) == "" {
			continue
		}
		if s, err := scene.Open(name); err == nil && s.Settings.Solver == gpusim.Exact {
			return gpusim.Exact
		}
	}
	return c.solver(gpusim.Jacobi)
}
