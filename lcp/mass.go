package lcp

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Mass is how a body answers an impulse. The zero value is a static body.
type Mass struct {
	// InverseMass is 1/mass, or 0 for a body that no impulse shifts.
	InverseMass float64
	// InverseInertia is in world space, symmetric and positive semi-definite.
	InverseInertia mgl64.Mat3
}

// inertiaSlack is how far a tensor may be from symmetric and semi-definite, relative to its
// largest diagonal entry. It lets through a tensor that was rotated in float32.
const inertiaSlack = 1e-5

// massRoot is a matrix S with S·Sᵀ = M⁻¹.
type massRoot struct {
	linear  float64
	angular [3]mgl64.Vec3 // columns
}

// root checks m and factors it, by a Cholesky factorisation whose pivoting allows locked axes.
func (m *Mass) root() (massRoot, error) {
	if err := checkNonNegative("InverseMass", m.InverseMass); err != nil {
		return massRoot{}, err
	}
	root := massRoot{linear: math.Sqrt(m.InverseMass)}
	rest := m.InverseInertia.Add(m.InverseInertia.Transpose()).Mul(0.5)
	largest := max(rest[0], rest[4], rest[8], 0)
	unexplained := m.InverseInertia
	for k := range root.angular {
		pivot := 0
		for i := 1; i < 3; i++ {
			if rest.At(i, i) > rest.At(pivot, pivot) {
				pivot = i
			}
		}
		if rest.At(pivot, pivot) <= roundoff*largest {
			break
		}
		length := math.Sqrt(rest.At(pivot, pivot))
		column := &root.angular[k]
		for i := range column {
			// Only noise can make an entry exceed its pivot.
			column[i] = clamp(rest.At(i, pivot)/length, -length, length)
		}
		square := column.OuterProd3(*column)
		rest, unexplained = rest.Sub(square), unexplained.Sub(square)
	}
	for _, x := range unexplained {
		if !finite(x) || !finite(largest) || math.Abs(x) > inertiaSlack*largest {
			return massRoot{}, fieldErrorf("InverseInertia",
				"must be finite, symmetric and positive semi-definite, got %v", [9]float64(m.InverseInertia))
		}
	}
	return root, nil
}

// weigh returns J·S for one body's part of a Jacobian row.
func (r *massRoot) weigh(linear, angular mgl64.Vec3) vec6 {
	return vec6{
		r.linear * linear[0], r.linear * linear[1], r.linear * linear[2],
		r.angular[0].Dot(angular), r.angular[1].Dot(angular), r.angular[2].Dot(angular),
	}
}
