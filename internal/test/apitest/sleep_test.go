package apitest

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

func sleepy() gpusim.Settings {
	settings := withEvents()
	settings.Sleep = true
	return settings
}

func (w world) state(id gpusim.BodyID) gpusim.BodyState { return must(w.Body(id))(w.T) }

func (w world) untilAsleep() (events []gpusim.Event) {
	w.T.Helper()
	for range 600 {
		if events = append(events, w.steps(1)...); w.Stats().Awake == 0 {
			return events
		}
	}
	w.T.Fatalf("%d bodies never fall asleep", w.Stats().Awake)
	return nil
}

// nursery is a stack on a static shelf, a stack on a kinematic lift, a crate that hangs from a
// kinematic hook, and a crate apart, all asleep.
type nursery struct {
	world
	floor, shelf, lift, hook gpusim.BodyID
	stack, cargo             []gpusim.BodyID
	lamp, loner              gpusim.BodyID
	cord                     gpusim.JointID
}

var liftTurn = mgl32.QuatRotate(0.7, vec{0, 1, 0})

func newNursery(t *testing.T, backend gpusim.Backend, solver gpusim.Solver) nursery {
	n := nursery{world: newWorld(t, backend, sleepy())}
	check(t, n.SetSolver(solver))
	fixed := func(kind gpusim.BodyType, position vec) gpusim.BodyID {
		def := crate(position)
		def.Type, def.Rotation = kind, liftTurn
		return n.add(def)
	}
	n.floor, n.shelf, n.lift, n.hook = n.add(ground()), fixed(gpusim.Static, vec{0, 0.5, 0}), fixed(gpusim.Kinematic, vec{5, 0.5, 0}), fixed(gpusim.Kinematic, vec{10, 5, 0})
	for _, y := range []float32{1.5, 2.5, 3.5} {
		n.stack, n.cargo = append(n.stack, n.add(crate(vec{0, y, 0}))), append(n.cargo, n.add(crate(vec{5, y, 0})))
	}
	n.lamp, n.loner = n.add(crate(vec{10, 2, 0})), n.add(crate(vec{-10, 0.5, 0}))
	n.cord = n.join(gpusim.BallJoint(n.lamp, n.hook, vec{10, 4, 0}))
	n.untilAsleep()
	return n
}

func (w world) awake() (ids []gpusim.BodyID) {
	for _, id := range w.BodyIDs() {
		if p := must(w.Properties(id))(w.T); p.Type == gpusim.Dynamic && !p.Disabled && !w.state(id).Asleep {
			ids = append(ids, id)
		}
	}
	return ids
}

