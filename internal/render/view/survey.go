package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

const (
	surveySample = 2048 // colliders that stand for all
	strayShare   = 0.04 // of the bodies, at either end of an axis, that may be strays
	giantSize    = 20   // typical radii: a body so large must not be missed by the sample
	sceneryReach = 3    // static colliders count up to this many times the moving bodies' size
	groundMargin = 0.08 // of that size: what juts out further on every side is ground, and need not be seen whole
	floorReach   = 100  // a floor counts up to this many times that size below them
)

// part is a collider, with its bounds in the upright frame.
type part struct {
	box
	body   uint32
	mass   float32 // 0 unless dynamic
	sensor bool
}

// Survey finds the moving bodies without their strays, the scenery near them and the floor under
// them. It reads the whole world back, so it is not for every frame.
func Survey(world *gpusim.World) (Subject, error) {
	return survey(world, uprightFor(world.Settings().Gravity))
}

// SurveyUpright is [Survey] for a world whose up is known, whatever its gravity.
func SurveyUpright(world *gpusim.World, up mgl32.Vec3) (Subject, error) {
	return survey(world, uprightFor(up.Mul(-1)))
}

// Resurvey follows the bodies to where they are now. They keep their colours, and what was up stays up.
func (s Subject) Resurvey(world *gpusim.World) (Subject, error) {
	now, err := survey(world, s.upright)
	now.firstSlot, now.endSlot = s.firstSlot, s.endSlot
	return now, err
}

func survey(world *gpusim.World, upright mgl32.Quat) (Subject, error) {
	s := Subject{upright: upright, bounds: emptyBox(), BodyRadius: 0.5, BodyMass: 1}
	moving, scenery, err := readParts(world, s.upright.Conjugate())
	if err != nil {
		return Subject{}, err
	}
	if len(moving) == 0 {
		moving, scenery = apartFromGround(scenery)
	}
	if len(moving) == 0 {
		s.include(box{}.grown(1).corners()...)
		return s, nil
	}
	s.firstSlot, s.endSlot = moving[0].body, moving[len(moving)-1].body+1
	sample := sampleOf(moving)
	s.BodyRadius = quantile(sample, 0.5, func(p part) float32 { return p.size().Len() / (2 * float32(math.Sqrt(3))) })
	s.BodyMass = cmp.Or(quantile(sample, 0.5, func(p part) float32 { return p.mass }), 1)

	var midst mgl32.Vec3
	var core box
	for axis := range midst {
		along := func(p part) float32 { return p.centre()[axis] }
		midst[axis] = quantile(sample, 0.5, along)
		core.low[axis], core.high[axis] = quantile(sample, strayShare, along), quantile(sample, 1-strayShare, along)
	}
	core = core.grown(0.15*core.size().Len() + 4*s.BodyRadius)
	s.midst = s.upright.Rotate(midst)
	giants := slices.DeleteFunc(slices.Clone(moving), func(p part) bool { return p.size().Len() < giantSize*s.BodyRadius })
	for _, p := range slices.Concat(sample, sampleOf(giants)) {
		if p.meets(core) {
			s.include(p.corners()...)
		}
	}
	s.includeScenery(scenery)
	return s, nil
}

// apartFromGround is for a world in which nothing moves yet. It sets aside a part that dwarfs all the others together.
func apartFromGround(scenery []part) (rest, ground []part) {
	if len(scenery) < 2 {
		return scenery, nil
	}
	largest, others := 0, emptyBox()
	for i := range scenery {
		if scenery[i].size().Len() > scenery[largest].size().Len() {
			largest = i
		}
	}
	rest = slices.Delete(slices.Clone(scenery), largest, largest+1)
	for _, p := range rest {
		others.cover(p.low, p.high)
	}
	if scenery[largest].size().Len() < 4*others.size().Len() {
		return scenery, nil
	}
	return rest, scenery[largest : largest+1]
}

func uprightFor(gravity mgl32.Vec3) mgl32.Quat {
	if gravity.Len() < 1e-6 {
		return mgl32.QuatIdent()
	}
	// The shortest turn from +Y, or half a turn about Z where every turn is as short.
	up := gravity.Normalize().Mul(-1)
	turn := mgl32.Quat{W: 1 + up.Y(), V: mgl32.Vec3{up.Z(), 0, -up.X()}}
	if turn.Len() < 1e-3 {
		return mgl32.Quat{V: mgl32.Vec3{0, 0, 1}}
	}
	return turn.Normalize()
}

