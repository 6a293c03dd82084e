package lcp_test

import (
	"fmt"
	"log"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/gpusim/gpusim/lcp"
)

// A level rail carries the weight of a 2 kg bead, and leaves it free to slide.
func ExampleSolver_Solve() {
	bead := lcp.Body{
		Mass:        lcp.Mass{InverseMass: 0.5},
		Force:       mgl64.Vec3{3, -19.62, 0},
		Constraints: []lcp.Constraint{{Linear: mgl64.Vec3{0, 1, 0}}, {Linear: mgl64.Vec3{0, 0, 1}}},
	}
	var solver lcp.Solver
	load, err := solver.Solve(bead, 1.0/60)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f\n", load.Force)
	// Output: [0.00 19.62 0.00]
}

// A ball of 1 kg hands all its momentum to another.
func ExampleSolver_SolveWithContacts() {
	ball := lcp.Mass{InverseMass: 1, InverseInertia: mgl64.Ident3().Mul(10)}
	bodies := []lcp.Body{
		{Mass: ball, Velocity: mgl64.Vec3{2, 0, 0}},
		{Mass: ball, Position: mgl64.Vec3{1, 0, 0}},
	}
	contacts := []lcp.Contact{
		{A: 0, B: 1, Point: mgl64.Vec3{0.5, 0, 0}, Normal: mgl64.Vec3{1, 0, 0}, Restitution: 1},
	}
	var solver lcp.Solver
	result, err := solver.SolveWithContacts(bodies, contacts, 0.01)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3f N·s, %.1f N\n", result.Lambda[0], result.ContactLoads[1].Force.X())
	// Output: 2.000 N·s, 200.0 N
}

// Ten tonnes land on 1 kg at 0.1 m/s. The active set stops them; ten sweeps of PGS do not.
func ExampleSolver_SolveBoxed() {
	up, down := mgl64.Vec3{0, 1, 0}, mgl64.Vec3{0, -1, 0}
	bodies := []lcp.Mass{{InverseMass: 1}, {InverseMass: 1e-4}}
	rows := []lcp.Row{
		{A: lcp.World, B: 0, LinearB: up, High: math.Inf(1)},
		{A: 0, B: 1, LinearA: down, LinearB: up, Bias: -0.1, High: math.Inf(1)},
	}
	for _, method := range []lcp.Method{lcp.ActiveSet, lcp.PGS} {
		solver := lcp.Solver{Method: method}
		lambda := make([]float64, len(rows))
		report, err := solver.SolveBoxed(bodies, rows, lambda)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%.1f %v\n", lambda, report.Converged)
	}
	// Output:
	// [1000.0 1000.0] true
	// [0.9 1.0] false
}
