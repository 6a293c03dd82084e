package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

func rowOf(rows *layout.Rows, r int) float32 {
	if r < 4 {
		return rows.Linear.Array()[r&3]
	}
	return rows.Angular.Array()[r&3]
}

func setRow(rows *layout.Rows, r int, value float32) {
	linear, angular := rows.Linear.Array(), rows.Angular.Array()
	if r < 4 {
		linear[r&3] = value
	} else {
		angular[r&3] = value
	}
	rows.Linear, rows.Angular = f.FromArray(linear), f.FromArray(angular)
}

func snapRows(rows layout.Rows) layout.Rows {
	return layout.Rows{Linear: rows.Linear.Snap(), Angular: rows.Angular.Snap()}
}

func endOf(tree *layout.Tree) uint32 { return tree.First + tree.Members*layout.TreeLanes }

func hasRow(mask uint32, r int) bool { return mask>>r&1 != 0 }

// What a radian is to an angular row, the joint's size is to a linear one.
func unitOf(r int, size float32) float32 {
	if r < 4 {
		return size
	}
	return 1
}

// A joint's size is twice the arm at which an impulse would move its bodies as a torque turns them. That follows the
// body that turns most easily, and is about its length. It is 0 if neither can turn.
func sizeOf(a, b *layout.SplitMass, armA, armB f.Vec3) float32 {
	turnA, turnB := a.InverseInertia.Greatest(), b.InverseInertia.Greatest()
	perTurn := f.Inverse(f.Max(turnA+turnB, layout.Tiny))
	shareA, shareB := f.Mul(turnA, perTurn), f.Mul(turnB, perTurn)
	squared := f.Mul(shareA, armA.Dot(armA)) + f.Mul(shareB, armB.Dot(armB)) + f.Mul(f.Mul(a.InverseMass+b.InverseMass, perTurn), shareA+shareB)
	return f.Mul(2, f.Root(squared))
}

// A joint's rows as its bodies lie in this substep. A positive impulse on a row raises its value.

type bodyPose struct {
	position, moved f.Vec3
	rotation        f.Vec4
}

// The axes of the four linear or the four angular rows. The radial one is the distance's or the cone's.
type rowAxes struct{ x, y, z, radial f.Vec3 }

type jointRows struct {
	linear, angular  rowAxes
	values           layout.Rows
	apart            f.Vec3 // from B's anchor to A's
	anchorA, anchorB f.Vec3
	armA, armB       f.Vec3 // to one point, which keeps angular momentum
}

func axisOf(axes *rowAxes, r int) f.Vec3 {
	axis := axes.x
	switch r & 3 {
	case 1:
		axis = axes.y
	case 2:
		axis = axes.z
	case 3:
		axis = axes.radial
	}
	return axis
}

func alongAxes(axes *rowAxes, v f.Vec3) f.Vec4 {
	return f.Vec4{X: axes.x.Dot(v), Y: axes.y.Dot(v), Z: axes.z.Dot(v), W: axes.radial.Dot(v)}
}

func sumOverAxes(axes *rowAxes, amounts f.Vec4) f.Vec3 {
	return axes.x.Scale(amounts.X).Add(axes.y.Scale(amounts.Y)).Add(axes.z.Scale(amounts.Z)).Add(axes.radial.Scale(amounts.W))
}

// Before the substeps have begun, nothing has moved.
func (s *State) bodyPoseOf(body uint32, begun bool) (at bodyPose) {
	at.rotation.W = 1
	if body != layout.None {
		at.position, at.rotation = s.Poses[body].Position, s.Motions[body].Rotation
		if begun {
			at.moved = s.SolverBodies[body].Moved
		}
	}
	return at
}

// The poses of a member's joint in a substep, with B's start for the origin. It spares a tree the buffer of poses.
func (s *State) posesOf(k uint32, joint *layout.Joint) (a, b bodyPose) {
	a, b = s.movedPoseOf(joint.BodyA), s.movedPoseOf(joint.BodyB)
	a.position = s.Guesses[k].Apart
	return a, b
}

func (s *State) movedPoseOf(body uint32) (at bodyPose) {
	at.rotation.W = 1
	if body != layout.None {
		at.moved, at.rotation = s.SolverBodies[body].Moved, s.Motions[body].Rotation
	}
	return at
}

func (s *State) velocityOf(body uint32) relative {
	if body == layout.None {
		return relative{}
	}
	motion := &s.Motions[body]
	return relative{motion.Linear, motion.Angular}
}

