package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// What a tree's thread does for each of its joints. In each function, possible has at least the member's
// own rows, and RowsPinned or RowsGimbal only if the member has. A row too many changes no bit, so the CPU can take eight
// unlike joints through the same code. inLoop is set for a joint that closes a loop.

func isBounded(rows uint32, r int) bool {
	return hasRow(rows>>layout.LimitedShift|rows>>layout.DrivenShift, r)
}

func isPinned(member *layout.Member, possible uint32) bool {
	return possible&layout.RowsPinned != 0 || member.Rows&layout.RowsPinned != 0
}

// The order of elimination: the swings come before the twist, so that a hinge's motor sees the inertia about its axle.
func rowInTurn(turn int) int { return int(uint32(0x74653210) >> (4 * turn) & 7) }

// Where the working records of a member's joint lie. The CPU's vector kernels keep them at the member's own index.
func (s *State) slotOf(k uint32) uint32 { return s.Members[k].Joint }

func (s *State) settingOf(work *layout.MemberJoint, r int, inLoop bool) rowSetting {
	unit := unitOf(r, work.Size)
	unitSpeed := f.Mul(unit, s.Params.InverseTimestep)
	at := rowSetting{
		hardest: work.HardestAngular, closing: work.Closing, servoRate: f.Mul(layout.ServoClosing, s.Params.InverseTimestep),
		mostClosing: f.Mul(layout.MostClosing, unitSpeed), mostPushing: f.Mul(layout.MostPushing, unitSpeed) + f.Mul(f.Mul(layout.WhirlClosing, work.Whirl), unit),
		calmClosing: f.Mul(layout.CalmClosing, s.Params.InverseTimestep), mostSlip: f.Mul(layout.MostSlip, unit),
	}
	if r < 4 {
		at.hardest, at.mostClosing = work.HardestLinear, f.Mul(layout.MostShutting, unitSpeed)
	}
	if inLoop { // a spring, as stiff as its share of the masses allows
		at.closing, at.mostClosing, at.mostPushing = s.Params.InverseSubstep, layout.MaxRowSpeed, layout.MaxRowSpeed
	}
	return at
}

func (s *State) slipOfRow(joint uint32, r int) float32 {
	return quadOf(s.JointStates, joint, layout.SlipQuad+uint32(r)>>2).Array()[r&3]
}

func (s *State) lawOf(axis *jointAxis, r int, at *rowSetting, modes, own, possible uint32, inLoop bool) (l law) {
	if isBounded(possible, r) && isBounded(own, r) {
		laws := s.lawsOf(axis, r, at, own, possible, inLoop)
		limit, motor := lawsIn(&laws, modes>>r)
		return sumOfLaws(limit, motor)
	}
	if hasRow(own, r) {
		l = hardLaw(at, closingSpeed(at, at.value-axis.low, at.mostClosing))
	}
	return l
}

// The greatest drag of a hard row. A harder one would take rounding for a response, where rows are redundant.
func hardestLaws(a, b *layout.SplitMass, armA, armB f.Vec3) (linear, angular float32) {
	turnA := f.Mul(a.InverseInertia.Greatest(), layout.RoundingFloor) + layout.LeastFloor
	turnB := f.Mul(b.InverseInertia.Greatest(), layout.RoundingFloor) + layout.LeastFloor
	byArms := f.Mul(turnA, armA.Dot(armA)) + f.Mul(turnB, armB.Dot(armB))
	byMasses := f.Mul(a.InverseMass+b.InverseMass, layout.RoundingFloor) + layout.LeastFloor
	return f.Snap(f.Inverse(byMasses + byArms)), f.Snap(f.Inverse(turnA + turnB))
}

