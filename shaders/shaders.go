// Package shaders embeds the compute kernels. Each NAME.comp is one kernel, and each NAME.glsl
// a part that several include. Their declarations are generated, so a file does not compile alone.
package shaders

import "embed"

// Files holds the sources.
//
//go:embed *.comp *.glsl
var Files embed.FS
