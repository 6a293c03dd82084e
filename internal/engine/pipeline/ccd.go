package pipeline

import (
	"fmt"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

var impactReads = buffers{l.SweptBounds, l.Nodes, l.Homes, l.Bounds, l.Colliders, l.Geometry, l.Poses, l.Joints, l.Exclusions}

// The kernels that keep bodies from tunnelling. The first four build the tree of obstacles.
var (
	KeyObstacles = define(device.Kernel{Name: "key_obstacles", Stage: stageWritePose, Over: l.PerObstacle,
		Reads: buffers{l.Colliders, l.Poses, l.Bounds}, Writes: buffers{l.Obstacles}})
	SortObstacles = define(device.Kernel{Name: "sort_obstacles", Stage: stageWritePose, Over: l.PerObstacle, ByResult: true,
		Writes: buffers{l.Obstacles}})
	BoxObstacles = define(device.Kernel{Name: "box_obstacles", Stage: stageWritePose, Over: l.PerCopiedObstacle, Unfinished: l.SweptBounds,
		Reads: buffers{l.Obstacles, l.Bounds, l.Colliders, l.Poses, l.Paths}, Writes: buffers{l.SweptBounds}})
	JoinObstacles = define(device.Kernel{Name: "join_obstacles", Stage: stageWritePose, Over: l.PerObstacle, ByResult: true,
		Writes: buffers{l.SweptBounds}})

	FindImpacts = define(device.Kernel{Name: "guard_colliders", Function: "findImpacts", Stage: stageWritePose, Over: l.PerActiveCollider, Unfinished: l.Stops,
		Resumable: true, Reads: impactReads, Writes: buffers{l.Paths, l.Stops}})
	FindAllImpacts = define(device.Kernel{Name: "guard_all_shapes", Function: "findAllImpacts", Stage: stageWritePose, Over: l.PerActiveCollider, Unfinished: l.Stops, Rare: true, AllShapes: true,
		Resumable: true, Reads: slices.Concat(impactReads, buffers{l.OptionsOfColliders}), Writes: buffers{l.Paths, l.Stops}})
	RedirectBodies = define(device.Kernel{Name: "redirect_bodies", Stage: stageWritePose, Over: l.PerActiveBody,
		Reads: buffers{l.Stops, l.Colliders, l.Bodies, l.Options, l.Placements, l.Motions, l.SolverBodies}, Writes: buffers{l.Paths, l.Poses, l.Velocities, l.WakeFlags}})
	RedirectTrees = define(device.Kernel{Name: "redirect_trees", Stage: stageWritePose, Over: l.PerTree, Rare: true,
		Reads:  buffers{l.Trees, l.Members, l.Stops, l.Colliders, l.Bodies, l.Options, l.Placements, l.Motions, l.SolverBodies, l.Velocities},
		Writes: buffers{l.Paths, l.Poses}})
)

// errHalfTaken comes too late to leave the state as it was.
var errHalfTaken = fmt.Errorf("%w: a fast body passes so many obstacles that the OpenGL driver cut its search short, "+
	"and the step is half taken; restore a snapshot, and use a hardware GPU or the CPU back end", device.ErrTooLarge)

// sortPatience is the most steps between two sorts of the obstacles, which may have moved.
const sortPatience = 64

// obstacleList is what the host knows of layout.Obstacles.
type obstacleList struct {
	colliders   []uint32
	bullets     int
	stepsToSort int
	still       bool // all are static
	boxed       bool // a step has built their tree since any was edited
}

// setObstacles lists the active colliders that no dynamic body may pass through, and counts the bullets among them.
func (e *Engine) setObstacles(colliders []uint32, bullets int) error {
	o := &e.obstacles
	if o.bullets = bullets; slices.Equal(colliders, o.colliders) {
		return nil
	}
	if err := e.Reserve(l.Counts{Obstacles: len(colliders)}); err != nil {
		return err
	}
	if err := e.writeLeaves(l.Obstacles, colliders); err != nil {
		return err
	}
	o.colliders, o.stepsToSort, o.boxed = append(o.colliders[:0], colliders...), 0, false
	e.params.Obstacles = uint32(len(colliders))
	return nil
}

// treeWork is what a step does to the tree of obstacles.
type treeWork struct{ sort, box bool }

// workFor counts a step, which is the first of its job or a later one.
func (o *obstacleList) workFor(first bool) treeWork {
	if o.still && (o.boxed || !first) {
		return treeWork{}
	}
	return treeWork{sort: o.sortIsDue(), box: true}
}

// sortIsDue counts a step. Bullets spoil the order quickly, so the more of them, the sooner it is due.
func (o *obstacleList) sortIsDue() bool {
	if o.stepsToSort--; o.stepsToSort > 0 || l.InnerBounds(len(o.colliders)) == 0 {
		return false
	}
	o.stepsToSort = min(len(o.colliders)/max(o.bullets, 1), sortPatience)
	return true
}

func impactKernel(p *l.Params) *device.Kernel {
	if p.RareShapes|p.AnyOneWays != 0 {
		return FindAllImpacts
	}
	return FindImpacts
}

// addContinuousCollision adds the search for bodies that the committed step has taken through an obstacle.
func (s *stepList) addContinuousCollision() {
	if obstacles := int(s.params.Obstacles); obstacles > 0 && s.obstacles.box {
		s.addIf(s.obstacles.sort, KeyObstacles, SortObstacles)
		s.add(BoxObstacles)
		s.addIf(l.InnerBounds(obstacles) > 0, JoinObstacles)
	}
	s.addIf(s.params.Obstacles+s.params.StaticLeaves > 0, impactKernel(s.params))
}

// redirect sends the bodies that were stopped on their detours. Few steps need it, so it is a run of its own.
func (e *Engine) redirect() (l.Counters, error) {
	s := stepList{kernels: e.kernels[:0], params: &e.params}
	for range l.Detours {
		s.addIf(s.params.Trees > 0, RedirectTrees)
		s.add(RedirectBodies, impactKernel(s.params))
	}
	s.addIf(s.params.Trees > 0, RedirectTrees)
	s.add(RedirectBodies)
	s.addIf(e.params.Events != l.EventsOff, ListEvents) // again, since their points go by the poses
	e.kernels, e.params.Detouring = s.kernels, 1
	defer func() { e.params.Detouring = 0 }()
	return e.runJob(device.Job{Continues: true, Resumes: true}, e.kernels...)
}
