package shapetest

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/gpusim/gpusim"
)

// A person is 1.8 m tall, times its scale.
const personRadius, personHalf = 0.3, 0.9

func person(foot vec, scale float64) body {
	def := gpusim.DefaultCharacter(gpusim.Capsule{Radius: float32(personRadius * scale), Height: float32(1.2 * scale)})
	def.Character.StepHeight *= float32(scale)
	return body{def}.at(foot.Add(up.Mul(personHalf * scale)))
}

type walker struct {
	world
	id    gpusim.BodyID
	scale float64
}

// walkerAmong stands a person in a world, and lets it settle.
func walkerAmong(t *testing.T, foot vec, scale float64, bodies ...body) walker {
	w := worldOn(t, cpu(), bodies...)
	p := walker{w, w.add(person(foot, scale)), scale}
	w.Run(10)
	return p
}

func (p walker) walk(velocity vec)     { must(p.T, p.Walk(p.id, narrow(velocity))) }
func (p walker) foot() vec             { return widen(p.state(p.id).Position).Sub(up.Mul(personHalf * p.scale)) }
func (p walker) ground() gpusim.Ground { return sure(p.Grounds(p.id))[0] }
func (p walker) stands() bool          { return p.ground().Body != gpusim.BodyID{} }

func (p walker) staysDown() {
	if !p.stands() && !p.T.Failed() {
		p.T.Errorf("it is in the air at step %d, at %.3f", p.StepNumber(), p.foot())
	}
}

var floor = static(gpusim.Plane{})

// block is a box between two corners, or a mesh of that.
func block(low, high vec, asMesh bool) body {
	size := narrow(high.Sub(low))
	if asMesh {
		return static(boxMesh(size.Elem())).at(low.Add(high).Mul(0.5))
	}
	return static(gpusim.Box{Size: size}).at(low.Add(high).Mul(0.5))
}

func boxesAndMeshes(t *testing.T, test func(t *testing.T, asMesh bool)) {
	t.Run("boxes", func(t *testing.T) { test(t, false) })
	t.Run("meshes", func(t *testing.T) { test(t, true) })
}

func TestACharacterSlidesAlongAWallAndStopsInACorner(t *testing.T) {
	boxesAndMeshes(t, func(t *testing.T, asMesh bool) {
		p := walkerAmong(t, vec{}, 1, static(flatField(41, 0.5)), block(vec{1, 0, -9}, vec{2, 3, 9}, asMesh), block(vec{-9, 0, 6}, vec{9, 3, 7}, asMesh))
		p.walk(vec{3, 7, 2})
		p.Run(2*second, p.staysDown)
		below(t, "the miss along the wall", p.foot().Sub(vec{0.7, 0, 4}).Len(), 0.002)
		p.Run(2*second, p.staysDown)
		below(t, "the miss in the corner", p.foot().Sub(vec{0.7, 0, 5.7}).Len(), 0.002)
		below(t, "the speed there", float64(p.state(p.id).Velocity.Len()), 0.01)
	})
}

func TestACharacterClimbsOnlyStepsUpToItsHeight(t *testing.T) {
	boxesAndMeshes(t, func(t *testing.T, asMesh bool) {
		for _, scale := range []float64{1, 0.05, 100} {
			for _, speed := range []float64{0.5, 10} {
				for _, height := range []float64{0.05, 0.2, 0.34, 0.38, 1} {
					for _, aside := range []float64{0, 2} {
						p := walkerAmong(t, vec{}, scale, floor, block(vec{0.5, 0, -90}.Mul(scale), vec{90, height, 90}.Mul(scale), asMesh))
						p.walk(vec{1, 0, aside}.Normalize().Mul(speed * min(scale, 40)))
						highest := 0.0
						p.Run(int(3*second*scale/min(scale, 40)/speed), p.staysDown, func() { highest = max(highest, p.foot()[1]/scale) })
						want := height
						if height > 0.35 {
							want = 0
						}
						name := fmt.Sprintf("at scale %g and %g m/s, %g aside, on a step of %g, ", scale, speed, aside, height)
						near(t, name+"the foot", p.foot()[1]/scale, want, 0.005)
						near(t, name+"the highest foot", highest, want, 0.01+0.35*speed/second)
					}
				}
			}
		}
	})
}

