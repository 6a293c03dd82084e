//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/hint"
	"github.com/gpusim/gpusim/internal/format/scenefile"
	"github.com/gpusim/gpusim/internal/scene/model"
)

// propertyKeys are those of a body that a step does not change.
var propertyKeys = slices.DeleteFunc(slices.Clone(scenefile.BodyKeys), func(key string) bool {
	return !(&model.Patch{Fields: []*model.Field{{Key: key}}}).ChangesProperties()
})

//export goListBodies
func goListBodies(handle C.gpusim_world, out *C.gpusim_buffer) C.gpusim_status {
	return reading(handle, func(w *world) error {
		give(out, w.bodyCodes(w.BodyIDs()))
		return nil
	})
}

//export goFindBody
func goFindBody(handle C.gpusim_world, name *C.char, out *C.gpusim_body) C.gpusim_status {
	return reading(handle, func(w *world) error {
		wanted, names := text("name", name), []string(nil)
		for _, id := range w.BodyIDs() {
			p, err := w.Properties(id)
			switch {
			case err != nil:
				return err
			case p.Name == "":
			case p.Name == wanted:
				*required("body", out) = w.bodies.code(id)
				return nil
			default:
				names = append(names, p.Name)
			}
		}
		return notFound("body", wanted, names)
	})
}

func notFound(kind, name string, names []string) error {
	return fmt.Errorf("the %s %s was %w%s", kind, hint.Quote(name), errNotFound, hint.DidYouMean(name, names))
}

func readPatch(name string, keys *C.char, allowed []string) (*model.Patch, error) {
	f, err := fragment(name, keys)
	if err != nil {
		return nil, err
	}
	return f.Patch(allowed)
}

//export goAddBodies
func goAddBodies(handle C.gpusim_world, definition *C.char, count C.size_t, states *C.gpusim_states, out *C.gpusim_body) C.gpusim_status {
	return changing(handle, func(w *world) error {
		codes, arrays := list("bodies", out, length(count)), arraysOf(states, length(count))
		patch, err := readPatch("definition", definition, scenefile.BodyKeys)
		if err != nil {
			return err
		}
		defs, had := make([]gpusim.BodyDef, len(codes)), w.Stats().Bodies/w.copies
		for i := range defs {
			defs[i] = patch.Values
			defs[i].UserData = uint64(had + i)
			arrays.override(&defs[i].BodyState, i)
		}
		ids, err := w.AddBodies(defs)
		copy(codes, w.bodyCodes(ids))
		return err
	})
}

//export goRemoveBodies
func goRemoveBodies(handle C.gpusim_world, bodies *C.gpusim_body, count C.size_t) C.gpusim_status {
	return changing(handle, func(w *world) error {
		ids := w.bodyIDs(bodies, count)
		if _, err := w.definitions(ids); err != nil {
			return err
		}
		if err := checkDistinct(ids); err != nil {
			return err
		}
		for _, id := range ids {
			if err := w.RemoveBody(id); err != nil {
				return err
			}
		}
		return nil
	})
}

func checkDistinct(ids []gpusim.BodyID) error {
	seen := make(map[gpusim.BodyID]bool, len(ids))
	for i, id := range ids {
		if seen[id] {
			return fmt.Errorf("bodies[%d] is listed twice", i)
		}
		seen[id] = true
	}
	return nil
}

// definitions gives the bodies' properties, each at rest in the origin.
func (w *world) definitions(ids []gpusim.BodyID) (defs []gpusim.BodyDef, err error) {
	defs = make([]gpusim.BodyDef, len(ids))
	for i, id := range ids {
		defs[i] = model.DefaultBody
		if defs[i].Properties, err = w.Properties(id); err != nil {
			return nil, fmt.Errorf("bodies[%d]: %w", i, err)
		}
	}
	return defs, nil
}

//export goReadProperty
func goReadProperty(handle C.gpusim_world, index C.int32_t, bodies *C.gpusim_body, count C.size_t, key *C.char, out *C.gpusim_buffer) C.gpusim_status {
	return reading(handle, func(w *world) error {
		ids, wanted := w.bodyIDs(bodies, count), text("key", key)
		if !slices.Contains(propertyKeys, wanted) {
			return fmt.Errorf("unknown key %s; %s", hint.Quote(wanted), hint.Suggest(wanted, propertyKeys))
		}
		return w.inCopy(int(index), func() error {
			defs, err := w.definitions(ids)
			if err != nil {
				return err
			}
			data := []byte{'['}
			for i := range defs {
				if i > 0 {
					data = append(data, ',')
				}
				if wanted == "mass" && defs[i].Density > 0 {
					if weighed, err := defs[i].MassProperties(); err == nil { // a plane has none
						defs[i].Mass, defs[i].Density = weighed.Mass, 0
					}
				}
				data = scenefile.AppendBody(data, &defs[i], []string{wanted})
			}
			give(out, append(data, ']'))
			return nil
		})
	})
}

