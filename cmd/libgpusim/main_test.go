//go:build cgo && linux

package main

import (
	"errors"
	"strings"
	"testing"
)

// python/tests has the tests of the library as it is built, from C and from Python.

func TestAPanicBecomesAnErrorAndEndsTheUseOfItsWorld(t *testing.T) {
	var w world
	if err := w.use(func() error { panic(badArgument("a is NULL")) }); err == nil || errors.Is(err, errBug) {
		t.Errorf("a bad argument gave %v", err)
	}
	for _, call := range []func() error{func() error { panic("broken") }, func() error { return nil }} {
		if err := w.use(call); !errors.Is(err, errBug) || !strings.Contains(err.Error(), "broken") {
			t.Errorf("got %v", err)
		}
	}
	if answer(func() error { panic("broken") }) == 0 {
		t.Error("a panic was answered as a success")
	}
}