// includeScenery leaves out whatever of the scenery is above the bodies, such as the tops of walls.
func (s *Subject) includeScenery(scenery []part) {
	bodies, size := s.bounds, s.bounds.size()
	around, near := bodies.grown(groundMargin*size.Len()), bodies.grown(size.Len())
	shaft := bodies
	shaft.low[1] -= floorReach * size.Len()
	floor := float32(-math.MaxFloat32)
	var props []part
	for _, p := range scenery {
		if !p.sensor && p.meets(shaft) && p.high.Y() <= bodies.centre().Y() {
			floor = max(floor, p.high.Y())
		}
		isGround := p.low.X() < around.low.X() && p.low.Z() < around.low.Z() && p.high.X() > around.high.X() && p.high.Z() > around.high.Z()
		if !isGround && p.meets(near) && p.size().Len() < sceneryReach*size.Len() {
			p.low[1], p.high[1] = min(p.low.Y(), bodies.high.Y()), min(p.high.Y(), bodies.high.Y())
			props = append(props, p)
		}
	}
	for _, p := range sampleOf(props) {
		s.include(p.corners()...)
	}
	if floor >= shaft.low.Y() {
		s.include(mgl32.Vec3{bodies.centre().X(), floor, bodies.centre().Z()})
	}
}

func readParts(world *gpusim.World, toUpright mgl32.Quat) (moving, scenery []part, err error) {
	contents, err := device.Inspect(world)
	if err != nil {
		return nil, nil, err
	}
	colliders := make([]layout.Collider, contents.Params.Colliders)
	bodies, poses := make([]layout.Body, contents.Params.Bodies), make([]layout.Pose, contents.Params.Bodies)
	if err := cmp.Or(
		contents.Store.Read(layout.Colliders, 0, layout.Words(colliders)),
		contents.Store.Read(layout.Bodies, 0, layout.Words(bodies)),
		contents.Store.Read(layout.Poses, 0, layout.Words(poses)),
	); err != nil {
		return nil, nil, err
	}
	for _, c := range colliders {
		if c.HalfSize.X == 0 { // empty, whatever has become of its body
			continue
		}
		if c.Shape == layout.ShapePlane {
			c.Offset = c.Offset.Sub(c.Rotation.Rotate(fmath.Vec3{Y: c.HalfSize.Y}))
		}
		p := part{box: boundsOf(c, poses[c.Body], toUpright), body: c.Body, sensor: c.Traits&layout.TraitSensor != 0}
		switch body := bodies[c.Body]; body.Kind {
		case layout.BodyDynamic:
			p.mass = 1 / body.InverseMass
			moving = append(moving, p)
		case layout.BodyKinematic, layout.BodyStatic:
			scenery = append(scenery, p)
		}
	}
	return moving, scenery, nil
}

// boundsOf covers the box of a collider's half size, which holds any shape.
func boundsOf(c layout.Collider, pose layout.Pose, toUpright mgl32.Quat) box {
	turn := toUpright.Mul(quatOf(pose.Rotation))
	centre := toUpright.Rotate(vecOf(pose.Position)).Add(turn.Rotate(vecOf(c.Offset)))
	extent := turn.Mul(quatOf(c.Rotation)).Mat4().Mat3().Abs().Mul3x1(vecOf(c.HalfSize))
	return box{centre.Sub(extent), centre.Add(extent)}
}

// sampleOf strides by the golden ratio, which falls in step with no grid of bodies.
func sampleOf(parts []part) []part {
	if len(parts) <= surveySample {
		return parts
	}
	sample := make([]part, surveySample)
	for i := range sample {
		_, share := math.Modf(float64(i) * math.Phi)
		sample[i] = parts[int(share*float64(len(parts)))]
	}
	return sample
}

func quantile(parts []part, share float32, measure func(part) float32) float32 {
	values := make([]float32, len(parts))
	for i, p := range parts {
		values[i] = measure(p)
	}
	slices.Sort(values)
	return values[int(share*float32(len(values)))]
}

func vecOf(v fmath.Vec3) mgl32.Vec3  { return mgl32.Vec3{v.X, v.Y, v.Z} }
func quatOf(q fmath.Vec4) mgl32.Quat { return mgl32.Quat{W: q.W, V: mgl32.Vec3{q.X, q.Y, q.Z}} }