//export goSetProperties
func goSetProperties(handle C.gpusim_world, index C.int32_t, bodies *C.gpusim_body, count C.size_t, keys *C.char) C.gpusim_status {
	return changing(handle, func(w *world) error {
		ids := w.bodyIDs(bodies, count)
		patch, err := readPatch("keys", keys, propertyKeys)
		if err != nil {
			return err
		}
		edit := func() error {
			defs, err := w.definitions(ids)
			for i := 0; i < len(defs) && err == nil; i++ {
				patch.ApplyTo(&defs[i])
				err = defs[i].Validate()
			}
			for i := 0; i < len(defs) && err == nil; i++ {
				err = w.SetProperties(ids[i], defs[i].Properties)
			}
			return err
		}
		err = w.editCopyOrAll(index, edit)
		if index == C.GPUSIM_ALL && errors.Is(err, errors.ErrUnsupported) { // as when the copies differ
			err = nil
			for i := 0; i < w.copies && err == nil; i++ {
				err = w.inCopy(i, edit)
			}
		}
		return err
	})
}

//export goReadStates
func goReadStates(handle C.gpusim_world, bodies *C.gpusim_body, count C.size_t, states *C.gpusim_states) C.gpusim_status {
	return reading(handle, func(w *world) (err error) {
		ids := w.bodyIDs(bodies, count)
		arrays, r := arraysOf(required("states", states), w.copies*len(ids)), &w.readings
		if w.batch == nil {
			r.states, err = w.AppendBodies(r.states[:0], ids)
			for i := range r.states {
				arrays.store(i, &r.states[i])
			}
			return err
		}
		if err := w.readBodies(ids); err != nil {
			return err
		}
		copy(arrays.positions, r.last.Positions)
		copy(arrays.rotations, r.last.Rotations)
		copy(arrays.velocities, r.last.Velocities)
		copy(arrays.angularVelocities, r.last.AngularVelocities)
		return nil
	})
}

//export goSetStates
func goSetStates(handle C.gpusim_world, first *C.int32_t, chosen C.size_t, bodies *C.gpusim_body, count C.size_t, states *C.gpusim_states) C.gpusim_status {
	return changing(handle, func(w *world) error {
		ids := w.bodyIDs(bodies, count)
		copies, err := w.chosenCopies(first, chosen)
		arrays := arraysOf(required("states", states), len(copies)*len(ids))
		if err = cmp.Or(err, w.checkStates(copies, ids, arrays)); err != nil {
			return err
		}
		for k, index := range copies {
			if err := w.inCopy(index, func() error { return w.setStates(ids, arrays, k*len(ids)) }); err != nil {
				return err
			}
		}
		return nil
	})
}

// checkStates sees that none will be refused after others have been set.
func (w *world) checkStates(copies []int, ids []gpusim.BodyID, arrays stateArrays) error {
	defs, err := w.definitions(ids)
	for k, index := range copies {
		for i := range defs {
			arrays.override(&defs[i].BodyState, k*len(ids)+i)
			if err := defs[i].ValidateFor(w.Settings()); err != nil {
				return fmt.Errorf("copy %d, bodies[%d]: %w", index, i, err)
			}
		}
	}
	return err
}

func (w *world) setStates(ids []gpusim.BodyID, arrays stateArrays, first int) (err error) {
	states := make([]gpusim.BodyState, len(ids))
	if (arrays.positions == nil) != (arrays.rotations == nil) {
		states, err = w.Bodies(ids) // for the other half of each pose
	}
	for i := 0; i < len(ids) && err == nil; i++ {
		state := &states[i]
		arrays.override(state, first+i)
		if arrays.positions != nil || arrays.rotations != nil {
			err = w.SetPose(ids[i], state.Position, state.Rotation)
		}
		if err == nil && arrays.velocities != nil {
			err = w.SetVelocity(ids[i], state.Velocity)
		}
		if err == nil && arrays.angularVelocities != nil {
			err = w.SetAngularVelocity(ids[i], state.AngularVelocity)
		}
	}
	return err
}
