package live

import (
	"encoding/binary"
	"math"

	"github.com/coder/websocket"

	"github.com/gpusim/gpusim"
)

// crowd is the number of bodies above which round models are coarse.
const crowd = 2000

// binaryFormat is for large worlds: a 'layout' that is ready for instanced drawing, and frames
// of 20 bytes a body.
type binaryFormat struct {
	up     string
	buffer []byte
}

// group is every instance of one model among the bodies of one role.
type group struct {
	Role string `json:"role"`
	mesh
	Slots  []int     `json:"slots"` // each instance's body, as its place in a frame
	Scales []float32 `json:"scales"`

	model model
}

func (f *binaryFormat) describe(members []member) (message any, err error) {
	type key struct {
		model model
		role  string
	}
	groups, byKey, bodyIDs := []*group{}, map[key]*group{}, make([]int, len(members))
	var parts []part
	for slot := range members {
		m := &members[slot]
		bodyIDs[slot] = m.bodyID
		if parts, err = appendParts(parts[:0], m.shape); err != nil {
			return nil, err
		}
		for _, p := range parts {
			k := key{p.model, m.role()}
			if byKey[k] == nil {
				byKey[k] = &group{Role: k.role, model: k.model}
				groups = append(groups, byKey[k])
			}
			byKey[k].add(slot, p)
		}
	}
	segments := fineSegments
	if len(members) > crowd {
		segments = coarseSegments
	}
	for _, g := range groups {
		g.mesh = g.model.mesh(segments)
	}
	return struct {
		Type    string   `json:"type"`
		Up      string   `json:"up"`
		BodyIDs []int    `json:"body_ids"`
		Groups  []*group `json:"groups"`
	}{"layout", f.up, bodyIDs, groups}, nil
}

func (g *group) add(slot int, p part) {
	g.Slots = append(g.Slots, slot)
	g.Scales = append(g.Scales, p.scale[:]...)
}

func (f *binaryFormat) frame(id int, time float64, _ []member, states []gpusim.BodyState) (websocket.MessageType, []byte, error) {
	order := binary.LittleEndian
	b := order.AppendUint32(f.buffer[:0], uint32(id))
	b = order.AppendUint32(b, uint32(len(states)))
	b = order.AppendUint64(b, math.Float64bits(time))
	for i := range states {
		for _, c := range states[i].Position {
			b = order.AppendUint32(b, math.Float32bits(c))
		}
	}
	for i := range states {
		q := &states[i].Rotation
		for _, c := range [4]float32{q.V[0], q.V[1], q.V[2], q.W} {
			b = order.AppendUint16(b, uint16(int16(math.RoundToEven(float64(c)*math.MaxInt16))))
		}
	}
	f.buffer = b
	return websocket.MessageBinary, b, nil
}
