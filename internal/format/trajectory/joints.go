package trajectory

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/gpusim/gpusim"
)

// Joint is one joint of a frame.
type Joint struct {
	ID      uint64 // as in a [Break]
	Name    string
	A, B    uint64
	ToWorld bool // it has no B
	gpusim.JointState
}

func (o *Observer) identifyJoint(id gpusim.JointID, userData uint64) (_ uint64, name string) {
	if o.jointsBySlot {
		return uint64(id.Index()), ""
	}
	if userData < uint64(len(o.jointNames)) {
		name = o.jointNames[userData]
	}
	return userData, name
}

// CaptureJoints reads the joints back, by ID. It leaves out those that only keep two bodies from colliding.
func (o *Observer) CaptureJoints() ([]Joint, error) {
	var joints []Joint
	var ids []gpusim.JointID
	for _, id := range o.world.JointIDs() {
		def, err := o.world.Joint(id)
		if err != nil {
			return nil, err
		}
		if def.FilterOnly {
			continue
		}
		joint := Joint{A: o.idOf(def.A), ToWorld: def.B == gpusim.BodyID{}}
		joint.ID, joint.Name = o.identifyJoint(id, def.UserData)
		if !joint.ToWorld {
			joint.B = o.idOf(def.B)
		}
		joints, ids = append(joints, joint), append(ids, id)
	}
	states, err := o.world.JointStates(ids)
	for i := range states {
		joints[i].JointState = states[i]
	}
	slices.SortFunc(joints, func(a, b Joint) int { return cmp.Compare(a.ID, b.ID) })
	return joints, err
}

func (j *Joint) secondBody(world string) string {
	if j.ToWorld {
		return world
	}
	return strconv.FormatUint(j.B, 10)
}

type measure struct {
	key    string
	values []float32
}

// measures stand in the order of csvJointsHeader.
func (j *Joint) measures() []measure {
	return []measure{
		{"linear", j.Linear[:]}, {"angular", j.Angular[:]}, {"distance", []float32{j.Distance}}, {"cone", []float32{j.Cone}},
		{"linear_rate", j.LinearRate[:]}, {"angular_rate", j.AngularRate[:]}, {"distance_rate", []float32{j.DistanceRate}}, {"cone_rate", []float32{j.ConeRate}},
		{"force", j.Force[:]}, {"torque", j.Torque[:]},
	}
}

const csvJointsHeader = "step,time,id,name,a,b,x,y,z,twist,swing_y,swing_z,distance,cone," +
	"x_rate,y_rate,z_rate,twist_rate,swing_y_rate,swing_z_rate,distance_rate,cone_rate,fx,fy,fz,tx,ty,tz\n"

func appendCSVJoints(out []byte, frame Frame) []byte {
	for i := range frame.Joints {
		j := &frame.Joints[i]
		out = appendCSVText(fmt.Appendf(out, "%d,%g,%d,", frame.Step, frame.Time, j.ID), j.Name)
		out = fmt.Appendf(out, ",%d,%s", j.A, j.secondBody(""))
		for _, m := range j.measures() {
			out = appendFloats(append(out, ','), m.values...)
		}
		out = append(out, '\n')
	}
	return out
}

func appendJSONJoints(out []byte, joints []Joint) []byte {
	out = append(out, `,"joints":[`...)
	for i := range joints {
		if i > 0 {
			out = append(out, ',')
		}
		j := &joints[i]
		name, _ := json.Marshal(j.Name) // a string cannot fail
		out = fmt.Appendf(out, `{"id":%d,"name":%s,"a":%d,"b":%s`, j.ID, name, j.A, j.secondBody("null"))
		for _, m := range j.measures() {
			out = fmt.Appendf(out, `,"%s":`, m.key)
			if len(m.values) == 1 {
				out = appendFloats(out, m.values...)
			} else {
				out = append(appendFloats(append(out, '['), m.values...), ']')
			}
		}
		out = append(out, '}')
	}
	return append(out, ']')
}