func TestWhateverCouldMoveAnIslandWakesItAndNoOther(t *testing.T) {
	n := newNursery(t, lockstep(t), gpusim.Jacobi)
	asleep, lamp := n.save(), []gpusim.BodyID{n.lamp}
	all := slices.Concat(n.stack, n.cargo, lamp, []gpusim.BodyID{n.loner})
	var newcomer []gpusim.BodyID
	adding := func(def gpusim.BodyDef, kind gpusim.BodyType, velocity vec) func() error {
		return func() error {
			def.Type, def.Velocity = kind, velocity
			if id := n.add(def); kind == gpusim.Dynamic {
				newcomer = append(newcomer, id)
			}
			return nil
		}
	}
	changing := func(id gpusim.BodyID, edit func(*gpusim.Properties)) func() error {
		return func() error { n.Change(id, edit); return nil }
	}
	zone := crate(vec{0, 2, 0})
	zone.Sensor = true
	for name, c := range map[string]struct {
		act  func() error
		want []gpusim.BodyID
	}{
		"a force":                     {func() error { return n.ApplyForce(n.stack[2], vec{1, 0, 0}) }, n.stack},
		"an impulse":                  {func() error { return n.ApplyAngularImpulse(n.stack[0], vec{0, 1, 0}) }, n.stack},
		"a teleport":                  {func() error { return n.SetPose(n.stack[0], vec{20, 1, 0}, upright) }, n.stack},
		"a new mass":                  {changing(n.stack[1], func(p *gpusim.Properties) { p.Mass = 2 }), n.stack},
		"a member made static":        {changing(n.stack[0], func(p *gpusim.Properties) { p.Type = gpusim.Static }), n.stack[1:]},
		"a member removed":            {func() error { return n.RemoveBody(n.stack[0]) }, n.stack[1:]},
		"a support removed":           {func() error { return n.RemoveBody(n.shelf) }, n.stack},
		"a support teleported":        {func() error { return n.SetPose(n.shelf, vec{-20, 0.5, 0}, upright) }, n.stack},
		"a support's new mask":        {changing(n.shelf, func(p *gpusim.Properties) { p.Mask = 0 }), n.stack},
		"a support made a sensor":     {changing(n.shelf, func(p *gpusim.Properties) { p.Sensor = true }), n.stack},
		"a support made dynamic":      {changing(n.shelf, func(p *gpusim.Properties) { p.Type = gpusim.Dynamic }), append([]gpusim.BodyID{n.shelf}, n.stack...)},
		"a lift's velocity":           {func() error { return n.SetVelocity(n.lift, vec{0, -50, 0}) }, n.cargo},
		"a lift's target":             {func() error { return n.SetTarget(n.lift, vec{5, 0.5001, 0}, liftTurn) }, n.cargo},
		"a hook's target":             {func() error { return n.SetTarget(n.hook, vec{10, 5.1, 0}, liftTurn) }, lamp},
		"a hook removed":              {func() error { return n.RemoveBody(n.hook) }, lamp},
		"a joint removed":             {func() error { return n.RemoveJoint(n.cord) }, lamp},
		"a joint changed":             {func() error { n.changeJoint(n.cord, func(d *gpusim.JointDef) { d.BreakForce = 99 }); return nil }, lamp},
		"a joint added":               {func() error { n.join(gpusim.BallJoint(n.lamp, n.floor, vec{10, 2, 0})); return nil }, lamp},
		"a fast ball":                 {adding(ball(vec{0, 3.5, 2}), gpusim.Dynamic, vec{0, 0, -100}), n.stack},
		"a fast kinematic ball":       {adding(ball(vec{0, 3.5, 2}), gpusim.Kinematic, vec{0, 0, -100}), n.stack},
		"a static body put inside":    {adding(ball(vec{0, 3.5, 0.9}), gpusim.Static, vec{}), n.stack},
		"a large ball":                {adding(at(gpusim.Sphere{Radius: 3}, vec{0, 3.5, 3.4}), gpusim.Dynamic, vec{}), n.stack},
		"a small ball":                {adding(at(gpusim.Sphere{Radius: 0.05}, vec{0, 4.05, 0}), gpusim.Dynamic, vec{}), n.stack},
		"new gravity":                 {func() error { return n.SetGravity(vec{0, 1, 0}) }, all},
		"sleep turned off":            {func() error { return n.SetSleep(false) }, all},
		"not the same gravity":        {func() error { return n.SetGravity(n.Settings().Gravity) }, nil},
		"not a force of zero":         {func() error { return n.ApplyForce(n.loner, vec{}) }, nil},
		"not a name":                  {changing(n.loner, func(p *gpusim.Properties) { p.Name, p.Watched = "x", true }), nil},
		"not a target already met":    {func() error { return n.SetTarget(n.lift, vec{5, 0.5, 0}, n.state(n.lift).Rotation) }, nil},
		"not a joint set as it was":   {func() error { n.changeJoint(n.cord, func(*gpusim.JointDef) {}); return nil }, nil},
		"not a ball that passes near": {adding(ball(vec{0.95, 3.5, 0.95}), gpusim.Dynamic, vec{}), nil},
		"not a sensor":                {adding(zone, gpusim.Kinematic, vec{0, 1, 0}), nil},
	} {
		newcomer = nil
		check(t, n.Restore(asleep))
		check(t, c.act())
		n.steps(1)
		want := slices.SortedFunc(slices.Values(slices.Concat(c.want, newcomer)), func(a, b gpusim.BodyID) int { return a.Index() - b.Index() })
		if got := n.awake(); !slices.Equal(got, want) || n.Stats().Awake != len(want) {
			t.Errorf("%s: %v are awake, or %d by the statistics; want %v", name, got, n.Stats().Awake, want)
		}
	}
}

func TestABoxFallsInTheStepAfterItsSupportIsRemoved(t *testing.T) {
	onBothBackends(t, func(t *testing.T, backend gpusim.Backend) {
		w := newWorld(t, backend, sleepy())
		w.add(ground())
		below, above := w.add(crate(vec{0, 0.5, 0})), w.add(crate(vec{0, 1.5, 0}))
		w.untilAsleep()
		check(t, w.RemoveBody(below))
		ends := only(gpusim.EventEnd, w.steps(1))
		if speed := -w.state(above).Velocity.Y(); math.Abs(float64(speed)-9.81/60) > 1e-5 || len(ends) != 2 {
			t.Errorf("it falls at %g m/s, and %d touches end; want %g and 2", speed, len(ends), 9.81/60)
		}
	})
}

