package lcp

import (
	"fmt"
	"testing"
)

// BenchmarkSolveBoxed starts from zero (cold), from the answer to 1% less load (warm), and from the
// answer before noise on every bias changed which rows are at their bounds (shaken).
func BenchmarkSolveBoxed(b *testing.B) {
	for _, shape := range []struct {
		name  string
		build func(rows int) *system
	}{{"chain", chain}, {"pyramid", pyramid}, {"heap", heap}} {
		for _, rows := range []int{100, 500, 1500} {
			s := shape.build(rows)
			name := fmt.Sprintf("%s/%d/", shape.name, rows)
			b.Run(name+"cold", func(b *testing.B) { s.benchmark(b, make([]float64, rows)) })
			answer, _ := s.solve(b, new(Solver), nil, 2e-9)
			for i := range s.rows {
				s.rows[i].Bias *= 1.01
			}
			b.Run(name+"warm", func(b *testing.B) { s.benchmark(b, answer) })
			s.shake(seeded(1), 1e-5)
			b.Run(name+"shaken", func(b *testing.B) { s.benchmark(b, answer) })
		}
	}
}

func (s *system) benchmark(b *testing.B, guess []float64) {
	var solver Solver
	var report Report
	var err error
	lambda := make([]float64, len(guess))
	for b.Loop() {
		copy(lambda, guess)
		if report, err = solver.SolveBoxed(s.bodies, s.rows, lambda); err != nil || !report.Converged {
			b.Fatal(report, err)
		}
	}
	b.ReportMetric(float64(report.Iterations), "iterations")
}
