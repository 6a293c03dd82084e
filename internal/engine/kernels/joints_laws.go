package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// What a lock, a limit or a motor does in a substep. At the speed u that its row ends with, it gives the impulse
//
//	λ = pull − drag·u
//
// A hard one has the greatest drag that rounding allows, and so all but fixes u.
type law struct{ pull, drag float32 }

// A row's limits only push, and its motor gives at most so much either way.
type rowLaws struct {
	low, high, motor law
	most             float32
	mark             mark
	heedsLimits      bool // the motor is hard, and asks for no speed that they forbid
}

// Where a motor wants its row to be: the speed of that, and the row's slip from it as in JointState.
type mark struct{ speed, slip float32 }

// One row of a joint's definition.
type jointAxis struct {
	low, high, stiffness, damping float32
	speed, position, maxForce     float32
	motorStiffness, motorDamping  float32
	force                         float32
	isLimited, isServo, isForced  bool
}

// Row r of the field that lies so many after a joint's Low. It loads one quad, where rowOf would have a GPU hold both.
func (s *State) jointRow(i, field uint32, r int) float32 {
	return quadOf(s.Joints, i, layout.JointLowQuad+2*field+uint32(r)>>2).Array()[r&3]
}

// The motor has its controls if the row is among those that rows has as driven.
func (s *State) jointAxisOf(i uint32, r int, rows uint32) jointAxis {
	joint := &s.Joints[i]
	axis := jointAxis{
		low: s.jointRow(i, 0, r), high: s.jointRow(i, 1, r), stiffness: s.jointRow(i, 2, r), damping: s.jointRow(i, 3, r),
		speed: s.jointRow(i, 4, r), position: s.jointRow(i, 5, r), maxForce: s.jointRow(i, 6, r),
		motorStiffness: s.jointRow(i, 7, r), motorDamping: s.jointRow(i, 8, r),
		isLimited: hasRow(joint.Limited, r), isServo: hasRow(joint.Servo, r), isForced: hasRow(joint.Servo>>layout.ForcedShift, r),
	}
	if hasRow(rows>>layout.DrivenShift, r) {
		control := &s.Controls[layout.JointRows*i+uint32(r)]
		axis.force = control.Force
		if axis.isForced {
			axis.force = f.Clamp(axis.position+control.Force, -axis.maxForce, axis.maxForce)
		} else if !axis.isServo {
			axis.speed += control.Speed
		}
		if !axis.isForced && f.Max(axis.motorStiffness, axis.motorDamping) == 0 {
			axis.force = 0
		}
		axis.position += control.Position
	}
	return axis
}

// What else a row's laws depend on.
type rowSetting struct {
	value, response, hardest float32
	closing, servoRate       float32 // 1/s at which a lock and a servo take an error out
	mostClosing              float32 // the speed beyond which a lock closes calmly
	mostPushing              float32 // and a limit
	calmClosing              float32 // 1/s
	// In a loop: the motor's slip after the last substep, the most that it may be, and the row's speed since.
	slip, mostSlip, rate float32
}

// The bits of MemberJoint.Modes, for row 0. A limit or a motor with both of its own gives nothing.
const (
	atLow      uint32 = 1
	atHigh     uint32 = 1 << 8
	atLimit           = atLow | atHigh
	motorAhead uint32 = 1 << 16
	motorBack  uint32 = 1 << 24
	motorSpent        = motorAhead | motorBack
)

// Keeps a speed that an impossible joint asks for from overflowing the next product.
func tamed(speed float32) float32 { return f.Clamp(speed, -layout.MaxRowSpeed, layout.MaxRowSpeed) }

// An error that the user made would throw the bodies about if it were closed at the full rate.
func closingSpeed(at *rowSetting, offset, most float32) float32 {
	limit := most + f.Mul(f.Abs(offset), at.calmClosing)
	return f.Clamp(-f.Mul(offset, at.closing), -limit, limit)
}

