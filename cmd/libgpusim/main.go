//go:build cgo && linux

// Command libgpusim is the C library, which scripts/build-library.sh builds. gpusim.h documents its calls. Each enters
// through entry.c, and is carried out by the function here that has its name after "go".
package main

// version is set by the linker.
var version = "(devel)"

func main() {}
