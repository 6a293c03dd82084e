//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"unsafe"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/scene"
)

// openScene never changes, so threads may share it.
type openScene struct{ *scene.Scene }

// sceneOptions have the names of the commands' flags.
type sceneOptions struct {
	Solver   *string  `json:"solver"`
	Timestep *float32 `json:"timestep"`
	Substeps *int     `json:"substeps"`
	Sleep    *bool    `json:"sleep"`
	Events   *bool    `json:"events"`

	AllowOutsideFiles bool     `json:"allow_outside_files"`
	Hulls             bool     `json:"hulls"`
	FixedBase         bool     `json:"fixed_base"`
	Ground            bool     `json:"ground"`
	PackagePath       []string `json:"package_path"`
	Keyframe          string   `json:"keyframe"`
}

//export goOpenScene
func goOpenScene(name, options *C.char, out *C.gpusim_scene) C.gpusim_status {
	return loadScene(options, out, func(options []scene.Option) (*scene.Scene, error) { return scene.Open(text("name", name), options...) })
}

//export goReadScene
func goReadScene(name *C.char, data unsafe.Pointer, size C.size_t, options *C.char, out *C.gpusim_scene) C.gpusim_status {
	return loadScene(options, out, func(options []scene.Option) (*scene.Scene, error) {
		return scene.Read(text("name", name), contents(data, size), options...)
	})
}

func loadScene(options *C.char, out *C.gpusim_scene, load func([]scene.Option) (*scene.Scene, error)) C.gpusim_status {
	return answer(func() error {
		return create(out, func() (resource, error) {
			var o sceneOptions
			decoder := json.NewDecoder(strings.NewReader(C.GoString(options)))
			decoder.DisallowUnknownFields()
			if err := decoder.Decode(&o); err != nil && err != io.EOF {
				return nil, fmt.Errorf("options: %s", strings.TrimPrefix(err.Error(), "json: "))
			}
			s, err := load(o.forReading())
			if err != nil {
				return nil, err
			}
			return openScene{s}, o.override(&s.Settings)
		})
	})
}

func (o *sceneOptions) forReading() []scene.Option {
	options := []scene.Option{scene.Keyframe(o.Keyframe)}
	add := func(wanted bool, option scene.Option) {
		if wanted {
			options = append(options, option)
		}
	}
	add(o.AllowOutsideFiles, scene.AllowOutsideFiles())
	add(o.Hulls, scene.MeshesAsHulls())
	add(o.FixedBase, scene.FixedBase())
	add(o.Ground, scene.Ground())
	for _, path := range o.PackagePath {
		options = append(options, scene.PackagePath(path))
	}
	return options
}

func (o *sceneOptions) override(s *gpusim.Settings) error {
	if o.Solver != nil {
		solvers := []gpusim.Solver{gpusim.Jacobi, gpusim.GaussSeidel, gpusim.Exact}
		i := slices.IndexFunc(solvers, func(s gpusim.Solver) bool { return s.String() == *o.Solver })
		if i < 0 {
			return fmt.Errorf("the solver must be jacobi, gauss-seidel or exact, not %q", *o.Solver)
		}
		s.Solver = solvers[i]
	}
	replace(&s.Timestep, o.Timestep)
	replace(&s.Substeps, o.Substeps)
	replace(&s.Sleep, o.Sleep)
	replace(&s.Events.Enabled, o.Events)
	return s.Validate()
}

func replace[T any](place, given *T) {
	if given != nil {
		*place = *given
	}
}

func describeSettings(s gpusim.Settings) object {
	return object{"timestep": s.Timestep, "substeps": s.Substeps, "gravity": s.Gravity, "solver": s.Solver.String(), "sleep": s.Sleep}
}

func (s openScene) describe() (object, error) {
	warnings := append([]string{}, s.Warnings()...)
	if saved := s.Snapshot(); saved != nil && saved.SimulationVersion() != gpusim.SimulationVersion {
		warnings = append(warnings, fmt.Sprintf("it has simulation version %d, and this release has %d; a replay may differ from the run that it came from",
			saved.SimulationVersion(), gpusim.SimulationVersion))
	}
	return object{"name": s.Name, "settings": describeSettings(s.Settings), "warnings": warnings}, nil
}

func (openScene) close() error { return nil }

//export goWriteScene
func goWriteScene(handle C.gpusim_scene, out *C.gpusim_buffer) C.gpusim_status {
	return answer(func() error {
		s, err := find[openScene]("scene", handle)
		if err != nil {
			return err
		}
		var file bytes.Buffer
		if err := s.WriteJSON(&file); err != nil {
			return err
		}
		give(out, file.Bytes())
		return nil
	})
}