func (s *State) placeJoint(k uint32, member *layout.Member, rows *jointRows, possible uint32) (work layout.MemberJoint) {
	work.ParentArm, work.ChildArm = rows.armA.Snap(), rows.armB.Snap()
	if member.Rows&layout.RowsFlipped != 0 {
		work.ParentArm, work.ChildArm = work.ChildArm, work.ParentArm
	}
	parent, child := &s.MemberBodies[member.Parent], &s.MemberBodies[k]
	work.HardestLinear, work.HardestAngular = hardestLaws(&parent.Mass, &child.Mass, work.ParentArm, work.ChildArm)
	// Light links open a gap cheaply. To close it as fast once they have snapped taut would throw their load.
	easing := f.Min(f.Max(parent.Easing, child.Easing), layout.MostEasing)
	work.Closing = f.Snap(f.Mul(f.Mul(layout.Closing, 1-easing), s.Params.InverseSubstep))
	if f.Max(parent.Mass.InverseMass, child.Mass.InverseMass) == 0 {
		work.Closing = 0
	}
	work.Span, work.Twist, work.LastTurn = f.Snap(rows.values.Linear.W), f.Snap(rows.values.Angular.X), f.Snap(rows.values.Angular.Z)
	size := sizeOf(&parent.Mass, &child.Mass, work.ParentArm, work.ChildArm)
	if !isPinned(member, possible) { // a rope is as large as it is long
		size += work.Span
	}
	work.Size = f.Snap(size)
	if possible>>layout.LimitedShift&layout.AllRows != 0 {
		work.Whirl = f.Snap(parent.Before.Angular.Sub(child.Before.Angular).Abs().Greatest())
	}
	return work
}

func sideOf(member *layout.Member) float32 {
	if member.Rows&layout.RowsFlipped != 0 {
		return -1
	}
	return 1
}

func (s *State) storedRow(k uint32, r int) (row layout.Row) {
	if r < 4 {
		row = s.SlidingRows[4*s.slotOf(k)+uint32(r&3)]
	} else {
		row = s.TurningRows[4*s.slotOf(k)+uint32(r&3)]
	}
	return row
}

// Eliminates the row whose turn it is, under its law.
func (s *State) attachRow(k uint32, turn int, rows *jointRows, work *layout.MemberJoint, possible uint32, inLoop bool) {
	member, r := &s.Members[k], rowInTurn(turn)
	at, pinned := s.settingOf(work, r, inLoop), isPinned(member, possible)
	direction := measuredBy(r, axisOf(&rows.linear, r), axisOf(&rows.angular, r)).Scale(sideOf(member))
	value := rowOf(&rows.values, r)
	if pinned && r < 3 {
		direction, value = unitAxis(r), f.Mul(rows.apart.At(r), sideOf(member))
	}
	parent, child := s.Assemblies[member.Parent], s.Assemblies[k]
	row := loneRow(&parent, &child, work, direction, r, pinned)
	if inLoop {
		at.slip, at.rate = s.slipOfRow(member.Joint, r), row.Speed
	}
	for before := range turn {
		if hasRow(possible, rowInTurn(before)) {
			earlier := s.storedRow(k, rowInTurn(before))
			eliminate(&row, &earlier, r)
		}
	}
	row.Value, row.Response = f.Snap(value), ownResponse(&row, r, at.hardest)
	at.value, at.response = row.Value, row.Response
	axis, fitted := s.jointAxisOf(member.Joint, r, possible), isFitted(possible, r) && isFitted(member.Rows, r)
	var passive passiveLaws
	if fitted {
		passive = s.passiveLawsOf(member.Joint, r, &at, s.gearedImpulse(k, r, inLoop), inLoop)
	}
	l := s.lawOf(&axis, r, &at, s.Guesses[k].Modes, member.Rows, possible, inLoop)
	if fitted {
		l = sumOfLaws(l, sumOfLaws(passive.steady, frictionIn(&passive, s.Guesses[k].Sliding>>r, l, at.hardest)))
	}
	obey(&row, l, at.hardest)
	if !isBounded(possible, r) { // nothing will read these
		row.Value, row.Response, row.Speed = 0, 0, 0
	}
	if possible&layout.AngularRows == 0 {
		row.RelativeAngular = f.Vec3{}
	}
	if r < 4 {
		s.SlidingRows[4*s.slotOf(k)+uint32(r&3)] = snapRow(&row)
	} else {
		s.TurningRows[4*s.slotOf(k)+uint32(r&3)] = snapRow(&row)
	}
}

