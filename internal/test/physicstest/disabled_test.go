package physicstest

import (
	"testing"

	"github.com/gpusim/gpusim"
)

func TestADisabledBodyKeepsItsStateAndGoesOnFromIt(t *testing.T) {
	for _, w := range []world{inAir(t), sleepy(t)} {
		thrown := box(1, 2, 3).moving(vec{1, 2, 3}).spinning(vec{3, 1, 2})
		id, twin := w.add(thrown), inAir(t)
		other := twin.add(thrown)
		w.Run(10)
		before := w.state(id)
		must(t, w.ApplyForce(id, narrow(vec{100, 0, 0})))
		must(t, w.SetEnabled(id, false))
		must(t, w.ApplyForce(id, narrow(vec{100, 0, 0})))
		w.Run(3 * second)
		if now := w.state(id); now != before || w.Stats().Awake != 0 || w.vitals().KineticEnergy != 0 {
			t.Errorf("while disabled it went from %v to %v, or counts as awake", before, now)
		}
		must(t, w.SetEnabled(id, true))
		w.Run(10)
		twin.Run(20)
		if got, want := w.state(id), twin.state(other); got != want {
			t.Errorf("it goes on to %v, and without a pause to %v", got, want)
		}
	}
}

func TestWhatRestsOrHangsOnADisabledBodyFalls(t *testing.T) {
	for _, support := range []body{cube().static(), cube().kinematic(), cube().locked(gpusim.LockY)} {
		w := sleepy(t)
		w.add(ground().at(0, -101, 0))
		id, resting, hanging := w.add(support), w.add(cube().at(0, 1, 0)), w.add(ball(0.2).at(0, -2, 0))
		w.join(gpusim.BallJoint(hanging, id, narrow(vec{0, -1, 0})))
		w.Run(10 * second)
		if w.Stats().Awake != 0 {
			t.Fatal("they are not asleep")
		}
		must(t, w.SetEnabled(id, false))
		contacts, err := w.Contacts(resting)
		must(t, err)
		hits, err := w.Overlaps(gpusim.Region{Shape: gpusim.Sphere{Radius: 0.1}})
		must(t, err)
		if len(contacts[0])+len(hits) > 0 {
			t.Errorf("it is still found: %v, %v", contacts, hits)
		}
		w.Run(second / 4)
		for _, s := range w.states(resting, hanging) {
			near(t, "the speed of a fall", -s.v.Y(), gravity/4, 1e-3)
		}
		must(t, w.RemoveBody(resting))
		must(t, w.SetEnabled(id, true))
		w.Run(2 * second)
		near(t, "the height once the joint acts again", w.state(hanging).x.Y(), -2, 1e-3)
	}
}

func TestDisablingEndsTouchesAndSensing(t *testing.T) {
	w := inAir(t)
	must(t, w.SetEvents(gpusim.EventSettings{Enabled: true, MinImpulse: 1e6}))
	w.add(ground())
	goal := cube().at(0, 1, 0).static()
	goal.Sensor = true
	w.add(goal)
	id := w.add(cube().at(0, 0.5, 0))
	w.Run(10)
	for _, want := range []gpusim.EventType{gpusim.EventEnd, gpusim.EventBegin} {
		must(t, w.SetEnabled(id, want == gpusim.EventBegin))
		w.Run(1)
		events, err := w.Events()
		must(t, err)
		if len(events) != 2 || events[0].Type != want || events[1].Type != want {
			t.Errorf("got %v, want two of %v", events, want)
		}
	}
}

func TestAGearRestsWhileABodyOfItsJointsIsDisabled(t *testing.T) {
	w := inSpace(t)
	frame, a, b := w.add(cube().at(0, 5, 0).static()), w.add(cube().spinning(vec{0, 0, 2})), w.add(cube().at(3, 0, 0).spinning(vec{0, 0, 2}))
	axis := narrow(vec{0, 0, 1})
	onFrame, onWorld := gpusim.HingeJoint(a, frame, narrow(vec{}), axis), gpusim.HingeJoint(b, gpusim.BodyID{}, narrow(vec{3, 0, 0}), axis)
	onFrame.Angular[0].Motor.Mode, onWorld.Angular[0].Motor.Mode = gpusim.MotorForce, gpusim.MotorForce
	leader, follower := w.join(onFrame), w.join(onWorld)
	w.join(gpusim.GearJoint(b, a, gpusim.Gear{
		Follower: gpusim.AxisID{Joint: follower, Axis: gpusim.AngularX}, Leader: gpusim.AxisID{Joint: leader, Axis: gpusim.AngularX}, Ratio: 1,
	}))
	w.Run(10)
	must(t, w.SetEnabled(frame, false))
	must(t, w.SetAngularVelocity(a, narrow(vec{})))
	w.Run(10)
	near(t, "the free wheel's spin", w.state(b).w.Z(), 2, 0.01)
	must(t, w.SetEnabled(frame, true))
	w.Run(2 * second)
	near(t, "the wheels' difference in spin", w.state(b).w.Z()-w.state(a).w.Z(), 0, 0.01)
}