func TestACharacterKeepsToStairsBothWays(t *testing.T) {
	boxesAndMeshes(t, func(t *testing.T, asMesh bool) {
		for _, step := range [][2]float64{{0.17, 0.28}, {0.3, 0.3}, {0.33, 1}} {
			for _, speed := range []float64{1, 6} {
				rise, run, bodies := step[0], step[1], []body{floor}
				for i := range 10 {
					bodies = append(bodies, block(vec{1 + float64(i)*run, 0, -2}, vec{30, float64(i+1) * rise, 2}, asMesh))
				}
				p, steps := walkerAmong(t, vec{}, 1, bodies...), int(1.4*(2+10*run)/speed*second)
				name := fmt.Sprintf("on steps of %g by %g at %g m/s, ", rise, run, speed)
				p.walk(vec{speed, 0, 0})
				p.Run(steps/2, p.staysDown)
				p.walk(vec{})
				p.Run(20)
				halfway := p.foot()
				p.Run(second, p.staysDown)
				below(t, name+"the creep at rest", p.foot().Sub(halfway).Len(), 0.005)
				p.walk(vec{speed, 0, 0})
				p.Run(steps/2, p.staysDown)
				near(t, name+"the foot at the top", p.foot()[1], 10*rise, 0.005)
				p.walk(vec{-speed, 0, 0})
				p.Run(steps*3/2, p.staysDown)
				near(t, name+"the foot at the bottom", p.foot()[1], 0, 0.005)
			}
		}
	})
}

// ramp rises along X from the origin.
func ramp(angle float64, asMesh bool) body {
	turn := mgl64.QuatRotate(angle, vec{0, 0, 1})
	return block(vec{0, 0, 0}, vec{20, 1, 20}, asMesh).turned(turn).at(turn.Rotate(vec{9.5, -0.5, 0}))
}

func TestACharacterKeepsToItsSlopeLimit(t *testing.T) {
	boxesAndMeshes(t, func(t *testing.T, asMesh bool) {
		for _, angle := range []float64{0.2, 0.77, 0.83, 1.3} {
			p := walkerAmong(t, vec{-1, 0, 0}, 1, floor, ramp(angle, asMesh))
			p.walk(vec{4, 0, 1})
			p.Run(2*second, p.staysDown)
			if angle > 0.8 {
				near(t, "the foot before a steep slope", p.foot()[1], 0, 0.01)
				near(t, "the way along it", p.foot()[2], 2, 0.01)
				must(t, p.SetPose(p.id, narrow(vec{2 / math.Tan(angle), 2 + personHalf + personRadius*(1/math.Cos(angle)-1), 0}), mgl32.QuatIdent()))
				if p.Run(5); p.stands() {
					t.Errorf("it stands on a slope of %g", angle)
				}
				p.Run(2 * second)
				near(t, "the foot after sliding down", p.foot()[1], 0, 0.01)
				continue
			}
			near(t, "the way up a slope", p.foot()[0], 7, 0.1)
			near(t, "the lean of the ground", math.Acos(float64(p.ground().Normal[1])), angle, 1e-3)
			p.walk(vec{})
			p.Run(2)
			start := p.foot()
			p.Run(5*second, p.staysDown)
			below(t, "the creep on a slope", p.foot().Sub(start).Len(), 0.005)
			p.walk(vec{-10, 0, 0})
			p.Run(second, p.staysDown)
		}
	})
}

func TestACharacterStandsInADitchAndJumpsOut(t *testing.T) {
	p := walkerAmong(t, vec{0.05, 0.5, 0}, 1, static(field(5, 1, func(x, _ float64) float64 { return 2 * math.Abs(x) })))
	p.Run(second)
	p.Run(10, p.staysDown)
	start := p.foot()
	must(t, p.Jump(p.id, 3))
	p.Run(18)
	near(t, "the height of the jump", p.foot()[1]-start[1], 9/(2*gravity), 0.02)
}