// Attaches a member, which has its own subtrees, to its parent.
func (s *State) attachMember(k, possible uint32, inLoop bool) {
	member := &s.Members[k]
	joint := &s.Joints[member.Joint]
	a, b := s.posesOf(k, joint)
	gimbal := possible&layout.RowsGimbal != 0 || possible&layout.AnyRows == layout.AnyRows && member.Rows&layout.RowsGimbal != 0
	rows := rowsOf(joint, &a, &b, s.JointStates[member.Joint].Values.Angular.XYZ(), possible, gimbal)
	if isPinned(member, possible) {
		pinRows(&rows)
	}
	work := s.placeJoint(k, member, &rows, possible)
	s.MemberJoints[s.slotOf(k)] = work
	for turn := range layout.JointRows {
		if hasRow(possible, rowInTurn(turn)) {
			s.attachRow(k, turn, &rows, &work, possible, inLoop)
		}
	}
	if inLoop {
		return
	}
	parent := s.Assemblies[member.Parent]
	for turn := range layout.JointRows {
		if r := rowInTurn(turn); hasRow(possible, r) {
			row := s.storedRow(k, r)
			absorb(&parent, &row)
		}
	}
	s.Assemblies[member.Parent] = snapAssembly(&parent)
}

// What a joint's laws did in a pass.
type drive struct {
	work                 float32 // of its motors and springs
	verdict              uint32
	modes, next, sliding uint32 // as in Guess
	geared               f.Vec3 // the speed, the value and the response of its geared row
}

// The next substep's modes of friction lie so far down in Guess.Sliding.
const slidingShift = 16

// Keeps what a pass has found of a member's modes and its geared row, and returns its verdict.
func (s *State) noteDrive(k uint32, did *drive, size float32, possible uint32, inLoop bool) uint32 {
	guess := s.Guesses[k]
	changed := guess.Modes ^ did.modes
	guess.Modes, guess.Next = did.modes, did.next
	guess.Passes++
	if possible&layout.RowsFitted != 0 {
		changed |= (guess.Sliding ^ did.sliding) >> slidingShift
		guess.Sliding = did.sliding
	}
	if possible&layout.RowsFitted != 0 && !inLoop {
		geared := did.geared.Snap()
		guess.Geared.Speed, guess.Geared.Value, guess.Geared.Response = geared.X, geared.Y, geared.Z
		guess.Geared.Unit = f.Snap(unitOf(int(guess.Geared.Row), size))
	}
	s.Guesses[k] = guess
	return min(changed, layout.Unsettled) | did.verdict
}

// A row's speed as the substep began.
func (s *State) speedBefore(k uint32, r int, work *layout.MemberJoint, direction f.Vec3) float32 {
	parent, child := &s.MemberBodies[s.Members[k].Parent].Before, &s.MemberBodies[k].Before
	arms := jointRows{armA: work.ParentArm, armB: work.ChildArm}
	slip := slipOf(&arms, relative{parent.Linear, parent.Angular}, relative{child.Linear, child.Angular})
	return tamed(direction.Dot(measuredBy(r, slip.linear, slip.angular)))
}

// Whether a motor is told to turn faster than a link may, or has the force to do so whatever brakes it.
func (s *State) races(axis *jointAxis, at *rowSetting, motor law) bool {
	braking := f.Mul(layout.BrakingSpin, s.Params.SpinCap)
	return !axis.isServo && f.Abs(axis.speed) > braking || motor.drag == at.hardest && f.Abs(motor.pull) > f.Mul(motor.drag, braking)
}