func TestSleepersKeepTheirPlacesLoadsAndTouches(t *testing.T) {
	for _, solver := range []gpusim.Solver{gpusim.Jacobi, gpusim.GaussSeidel, gpusim.Exact} {
		n := newNursery(t, cpu(), solver)
		before := must(n.Bodies(n.BodyIDs()))(t)
		if events := n.steps(30); len(events) > 0 || n.Stats().Manifolds+n.Stats().Pairs > 0 || !slices.Equal(before, must(n.Bodies(n.BodyIDs()))(t)) {
			t.Errorf("%v: a sleeping world moves, or has %+v and the events %v", solver, n.Stats(), events)
		}
		if load := must(n.JointState(n.cord))(t).Force.Len(); math.Abs(float64(load)-9.81) > 0.1 {
			t.Errorf("%v: the sleeping cord carries %g N", solver, load)
		}
		check(t, n.SetSleep(false))
		events := n.steps(1)
		if len(only(gpusim.EventContact, events)) != 7 || len(events) != 7 {
			t.Errorf("%v: on waking, want the 7 contacts and no begin or end, not %v", solver, events)
		}
		// Without their impulses they would drop at some cm/s.
		for _, id := range n.awake() {
			if speed := n.state(id).Velocity.Len(); speed > 1e-3 {
				t.Errorf("%v: %v wakes at %g m/s", solver, id, speed)
			}
		}
	}
}

func TestFallingAsleepEndsNoTouch(t *testing.T) {
	w := newWorld(t, cpu(), sleepy())
	w.add(ground())
	box := w.add(crate(vec{0, 0.5, 0}))
	events := append(w.untilAsleep(), w.steps(20)...)
	if len(only(gpusim.EventBegin, events)) != 1 || len(only(gpusim.EventEnd, events)) != 0 {
		t.Errorf("got %v", events)
	}
	if step := only(gpusim.EventContact, events); len(step) < 30 || len(step) > 40 {
		t.Errorf("it was awake for %d steps; want the half second and up to 8 more", len(step))
	}
	// Turning events off forgets the touch, as it does one that is awake.
	check(t, w.SetEvents(gpusim.EventSettings{}))
	check(t, w.SetEvents(gpusim.EventSettings{Enabled: true}))
	check(t, w.SetPose(box, vec{0, 5, 0}, upright))
	if events := w.steps(1); len(events) > 0 {
		t.Errorf("got %v", events)
	}
}

func TestAnIslandSleepsWholeOrNotAtAll(t *testing.T) {
	for name, restless := range map[string]func(*gpusim.BodyDef){
		"one that stays awake": func(d *gpusim.BodyDef) { d.StayAwake = true },
		"one that spins":       func(d *gpusim.BodyDef) { d.Shape, d.AngularVelocity = gpusim.Sphere{Radius: 0.5}, vec{0, 0.2, 0} },
		"a creeping belt":      func(d *gpusim.BodyDef) { d.Type, d.Velocity = gpusim.Kinematic, vec{0, 0, 0.001} },
	} {
		w := newWorld(t, cpu(), sleepy())
		first := crate(vec{0, 0.5, 0})
		restless(&first)
		must(w.AddBodies([]gpusim.BodyDef{ground(), first, crate(vec{1, 0.5, 0}), crate(vec{2, 0.5, 0})}))(t)
		far, apart := w.add(crate(vec{9, 0.5, 0})), w.add(crate(vec{3.1, 0.5, 0}))
		w.join(gpusim.BallJoint(far, w.BodyIDs()[3], vec{5, 0.5, 0}))
		w.Change(w.BodyIDs()[2], func(p *gpusim.Properties) { p.Friction = 0 })
		if w.steps(120); w.state(far).Asleep || !w.state(apart).Asleep {
			t.Errorf("%s: awake are %v", name, w.awake())
		}
	}
}