func hardLaw(at *rowSetting, speed float32) law {
	return law{f.Mul(at.hardest, tamed(speed)), at.hardest}
}

// F = −k·offset − c·(u − speed), as a soft constraint (Catto, 2011). The damper is implicit. So is the spring
// as far as it is fast beside the substep: a slow one keeps its energy, and a stiff one is stable.
func (s *State) springLaw(at *rowSetting, stiffness, damping, offset, speed float32) law {
	step := f.Mul(stiffness, s.Params.Substep)
	haste := f.Min(f.Mul(f.Mul(step, s.Params.Substep), at.response), layout.Huge)
	drag := f.Mul(damping+f.Mul(step, f.Mul(haste, f.Inverse(1+haste))), s.Params.Substep)
	pull := f.Mul(f.Mul(damping, speed)-f.Mul(stiffness, offset), s.Params.Substep)
	if drag > at.hardest {
		return hardLaw(at, f.Mul(pull, f.Inverse(f.Max(drag, layout.Tiny))))
	}
	return law{pull, drag}
}

func isSoft(axis *jointAxis) bool {
	return f.Max(axis.stiffness, axis.damping) > 0
}

// The law of a lower limit that the row is so far above. A hard one is speculative: it lets the row just reach it.
func (s *State) limitLaw(axis *jointAxis, at *rowSetting, gap float32, bothWays bool) law {
	touches := bothWays || gap <= 0
	switch {
	case isSoft(axis) && touches:
		return s.springLaw(at, axis.stiffness, axis.damping, gap, 0)
	case isSoft(axis):
		return law{}
	case bothWays:
		return hardLaw(at, closingSpeed(at, gap, at.mostClosing))
	case touches:
		return hardLaw(at, closingSpeed(at, gap, at.mostPushing))
	}
	return hardLaw(at, -f.Mul(gap, s.Params.InverseSubstep))
}

// A servo goes no faster than its force can stop. No hard motor drives into a hard limit, or the two would fight.
func (s *State) motorSpeed(axis *jointAxis, at *rowSetting, value, asked float32) float32 {
	speed := asked
	if axis.isServo {
		offset := value - axis.position
		braking := f.Mul(f.Mul(layout.ServoBraking, axis.maxForce), f.Min(f.Mul(at.response, f.Abs(offset)), layout.Huge))
		fastest := f.Min(f.Mul(f.Abs(offset), at.servoRate), f.Root(f.Min(braking, layout.Huge)))
		speed = f.Mul(f.Min(fastest, speed), -f.Sign(offset))
	}
	if axis.isLimited && !isSoft(axis) {
		ease := f.Mul(layout.LimitEase, s.Params.InverseSubstep)
		speed = f.Clamp(speed, f.Mul(axis.low-value, ease), f.Mul(axis.high-value, ease))
	}
	return speed
}

// In a loop a motor has only a share of the masses, and would slip under load as a damper does. So there it moves a
// mark, and holds the row to that as a lock would.
func (s *State) motorLaw(axis *jointAxis, at *rowSetting, inLoop bool) (l law, wanted mark) {
	var slip float32
	asked, hard := axis.speed, true
	isSpring := axis.isForced || f.Max(axis.motorStiffness, axis.motorDamping) > 0
	if isSpring {
		l = s.springLaw(at, axis.motorStiffness, axis.motorDamping, at.value-axis.position, asked)
		l.pull += f.Mul(axis.force, s.Params.Substep)
		asked, hard = f.Mul(l.pull, f.Inverse(f.Max(l.drag, layout.Tiny))), l.drag >= at.hardest
	}
	if inLoop && !isSpring {
		slip = at.slip + f.Mul(at.rate, s.Params.Substep)
	}
	speed := s.motorSpeed(axis, at, at.value-slip, asked)
	wanted.speed = speed
	if inLoop && !isSpring {
		slip = f.Clamp(slip-f.Mul(speed, s.Params.Substep), -at.mostSlip, at.mostSlip)
		speed -= f.Mul(slip, s.Params.InverseSubstep)
	}
	if hard {
		l = hardLaw(at, speed)
	}
	wanted.slip = slip
	return l, wanted
}

