package scene

import (
	"cmp"
	"slices"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/scene/model"
)

// JointNames lists the names of the scene's joints, with "" for one that has none. A joint's place
// in the list is its scene id and its UserData: added joints follow those that the scene starts with.
func (s *Scene) JointNames() (names []string) {
	for _, j := range s.allJoints() {
		names = append(names, j.Name)
	}
	return names
}

// allJoints lists the joints by scene id.
func (s *Scene) allJoints() (all []*model.Joint) {
	for i := range s.joints {
		all = append(all, &s.joints[i])
	}
	for _, i := range model.ActingOrder(s.inputs) {
		if in := s.inputs[i].Joint; in != nil && in.Add != nil {
			all = append(all, in.Add)
		}
	}
	return all
}

// populate adds the scene's bodies and joints to an empty world.
func (s *Scene) populate(world *gpusim.World) error {
	bodies, err := world.AddBodies(s.numberedBodies())
	if err == nil {
		_, err = s.contents().AddJoints(world, bodies)
	}
	return err
}

// jointIndex finds the joints that inputs act on.
type jointIndex struct {
	list  func() []*model.Joint
	ids   map[*model.Joint]uint64
	named map[string]*model.Joint
	found map[uint64]gpusim.JointID // a cache, checked against the world on each use
}

func (s *Scene) indexJoints() jointIndex {
	x := jointIndex{list: s.allJoints}
	if slices.ContainsFunc(s.inputs, func(in model.Input) bool { return in.Joint != nil }) {
		x.fill()
	}
	return x
}

// fill is put off until an input needs it, since most runs have none that does.
func (x *jointIndex) fill() {
	if x.ids != nil {
		return
	}
	x.ids, x.named, x.found = map[*model.Joint]uint64{}, map[string]*model.Joint{}, map[uint64]gpusim.JointID{}
	for id, j := range x.list() {
		x.ids[j], x.named[j.Name] = uint64(id), j
	}
}

// find returns the zero id for a joint that is gone.
func (x *jointIndex) find(world *gpusim.World, j *model.Joint) (gpusim.JointID, error) {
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
func (r *Run) actOnJoint(in *model.JointInput) error {
	if in.Add != nil {
		return r.addJoint(in.Add)
	}
	return r.inAllCopies(func() error { return r.editJoint(in) })
}

func (r *Run) editJoint(in *model.JointInput) error {
	j := r.joints.named[in.Name]
	id, err := r.joints.find(r.world, j)
	if err != nil || id == (gpusim.JointID{}) {
		return err
	}
	if in.Remove {
		return r.world.RemoveJoint(id)
	}
	def, err := r.world.Joint(id)
	if err != nil {
		return err
	}
	in.Set.ApplyTo(j.Type, &def)
	return r.world.SetJoint(id, def)
}

func (r *Run) addJoint(j *model.Joint) (err error) {
	var bodies [2]gpusim.BodyID
	var states [2]gpusim.BodyState
	for i, name := range [...]string{j.A, j.B} {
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
	def := j.Define(states[0].Position, states[1].Position)
	def.A, def.B, def.UserData = bodies[0], bodies[1], r.joints.ids[j]
	if j.Gear != nil {
		def.Gear = j.Gear.Define(func(name string) (gpusim.JointID, model.JointType) {
			id, failure := r.joints.find(r.world, r.joints.named[name])
			err = cmp.Or(err, failure)
			return id, r.joints.named[name].Type
		})
		if err != nil || def.Gear.Follower.Joint == (gpusim.JointID{}) || def.Gear.Leader.Joint == (gpusim.JointID{}) {
			return err // a gear on a joint that has broken is passed over
		}
	}
	_, err = r.world.AddJoint(def)
	return err
}
