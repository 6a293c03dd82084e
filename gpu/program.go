//go:build cgo && !darwin

package gpu

import (
	"fmt"
	"io/fs"
	"strings"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/gpusim/gpusim/internal/device"
	"github.com/gpusim/gpusim/internal/glsl"
	"github.com/gpusim/gpusim/internal/layout"
)

// program is a compiled kernel.
type program struct {
	name          uint32
	bound         []*layout.Buffer
	takesArgument bool // a uniform that a shader does not use may not be set
}

func compile(files fs.FS, k *device.Kernel) (program, error) {
	shader, err := glsl.Source(files, k)
	if err != nil {
		return program{}, err
	}
	text, free := gl.Strs(shader.Text + "\x00")
	defer free()
	name := gl.CreateShaderProgramv(gl.COMPUTE_SHADER, 1, text)
	var linked int32
	if gl.GetProgramiv(name, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		defer gl.DeleteProgram(name)
		var legend []string
		for number, file := range shader.Files {
			legend = append(legend, fmt.Sprintf("%d is %s", number, file))
		}
		return program{}, fmt.Errorf("shader %s.comp does not compile: %s\n(source %s)", k.Name, infoLog(name), strings.Join(legend, ", "))
	}
	return program{name, glsl.Bound(k), gl.GetUniformLocation(name, gl.Str("argument\x00")) >= 0}, nil
}

func infoLog(program uint32) string {
	log := make([]byte, 4096)
	var length int32
	gl.GetProgramInfoLog(program, int32(len(log)), &length, &log[0])
	return strings.TrimSpace(string(log[:length]))
}
