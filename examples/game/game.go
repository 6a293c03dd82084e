package main

import (
	"errors"
	"fmt"

	"github.com/gpusim/gpusim"
)

const (
	rewindSteps = 600
	reloadSteps = 20
	dentImpulse = 25 // N·s
)

// controls are what the player holds down.
type controls struct {
	throttle, steering float32
	fire, door, rewind bool
}

// score is the part of the game that is no physics. It is saved with each step, to be rewound with it.
type score struct {
	gates, dents int
	finished     int // the step at which the last gate was reached
	loadedAt     int
	beam         [2]vec // the ends of the last shot

	walker      gpusim.BodyID // the zero id in the buggy
	heading     float32       // of the walker
	steering    float32
	doorWasHeld bool
}

type game struct {
	world   *gpusim.World
	driver  *gpusim.Driver
	history *gpusim.History
	buggy   gpusim.BodyID
	gates   []gpusim.BodyID

	held   controls
	score  score
	scores [rewindSteps]score
}

func newGame(backend gpusim.Backend) (g *game, err error) {
	settings := gpusim.DefaultSettings()
	settings.Sleep, settings.Events = true, gpusim.EventSettings{Enabled: true, WatchedOnly: true}
	g = new(game)
	if g.world, err = gpusim.NewWorld(backend, settings); err != nil {
		return nil, err
	}
	if err := g.build(); err != nil {
		return nil, errors.Join(err, g.world.Close())
	}
	return g, nil
}

func (g *game) build() (err error) {
	if g.gates, err = addLevel(g.world); err != nil {
		return err
	}
	if g.buggy, err = addBuggy(g.world); err != nil {
		return err
	}
	if err = g.addWalker(vec{-7, 1.5, -2}); err != nil {
		return err
	}
	if g.driver, err = gpusim.NewDriver(g.world, 4); err != nil {
		return err
	}
	g.driver.BeforeStep, g.driver.AfterStep = g.act, g.judge
	if g.history, err = g.world.NewHistory(rewindSteps); err != nil {
		return err
	}
	g.scores[0] = g.score
	return g.history.Save()
}

// frame plays on for some seconds or, while rewind is held, goes back by twice as many.
func (g *game) frame(seconds float64, held controls) error {
	if g.held = held; !held.rewind {
		_, err := g.driver.Advance(seconds)
		return err
	}
	oldest, _ := g.history.Range()
	step := max(g.world.StepNumber()-max(int(2*seconds/float64(g.world.Settings().Timestep)), 1), oldest)
	g.score = g.scores[step%rewindSteps]
	return g.history.Restore(step)
}

func (g *game) act(step int) error {
	if err := errors.Join(g.useDoor(), g.drive()); err != nil {
		return err
	}
	if g.isOnFoot() {
		return g.walk()
	}
	if g.held.fire && step >= g.score.loadedAt {
		g.score.loadedAt = step + reloadSteps
		return g.shoot()
	}
	return nil
}

// shoot casts a fat ray ahead, and kicks what it hits if that can move.
func (g *game) shoot() error {
	const reach = 40
	chassis, err := g.world.Body(g.buggy)
	if err != nil {
		return err
	}
	aim := chassis.Rotation.Rotate(forward)
	g.score.beam = [2]vec{chassis.Position, chassis.Position.Add(aim.Mul(reach))}
	hit, found, err := g.world.CastRay(gpusim.Ray{Origin: chassis.Position, Direction: aim, MaxDistance: reach, Radius: 0.25, Mask: levelLayer})
	if err != nil || !found {
		return err
	}
	g.score.beam[1] = hit.Point
	if target, err := g.world.Properties(hit.Body); err != nil || target.Type != gpusim.Dynamic {
		return err
	}
	return g.world.ApplyImpulseAt(hit.Body, aim.Add(up.Mul(0.6)).Mul(120), hit.Point)
}

// judge reads the step's events. Only the buggy is watched, and sensors always are.
func (g *game) judge(step int) error {
	events, err := g.world.Events()
	if err != nil {
		return err
	}
	for _, e := range events {
		switch {
		case e.Type != gpusim.EventBegin:
		case g.isNextGate(e.Sensor):
			if g.score.gates++; g.score.gates == len(g.gates) {
				g.score.finished = step
			}
		case e.Impulse > dentImpulse && g.score.finished == 0 && !g.isOnFoot():
			g.score.dents++
		}
	}
	g.scores[step%rewindSteps] = g.score
	return g.history.Save()
}

func (g *game) isNextGate(id gpusim.BodyID) bool {
	return g.score.gates < len(g.gates) && id == g.gates[g.score.gates]
}

// camera follows the player, and comes closer where the level would be in the way.
func (g *game) camera() (eye, target vec, err error) {
	pose, err := g.playerPose()
	if err != nil {
		return eye, target, err
	}
	ahead := pose.Rotation.Rotate(forward)
	target = pose.Position.Add(up.Mul(0.5))
	back := vec{-9 * ahead.X(), 4, -9 * ahead.Z()}
	if g.isOnFoot() {
		back = back.Mul(0.6)
	}
	hit, hidden, err := g.world.CastRay(gpusim.Ray{Origin: target, Direction: back, MaxDistance: back.Len(), Radius: 0.3, Mask: levelLayer})
	if hidden {
		back = back.Normalize().Mul(max(hit.Distance, 2))
	}
	return target.Add(back), target, err
}

func (g *game) status() string {
	seconds := func(steps int) float32 { return float32(steps) * g.world.Settings().Timestep }
	if g.score.finished > 0 {
		return fmt.Sprintf("Finished in %.1f s, with %d dents. Hold R to rewind", seconds(g.score.finished), g.score.dents)
	}
	keys := "Arrows drive, space shoots, E gets out"
	if g.isOnFoot() {
		keys = "Arrows walk, space jumps, E gets into the buggy"
	}
	return fmt.Sprintf("Gate %d of %d, %.1f s, %d dents. %s, R rewinds",
		g.score.gates+1, len(g.gates), seconds(g.world.StepNumber()), g.score.dents, keys)
}
