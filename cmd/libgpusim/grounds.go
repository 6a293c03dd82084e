//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import "github.com/gpusim/gpusim"

//export goReadGrounds
func goReadGrounds(handle C.gpusim_world, index C.int32_t, characters *C.gpusim_body, count C.size_t, out *C.gpusim_ground) C.gpusim_status {
	return reading(handle, func(w *world) error {
		ids, found := w.bodyIDs(characters, count), list("grounds", out, length(count))
		return w.inCopy(int(index), func() error {
			grounds, err := w.Grounds(ids...)
			for i, g := range grounds {
				found[i] = C.gpusim_ground{
					body: w.bodies.code(g.Body), point: fromVector(g.Point), normal: fromVector(g.Normal), velocity: fromVector(g.Velocity),
					part: C.int32_t(g.Part), triangle: C.int32_t(g.Triangle),
				}
			}
			return err
		})
	})
}

//export goListWheels
func goListWheels(handle C.gpusim_world, index C.int32_t, vehicles *C.gpusim_body, count C.size_t, out *C.gpusim_buffer) C.gpusim_status {
	return reading(handle, func(w *world) error {
		ids := w.bodyIDs(vehicles, count)
		return w.inCopy(int(index), func() error {
			wheels, err := w.Wheels(ids...)
			if err != nil {
				return err
			}
			listed := make([]C.gpusim_wheel, len(wheels))
			for i := range wheels {
				listed[i] = w.wheelOf(&wheels[i])
			}
			give(out, listed)
			return nil
		})
	})
}

func (w *world) wheelOf(s *gpusim.WheelState) C.gpusim_wheel {
	turn := s.Pose.Rotation
	return C.gpusim_wheel{
		body: w.bodies.code(s.Body), ground: w.bodies.code(s.Ground),
		part: C.int32_t(s.Part), ground_part: C.int32_t(s.GroundPart), ground_triangle: C.int32_t(s.GroundTriangle),
		position: fromVector(s.Pose.Position), rotation: [4]C.float{C.float(turn.X()), C.float(turn.Y()), C.float(turn.Z()), C.float(turn.W)},
		compression: C.float(s.Compression), spin: C.float(s.Spin), steer: C.float(s.Steer), normal: fromVector(s.Normal), load: C.float(s.Load),
		grip: [2]C.float{C.float(s.Grip[0]), C.float(s.Grip[1])}, slip: [2]C.float{C.float(s.Slip[0]), C.float(s.Slip[1])},
	}
}
