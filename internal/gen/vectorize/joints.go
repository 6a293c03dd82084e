package main

import "github.com/gpusim/gpusim/internal/engine/layout"

// jointKernels lists the passes over a tree's members. Those over its joints come in a variant for each
// common set of rows, so that a ball does not pay for a hinge's.
func jointKernels() []kernel {
	pushes := map[string]string{"storeJointPush": "jointPushes"}
	last := map[string]string{"jointPushOf": "jointPushes"}
	columns := []string{"MemberBodies", "Assemblies", "MemberJoints", "SlidingRows", "TurningRows"}
	list := []kernel{
		{method: "ClaimJoints", stores: pushes, diverges: true},
		{method: "WeighJoints", stores: pushes},
		{method: "StartMembers", independent: true, streams: []string{"Members", "Guesses"}, diverges: true},
		{method: "measureJoint", ahead: last, stores: pushes, diverges: true},
		{
			method: "SolveBallLoops", ahead: last, stores: pushes, independent: true,
			excerpts: excerpts{"pinColumns", layout.PinColumns, layout.PinExcerpts}, streams: []string{"pinColumns"},
		},
		{method: "loadShare", narrow: true, independent: true, diverges: true, columns: columns},
		{method: "pushLoop", narrow: true, ahead: last, stores: pushes, independent: true, columns: columns},
		{method: "moveMember", independent: true, columns: columns},
	}
	for _, method := range []string{"loadMember", "finishMember"} {
		locked := kernel{method: method, independent: true, columns: columns, diverges: true}
		free := locked
		free.variant, free.off = "NoLocks", []string{"AnyLocks"}
		list = append(list, locked, free)
	}
	overJoints := func(method, variant string, rows, inLoop uint32) kernel {
		k := kernel{method: method, variant: variant, arguments: []uint32{rows, inLoop}, independent: true, columns: columns}
		k.private = []string{"MemberJoints", "SlidingRows", "TurningRows"}
		k.narrow = inLoop != 0 || rows == layout.AnyFittedRows && method != "recordMember"
		if inLoop == 0 {
			k.excerpts = excerpts{"memberColumns", layout.MemberColumns, layout.ExcerptsFor(rows)}
		}
		return k
	}
	ball, plain := overJoints("recordMember", "Ball", layout.BallRows, 0), overJoints("recordMember", "Any", layout.AllRows, 0)
	fitted, loop := overJoints("recordMember", "Fitted", layout.AnyFittedRows, 0), overJoints("recordMember", "Loop", layout.AnyFittedRows, allSet)
	// As in cpuref's lists of passes.
	for _, v := range []struct {
		name   string
		rows   uint32
		record *kernel
	}{
		{"Ball", layout.BallRows, &ball}, {"Hinge", layout.HingeRows, &plain}, {"Motor", layout.MotorRows, &plain}, {"Cone", layout.ConeRows, &plain},
		{"Robot", layout.RobotRows, &fitted}, {"Gimbal", layout.GimbalRows, &fitted}, {"Any", layout.AnyFittedRows, &fitted},
		{"MotorLoop", layout.MotorRows, &loop}, {"AnyLoop", layout.AnyFittedRows, &loop},
	} {
		inLoop := maskOf(v.record == &loop)
		attach, resolve := overJoints("attachMember", v.name, v.rows, inLoop), overJoints("resolveMember", v.name, v.rows, inLoop)
		attach.reader, resolve.reader = &resolve, v.record
		if v.rows == layout.AnyFittedRows { // a jump's condition may read what no store needs
			attach.diverges, resolve.diverges, attach.private = true, true, nil
		}
		list = append(list, attach, resolve)
	}
	return append(list, ball, plain, fitted, loop)
}