// Takes the passive parts' share out of a row's impulse, and folds their steady law into its speed and its response.
func (s *State) settlePassive(laws *passiveLaws, others law, at *rowSetting, outcome *rowOutcome, did *drive, mode uint32, after float32) (rubbed float32) {
	friction := frictionIn(laws, mode, others, at.hardest)
	given := limitsPart(sumOfLaws(laws.steady, friction), others, outcome.driven)
	rubbed = f.Clamp(limitsPart(friction, laws.steady, given), -layout.MaxLoad, layout.MaxLoad)
	scale, mean := f.Inverse(1+f.Mul(laws.steady.drag, outcome.response)), f.Mul(0.5, at.rate+after)
	outcome.driven -= given
	outcome.speed = tamed(f.Mul(outcome.speed+f.Mul(outcome.response, laws.steady.pull), scale))
	outcome.response = f.Mul(outcome.response, scale)
	did.work += f.Mul(f.Clamp(given-rubbed-laws.geared, -layout.MaxLoad, layout.MaxLoad), mean) + f.Min(f.Mul(rubbed, mean), 0)
	return rubbed
}

// Books the work of a row's motor and of its soft limit. In a loop it also moves the motor's mark.
func (s *State) bookRow(r int, work *layout.MemberJoint, did *drive, axis *jointAxis, at *rowSetting, laws *rowLaws, outcome *rowOutcome, mode uint32, after float32, mayDrive, inLoop bool) {
	limit, motor := lawsIn(laws, mode)
	driven := f.Clamp(outcome.driven, -laws.most, laws.most)
	setRow(&work.Driven, r, driven)
	if inLoop {
		slip := laws.mark.slip
		if mode&motorSpent != 0 && f.Abs(f.Snap(slip)) > f.Abs(at.slip) { // a motor that is overpowered drags its mark along
			slip = at.slip
		}
		setRow(&work.Slip, r, slip)
		did.work += f.Mul(driven, tamed(laws.mark.speed))
		if axis.motorStiffness > 0 || axis.force != 0 || isSoft(axis) && limit.drag > 0 {
			did.verdict |= layout.Sprung
		}
		return
	}
	if isSoft(axis) {
		did.work += f.Mul(outcome.held, f.Mul(0.5, at.rate+after))
	}
	if mayDrive {
		did.work += s.motorsWork(axis, at, driven, after)
		if r >= 4 && s.races(axis, at, motor) {
			did.verdict |= layout.Raced
		}
	}
}

// Splits a bounded row's impulse, which comes as outcome.driven, among its laws, and judges its modes.
func (s *State) settleRow(k uint32, r int, work *layout.MemberJoint, did *drive, row *layout.Row, outcome *rowOutcome, possible uint32, inLoop bool) (held float32) {
	member := &s.Members[k]
	axis, at := s.jointAxisOf(member.Joint, r, possible), s.settingOf(work, r, inLoop)
	at.value, at.response, at.rate = row.Value, row.Response, s.speedBefore(k, r, work, row.Axis)
	if inLoop {
		at.slip = s.slipOfRow(member.Joint, r)
	}
	fitted, after := isFitted(possible, r) && isFitted(member.Rows, r), tamed(outcome.speed+f.Mul(row.Response, outcome.driven))
	var passive passiveLaws
	if fitted {
		passive = s.passiveLawsOf(member.Joint, r, &at, s.gearedImpulse(k, r, inLoop), inLoop)
	}
	laws, mode := s.lawsOf(&axis, r, &at, member.Rows, possible, inLoop), did.modes>>r&(atLimit|motorSpent)
	limit, motor := lawsIn(&laws, mode)
	var rubbed, steadySpeed float32
	if fitted {
		rubbed = s.settlePassive(&passive, sumOfLaws(limit, motor), &at, outcome, did, did.sliding>>r, after)
		steadySpeed = outcome.speed
		outcome.speed += f.Mul(outcome.response, rubbed)
		if !inLoop {
			setRow(&work.Rates, r, after)
		}
		if !inLoop && s.Guesses[k].Geared.Row == uint32(r) {
			did.geared = f.Vec3{X: after, Y: row.Value, Z: outcome.response}
		}
		if inLoop && s.fittingRow(member.Joint, 2, r) > 0 {
			did.verdict |= layout.Sprung
		}
	}
	held = f.Clamp(limitsPart(limit, motor, outcome.driven), -layout.MaxLoad, layout.MaxLoad)
	outcome.held, outcome.driven = held, outcome.driven-held
	haste := f.Min(s.Params.InverseSubstep, layout.MostSlackRate)
	outcome.slack = f.Mul(layout.AngularSlack, haste)
	if r < 4 {
		outcome.slack = f.Mul(f.Mul(layout.LinearSlack, work.Size), haste)
	}
	if isSoft(&axis) { // a spring that took hold late would give back more than it was given
		outcome.slack = 0
	}
	if motor.drag == 0 {
		outcome.driven = motor.pull
	}
	s.bookRow(r, work, did, &axis, &at, &laws, outcome, mode, after, hasRow(possible>>layout.DrivenShift, r), inLoop)
	bothWays, early := hasRow(member.Rows>>layout.LimitedShift, r) && axis.low == axis.high, s.Guesses[k].Passes < layout.FreePasses
	revised, next := judgeMode(&laws, outcome, mode, bothWays, early)
	did.modes ^= (mode ^ revised) << r
	did.next |= next << r
	if outcome.misled && !bothWays {
		did.verdict |= layout.Misled
	}
	// A limit may pull a little without another pass. That must not pass for the other one's push.
	if !bothWays && mode&atLow != 0 {
		held = f.Max(held, 0)
	} else if !bothWays {
		held = f.Min(held, 0)
	}
	if fitted {
		rubbing := rowOutcome{held: held + outcome.driven, driven: rubbed, speed: steadySpeed, response: outcome.response}
		friction, was := rowLaws{motor: law{drag: at.hardest}, most: passive.friction}, did.sliding>>r&motorSpent
		revised, next = judgeMotor(&friction, &rubbing, was, early)
		did.sliding = did.sliding ^ (was^revised)<<r | next>>slidingShift<<r
	}
	return held
}

