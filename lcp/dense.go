package lcp

import (
	"math"
	"slices"
)

// roundoff bounds the relative error of a short sum of products.
const roundoff = 0x1p-50

// vec6 and mat6 span the six degrees of freedom of one body. A mat6 is a list of rows.
type (
	vec6 [6]float64
	mat6 [6]vec6
)

func (v *vec6) dot(w *vec6) float64 {
	return (v[0]*w[0] + v[1]*w[1] + v[2]*w[2]) + (v[3]*w[3] + v[4]*w[4] + v[5]*w[5])
}

func (v *vec6) addScaled(s float64, w *vec6) {
	v[0] += s * w[0]
	v[1] += s * w[1]
	v[2] += s * w[2]
	v[3] += s * w[3]
	v[4] += s * w[4]
	v[5] += s * w[5]
}

func (v *vec6) abs() vec6 {
	return vec6{math.Abs(v[0]), math.Abs(v[1]), math.Abs(v[2]), math.Abs(v[3]), math.Abs(v[4]), math.Abs(v[5])}
}

// addOuter adds s·a·bᵀ.
func (m *mat6) addOuter(s float64, a, b *vec6) {
	for i := range m {
		m[i].addScaled(s*a[i], b)
	}
}

// subProduct subtracts a·bᵀ. A factorisation spends most of its time here.
func (m *mat6) subProduct(a, b *mat6) {
	for i := range m {
		a0, a1, a2, a3, a4, a5 := a[i][0], a[i][1], a[i][2], a[i][3], a[i][4], a[i][5]
		out := &m[i]
		for j := range b {
			w := &b[j]
			out[j] -= (a0*w[0] + a1*w[1] + a2*w[2]) + (a3*w[3] + a4*w[4] + a5*w[5])
		}
	}
}

// factor replaces the lower triangle of m, which must be at least the identity, by its Cholesky
// factor. The diagonal holds reciprocals.
func (m *mat6) factor() {
	for j := range m {
		for i := j; i < len(m); i++ {
			sum := m[i][j]
			for k := range j {
				sum -= m[i][k] * m[j][k]
			}
			if i == j {
				m[j][j] = 1 / math.Sqrt(max(sum, 1)) // a pivot below 1 is rounding error
			} else {
				m[i][j] = sum * m[j][j]
			}
		}
	}
}

// forward replaces v by L⁻¹·v, for a factored m.
func (m *mat6) forward(v *vec6) {
	v[0] *= m[0][0]
	v[1] = (v[1] - m[1][0]*v[0]) * m[1][1]
	v[2] = (v[2] - m[2][0]*v[0] - m[2][1]*v[1]) * m[2][2]
	v[3] = (v[3] - m[3][0]*v[0] - m[3][1]*v[1] - m[3][2]*v[2]) * m[3][3]
	v[4] = (v[4] - m[4][0]*v[0] - m[4][1]*v[1] - m[4][2]*v[2] - m[4][3]*v[3]) * m[4][4]
	v[5] = (v[5] - m[5][0]*v[0] - m[5][1]*v[1] - m[5][2]*v[2] - m[5][3]*v[3] - m[5][4]*v[4]) * m[5][5]
}

// backward replaces v by L⁻ᵀ·v, for a factored m.
func (m *mat6) backward(v *vec6) {
	for i := len(m) - 1; i >= 0; i-- {
		v[i] *= m[i][i]
		for k := range i {
			v[k] -= m[i][k] * v[i]
		}
	}
}

func dotAll(a, b []vec6) float64 {
	sum := 0.0
	for i := range a {
		sum += a[i].dot(&b[i])
	}
	return sum
}

func clamp(x, low, high float64) float64 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}

// zeroed returns n zero values, in the memory of s if they fit.
func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
