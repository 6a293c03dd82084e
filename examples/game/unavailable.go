//go:build !cgo || darwin || egl

package main

import "log"

func main() {
	log.Fatal("this example needs OpenGL 4.3 and a window: build it for Linux or Windows, with cgo and without -tags egl")
}