// The geometric stiffness that a joint's load gives a body, times substep² (Tournier and others, 2015).
func (s *State) tensionsOf(joint *layout.Joint, work *layout.MemberJoint, own, possible uint32) (onA, onB f.Vec4) {
	force := f.Mul(work.Force.Length(), s.Params.Substep)
	var anyAxis, sideways float32
	if own&layout.AxialRows != 0 { // the arms reach across the span
		anyAxis = f.Mul(force, work.Span)
	}
	if possible&layout.AngularRows != 0 {
		anyAxis += f.Mul(work.Torque.Length(), s.Params.Substep)
	}
	if hasRow(possible, layout.RowDistance) {
		pull := f.Mul(f.Abs(work.Held.Linear.W+work.Driven.Linear.W), s.Params.Substep)
		sideways = f.Mul(pull, f.Inverse(f.Max(work.Span, f.Mul(layout.LeastSpan, work.Size)+layout.Tiny)))
	}
	a, b := joint.FrameA.Position.Abs().Scale(force), joint.FrameB.Position.Abs().Scale(force)
	return a.YZX().Add(a.ZXY()).Add(f.Splat3(anyAxis)).With(sideways), b.YZX().Add(b.ZXY()).Add(f.Splat3(anyAxis)).With(sideways)
}

