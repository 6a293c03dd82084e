package demo

import "github.com/gpusim/gpusim"

// follow keeps the camera's focus over the first dynamic body, which is a robot's root. Its height stays, so that it does not bob.
func (a *app) follow(lag float32) error {
	world := a.world()
	for _, id := range world.BodyIDs() {
		properties, err := world.Properties(id)
		if err != nil {
			return err
		}
		if properties.Type != gpusim.Dynamic {
			continue
		}
		state, err := world.Body(id)
		if err != nil {
			return err
		}
		drawn := state.Position.Sub(state.Velocity.Mul(lag * world.Settings().Timestep))
		up := a.subject.Up()
		a.camera.Focus = drawn.Add(up.Mul(a.camera.Focus.Sub(drawn).Dot(up)))
		break
	}
	return nil
}
