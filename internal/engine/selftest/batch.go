package selftest

import (
	"cmp"
	"io"

	"github.com/gpusim/gpusim"
)

// runBatch pushes each copy of a world in its own way, and gives some the state of others. The start has
// no manifolds, and so takes other kernels than a clone does.
func (t Trial) runBatch(digest io.Writer, backend gpusim.Backend, world *gpusim.World) error {
	start, err := world.Save()
	if err != nil {
		return err
	}
	batch, err := gpusim.NewBatch(backend, start, t.copies)
	if err != nil {
		return err
	}
	defer batch.Close()
	moving := world.BodyIDs()[13:15]
	forces := make([]float32, 3*len(moving)*t.copies)
	for i := range forces {
		forces[i] = float32(i)
	}
	return cmp.Or(
		batch.Watch(gpusim.Watchlist{
			Bodies: moving, Contacts: moving, Axes: []gpusim.AxisID{{Joint: world.JointIDs()[0], Axis: gpusim.AngularX}},
			Rays: []gpusim.FixedRay{{Body: moving[1], Ray: gpusim.Ray{Direction: vector{0, -1, 0}}}},
		}),
		batch.ApplyLoads(moving, forces, forces), batch.Steps(2), readBatch(digest, batch),
		batch.Reset([]int{0}), batch.Steps(1), readBatch(digest, batch),
		batch.Clone(2, []int{1}), batch.Steps(1), readBatch(digest, batch),
	)
}

func readBatch(digest io.Writer, batch *gpusim.Batch) error {
	var r gpusim.Readings
	if err := batch.Read(&r); err != nil {
		return err
	}
	hashes, err := batch.AppendHashes(nil)
	write(digest, hashes, r.Positions, r.Rotations, r.Velocities, r.AngularVelocities, r.AxisValues, r.AxisRates, r.ContactForces, r.Distances)
	return err
}
