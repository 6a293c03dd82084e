package lcp

import (
	"cmp"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

func fieldErrorf(field, format string, args ...any) error {
	return fmt.Errorf("%s: %s", field, fmt.Sprintf(format, args...))
}

// inElement puts the slice and index in front of the field that err names.
func inElement(slice string, index int, err error) error {
	return fmt.Errorf("%s[%d].%w", slice, index, err)
}

func overflowError(field string) error {
	return fieldErrorf(field, "the solution overflows float64; use units that keep the values nearer to 1")
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func allFinite(values []float64) bool {
	for _, x := range values {
		if !finite(x) {
			return false
		}
	}
	return true
}

func checkFinite(field string, x float64) error {
	if !finite(x) {
		return fieldErrorf(field, "must be finite, got %v", x)
	}
	return nil
}

func checkNonNegative(field string, x float64) error {
	if x < 0 {
		return fieldErrorf(field, "must not be negative, got %v", x)
	}
	return checkFinite(field, x)
}

func checkShare(field string, x float64) error {
	if !finite(x) || x < 0 || x > 1 {
		return fieldErrorf(field, "must be from 0 to 1, got %v", x)
	}
	return nil
}

func checkStep(dt float64) error {
	if dt <= 0 {
		return fieldErrorf("dt", "must be above 0, got %v", dt)
	}
	return checkFinite("dt", dt)
}

func checkVector(field string, v mgl64.Vec3) error {
	if !allFinite(v[:]) {
		return fieldErrorf(field, "must be finite, got %v", v)
	}
	return nil
}

func checkPair(a, b, bodies int) error {
	if a == b && a >= 0 {
		return fieldErrorf("B", "must differ from A, but both are %d", a)
	}
	return cmp.Or(checkIndex("A", a, bodies), checkIndex("B", b, bodies))
}

func checkIndex(field string, index, bodies int) error {
	if index < World || index >= bodies {
		return fieldErrorf(field, "must be -1 for the world or the index of one of %d bodies, got %d", bodies, index)
	}
	return nil
}