// possible has at least the joint's own rows, as Member.Rows does. What it lacks costs nothing.
func (s *State) lawsOf(axis *jointAxis, r int, at *rowSetting, own, possible uint32, inLoop bool) (laws rowLaws) {
	if hasRow(possible>>layout.LimitedShift, r) && hasRow(own>>layout.LimitedShift, r) {
		bothWays := axis.low == axis.high
		laws.low = s.limitLaw(axis, at, f.Snap(at.value-axis.low), bothWays)
		laws.high = s.limitLaw(axis, at, f.Snap(axis.high-at.value), bothWays)
		laws.high.pull = -laws.high.pull
	}
	if hasRow(possible>>layout.DrivenShift, r) && hasRow(own>>layout.DrivenShift, r) {
		laws.motor, laws.mark = s.motorLaw(axis, at, inLoop)
		laws.most = f.Mul(axis.maxForce, s.Params.Substep)
		laws.heedsLimits = laws.motor.drag == at.hardest && !isSoft(axis)
	}
	return laws
}

// The parts of a row's laws that hold in a mode.
func lawsIn(laws *rowLaws, mode uint32) (limit, motor law) {
	switch mode & atLimit {
	case atLow:
		limit = laws.low
	case atHigh:
		limit = laws.high
	}
	switch mode & motorSpent {
	case 0:
		motor = laws.motor
		if laws.heedsLimits {
			limit = law{}
		}
	case motorAhead:
		motor.pull = laws.most
	case motorBack:
		motor.pull = -laws.most
	}
	return limit, motor
}

// The impulse that a law settles on, on a row whose speed is speed + response·λ.
func impulseBy(l law, speed, response float32) float32 {
	return f.Mul(l.pull-f.Mul(l.drag, speed), f.Inverse(1+f.Mul(l.drag, response)))
}

// The limit's part of an impulse that it gives together with a motor.
func limitsPart(limit, motor law, impulse float32) float32 {
	drag := limit.drag + motor.drag
	if limit.drag < layout.Tiny {
		return limit.pull
	}
	scale := f.Inverse(drag)
	return f.Mul(f.Mul(limit.drag, scale), impulse-motor.pull) + f.Mul(f.Mul(motor.drag, scale), limit.pull)
}

// A row after a pass.
type rowOutcome struct {
	held, driven    float32
	speed, response float32 // as for impulseBy
	slack           float32 // the speed by which a limit may be missed
	misled          bool
}

// Modes can go round in a circle. So in the later passes a limit that is touched only takes hold, which gains no
// energy, and one that would pull from afar is out for the substep.
func nextSide(laws *rowLaws, was, wanted uint32, early bool) uint32 {
	switch {
	case was == 0:
		return wanted
	case early: // its pull has spoilt the other side's verdict too
		return 0
	case was == atLow && f.Snap(laws.low.pull) >= 0, was == atHigh && f.Snap(laws.high.pull) <= 0:
		return was
	}
	return atLimit
}

// The judges take one projected Gauss–Seidel step from what a mode gave. A mode that is right gives itself. Each returns
// its bits for another pass, which differ only where that is worth one, and a guess for the next substep.

// It also makes row.driven what the motor will give.
func judgeMotor(laws *rowLaws, row *rowOutcome, mode uint32, early bool) (revised, next uint32) {
	wanted := f.Snap(impulseBy(laws.motor, tamed(row.speed+f.Mul(row.response, row.held)), row.response))
	driven := f.Clamp(wanted, -laws.most, laws.most)
	if wanted > laws.most {
		next = motorAhead
	} else if wanted < -laws.most {
		next = motorBack
	}
	revised = mode
	if next != mode && f.Abs(f.Snap(driven-row.driven)) > f.Mul(layout.MotorSlack, laws.most) {
		revised = motorSpent
		if early || mode == 0 {
			revised = next
		}
	}
	row.driven = driven
	if revised == motorSpent {
		row.driven = 0
	}
	return revised, next
}