// The impulse acts at A's anchor, or midway across the gap that the locked axes have left.
func linearRows(rows *jointRows, joint *layout.Joint, a, b *bodyPose, base f.Vec4) {
	anchorA, anchorB := a.rotation.Rotate(joint.FrameA.Position), b.rotation.Rotate(joint.FrameB.Position)
	apart := a.position.Sub(b.position).Add(a.moved.Sub(b.moved)).Add(anchorA.Sub(anchorB))
	frame := base.Frame()
	values, span := frame.ToLocal(apart), apart.Length()
	back := frame.ToWorld(unlocked(^joint.Locked, values.Sub(joint.Low.Linear.XYZ())).Scale(0.5))
	rows.linear = rowAxes{frame[0], frame[1], frame[2], apart.Scale(f.Inverse(f.Max(span, layout.Tiny)))}
	if span < layout.Tiny {
		rows.linear.radial = frame[0]
	}
	rows.values.Linear = values.With(span)
	rows.apart, rows.anchorA, rows.anchorB = apart, anchorA, anchorB
	rows.armA, rows.armB = anchorA.Sub(back), anchorB.Add(apart).Sub(back)
}

// A joint that pins two points together needs no frame for that.
func pinRows(rows *jointRows) {
	rows.armA, rows.armB = rows.anchorA.Sub(rows.apart.Scale(0.5)), rows.anchorB.Add(rows.apart.Scale(0.5))
}

// The angle in the whole turn nearest to near.
func inTurnOf(angle, near float32) float32 {
	turns := (f.Mul(near-angle, layout.PerFullTurn) + layout.RoundingBias) - layout.RoundingBias
	return angle + f.Mul(turns, layout.FullTurn)
}

// The angle of a point on the unit circle.
func angleOf(cosine, sine float32) float32 {
	angle := f.Mul(2, f.ArcTangent(f.Min(f.Mul(f.Abs(sine), f.Inverse(1+f.Abs(cosine))), 1)))
	if f.Sign(cosine) < 0 {
		angle = layout.HalfTurn - angle
	}
	return f.Mul(angle, f.Sign(sine))
}

// A gimbal turns about B's X, then about the Y which that leaves, then about A's Z. Each row's axis is its
// angle's gradient, which is square to the other two hinges.
func gimbalRows(rows *jointRows, frameA f.Vec4, near f.Vec3) {
	a, b := frameA.Snap().Frame(), rows.linear
	sine, firstSine, firstCosine := f.Snap(b.x.Dot(a[2])), f.Snap(-b.y.Dot(a[2])), f.Snap(b.z.Dot(a[2]))
	cosine := f.Root(f.Mul(firstSine, firstSine) + f.Mul(firstCosine, firstCosine))
	scale := f.Inverse(f.Max(cosine, layout.Tiny))
	firstSine, firstCosine = f.Mul(firstSine, scale), f.Mul(firstCosine, scale)
	last := angleOf(f.Mul(b.x.Dot(a[0]), scale), -f.Mul(b.x.Dot(a[1]), scale))
	rows.values.Angular = f.Vec4{X: inTurnOf(angleOf(firstCosine, firstSine), near.X), Y: angleOf(cosine, sine), Z: inTurnOf(last, near.Z)}
	middle, perCosine := b.y.Scale(firstCosine).Add(b.z.Scale(firstSine)), f.Inverse(f.Max(cosine, layout.LeastCosine))
	rows.angular = rowAxes{x: middle.Cross(a[2]).Scale(perCosine), y: middle, z: b.x.Cross(middle).Scale(perCosine)}
}

// The turn from B's frame to A's is a swing after a twist about X. The twist is taken in the whole turn
// nearest to near. Each axis is its value's gradient, so a spin about A's X is no swing, however far that has swung.
func angularRows(rows *jointRows, base, frameA f.Vec4, near float32) {
	q := base.Conjugate().Compose(frameA).Snap()
	q = q.Scale(f.Sign(q.W))
	cosine, sine := f.Root(f.Mul(q.X, q.X)+f.Mul(q.W, q.W)), f.Root(f.Mul(q.Y, q.Y)+f.Mul(q.Z, q.Z))
	twist := f.Mul(f.Mul(4, f.Sign(q.X)), f.ArcTangent(f.Mul(f.Abs(q.X), f.Inverse(f.Max(cosine+q.W, layout.Tiny)))))
	twist = inTurnOf(twist, near)
	swing := f.Mul(4, f.ArcTangent(f.Mul(sine, f.Inverse(1+cosine))))
	aboutY, aboutZ := f.Mul(q.W, q.Y)-f.Mul(q.X, q.Z), f.Mul(q.W, q.Z)+f.Mul(q.X, q.Y)
	squared := f.Mul(aboutY, aboutY) + f.Mul(aboutZ, aboutZ)
	scale := f.InverseRoot(f.Max(squared, layout.TinySquared))
	aboutY, aboutZ = f.Mul(aboutY, scale), f.Mul(aboutZ, scale)
	if squared < layout.TinySquared {
		aboutY, aboutZ = 1, 0
	}
	rows.values.Angular = f.Vec4{X: twist, Y: f.Mul(aboutY, swing), Z: f.Mul(aboutZ, swing), W: swing}

	// The swing is about pivot. Turning about across carries it round B's X.
	axes := rows.linear
	pivot, sideways := axes.y.Scale(aboutY).Add(axes.z.Scale(aboutZ)), axes.z.Scale(aboutY).Sub(axes.y.Scale(aboutZ))
	perCosine := f.Inverse(f.Max(cosine, layout.LeastCosine))
	stretch := f.Mul(f.Mul(f.Max(f.Mul(swing, 0.5), layout.Tiny), f.Inverse(f.Max(sine, layout.Tiny))), perCosine)
	across := sideways.Scale(f.Mul(cosine, cosine) - f.Mul(sine, sine)).Add(axes.x.Scale(f.Mul(sine+sine, cosine))).Scale(stretch)
	halfway := axes.x.Scale(cosine).Sub(sideways.Scale(sine))
	rows.angular = rowAxes{halfway.Scale(perCosine), pivot.Scale(aboutY).Sub(across.Scale(aboutZ)), pivot.Scale(aboutZ).Add(across.Scale(aboutY)), pivot}
}

