package trajectory

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/gpusim/gpusim"
)

// Break is the joint of a break event.
type Break struct {
	Joint   uint64 // its UserData, or its slot if two joints start with the same
	Name    string
	ToWorld bool // the event has no B
}

// NameJoints gives the joints' names, by id.
func (o *Observer) NameJoints(names []string) { o.jointNames = names }

func jointsShareUserData(world *gpusim.World) (bool, error) {
	taken := map[uint64]bool{}
	for _, id := range world.JointIDs() {
		def, err := world.Joint(id)
		if err != nil || taken[def.UserData] {
			return true, err
		}
		taken[def.UserData] = !def.FilterOnly // which never breaks, and has no id in a scene
	}
	return false, nil
}

// breakEvent keeps the bodies in the joint's order.
func (o *Observer) breakEvent(e gpusim.Event) Event {
	broken := &Break{ToWorld: e.B == gpusim.BodyID{}}
	broken.Joint, broken.Name = o.identifyJoint(e.Joint, e.JointUserData)
	event := Event{Step: o.world.StepNumber(), Type: e.Type, A: o.idOf(e.A), Break: broken}
	if !broken.ToWorld {
		event.B = o.idOf(e.B)
	}
	return event
}

func (e *Event) secondBody(world string) string {
	if e.Break.ToWorld {
		return world
	}
	return strconv.FormatUint(e.B, 10)
}

func appendJSONBreak(out []byte, e *Event) []byte {
	name, _ := json.Marshal(e.Break.Name) // a string cannot fail
	return fmt.Appendf(out, `{"step":%d,"type":"%v","a":%d,"b":%s,"joint":%d,"name":%s}`, e.Step, e.Type, e.A, e.secondBody("null"), e.Break.Joint, name)
}

func appendCSVBreak(out []byte, e *Event) []byte {
	out = fmt.Appendf(out, "%d,%v,%d,%s,,,,,,,,%d,", e.Step, e.Type, e.A, e.secondBody(""), e.Break.Joint)
	return append(appendCSVText(out, e.Break.Name), ",\n"...)
}