// A row is the worst case for a search that spreads one neighbour a pass.
func TestALongRowInAnyOrderIsOneIsland(t *testing.T) {
	const length = 20000
	settings := sleepy()
	settings.Gravity, settings.Substeps, settings.SleepTime, settings.Events.Enabled = vec{}, 1, 0, false
	for _, shuffled := range []bool{false, true} {
		defs := make([]gpusim.BodyDef, length+1)
		for i := range defs {
			defs[i] = ball(vec{float32(i), 0, 0})
		}
		if defs[length].Position[1] = 5; shuffled {
			newDice(1, 1).Shuffle(length, func(i, j int) { defs[i], defs[j] = defs[j], defs[i] })
		}
		w := newWorld(t, lockstep(t), settings)
		ids := must(w.AddBodies(defs))(t)
		for w.Stats().Awake > 0 && w.StepNumber() < 20 {
			check(t, w.Step())
		}
		check(t, w.ApplyImpulse(ids[0], vec{0, 1, 0}))
		if check(t, w.Step()); w.Stats().Awake != length || w.Stats().Manifolds != length-1 {
			t.Errorf("got %+v", w.Stats())
		}
	}
}

func TestSleepersThatWereHitEndWhereWakingOnesDo(t *testing.T) {
	var ends [2]vec
	for i, sleep := range []bool{false, true} {
		settings := sleepy()
		settings.Sleep = sleep
		w := newWorld(t, cpu(), settings)
		w.add(ground())
		box := w.add(crate(vec{0, 0.5, 0}))
		if w.steps(60); w.state(box).Asleep != sleep {
			t.Fatal("the box should sleep only with sleep on")
		}
		shot := ball(vec{-2, 0.5, 0})
		shot.Velocity, shot.Friction, shot.Restitution = vec{6, 0, 0}, 0, 1
		w.add(shot)
		w.steps(120)
		ends[i] = w.state(box).Position
	}
	if ends[0].Sub(ends[1]).Len() > 0.01 || ends[1].X() < 3 {
		t.Errorf("awake it ends at %v, and from sleep at %v", ends[0], ends[1])
	}
}

// The cap on speed keeps a step's sweep from reaching so far, and on the target the body is at rest.
func TestAKinematicBodyThatJumpsIntoASleeperWakesIt(t *testing.T) {
	n := newNursery(t, lockstep(t), gpusim.Jacobi)
	check(t, n.SetTarget(n.hook, vec{-10, 1.3, 0}, liftTurn))
	if n.steps(2); n.state(n.loner).Asleep {
		t.Error("it sleeps on with the hook inside it")
	}
}

func TestAMotorSlowerThanSleepFinishesItsWork(t *testing.T) {
	w := newWorld(t, lockstep(t), sleepy())
	var ids []gpusim.BodyID
	for i, mode := range []gpusim.MotorMode{gpusim.MotorSpeed, gpusim.MotorPosition} {
		place := vec{0, 0, float32(3 * i)}
		ids = append(ids, w.add(crate(place)))
		def := gpusim.SliderJoint(ids[i], theWorld, place, vec{1, 0, 0})
		def.Linear[0].Motor = gpusim.Motor{Mode: mode, Speed: 0.02, Position: 0.03, MaxForce: 100}
		w.join(def)
	}
	w.steps(150)
	if belt, door := w.state(ids[0]), w.state(ids[1]); belt.Asleep || belt.Position.X() < 0.049 || !door.Asleep || door.Position.X() < 0.0295 {
		t.Errorf("the one that runs on is at %+v, and the one that goes 3 cm at %+v", belt, door)
	}
}

// No contact foresees the blow, so only continuous collision sees the struck ball reach the bullet.
func TestASleepingBulletThatTheGuardMovesWakesInThatStep(t *testing.T) {
	settings := sleepy()
	settings.Gravity = vec{}
	w, shot := newWorld(t, lockstep(t), settings), at(gpusim.Sphere{Radius: 0.05}, vec{1.5, 0, 0})
	shot.Bullet = true
	bullet := w.add(shot)
	w.untilAsleep()
	hammer := ball(vec{-1.01, 0, 0})
	hammer.Mass, hammer.Velocity = 100, vec{100, 0, 0}
	w.add(hammer)
	w.add(ball(vec{}))
	if w.steps(1); w.state(bullet).Position.X() < 1.6 || w.state(bullet).Asleep || w.Stats().Awake != 3 {
		t.Errorf("the bullet is at %+v, and %d bodies are awake", w.state(bullet), w.Stats().Awake)
	}
}
