package view

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/glsl"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/shaders"
)

//go:embed shaders
var ownShaders embed.FS

// shaderFiles lays the renderer's shaders over the engine's, whose includes they may use.
type shaderFiles struct{}

func (shaderFiles) Open(name string) (fs.File, error) {
	if file, err := ownShaders.Open("shaders/" + name); err == nil {
		return file, nil
	}
	return shaders.Files.Open(name)
}

// pass is a pair of drawing shaders.
type pass struct{ vertex, fragment string }

var (
	shadowPass       = pass{"shadow.vert", "shadow.frag"}
	solidPass        = pass{"solid.vert", "solid.frag"}
	glassPass        = pass{"glass.vert", "glass.frag"}
	skyPass          = pass{"sky.vert", "sky.frag"}
	boundsPass       = pass{"bounds.vert", "bounds.frag"}
	dotsPass         = pass{"dots.vert", "dots.frag"}
	panelPass        = pass{"panel.vert", "panel.frag"}
	fluidPass        = pass{"sky.vert", "fluid.frag"}
	figurePass       = pass{"figure.vert", "figure.frag"}
	figureShadowPass = pass{"figure_shadow.vert", "shadow.frag"}

	passes = []pass{fluidPass, shadowPass, solidPass, glassPass, skyPass, boundsPass, dotsPass, strutsPass, panelPass, figurePass, figureShadowPass}
)

// computeSource has the declarations of the kernel's buffers, as the engine's own kernels do.
func computeSource(k *device.Kernel, quality Quality) (string, error) {
	shader, err := glsl.Source(shaderFiles{}, k)
	return withHeader(shader.Text, quality), err
}

func drawingSource(name string, quality Quality) (string, error) {
	text, err := glsl.Expand(shaderFiles{}, name)
	return withHeader("#version 430 core\n"+text, quality), err
}

// withHeader declares, after the version, what the shaders share with the Go code.
func withHeader(source string, quality Quality) string {
	defines := map[string]uint32{
		"MESHES": uint32(len(meshes)), "LISTS": uint32(groupCount * len(meshes)),
		"GROUP_SEEN": groupSeen, "GROUP_UNSEEN": groupUnseen, "GROUP_GLASS": groupGlass,
		"BY_SPEED": uint32(BySpeed), "BY_LOAD": uint32(ByLoad), "BODY_STATIC": layout.BodyStatic, "NONE": layout.None,
		"BY_BODY": uint32(ByBody), "TRAIT_SENSOR": layout.TraitSensor, "COVERS_UNIT": coversUnit, "DRESSED_UNIT": dressedUnit, "PAINT_UNIT": paintUnit,
	}
	maps.Copy(defines, shapeDefines)
	var header strings.Builder
	for _, name := range slices.Sorted(maps.Keys(defines)) {
		fmt.Fprintf(&header, "#define %s %du\n", name, defines[name])
	}
	fmt.Fprintf(&header, "const bool SOFT_SHADOWS = %t;\n", quality.softShadows)
	fmt.Fprintf(&header, "layout(std140, binding = %d) uniform View {", uniformsBinding)
	for field := range reflect.TypeFor[uniforms]().Fields() {
		if field.IsExported() {
			fmt.Fprintf(&header, " %s %s;", uniformTypes[field.Type], glsl.Member("." + field.Name)[1:])
		}
	}
	version, rest, _ := strings.Cut(source, "\n")
	return version + "\n" + header.String() + " } view;\n" + rest
}

var uniformTypes = map[reflect.Type]string{
	reflect.TypeFor[mgl32.Mat4](): "mat4",
	reflect.TypeFor[mgl32.Vec3](): "vec3",
	reflect.TypeFor[float32]():    "float",
	reflect.TypeFor[uint32]():     "uint",
}