func TestACharacterJumpsOnlyFromTheGroundAndRunsStraightOffAnEdge(t *testing.T) {
	p, highest := walkerAmong(t, vec{0, 2, 0}, 1, floor, block(vec{-2, 0, -2}, vec{2, 2, 2}, false)), 0.0
	must(t, p.Jump(p.id, 5))
	p.Run(55, func() {
		if highest = max(highest, p.foot()[1]-2); p.stands() {
			t.Fatalf("it stands at %v", p.foot())
		}
		must(t, p.Jump(p.id, 5))
	})
	near(t, "the height of the jump", highest, 25/(2*gravity), 0.01)
	p.Run(15)
	p.walk(vec{6, 0, 0})
	p.Run(21 + 30)
	near(t, "the fall half a second after the edge", 2-p.foot()[1], gravity/8, 0.06)
	near(t, "the speed ahead", float64(p.state(p.id).Velocity[0]), 6, 1e-3)
	p.Run(second)
	if must(t, p.ApplyImpulse(p.id, mgl32.Vec3{0, 400, 0})); p.stands() {
		t.Error("a blow from below leaves it standing")
	}
}

func TestACharacterStandsUpOnlyWhereThereIsRoom(t *testing.T) {
	boxesAndMeshes(t, func(t *testing.T, asMesh bool) {
		p := walkerAmong(t, vec{}, 1, floor, block(vec{1, 1.3, -2}, vec{3, 1.5, 2}, asMesh), block(vec{-9, 0, 0.3}, vec{9, 3, 1}, asMesh))
		p.walk(vec{2, 0, 1})
		p.Run(second, p.staysDown)
		near(t, "the place before the beam", p.foot()[0], 0.7, 0.005)
		for _, c := range []struct {
			height float32
			fits   bool
			centre float64
		}{{0.5, true, 0.55}, {1.2, false, 0.55}, {0.69, true, 0.645}, {0.72, false, 0.645}, {1.2, true, 0.9}} {
			if fits := sure(p.SetCharacterHeight(p.id, c.height)); fits != c.fits {
				t.Errorf("a height of %g at %.2f fits: %v", c.height, p.foot(), fits)
			}
			p.Run(20, p.staysDown)
			near(t, "the centre", float64(p.state(p.id).Position[1]), c.centre, 0.002)
		}
	})
}

func kinematic(b body) body { b.Type = gpusim.Kinematic; return b }

func TestACharacterRidesPlatforms(t *testing.T) {
	deck := kinematic(block(vec{-4, -1, -4}, vec{4, 0, 4}, false))
	p := walkerAmong(t, vec{3, 0, 0}, 1, deck)
	platform := p.BodyIDs()[0]
	place := func() (vec, quat) {
		time := float64(p.StepNumber()-10) / second
		return vec{2 * time, -0.5 + 1.5*(1-math.Cos(3*time)), 0}, mgl64.QuatRotate(time, up)
	}
	move := func() {
		position, rotation := place()
		must(t, p.SetTarget(platform, narrow(position), narrowQuat(rotation)))
	}
	onDeck := func() vec {
		state := p.state(platform)
		return widenQuat(state.Rotation).Conjugate().Rotate(p.foot().Sub(widen(state.Position)))
	}
	p.Run(10*second, p.staysDown, move)
	below(t, "the drift on the deck", onDeck().Sub(vec{3, 0.5, 0}).Len(), 0.02)
	near(t, "the cosine of its turn against the deck", math.Abs(widenQuat(p.state(p.id).Rotation).Dot(widenQuat(p.state(platform).Rotation))), 1, 1e-4)
	if p.ground().Body != platform {
		t.Errorf("it stands on %+v", p.ground())
	}

	p = walkerAmong(t, vec{}, 1, deck.moving(vec{8, 0, 0}))
	platform = p.BodyIDs()[0]
	start := onDeck()
	must(t, p.Jump(p.id, 4))
	p.Run(second)
	below(t, "the drift in a jump on a train", onDeck().Sub(start).Len(), 0.01)
}

