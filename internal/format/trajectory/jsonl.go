package trajectory

import (
	"encoding/json"
	"fmt"
	"strconv"
)

func (c Contents) appendJSONLine(out []byte, frame Frame) []byte {
	out = appendJSONState(out, frame)
	if c.Joints {
		out = appendJSONJoints(out, frame.Joints)
	}
	if c.Events {
		out = appendJSONEvents(out, frame.Events)
	}
	return append(out, "}\n"...)
}

func appendJSONEvents(out []byte, events []Event) []byte {
	out = append(out, `,"events":[`...)
	for i, e := range events {
		if i > 0 {
			out = append(out, ',')
		}
		if e.Break != nil {
			out = appendJSONBreak(out, &e)
			continue
		}
		out = fmt.Appendf(out, `{"step":%d,"type":"%v","a":%d,"b":%d,"point":[`, e.Step, e.Type, e.A, e.B)
		out = appendFloats(out, e.Point[:]...)
		out = appendFloats(append(out, `],"normal":[`...), e.Normal[:]...)
		if out = appendFloats(append(out, `],"impulse":`...), e.Impulse); e.Sensor != nil {
			out = strconv.AppendUint(append(out, `,"sensor":`...), *e.Sensor, 10)
		}
		out = append(out, '}')
	}
	return append(out, ']')
}

// appendJSONState leaves the line's object open.
func appendJSONState(out []byte, frame Frame) []byte {
	out = fmt.Appendf(out, `{"step":%d,"time":%g,"bodies":[`, frame.Step, frame.Time)
	for i := range frame.Bodies {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendJSONBody(out, &frame.Bodies[i])
	}
	return append(out, ']')
}

func appendJSONBody(out []byte, b *Body) []byte {
	name, _ := json.Marshal(b.Name) // a string cannot fail
	q := b.Rotation
	out = strconv.AppendUint(append(out, `{"id":`...), b.ID, 10)
	out = append(append(out, `,"name":`...), name...)
	out = appendFloats(append(out, `,"position":[`...), b.Position[:]...)
	out = appendFloats(append(out, `],"rotation":[`...), q.V[0], q.V[1], q.V[2], q.W)
	out = appendFloats(append(out, `],"velocity":[`...), b.Velocity[:]...)
	out = appendFloats(append(out, `],"angular_velocity":[`...), b.AngularVelocity[:]...)
	out = strconv.AppendBool(append(out, `],"asleep":`...), b.Asleep)
	return append(out, '}')
}
