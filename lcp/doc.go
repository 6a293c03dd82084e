// Package lcp finds the impulses that hold rigid bodies to their contacts and joints, in float64.
// It needs nothing else of gpusim.
//
// A [Solver] takes a problem in three forms:
//
//   - [Solver.Solve]: one body under equality constraints.
//   - [Solver.SolveWithContacts]: such bodies, with frictionless contacts between them.
//   - [Solver.SolveBoxed]: any rows between pairs of bodies, each with bounds on its impulse.
//
// All vectors and tensors are in world space. The same input gives the same bits on one
// architecture, whatever the solver did before; across architectures the last bits may differ.
package lcp
