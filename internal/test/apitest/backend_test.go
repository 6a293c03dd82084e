package apitest

import (
	"errors"
	"net"
	"reflect"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/bench"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/live"
	"github.com/gpusim/gpusim/parity"
	"github.com/gpusim/gpusim/scene"
)

func TestABackEndThatWasNeverOpenedIsAnError(t *testing.T) {
	s := &scene.Scene{Settings: weightless(), Bodies: []gpusim.BodyDef{ball(vec{})}}
	options := bench.Options{Steps: 1}
	for _, backend := range []gpusim.Backend{nil, (*gpu.Backend)(nil), (*cpuref.Backend)(nil), new(gpu.Backend), new(cpuref.Backend)} {
		errs := make([]error, 8)
		_, errs[0] = gpusim.NewWorld(backend, weightless())
		_, errs[1] = s.Start(backend)
		_, errs[2] = parity.Check(s, backend, cpu(), 1, nil)
		_, errs[3] = parity.Check(s, cpu(), backend, 1, nil)
		_, errs[4] = bench.Measure(s, backend, options)
		_, errs[5] = bench.CopySpeed(backend)
		_, errs[6] = bench.Measure(s, cpu(), bench.Options{Steps: 1, Screen: &bench.Screen{Width: 8, Height: 8}})
		errs[7] = live.Serve(t.Context(), must(net.Listen("tcp", "127.0.0.1:0"))(t), backend, live.Options{})
		if backend != nil {
			wantError(t, backend.Close(), nil, "no back end")
			if backend.Device() != "" || backend.Software() {
				t.Errorf("a %T that was never opened describes a device", backend)
			}
		}
		for _, err := range errs {
			wantError(t, err, nil, "no back end")
		}
	}
}

// Every method that can fail is called, so that a new one cannot be forgotten.
func TestEveryCallFailsOnceTheBackEndIsClosed(t *testing.T) {
	onCPU, onGPU, second := cpu(), must(gpu.Open())(t), cpu()
	for name, c := range map[string]struct{ backend, closed gpusim.Backend }{
		"cpu":      {onCPU, onCPU},
		"gpu":      {onGPU, onGPU},
		"lockstep": {parity.Lockstep(cpu(), second), second},
	} {
		w := must(gpusim.NewWorld(c.backend, withEvents()))(t)
		body := must(w.AddBody(ball(vec{})))(t)
		def := gpusim.BallJoint(body, theWorld, vec{})
		history := must(w.NewHistory(1))(t)
		check(t, history.Save())
		arguments := map[reflect.Type]any{}
		for _, value := range []any{body, def, must(w.AddJoint(def))(t), ball(vec{}), ball(vec{}).Properties, upright, must(w.Save())(t)} {
			arguments[reflect.TypeOf(value)] = value
		}
		check(t, c.closed.Close())
		for _, receiver := range []any{w, history} {
			for method, err := range callEveryMethod(receiver, arguments) {
				if !errors.Is(err, gpusim.ErrClosed) {
					t.Errorf("%s: %s gave %v", name, method, err)
				}
			}
		}
		check(t, w.Close())
	}
}

// callEveryMethod returns the error of each method that has one, but for Close. An argument that is not listed is zero.
func callEveryMethod(receiver any, arguments map[reflect.Type]any) map[string]error {
	errs := map[string]error{}
	for method, call := range reflect.ValueOf(receiver).Methods() {
		last := call.Type().NumOut() - 1
		if method.Name == "Close" || last < 0 || call.Type().Out(last) != reflect.TypeFor[error]() {
			continue
		}
		errs[method.Name], _ = callWith(call, arguments)[last].Interface().(error)
	}
	return errs
}

func callWith(call reflect.Value, arguments map[reflect.Type]any) []reflect.Value {
	var values []reflect.Value
	for parameter := range call.Type().Ins() {
		value := reflect.Zero(parameter)
		if given, listed := arguments[parameter]; listed {
			value = reflect.ValueOf(given)
		}
		values = append(values, value)
	}
	if call.Type().IsVariadic() {
		return call.CallSlice(values)
	}
	return call.Call(values)
}
