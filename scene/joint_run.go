package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

// JointNames lists the names of the scene's joints, with "" for one that has none. A joint's place
// in the list is its scene id and its UserData: added joints follow those that the scene starts with.
func (s *Scene) JointNames() (names []string) {
	for _, j := range s.allJoints() {
		names = append(names, j.name)
	}
	return names
}

// allJoints lists the joints by scene id.
func (s *Scene) allJoints() (all []*joint) {
	for i := range s.joints {
		all = append(all, &s.joints[i])
	}
	for _, i := range actingOrder(s.inputs) {
		if in := s.inputs[i].joint; in != nil && in.add != nil {
			all = append(all, in.add)
		}
	}
	return all
}

// placesByName finds the bodies of the scene's joints, and costs nothing if there are none.
func (s *Scene) placesByName() map[string]int {
	places := map[string]int{}
	for i := 0; i < len(s.Bodies) && len(s.joints) > 0; i++ {
		if name := s.Bodies[i].Name; name != "" {
			places[name] = i
		}
	}
	return places
}

func (s *Scene) positionOf(places map[string]int, name string) mgl32.Vec3 {
	if i, found := places[name]; found {
		return s.Bodies[i].Position
	}
	return mgl32.Vec3{}
}

// populate adds the scene's bodies and joints to an empty world.
func (s *Scene) populate(world *gpusim.World) error {
	bodies, err := world.AddBodies(s.numberedBodies())
	if err != nil || len(s.joints) == 0 {
		return err
	}
	places, defs := s.placesByName(), make([]gpusim.JointDef, len(s.joints))
	for i := range s.joints {
		j, def := &s.joints[i], &defs[i]
		*def = j.define(s.positionOf(places, j.a), s.positionOf(places, j.b))
		if def.A, def.UserData = bodies[places[j.a]], uint64(i); j.b != "" {
			def.B = bodies[places[j.b]]
		}
	}
	_, err = world.AddJoints(defs)
	return err
}

// jointIndex finds the joints that inputs act on.
type jointIndex struct {
	ids   map[*joint]uint64
	named map[string]*joint
	found map[uint64]gpusim.JointID // a cache, checked against the world on each use
}

func (s *Scene) indexJoints() jointIndex {
	if !slices.ContainsFunc(s.inputs, func(in input) bool { return in.joint != nil }) {
		return jointIndex{}
	}
	x := jointIndex{map[*joint]uint64{}, map[string]*joint{}, map[uint64]gpusim.JointID{}}
	for id, j := range s.allJoints() {
		x.ids[j], x.named[j.name] = uint64(id), j
	}
	return x
}

// find returns the zero id for a joint that is gone.
func (x *jointIndex) find(world *gpusim.World, j *joint) (gpusim.JointID, error) {
	sceneID := x.ids[j]
	if def, err := world.Joint(x.found[sceneID]); err == nil && def.UserData == sceneID {
		return x.found[sceneID], nil
	}
	clear(x.found)
	for _, id := range world.JointIDs() {
		def, err := world.Joint(id)
		if err != nil {
			return gpusim.JointID{}, err
		}
		x.found[def.UserData] = id
	}
	return x.found[sceneID], nil
}

// actOnJoint passes over a joint that has broken or lost a body: no file can foresee the former.
func (r *Run) actOnJoint(in *jointInput) error {
	if in.add != nil {
		return r.addJoint(in.add)
	}
	j := r.joints.named[in.name]
	id, err := r.joints.find(r.world, j)
	if err != nil || id == (gpusim.JointID{}) {
		return err
	}
	if in.remove {
		return r.world.RemoveJoint(id)
	}
	def, err := r.world.Joint(id)
	if err != nil {
		return err
	}
	in.set.applyTo(j.kind, &def)
	return r.world.SetJoint(id, def)
}

func (r *Run) addJoint(j *joint) (err error) {
	var bodies [2]gpusim.BodyID
	var states [2]gpusim.BodyState
	for i, name := range [...]string{j.a, j.b} {
		if name == "" {
			continue
		}
		if bodies[i], err = r.find(name); err != nil {
			return err
		}
		if states[i], err = r.world.Body(bodies[i]); err != nil {
			return err
		}
	}
	def := j.define(states[0].Position, states[1].Position)
	def.A, def.B, def.UserData = bodies[0], bodies[1], r.joints.ids[j]
	_, err = r.world.AddJoint(def)
	return err
}
