package apitest

import (
	"errors"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/scene/model"
)

func (d dice) wheel(place vec) gpusim.Part {
	part := gpusim.DefaultWheel(place, 0.2, 0.1)
	w := part.Wheel
	w.MaxSteer, w.Torque, w.TopSpeed, w.BrakeTorque = oneOf[float32](d, 0, 0.5), d.between(0, 4), oneOf[float32](d, 0, 5), d.between(0, 4)
	return part
}

func (w world) addCart(d dice, place vec) gpusim.BodyID {
	parts := []gpusim.Part{{Shape: gpusim.Box{Size: vec{1, 0.1, 0.6}}}, d.wheel(vec{0.4, 0, 0}), d.wheel(vec{-0.4, 0, -0.3}), d.wheel(vec{-0.4, 0, 0.3})}
	def := at(must(gpusim.NewCompound(parts))(w.T), place)
	def.Mass = 4
	return w.add(def)
}

func (d dice) driving() gpusim.Driving {
	return oneOf(d, gpusim.Driving{}, gpusim.Driving{Brake: 1}, gpusim.Driving{Throttle: d.between(-1, 1), Steering: d.between(-1, 1)})
}

func (w world) addWalker(place vec) {
	def := gpusim.DefaultCharacter(gpusim.Capsule{Radius: 0.3, Height: 0.6})
	def.Position, def.Mass = place, 5
	w.add(def)
}

// addActors puts two carts, of which one stands on a loose board, and a character beside a heap.
func (w world) addActors(d dice) {
	w.add(at(gpusim.Box{Size: vec{2, 0.1, 2}}, vec{-3, 0.05, 0}))
	w.addCart(d, vec{-3, 0.38, 0})
	w.addCart(d, vec{0, 0.28, -3})
	w.addWalker(vec{-2, 0.6, -2})
}

// editActorsAtRandom changes the fields, or adds or steers characters and vehicles.
func (w world) editActorsAtRandom(d dice) {
	place, step := d.vec(3).Add(vec{0, 3.5, 0}), w.StepNumber()
	switch d.IntN(10) {
	case 0:
		w.addWalker(vec{place[0], 0.6, -2})
	case 1:
		w.addCart(d, vec{place[0], 0.3, -4})
	case 2:
		check(w.T, w.Blast(place, 4, d.between(-5, 5)))
	case 3:
		fluid := gpusim.ForceField{Kind: gpusim.Fluid, Level: d.between(0, 2), Density: 2, Drag: 1}
		wind := gpusim.ForceField{Kind: gpusim.Wind, Velocity: d.vec(5), Density: 1.2, Step: step + 2, Until: step + 9}
		check(w.T, w.SetFields(oneOf(d, nil, []gpusim.ForceField{fluid}, []gpusim.ForceField{wind, fluid})...))
	default:
		for _, id := range w.BodyIDs() {
			w.steerAtRandom(d, id)
		}
	}
}

func (w world) steerAtRandom(d dice, id gpusim.BodyID) {
	switch p := must(w.Properties(id))(w.T); {
	case p.Character.Enabled:
		_, err := w.SetCharacterHeight(id, oneOf[float32](d, 0.6, 0.6, 0.2))
		check(w.T, errors.Join(err, w.Walk(id, d.vec(3)), w.Jump(id, oneOf[float32](d, 0, 0, 2))))
	case p.Type == gpusim.Dynamic && model.HasWheels(p.Shape):
		check(w.T, w.Drive(id, d.driving()))
		if kind := d.IntN(8); kind == 0 {
			must(w.AddPart(id, d.wheel(vec{0, 0, d.between(-1, 1)})))(w.T)
		} else if kind == 1 {
			check(w.T, w.RemovePart(id, 1))
		}
	}
}
