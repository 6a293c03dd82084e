package kernels

import (
	"math"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Positive floats order as their bits do.
func (s *State) stopBody(body uint32, time float32, finder uint32) {
	coarse := f.Mul(time, 255)
	atomicMin(&s.Paths[body].Time, math.Float32bits(f.Snap(time)))
	atomicMin(&s.Paths[body].Finder, uint32(coarse)<<24|finder)
	atomicOr(&s.Counters.Stopped, 1)
}

// Of two bullets, the later one is stopped. A detour looks for no bullet, and the last for nothing that moves.
func (s *State) mustStopFor(mine, other *layout.Bound, stray float32) bool {
	path := &s.Paths[mine.Body]
	if other.Kind == layout.BodyDynamic && (s.Params.Detouring != 0 || mine.Traits&layout.TraitBullet != 0 && other.Body <= mine.Body) {
		return false
	}
	// Only what stirs is paired with a sleeper, and so has it made active.
	if mine.Traits&layout.TraitAsleep != 0 && s.Params.Detouring == 0 && other.Kind != layout.BodyDynamic && other.Traits&layout.TraitRestless == 0 {
		return false
	}
	return other.Body != path.Carrier && (stray == 0 || path.Detours < layout.Detours) &&
		mine.Layer&other.Mask != 0 && other.Layer&mine.Mask != 0 && !s.IsExcluded(mine.Body, other.Body)
}

// A tie goes to the earlier collider, so that the order of the trees changes nothing.
func (s *State) meetObstacle(met *encounter, first *layout.Stop) {
	other := &s.Bounds[met.obstacle]
	if !s.mustStopFor(&s.Bounds[met.collider], other, met.stray) {
		return
	}
	bullet := other.Kind == layout.BodyDynamic
	obstacle, mover := met.obstacle, met.collider
	if bullet {
		obstacle, mover = met.collider, met.obstacle
	}
	if allShapes && (s.Colliders[mover].Shape == layout.ShapeMesh || !s.areRightForms(obstacle, mover)) {
		return
	}
	now := s.firstStop(obstacle, mover, met.fast)
	if now.Time == 1 || !s.loopsStillRun() {
		return
	}
	if bullet {
		s.stopBody(other.Body, now.Time, met.collider)
	} else if now.Time < first.Time || now.Time == first.Time && met.obstacle < first.Obstacle {
		*first = now
		first.Obstacle = met.obstacle
	}
}

// FindImpacts follows each dynamic collider along the motion that it really had, and notes where its body
// must stop; contacts cover only the motion that was predicted. The trees hold what it must not pass
// through, and the bullets, which must not pass through it: so no tree of all bodies is needed.
func (s *State) FindImpacts(i uint32) {
	first, start := noStop(), uint32(0)
	if !s.resume(i, &start, &first) {
		return
	}
	mine := &s.Bounds[i]
	if mine.Kind != layout.BodyDynamic || mine.Traits&layout.TraitSensor != 0 || s.Params.Detouring != 0 && s.Paths[mine.Body].Detours == 0 {
		return
	}
	place := start
	for place != layout.None {
		// Made afresh, it takes no registers while an impact is sought.
		look := s.lookoutOf(i)
		met := s.nextEncounter(i, place, &look)
		if met.obstacle != layout.None {
			s.meetObstacle(&met, &first)
		}
		if !s.loopsStillRun() {
			break
		}
		place = met.next
	}
	if place != layout.None {
		s.leaveResumePoint(i, start, place, first)
	} else if first.Obstacle != layout.None {
		s.Stops[i] = layout.Stop{Normal: first.Normal.Snap(), Lift: f.Snap(first.Lift), Time: f.Snap(first.Time), Obstacle: first.Obstacle}
		s.stopBody(mine.Body, first.Time, i)
	}
}

// FindAllImpacts is FindImpacts for a world that has more than spheres and boxes.
func (s *State) FindAllImpacts(i uint32) { s.FindImpacts(i) }