func TestACharacterPushesWithALimitedForce(t *testing.T) {
	const force, friction, seconds = 400, 0.5, 1.5
	for _, mass := range []float64{0.5, 70, 90, 5000} {
		crate := dynamic(cuboid(2, 1.2, 2)).at(vec{1.5, 0.6, 0})
		crate.Mass = float32(mass)
		p := walkerAmong(t, vec{}, 1, floor, crate)
		p.walk(vec{3, 0, 0})
		p.Run(seconds*second, p.staysDown)
		want := min(max(force-friction*mass*gravity, 0)/(mass+80)*seconds, 3)
		near(t, fmt.Sprint("the speed of a crate of ", mass, " kg"), float64(p.state(p.BodyIDs()[1]).Velocity[0]), want, 0.05+0.15*want)
	}
}

func TestADoorPushesACharacterOutOfItsWay(t *testing.T) {
	for _, spin := range []float64{1, 6} {
		door := kinematic(block(vec{-2, 0.02, -0.05}, vec{2, 2.2, 0.05}, false)).spinning(vec{0, spin, 0})
		p := walkerAmong(t, vec{0, 0, -1}, 1, floor, door)
		p.Run(int(12*second/spin), p.staysDown, func() {
			near(t, "the foot", p.foot()[1], 0, 0.002)
			gap := sure(p.Nearest(gpusim.Query{Position: p.state(p.id).Position, Ignore: []gpusim.BodyID{p.id, p.BodyIDs()[0]}}))[0].Distance
			if gap < personRadius-0.02 {
				t.Fatalf("the door is %g m from its centre", gap)
			}
		})
		near(t, "the distance from the hinge", p.foot().Len(), 2.35, 0.1)
	}
}

func TestACharacterBetweenACrateAndAWallStaysOnTheFloor(t *testing.T) {
	boxesAndMeshes(t, func(t *testing.T, asMesh bool) {
		for _, height := range []float32{0.5, 1, 2} {
			crate := dynamic(cuboid(2, height, 4)).at(vec{-3, float64(height) / 2, 0})
			crate.Mass = 500
			p := walkerAmong(t, vec{}, 1, floor, crate, block(vec{1, 0, -9}, vec{2, 3, 9}, asMesh))
			p.Run(3*second, p.staysDown, func() {
				must(t, p.ApplyForce(p.BodyIDs()[1], mgl32.Vec3{5000, 0, 0}))
				near(t, "the foot", p.foot()[1], 0, 0.01)
			})
			near(t, "the place at the wall", p.foot()[0], 0.7, 0.02)
		}
	})
}

func TestCharactersMeetEachOtherAndSetOffSensorsButNotWhatTheyIgnore(t *testing.T) {
	plate, ghost := block(vec{1, 0, -1}, vec{1.5, 0.05, 1}, false), block(vec{2, 0, -1}, vec{2.2, 3, 1}, false)
	masked := ghost.at(vec{3, 1.5, 0})
	plate.Sensor, masked.Mask = true, 2
	p := walkerAmong(t, vec{}, 1, floor, plate, ghost, masked, person(vec{9, 0, 0}, 1))
	ids, entered := p.BodyIDs(), false
	sure(p.AddJoint(gpusim.FilterJoint(p.id, ids[2])))
	must(t, errors.Join(p.SetEvents(gpusim.EventSettings{Enabled: true}), p.Walk(ids[4], mgl32.Vec3{-3, 0, 0})))
	p.walk(vec{3, 0, 0})
	p.Run(3*second, p.staysDown, func() { entered = entered || slices.Contains(sure(p.Inside(ids[1])), p.id) })
	near(t, "the place of the first", p.foot()[0], 4.2, 0.05)
	near(t, "the gap between them", float64(p.state(ids[4]).Position[0])-p.foot()[0], 2*personRadius, 0.005)
	if !entered {
		t.Error("it did not set off the plate")
	}
}

