package pipeline

import (
	"fmt"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

var errCutShort = fmt.Errorf("%w: so many bodies crowd one place that the OpenGL driver cut a search short", device.ErrTooLarge)

// stepList builds the list of one step's kernels.
type stepList struct {
	kernels []*device.Kernel
	params  *layout.Params

	obstacles treeWork
}

func (l *stepList) add(kernels ...*device.Kernel) { l.addIf(true, kernels...) }

func (l *stepList) addIf(needed bool, kernels ...*device.Kernel) {
	if needed {
		l.kernels = append(l.kernels, kernels...)
	}
}

// gather adds a kernel that sums each body's pushes.
func (l *stepList) gather(kernel *device.Kernel) {
	l.addIf(l.params.ListCapacity > layout.ShortList, SumChunks)
	l.add(kernel)
}

// appendStep appends the kernels of one step. Only those before AdoptManifolds can overflow, and
// none of them writes an Evolving buffer: so a step that did not fit can be run again.
func appendStep(list []*device.Kernel, p *layout.Params, substeps int, obstacles treeWork) []*device.Kernel {
	l, joints := stepList{list, p, obstacles}, p.Joints > 0
	l.add(Predict)
	l.addIf(p.Characters > 0, PlanStrides, SteerCharacters)
	l.addIf(p.Fields > 0, ForeseeBlasts)
	l.addIf(p.Wheels > 0, CastWheels, CountWheels, SolveTyres)
	l.addIf(p.Wheels > 0 && p.Sleepers > 0, WakeUnderWheels)
	l.addIf(p.Sleepers > 0, WakeDisturbed)
	l.add(PlaceColliders)
	l.addIf(p.Sleepers > 0, MarkSleepers)
	l.kernels = appendCollision(l.kernels, p)
	l.addIf(p.Sleepers > 0, WakeTouched)
	l.addIf(p.AnyOneWays != 0, PassOneWays)
	l.addIf(p.AnySensors != 0, MarkSensors)
	l.add(RankManifolds, LinkBodies)
	l.addIf(p.Solver == layout.SolverGaussSeidel, ColourConstraints)
	l.addIf(p.Solver == layout.SolverExact, FindIslands)

	l.add(AdoptManifolds, IndexManifolds)
	l.addIf(joints, ClaimJoints)
	l.addIf(p.Characters > 0, BraceCharacters)
	l.addIf(p.Fields > 0, ApplyFields)
	l.addIf(p.Wheels > 0, PushVehicles, PushGrounds)
	l.gather(StartBodies)
	l.addIf(l.solvesTrees(), MarkJointed)
	l.add(WeighManifolds)
	l.addIf(p.AnyMaterials != 0, PaintManifolds)
	l.addIf(p.AnyConveyors != 0, ConveyManifolds)
	l.addIf(joints, WeighJoints)
	l.addIf(l.solvesTrees(), StartMembers)
	for range substeps {
		l.addSubstep()
	}
	l.addIf(joints, FinishJoints)
	l.addIf(p.AnyRolling != 0, FinishRolling)
	if p.AnyBounce == 0 {
		l.add(CommitBodies)
	} else {
		l.add(BounceManifolds)
		l.gather(CommitBodies)
	}
	l.addIf(p.Characters > 0, KeepGaits)
	l.addIf(p.Wheels > 0, TurnWheels)
	l.addIf(p.Feelers > 0, SumContacts)
	l.addContinuousCollision()
	l.addIf(p.Events != layout.EventsOff, MarkManifolds, MarkEnds, RankMarks, ListEnds, ListEvents)
	return l.kernels
}

func (l *stepList) solvesTrees() bool {
	return l.params.Trees > 0 && l.params.Solver != layout.SolverExact
}

func (l *stepList) addSubstep() {
	l.addIf(l.params.AnyStrikes != 0, ClaimStrikes, StrikeBodies)
	switch l.params.Solver {
	case layout.SolverJacobi:
		l.add(SolveManifolds)
	case layout.SolverGaussSeidel:
		l.add(SweepManifolds)
	case layout.SolverExact:
		l.add(SolveExactly)
	}
	if l.solvesTrees() {
		l.addJointedSubstep()
	} else {
		l.gather(MoveBodies)
	}
}
