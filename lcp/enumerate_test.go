package lcp

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"gonum.org/v1/gonum/mat"
)

// assemble builds A and b of the contact phase as dense matrices, from their definition.
func assemble(t *testing.T, bodies []Body, contacts []Contact) (a *mat.Dense, b []float64) {
	size := 6 * len(bodies)
	jacobian, inverseMass := mat.NewDense(len(contacts), size, nil), mat.NewDense(size, size, nil)
	velocity, load := make([]float64, size), make([]float64, size)
	put := func(into []float64, body int, linear, angular mgl64.Vec3) {
		copy(into[6*body:], append(linear[:], angular[:]...))
	}
	for i, body := range bodies {
		held := solveBody(t, body)
		put(velocity, i, body.Velocity, body.AngularVelocity)
		put(load, i, body.Force.Add(held.Force), body.Torque.Add(held.Torque))
		for k := range 3 {
			put(inverseMass.RawRowView(6*i+k), i, mgl64.Ident3().Row(k).Mul(body.InverseMass), mgl64.Vec3{})
			put(inverseMass.RawRowView(6*i+3+k), i, mgl64.Vec3{}, body.InverseInertia.Row(k))
		}
	}
	for i, c := range contacts {
		for body, normal := range map[int]mgl64.Vec3{c.A: c.Normal.Mul(-1), c.B: c.Normal} {
			if body != World {
				put(jacobian.RawRowView(i), body, normal, c.Point.Sub(bodies[body].Position).Cross(normal))
			}
		}
	}
	a = new(mat.Dense)
	a.Product(jacobian, inverseMass, jacobian.T())
	for i, c := range contacts {
		a.Set(i, i, a.At(i, i)+1e-8)
		row := jacobian.RowView(i)
		b = append(b, -(1+c.Restitution)*mat.Dot(row, mat.NewVecDense(size, velocity))-
			dt*mat.Inner(row, inverseMass, mat.NewVecDense(size, load))+0.2/dt*c.Depth)
	}
	return a, b
}

// tryEverySet returns the impulses of the set of pushing contacts that violates the least.
func tryEverySet(t *testing.T, a *mat.Dense, b []float64) *mat.VecDense {
	n, least := len(b), inf
	var best *mat.VecDense
	for set := range 1 << n {
		matrix, right := mat.NewSymDense(n, nil), mat.NewVecDense(n, nil)
		for i := range n {
			matrix.SetSym(i, i, 1)
			if set>>i&1 == 1 {
				right.SetVec(i, b[i])
				for j := range i + 1 {
					matrix.SetSym(i, j, a.At(i, j)*float64(set>>j&1))
				}
			}
		}
		var lambda, pushed mat.VecDense
		if err := lambda.SolveVec(matrix, right); err != nil {
			t.Fatal(err)
		}
		pushed.MulVec(a, &lambda)
		worst := 0.0
		for i := range n {
			worst = max(worst, -lambda.AtVec(i), b[i]-pushed.AtVec(i))
		}
		if worst < least {
			least, best = worst, &lambda
		}
	}
	return best
}

func TestActiveSetMatchesTryingEverySet(t *testing.T) {
	var solver Solver
	for seed := range 300 {
		bodies, contacts := randomContacts(seeded(seed), 1+seed%10)
		a, b := assemble(t, bodies, contacts)
		want := tryEverySet(t, a, b)
		for i, got := range solveContacts(t, &solver, bodies, contacts).Lambda {
			// Only the 1e-8 on the diagonal splits a load among repeated contacts, which costs eight digits.
			near(t, "impulse", got, want.AtVec(i), 1e-6*(1+mat.Max(want)))
		}
	}
}