func TestACharacterWalksWithZUp(t *testing.T) {
	turn := mgl64.QuatRotate(math.Pi/2, vec{1, 0, 0})
	w := worldOn(t, cpu(), floor.turned(turn), block(vec{1, -2, 0}, vec{9, 2, 0.3}, false))
	id := w.add(person(vec{}, 1).turned(turn).at(vec{0, 0, personHalf}))
	must(t, errors.Join(w.SetGravity(mgl32.Vec3{0, 0, -gravity}), w.Walk(id, mgl32.Vec3{2, 0, 0})))
	w.Run(2 * second)
	near(t, "the centre on the step", float64(w.state(id).Position[2]), 0.3+personHalf, 0.002)
}

// A wall at an angle, and a floor that turns, would each take it out of its plane.
func TestACharacterKeepsToItsLocks(t *testing.T) {
	wall := static(gpusim.Box{Size: mgl32.Vec3{0.2, 4, 20}}).turned(mgl64.QuatRotate(0.7, up)).at(vec{3, 2, 0})
	turntable := kinematic(block(vec{-9, -1, -9}, vec{9, 0, 9}, false))
	turntable.AngularVelocity = mgl32.Vec3{0, 0.2, 0}
	w, flat := worldOn(t, cpu(), turntable, wall), person(vec{}, 1)
	flat.Locks = gpusim.LockZ | gpusim.LockRotation
	id := w.add(flat)
	must(t, w.Walk(id, mgl32.Vec3{2, 0, 1}))
	w.Run(3 * second)
	state := w.state(id)
	near(t, "x at the wall", float64(state.Position[0]), 3-(0.1+personRadius)/math.Cos(0.7), 0.01)
	if state.Position[2] != 0 || state.Rotation != mgl32.QuatIdent() {
		t.Errorf("it has left its plane: %+v", state)
	}
}

func TestBadCharactersAreRefusedByName(t *testing.T) {
	for i, change := range []func(*gpusim.BodyDef){
		func(d *gpusim.BodyDef) { d.Shape = gpusim.Sphere{Radius: 1} },
		func(d *gpusim.BodyDef) { d.Type = gpusim.Kinematic },
		func(d *gpusim.BodyDef) { d.HasCenterOfMass = true },
		func(d *gpusim.BodyDef) { d.Character.Enabled = false },
		func(d *gpusim.BodyDef) { d.Character.MaxSlope = 45 },
		func(d *gpusim.BodyDef) { d.Character.StepHeight = float32(math.NaN()) },
	} {
		def := person(vec{}, 1).BodyDef
		change(&def)
		if fault, _ := errors.AsType[*gpusim.FieldError](def.Validate()); fault == nil || fault.Field[:9] != "Character" {
			t.Errorf("change %d gives %v", i, fault)
		}
	}
	p := walkerAmong(t, vec{}, 1, floor)
	other := p.BodyIDs()[0]
	for i, err := range []error{
		p.Walk(other, mgl32.Vec3{}), p.Jump(other, 1), failure(p.Grounds(other)), failure(p.SetCharacterHeight(other, 1)),
		p.Walk(p.id, mgl32.Vec3{1e9}), p.Jump(p.id, -1), failure(p.SetCharacterHeight(p.id, -1)), failure(p.AddPart(p.id, gpusim.Part{Shape: cuboid(1, 1, 1)})),
	} {
		if err == nil {
			t.Errorf("call %d is not refused", i)
		}
	}
}

func TestACharacterThatAHeavyLoadHasPressedIntoTheFloorComesBackUp(t *testing.T) {
	for _, height := range []float64{2.6, 3, 3.5} {
		load := dynamic(cuboid(2, 1, 2)).at(vec{0, height, 0})
		load.Mass = 8000
		p := walkerAmong(t, vec{}, 1, floor, load)
		p.Run(10 * second)
		near(t, "the foot", p.foot()[1], 0, 0.02)
	}
}
