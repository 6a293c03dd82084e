package gpu

import (
	"slices"
	"strings"
)

// OpenGL has no query for this, so emulators are known by name.
var emulators = []string{"llvmpipe", "softpipe", "swrast", "lavapipe", "swiftshader", "basic render", "software rasterizer"}

func isSoftware(renderer string) bool {
	return slices.ContainsFunc(emulators, func(name string) bool { return strings.Contains(strings.ToLower(renderer), name) })
}