func isGimbal(joint *layout.Joint) bool { return joint.Traits&layout.JointIsGimbal != 0 }

// It leaves the angular rows out unless they are among those wanted. last has the angles whose whole turns count.
func rowsOf(joint *layout.Joint, a, b *bodyPose, last f.Vec3, wanted uint32, gimbal bool) (rows jointRows) {
	base := b.rotation.Compose(joint.FrameB.Rotation)
	linearRows(&rows, joint, a, b, base)
	if wanted&layout.AngularRows != 0 {
		near := last
		if hasRow(joint.Locked, layout.RowTwist) {
			near.X = joint.Low.Angular.X
		}
		if hasRow(joint.Locked, layout.RowTwist+2) {
			near.Z = joint.Low.Angular.Z
		}
		near = near.Within(layout.MaxTwist)
		frameA := a.rotation.Compose(joint.FrameA.Rotation)
		if gimbal {
			gimbalRows(&rows, frameA, near)
		} else {
			angularRows(&rows, base, frameA, near.X)
		}
	}
	return rows
}

// How A moves against B where the arms end.
func slipOf(rows *jointRows, a, b relative) relative {
	return relative{a.linear.Add(a.angular.Cross(rows.armA)).Sub(b.linear.Add(b.angular.Cross(rows.armB))), a.angular.Sub(b.angular)}
}

func onlyRows(mask uint32, amounts f.Vec4) f.Vec4 {
	kept := unlocked(^mask, amounts.XYZ()).With(amounts.W)
	if mask&8 == 0 {
		kept.W = 0
	}
	return kept
}

// The impulse of each lock or limit, and of each motor, for the axes as they now lie.
func impulsesOf(joint *layout.Joint, state *layout.JointState, rows *jointRows) (held, driven layout.Rows) {
	holding := joint.Locked | joint.Limited
	held.Linear = onlyRows(holding, alongAxes(&rows.linear, state.Held.Linear.XYZ()).XYZ().With(state.Held.Linear.W))
	held.Angular = onlyRows(holding>>4, state.Held.Angular)
	driven = layout.Rows{Linear: onlyRows(joint.Driven, state.Driven.Linear), Angular: onlyRows(joint.Driven>>4, state.Driven.Angular)}
	return held, driven
}

// What the rows' impulses give A: an impulse at the arm, and a pure torque.
func wrenchOf(rows *jointRows, held, driven *layout.Rows) relative {
	return relative{sumOverAxes(&rows.linear, held.Linear.Add(driven.Linear)), sumOverAxes(&rows.angular, held.Angular.Add(driven.Angular))}
}

func jointPush(rows *jointRows, wrench relative, weight float32) layout.Push {
	return layout.Push{
		TorqueA: rows.armA.Cross(wrench.linear).Add(wrench.angular),
		Impulse: wrench.linear.Neg(),
		Weight:  weight,
		TorqueB: wrench.linear.Cross(rows.armB).Sub(wrench.angular),
	}
}

func (s *State) isAsleep(body uint32) bool {
	return body != layout.None && s.Motions[body].LookAhead < 0
}

// Sleeps holds for a joint of a sleeping body. It keeps its impulses and its loads, and gives no push.
func (s *State) Sleeps(joint *layout.Joint) bool {
	return s.isAsleep(joint.BodyA) || s.isAsleep(joint.BodyB)
}

// The joints' pushes follow the manifolds'.
func (s *State) jointPushOf(i uint32) layout.Push { return s.Pushes[s.Counters.Manifolds+i] }

func (s *State) storeJointPush(i uint32, push layout.Push) { s.Pushes[s.Counters.Manifolds+i] = push }

func (s *State) setJointPush(i uint32, push layout.Push) { s.storeJointPush(i, RoundedPush(push)) }
