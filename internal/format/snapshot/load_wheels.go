package snapshot

import (
	"cmp"
	"errors"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

var wheelFloats = floatLimitsOf[wheelRow]()

// readWheels expects them by body, and then by part.
func (l *loader[S, P, J]) readWheels(s sections) {
	var colliders []uint32
	for index := uint32(0); l.Err() == nil && int(index) < l.Tables.Bodies.Len(); index++ {
		body, before := l.Tables.Bodies.At(index), len(colliders)
		if !body.Empty() {
			for slot := range l.Tables.CollidersOf(body) {
				if l.codec.IsWheel(&body.Properties, int(l.Tables.Colliders.At(slot).Part)) {
					colliders = append(colliders, slot)
				}
			}
		}
		if input := &l.State.Inputs[index]; input.HasTarget == layout.Driven {
			c := kernels.ControlsOf(input)
			inRange := max(fmath.Abs(c.Throttle), fmath.Abs(c.Steering), c.Brake, c.Handbrake) <= 1 && min(c.Brake, c.Handbrake) >= 0
			if !inRange || body.Kind != layout.BodyDynamic || len(colliders) == before {
				l.Check(bodyStatesSection, errors.New("one has controls that are out of range, or no wheels to drive"))
			}
		}
	}
	eachRow(l.Reader, s.exactly(wheelsSection, len(colliders)), wheelRow{}, func(i int, row *wheelRow) error {
		put(&l.State.WheelStates, i, &row.WheelState)
		return cmp.Or(wheelFloats.check(row), require(row.Collider == colliders[i], "it is not that of the next wheel"), l.checkWheel(&row.WheelState))
	})
}

func (l *loader[S, P, J]) checkWheel(w *layout.WheelState) error {
	speeds := fmath.Vec3{X: w.Speed, Y: w.SlipAlong, Z: w.SlipAcross}
	return cmp.Or(
		require(int64(w.Ground) <= int64(l.State.Colliders) && int64(w.GroundBody) <= int64(l.Tables.Bodies.Len()) && w.Triangle < layout.TriangleNumbers, "it stands on no body"),
		require(w.Flags < 2*layout.WheelBusy, "its flags are unknown"),
		require(min(w.Drop, w.Compression, w.Force.Z) >= 0 && max(w.Drop, w.Compression) <= layout.MaxSize, "its suspension is out of range"),
		require(within(speeds, 8*layout.MaxSpeed) && within(w.Drift, 8*layout.MaxSpeed), "it moves faster than a wheel can"),
		require(fmath.Abs(w.Angle) <= layout.HalfTurn && fmath.Abs(w.SteerSlope) <= 100, "an angle is out of range"),
		require(within(w.Normal, 1.001) && within(fmath.Vec3{X: w.StrainAlong, Y: w.StrainAcross}, 1), "its normal or its strain is out of range"),
	)
}