// Finds a joint's impulses, now that those of all the joints that were attached after it are known.
func (s *State) resolveMember(k, possible uint32, inLoop bool) {
	member, work := &s.Members[k], s.MemberJoints[s.slotOf(k)]
	joint, later := &s.Joints[member.Joint], s.MemberBodies[member.Parent].Wrench
	work.Held, work.Driven, work.Slip, work.Rates = layout.Rows{}, layout.Rows{}, layout.Rows{}, layout.Rows{}
	var given relative // to the parent, at the arm
	var heldLinear f.Vec3
	did := drive{modes: s.Guesses[k].Modes, sliding: s.Guesses[k].Sliding >> slidingShift << slidingShift}
	for back := range layout.JointRows {
		turn := layout.JointRows - 1 - back
		if r := rowInTurn(turn); hasRow(possible, r) {
			row := s.storedRow(k, r)
			if possible&layout.RowsPinned != 0 && r < 3 {
				row.Axis = unitAxis(r)
			}
			rise := row.ParentLinear.Dot(later.Impulse) + row.ParentAngular.Dot(later.Torque) + row.RelativeAngular.Dot(given.angular)
			if turn < 4 {
				rise += row.RelativeLinear.Dot(given.linear)
			}
			rise = tamed(rise)
			impulse := bearable(row.Impulse-f.Mul(row.Mass, rise), s.settingOf(&work, r, inLoop).hardest)
			held := impulse
			if isBounded(possible, r) && isBounded(member.Rows, r) {
				outcome := rowOutcome{driven: impulse, speed: row.Speed + rise, response: row.Response}
				held = s.settleRow(k, r, &work, &did, &row, &outcome, possible, inLoop)
			}
			if turn < 4 {
				given.linear = given.linear.Add(row.Axis.Scale(impulse))
			} else {
				given.angular = given.angular.Add(row.Axis.Scale(impulse))
			}
			if turn < 3 {
				heldLinear = heldLinear.Add(row.Axis.Scale(held))
			} else {
				setRow(&work.Held, r, held)
			}
		}
	}
	sign := sideOf(member)
	work.Held.Linear = heldLinear.Scale(sign).With(work.Held.Linear.W)
	work.Held, work.Driven = snapRows(work.Held), snapRows(work.Driven)
	work.Slip, work.Rates = snapRows(work.Slip), snapRows(work.Rates)
	work.Force, work.Torque = given.linear.Scale(sign).Snap(), given.angular.Scale(sign).Snap()
	verdict := s.noteDrive(k, &did, work.Size, possible, inLoop)
	s.MemberJoints[s.slotOf(k)] = work

	onParent, onChild := s.tensionsOf(joint, &work, member.Rows, possible)
	if sign < 0 {
		onParent, onChild = onChild, onParent
	}
	parent := s.MemberBodies[member.Parent]
	parent.Wrench = layout.Wrench{
		Impulse: parent.Wrench.Impulse.Add(given.linear).Snap(),
		Torque:  parent.Wrench.Torque.Add(work.ParentArm.Cross(given.linear).Add(given.angular)).Snap(),
		Tension: parent.Wrench.Tension.Add(onParent).Snap(),
		Verdict: parent.Wrench.Verdict,
		Driving: parent.Wrench.Driving,
	}
	s.MemberBodies[member.Parent] = parent
	child := s.MemberBodies[k]
	child.Wrench = layout.Wrench{
		Impulse: given.linear.Neg().Snap(),
		Torque:  given.linear.Cross(work.ChildArm).Sub(given.angular).Snap(),
		Tension: onChild.Snap(),
		Verdict: verdict | child.Wrench.Verdict&layout.Lending,
		Driving: f.Snap(f.Clamp(did.work, -layout.Huge, layout.Huge)),
	}
	s.MemberBodies[k] = child
}

// Keeps the impulses of a substep's last pass.
func (s *State) recordMember(k, possible uint32, inLoop bool) {
	member, work, guess := &s.Members[k], &s.MemberJoints[s.slotOf(k)], s.Guesses[k]
	guess.Modes, guess.Passes = guess.Next, 0
	if possible&layout.RowsFitted != 0 {
		guess.Sliding <<= slidingShift
	}
	s.Guesses[k] = guess
	if member.Rows&layout.AllRows == 0 || work.Closing == 0 {
		return
	}
	state := s.JointStates[member.Joint]
	state.Held.Linear, state.Force = work.Held.Linear, state.Force.Add(work.Force).Snap()
	if possible&layout.AnyRows != layout.AxialRows && member.Rows&layout.AnyRows != layout.AxialRows {
		state.Held.Angular, state.Driven, state.Torque = work.Held.Angular, work.Driven, state.Torque.Add(work.Torque).Snap()
	}
	if possible&layout.AngularRows != 0 && member.Rows&layout.AngularRows != 0 {
		state.Values.Angular.X, state.Values.Angular.Z = work.Twist, work.LastTurn
	}
	if !inLoop && possible&layout.RowsFitted != 0 && member.Rows&layout.RowsFitted != 0 {
		state.Rates = work.Rates
	}
	if inLoop {
		state.Slip = work.Slip
	}
	s.JointStates[member.Joint] = state
}