func judgeLimit(laws *rowLaws, row *rowOutcome, mode uint32, early bool) (revised, next uint32) {
	speed := tamed(row.speed + f.Mul(row.response, row.driven))
	low, high := f.Snap(impulseBy(laws.low, speed, row.response)), f.Snap(impulseBy(laws.high, speed, row.response))
	var held float32
	if low > 0 {
		next, held = atLow, low
	} else if high < 0 {
		next, held = atHigh, high
	}
	revised = mode
	// Where other joints hold the row too, even a great impulse changes its speed little. So a limit that pulls from afar always lets go.
	afar := mode == atLow && f.Snap(laws.low.pull+f.Mul(laws.low.drag, row.slack)) < 0 || mode == atHigh && f.Snap(laws.high.pull-f.Mul(laws.high.drag, row.slack)) > 0
	row.misled = next != mode && afar
	if row.misled || next != mode && f.Mul(f.Abs(held-row.held), row.response) > row.slack {
		revised = nextSide(laws, mode, next, early)
	}
	if next == 0 && f.Snap(laws.low.pull-f.Mul(laws.low.drag, speed+speed)) > 0 { // it will reach the limit in the next substep
		next = atLow
	} else if next == 0 && f.Snap(laws.high.pull-f.Mul(laws.high.drag, speed+speed)) < 0 {
		next = atHigh
	}
	return revised, next
}

func judgeMode(laws *rowLaws, row *rowOutcome, mode uint32, bothWays, early bool) (revised, next uint32) {
	side := mode & atLimit
	if laws.heedsLimits && mode&motorSpent == 0 { // the limit was left out
		side = 0
	}
	motor, nextMotor := judgeMotor(laws, row, mode&motorSpent, early)
	limit, nextLimit := judgeLimit(laws, row, side, early)
	if bothWays {
		limit, nextLimit = atLow, atLow
	} else if laws.heedsLimits && motor == 0 {
		limit, nextLimit = 0, 0
		if mode&motorSpent == 0 {
			limit = mode & atLimit
		}
	}
	return motor | limit, nextMotor | nextLimit
}

// The modes that a joint's last impulses show, of four rows from the first on.
func (s *State) modesOf(joint *layout.Joint, first int, values, held, driven *layout.Rows, size float32) (modes uint32) {
	for i := range 4 {
		r := first + i
		var mode uint32
		near := f.Mul(layout.NearLimit, unitOf(r, size))
		// A linear limit's impulse is read off a vector, and so is seldom exactly 0: it must be near, too.
		aboveLow, belowHigh := rowOf(values, r)-rowOf(&joint.Low, r), rowOf(&joint.High, r)-rowOf(values, r)
		limit, motor := f.Snap(rowOf(held, r)), rowOf(driven, r)
		if hasRow(joint.Limited, r) && (limit > 0 && aboveLow < near || rowOf(&joint.Low, r) == rowOf(&joint.High, r)) {
			mode = atLow
		} else if hasRow(joint.Limited, r) && limit < 0 && belowHigh < near {
			mode = atHigh
		}
		most := f.Snap(f.Mul(rowOf(&joint.MaxForce, r), s.Params.Substep))
		mayBeSpent := hasRow(joint.Driven&^(joint.Servo>>layout.ForcedShift), r)
		if mayBeSpent && motor >= most {
			mode |= motorAhead
		} else if mayBeSpent && motor <= -most {
			mode |= motorBack
		}
		modes |= mode << r
	}
	return modes
}
